// Text, from a map of distances to each glyph's edge; with PLAIN, flat colour.

BETWEEN vec2 spot;
flat BETWEEN vec2 edge; // The distance at which ink begins, and how fast it then comes.
BETWEEN vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_detail;
layout(location = 2) in vec4 vertex_colour;

void main() {
    gl_Position = vec4(vertex_position.xy, 0, 1);
    spot = vertex_detail.xy;
    edge = vec2(vertex_position.z, vertex_detail.z);
    colour = vertex_colour;
}

#else
uniform sampler2D glyphs;
out vec4 pixel;

void main() {
#ifdef PLAIN
    pixel = colour;
#else
    pixel = colour * clamp((texture(glyphs, spot).r - edge.x) * edge.y + 0.5, 0.0, 1.0);
#endif
}
#endif
