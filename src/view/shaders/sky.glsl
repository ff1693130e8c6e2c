// One triangle over the whole picture, behind everything else.

BETWEEN vec3 ray;

#ifdef VERTEX
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 1, 1);
    vec4 point = clip_to_world * vec4(gl_Position.xy, 0.99, 1);
    ray = point.xyz / point.w - eye;
}

#else
out vec4 pixel;

void main() {
    vec3 direction = normalize(ray);
    float off_sun = 1.0 - dot(direction, toward_sun);
    vec3 glare = sunset.rgb * (0.012 / (off_sun + 0.006)) + sun.rgb * clamp(7.0 - 8000.0 * off_sun, 0.0, 1.0);

    // Half a step of noise hides the bands in so slow a gradient.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(display(air(direction) + glare) + noise / 255.0, 1);
}
#endif
