// Unlit shapes in the world. `spot` is 0 at a shape's middle and of length 1 at its edge.

BETWEEN vec2 spot;
flat BETWEEN float sharpness;
BETWEEN vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_detail;
layout(location = 2) in vec4 vertex_colour;

void main() {
    gl_Position = world_to_clip * vec4(vertex_position, 1);
    spot = vertex_detail.xy;
    sharpness = vertex_detail.z;
    colour = vertex_colour;
}

#else
out vec4 pixel;

void main() {
    float cover = clamp((1.0 - length(spot)) * sharpness, 0.0, 1.0);
    pixel = colour * (cover * cover);
}
#endif
