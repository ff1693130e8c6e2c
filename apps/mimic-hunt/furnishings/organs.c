#include "mimic-hunt/furnishings/organs.h"

#include "mimic-hunt/furnishings/placing.h"

typedef struct brush {
    view_renderer *renderer;
    const view_figure *organs;
    const anatomy *kind;
    const mimic_sight *mimic;
    float swelling;
    mat4s whole; ///< From the furniture at rest to the world, for what has not parted from it.
} brush;

static void draw(const brush *self, const char *mesh, mat4s to_world) {
    view_renderer_add(self->renderer,
                      &(view_instance){self->organs, from_matrix(to_world), mesh, .tint = self->mimic->tint});
}

static mat4s joint_in_world(const brush *self, uint32_t joint) {
    return glms_mat4_mul(to_matrix(&self->mimic->body), to_matrix(&self->mimic->pose[joint]));
}

/// Puts +Z from one point to the other, with +Y toward `back`.
static mat4s spanning(vec3s from, vec3s to, vec3s back, float radius) {
    vec3s along = glms_vec3_sub(to, from);
    vec3s side = glms_normalize(glms_cross(back, along));
    side = glms_vec3_norm2(side) > 0.5f ? side : axes_along(along).right;
    vec3s up = glms_normalize(glms_cross(along, side));
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(side, radius), 0),
                           glms_vec4(glms_vec3_scale(up, radius), 0), glms_vec4(along, 0),
                           glms_vec4(from, 1)}};
}

/// @param size  Along the furniture's own axes.
static void draw_flesh(const brush *self, vec3s middle, vec3s size) {
    mat4s place = self->whole;
    place.col[3] = glms_vec4(middle, 1);
    draw(self, "flesh", glms_scale(place, glms_vec3_scale(size, self->swelling)));
}

/// It fills the wedge that the jaw has opened.
static void draw_gullet(const brush *self, const feint_part *jaw) {
    const anatomy *kind = self->kind;
    vec3s in_jaw = placing_middle(jaw);
    float lips = kind->rest[kind->mouth].m[1][3] - kind->rest[jaw->joint].m[1][3];
    in_jaw.y = glm_clamp(lips, jaw->lower.y, jaw->upper.y);
    vec3s shut = glms_mat4_mulv3(self->whole, placing_point(&kind->rest[jaw->joint], in_jaw), 1);
    vec3s open = glms_mat4_mulv3(joint_in_world(self, jaw->joint), in_jaw, 1);
    vec3s size = placing_size(jaw);
    float height = 0.04f * kind->girth + 1.9f * glms_vec3_distance(shut, open);
    draw_flesh(self, glms_vec3_center(shut, open),
               (vec3s){{0.88f * size.x, height, 0.7f * fmaxf(size.z, 0.4f * kind->girth)}});
}

/// A pair, from either end of the chunk to inside the place that it left.
static void draw_sinews(const brush *self, const feint_part *chunk) {
    const feint_model *model = self->kind->baked->model;
    vec3s heart = glms_vec3_center(to_vector(model->lower), to_vector(model->upper));
    vec3s size = placing_size(chunk);
    vec3s half = size.x > size.y ? (vec3s){{size.x, 0, 0}} : (vec3s){{0, size.y, 0}};
    float radius = self->swelling * fminf(0.06f * self->kind->girth, 0.12f * glms_vec3_max(size));
    for (int end = -1; end <= 1; end += 2) {
        vec3s hold = moved(placing_middle(chunk), half, 0.22f * (float)end);
        vec3s root = glms_vec3_lerp(placing_point(&self->kind->rest[chunk->joint], hold), heart, 0.25f);
        draw(self, "sinew",
             spanning(glms_mat4_mulv3(self->whole, root, 1),
                      glms_mat4_mulv3(joint_in_world(self, chunk->joint), hold, 1), GLMS_YUP, radius));
    }
}

