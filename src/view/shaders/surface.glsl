// Meshes. SKINNED blends bones, CASTER draws into the shadow map, and FINE lights each pixel, not each vertex.
// TORCH_SAMPLES, with FINE, gives the shadow map to torches, side by side, and reads it so many times for each.

uniform vec4 tint;
uniform float opacity;

#ifdef FRAGMENT
uniform sampler2DShadow shadow_map;
#endif

#if defined(TORCH_SAMPLES) && defined(FRAGMENT)
vec3 torchlight(int i, vec3 position, vec3 normal) {
    vec3 toward = torch_places[i].xyz - position;
    float square = dot(toward, toward) + 0.01;
    float range = sqrt(square);
    float side = float(textureSize(shadow_map, 0).y);
    vec4 clip = world_to_torch[i] * vec4(position + normal * (3.0 * range / side), 1);
    vec3 seen = clip.xyz / max(clip.w, 0.001);
    float off = dot(seen.xy, seen.xy);
    float left = max(1.0 - square * torch_places[i].w, 0.0);
    float facing = dot(normal, toward) / range;

    // A bright spot within a wide spill, as a reflector throws.
    float beam = 0.3 * smoothstep(0.95, 0.4, off) + 0.7 * smoothstep(0.24, 0.05, off);
    float strength = beam * left * left * smoothstep(0.0, 0.1, facing) * (0.35 + 0.65 * facing);
    if (clip.w <= 0.0 || strength <= 0.0) {
        return vec3(0);
    }
    float lit = 0.0;
    for (int tap = 0; tap < TORCH_SAMPLES; tap++) {
        vec3 probe = 0.5 + 0.5 * seen + vec3(vec2((tap + 1) % 3 - 1, (tap / 3 + 1) % 3 - 1) / side, 0);
        lit += textureLod(shadow_map, vec3((probe.x + float(i)) / 4.0, probe.yz), 0.0);
    }
    return torch_colours[i].rgb * (strength * lit / float(TORCH_SAMPLES) / (1.0 + 0.12 * square));
}
#endif

// A surface's displayed colour out of the sun, and in it.
void shade(vec3 position, vec3 normal, vec3 albedo, vec3 emission, out vec3 shaded, out vec3 sunlit) {
    vec3 light = mix(ground_light.rgb, sky_light.rgb, 0.5 + 0.5 * normal.y);
    for (int i = 0; i < light_count; i++) {
        vec3 toward = light_places[i].xyz - position;
        float square = dot(toward, toward) + 0.01;
        float left = max(1.0 - square * light_places[i].w, 0.0);
        float facing = max(0.2 + 0.8 * dot(normal, toward) * inversesqrt(square), 0.0);
        light += light_colours[i].rgb * (facing * left * left / (1.0 + 6.0 * square * light_places[i].w));
    }
#if defined(TORCH_SAMPLES) && defined(FRAGMENT)
    for (int i = 0; i < torch_count; i++) {
        light += torchlight(i, position, normal);
    }
#endif
    float range = distance(position, eye);
    vec3 ray = (position - eye) / range;

    // Level ground is always seen at a glancing angle, and would be all rim.
    float edge = 1.0 - abs(dot(normal, ray));
    vec3 outline = rim.rgb * (edge * edge * edge * (1.0 - normal.y * normal.y));

    float clear = exp2(-fog_density * max(range - 10.0, 0.0));
    vec3 colour = (albedo * light + outline * (0.12 + albedo)) * clear + air(ray) * (1.0 - clear) + emission;

    // The sun's light rises faster than the cosine, so that a low one warms the ground without burning walls.
    float sunward = max(dot(normal, toward_sun), 0.0);
    vec3 direct = albedo * sun.rgb * (sunward * (2.0 - sunward) * clear);
    shaded = mix(display(colour), tint.rgb, tint.a);
    sunlit = mix(display(colour + direct), tint.rgb, tint.a);
}

#ifndef CASTER
BETWEEN vec3 in_shadow_map;
#ifdef FINE
BETWEEN vec3 position, normal, albedo, emission;
#else
BETWEEN vec3 shaded, sunlit;
#endif
#endif

#ifdef VERTEX
layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec3 vertex_colour;
layout(location = 3) in vec3 vertex_emission;
layout(location = 4) in ivec4 vertex_bones;
layout(location = 5) in vec4 vertex_weights;

#ifdef SKINNED
uniform samplerBuffer bones;
uniform int first_bone;

mat3x4 bone(int i) {
    int row = 3 * (first_bone + vertex_bones[i]);
    return vertex_weights[i] *
           mat3x4(texelFetch(bones, row), texelFetch(bones, row + 1), texelFetch(bones, row + 2));
}
#else
uniform mat3x4 rows;
#endif
uniform mat4 world_to_map;

void main() {
#ifdef SKINNED
    mat3x4 rows = bone(0);
    for (int i = 1; i < 4 && vertex_weights[i] > 0.0; i++) {
        rows += bone(i);
    }
#endif
    vec4 world = vec4(vec4(vertex_position, 1) * rows, 1);
#ifdef CASTER
    gl_Position = world_to_map * world;
#else
    gl_Position = world_to_clip * world;
    vec3 outward = normalize(vec4(vertex_normal, 0) * rows);

    // Looking the shadow up a little off the surface keeps the surface from shading itself.
    in_shadow_map = 0.5 + 0.5 * (world_to_shadow * (world + vec4(outward * 1.5 * shadow_texel, 0))).xyz;
#ifdef FINE
    position = world.xyz;
    normal = outward;
    albedo = vertex_colour;
    emission = vertex_emission;
#else
    shade(world.xyz, outward, vertex_colour, vertex_emission, shaded, sunlit);
#endif
#endif
}

#elif defined(CASTER)
void main() {
}

#elif defined(TORCH_SAMPLES)
out vec4 pixel;

void main() {
    vec3 shaded, sunlit;
    shade(position, normalize(normal), albedo, emission, shaded, sunlit);
    pixel = vec4(shaded, 1) * opacity;
}

#else
out vec4 pixel;

void main() {
    vec3 probe = min(in_shadow_map, 1.0);
#ifdef FINE
    vec3 shaded, sunlit;
    shade(position, normalize(normal), albedo, emission, shaded, sunlit);
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float sunshine = 0.0;
    for (int i = 0; i < 9; i++) {
        sunshine += texture(shadow_map, probe + vec3(vec2(i % 3 - 1, i / 3 - 1) * texel, 0)) / 9.0;
    }
#else
    float sunshine = texture(shadow_map, probe);
#endif
    pixel = vec4(mix(shaded, sunlit, sunshine), 1) * opacity;
}
#endif
