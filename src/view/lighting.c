#include "view/detail/frame.h"

const view_lighting view_dusk = {
    .sun_heading = -55,
    .sun_elevation = 26,
    .sun = VIEW_RGBA(0xffcc8c, 2.2F),
    .sky_light = VIEW_RGBA(0x9ca4dc, 0.95F),
    .ground_light = VIEW_RGBA(0xa87466, 0.7F),
    .rim = VIEW_RGBA(0xffc0a0, 0.8F),
    .zenith = VIEW_RGBA(0x2c3068, 1),
    .horizon = VIEW_RGBA(0xd87c88, 1),
    .sunset = VIEW_RGBA(0xff9448, 1.4F),
    .fog_distance = 100,
    .lower = {-18, 0, -18},
    .upper = {18, 9, 18},
};

static float decoded(float channel) {
    return channel < 0.04045F ? channel / 12.92F : powf((channel + 0.055F) / 1.055F, 2.4F);
}

static vec4s radiance(view_colour colour) {
    return glms_vec4_scale((vec4s){{decoded(colour.red), decoded(colour.green), decoded(colour.blue)}},
                           colour.alpha);
}

/// Fits the shadow map to the box as the sun sees it. The camera plays no part, so shadows do not shimmer.
static void aim_shadows(frame_block *frame, const view_lighting *lighting, view_pixels map) {
    axes sun = axes_along(glms_vec3_negate(frame->toward_sun));
    mat4s from_sun = glms_look(GLMS_VEC3_ZERO, sun.forward, sun.up);
    vec3s box[2] = {to_vector(lighting->lower), to_vector(lighting->upper)};
    vec3s seen[2];
    glms_aabb_transform(box, from_sun, seen);
    frame->world_to_shadow = glms_mat4_mul(glms_ortho_aabb(seen), from_sun);
    vec3s extent = glms_vec3_sub(seen[1], seen[0]);
    frame->shadow_texel = fmaxf(extent.x / (float)map.width, extent.y / (float)map.height);
}

frame_block view_frame_describe(const view_camera *camera, const view_lighting *lighting, view_pixels picture,
                                view_pixels shadow_map) {
    vec3s level = on_circle(GLMS_VEC3_ZERO, GLMS_ZUP, GLMS_XUP, glm_rad(lighting->sun_heading));
    frame_block frame = {
        .world_to_clip = camera_matrix(camera, picture),
        .eye = to_vector(camera->position),
        .fog_density = 1 / lighting->fog_distance,
        .toward_sun = on_circle(GLMS_VEC3_ZERO, level, GLMS_YUP, glm_rad(lighting->sun_elevation)),
        .sun = radiance(lighting->sun),
        .sky_light = radiance(lighting->sky_light),
        .ground_light = radiance(lighting->ground_light),
        .rim = radiance(lighting->rim),
        .zenith = radiance(lighting->zenith),
        .horizon = radiance(lighting->horizon),
        .sunset = radiance(lighting->sunset),
    };
    frame.clip_to_world = glms_mat4_inv(frame.world_to_clip);
    aim_shadows(&frame, lighting, shadow_map);
    return frame;
}

typedef struct ranked_light {
    const view_light *light;
    float rank;
} ranked_light;

/// As the shaders take it.
static vec4s place_of(const view_light *light) {
    return glms_vec4(to_vector(light->position), 1 / (light->reach * light->reach));
}

void view_frame_torch(frame_block *frame, const view_torch *torch) {
    const view_light *light = &torch->light;
    axes beam = axes_along(to_vector(torch->direction));
    int32_t i = frame->torch_count++;
    frame->world_to_torch[i] = glms_mat4_mul(glms_perspective(glm_rad(torch->angle), 1, 0.1F, light->reach),
                                             glms_look(to_vector(light->position), beam.forward, beam.up));
    frame->torch_places[i] = place_of(light);
    frame->torch_colours[i] = radiance(light->colour);
}

void view_frame_light(frame_block *frame, const view_light *lights, size_t count, feint_vec3 focus) {
    ranked_light best[MOST_LIGHTS + 2] = {0};
    for (const view_light *light = lights; count--; light++) {
        float distance = glms_vec3_distance(to_vector(light->position), to_vector(focus));
        ranked_light next = {light, light->colour.alpha * light->reach / (light->reach + distance)};
        int place = MOST_LIGHTS + 1;
        for (; place > 0 && best[place - 1].rank < next.rank; place--) {
            best[place] = best[place - 1];
        }
        best[place] = next;
    }
    for (int i = 0; i < MOST_LIGHTS && best[i].light; i++) {
        // A light dims as the first one left out catches up with it, so that they change places unseen.
        float lead = fminf(10 * (1 - best[MOST_LIGHTS].rank / best[i].rank), 1);
        const view_light *light = best[i].light;
        frame->light_places[i] = place_of(light);
        frame->light_colours[i] = glms_vec4_scale(radiance(light->colour), lead);
        frame->light_count++;
    }
}