static void draw_socket(const brush *self, const feint_part *socket, tissue is) {
    const char *eye = self->kind->rest[socket->joint].m[0][3] > 0 ? "eye_left" : "eye_right";
    if (!socket->mesh && placing_scale(&self->mimic->pose[socket->joint]) > 1e-3f) {
        draw(self, is == TISSUE_EYE ? eye : socket->role, joint_in_world(self, socket->joint));
    }
}

static void draw_leg(const brush *self, const feint_leg *leg, float radius) {
    vec3s hip = to_vector(leg->joints[0]);
    vec3s tip = to_vector(leg->joints[leg->bone_count]);
    vec3s back = glms_vec3_sub(to_vector(leg->joints[1]), glms_vec3_center(hip, tip));
    vec3s hinge = glms_cross(back, glms_vec3_sub(tip, hip));
    for (uint32_t i = 0; i < leg->bone_count; i++) {
        vec3s from = to_vector(leg->joints[i]);
        vec3s to = to_vector(leg->joints[i + 1]);
        draw(self, i + 1 < leg->bone_count ? "thigh" : "shin",
             spanning(from, to, glms_cross(glms_vec3_sub(to, from), hinge), radius));
        if (i) {
            vec3s onward = glms_normalize(glms_vec3_sub(to, to_vector(leg->joints[i - 1])));
            draw(self, "knuckle", spanning(from, moved(from, onward, radius), back, radius));
        }
    }
}

/// They grow from a belly that hangs between their hips.
static void draw_legs(const brush *self, const feint_stance *stance) {
    mat4s to_rest = glms_mat4_inv(self->whole);
    vec3s hips[2];
    glms_aabb_invalidate(hips);
    for (uint32_t i = 0; i < stance->count; i++) {
        draw_leg(self, &stance->legs[i], 0.075f * self->kind->girth * stance->extension);
        vec3s hip = glms_mat4_mulv3(to_rest, to_vector(stance->legs[i].joints[0]), 1);
        hips[0] = glms_vec3_minv(hips[0], hip);
        hips[1] = glms_vec3_maxv(hips[1], hip);
    }
    vec3s size = glms_vec3_adds(glms_vec3_sub(hips[1], hips[0]), 0.1f * self->kind->girth);
    size.y = 0.34f * self->kind->girth;
    draw_flesh(self, glms_mat4_mulv3(self->whole, glms_aabb_center(hips), 1),
               glms_vec3_scale(size, stance->extension));
}

void organs_draw(view_renderer *renderer, const view_figure *organs, const anatomy *kind,
                 const mimic_sight *mimic) {
    brush self = {renderer, organs, kind, mimic, .swelling = anatomy_swelling(kind, mimic->pose)};
    self.whole =
        glms_mat4_mul(joint_in_world(&self, kind->whole), glms_mat4_inv(to_matrix(&kind->rest[kind->whole])));
    if (mimic->stance && mimic->stance->count && mimic->stance->extension > 0) {
        draw_legs(&self, mimic->stance);
    }
    if (self.swelling == 0) {
        return;
    }
    for (uint32_t i = 0; i < kind->baked->part_count; i++) {
        const feint_part *part = &kind->baked->parts[i];
        if (kind->tissues[i] == TISSUE_JAW) {
            draw_gullet(&self, part);
        } else if (kind->tissues[i] == TISSUE_LOOSE) {
            draw_sinews(&self, part);
        } else if (kind->tissues[i] >= TISSUE_EYE) {
            draw_socket(&self, part, kind->tissues[i]);
        }
    }
    vec3s breath = glms_mat4_mulv3(joint_in_world(&self, kind->mouth), (vec3s){{0, 0.1f, 0.3f}}, 1);
    view_renderer_light(renderer, (view_light){from_vector(breath), view_rgba(0xff5030, 1.6f * self.swelling),
                                               3 * kind->girth});
}
