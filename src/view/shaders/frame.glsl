// What every shader may use. Colours here are linear until display() makes them fit to show.

// Laid out as frame_block in detail/frame.h.
layout(std140) uniform frame {
    mat4 world_to_clip, clip_to_world, world_to_shadow;
    vec3 eye;
    float fog_density;
    vec3 toward_sun;
    float shadow_texel; // Metres.
    vec4 sun, sky_light, ground_light, rim, zenith, horizon, sunset;
    vec4 light_places[8];  // w is 1 over the square of its reach.
    vec4 light_colours[8];
    mat4 world_to_torch[4];
    vec4 torch_places[4], torch_colours[4]; // As for lights.
    int light_count, torch_count;
};

// A film's shoulder, which rolls bright colours off toward white, and then a close fit to the sRGB curve.
vec3 display(vec3 colour) {
    colour += 0.04 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    vec3 root = sqrt(colour * inversesqrt(1.0 + colour * colour));
    return max(root * (1.16 - 0.135 * root) - 0.025, 0.0);
}

// The sky's gradient in a direction, which is also the colour of the fog in front of it.
vec3 air(vec3 direction) {
    float sunward = 0.5 + 0.5 * dot(direction, toward_sun);
    float low = 1.0 - clamp(direction.y, 0.0, 1.0);
    sunward *= sunward * sunward;
    low *= low;

    // Toward the sun the band is warmer, and reaches higher.
    return mix(zenith.rgb, mix(horizon.rgb, sunset.rgb, sunward), low * mix(low * low, 1.0, sunward));
}
