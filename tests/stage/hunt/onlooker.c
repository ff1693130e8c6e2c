#include "onlooker.h"

#define RADIANS (M_PI / 180)

static double volume(feint_vec3 a, feint_vec3 b, feint_vec3 c, feint_vec3 d) {
    const double u[] = {b.x - a.x, b.y - a.y, b.z - a.z};
    const double v[] = {c.x - a.x, c.y - a.y, c.z - a.z};
    const double w[] = {d.x - a.x, d.y - a.y, d.z - a.z};
    return u[0] * (v[1] * w[2] - v[2] * w[1]) + u[1] * (v[2] * w[0] - v[0] * w[2]) +
           u[2] * (v[0] * w[1] - v[1] * w[0]);
}

static bool crosses(feint_vec3 from, feint_vec3 to, feint_vec3 a, feint_vec3 b, feint_vec3 c) {
    if (volume(a, b, c, from) * volume(a, b, c, to) >= 0) {
        return false;
    }
    const double sides[] = {volume(from, to, a, b), volume(from, to, b, c), volume(from, to, c, a)};
    return fmin(sides[0], fmin(sides[1], sides[2])) >= 0 || fmax(sides[0], fmax(sides[1], sides[2])) <= 0;
}

/// The house's meshes are all at the origin.
static bool is_clear(feint_vec3 from, feint_vec3 to) {
    const feint_model *model = the_house()->model;
    for (const feint_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        for (const uint32_t *corner = mesh->indices; corner < mesh->indices + mesh->index_count;
             corner += 3) {
            if (crosses(from, to, mesh->vertices[corner[0]].position, mesh->vertices[corner[1]].position,
                        mesh->vertices[corner[2]].position)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_in_view(const hunt_state *state, feint_vec3 point) {
    for (const hunt_hunter *each = state->hunters; each < state->hunters + state->hunter_count; each++) {
        feint_vec3 eyes = {each->position.x, each->position.y + HUNTER_EYES, each->position.z};
        const double way[] = {point.x - eyes.x, point.y - eyes.y, point.z - eyes.z};
        double ahead = way[0] * each->gaze.x + way[1] * each->gaze.y + way[2] * each->gaze.z;
        double angle = acos(fmin(ahead / hypot(hypot(way[0], way[1]), way[2]), 1));
        if (each->health > 0 && angle < HUNTER_VIEW_ANGLE / 2 * RADIANS && is_clear(eyes, point)) {
            return true;
        }
    }
    return false;
}

static feint_vec3 middle_of(const feint_model *model, const feint_mesh *mesh) {
    feint_transform *locals = keep(model->node_count * sizeof *locals);
    feint_matrix *worlds = keep(model->node_count * sizeof *worlds);
    feint_vec3 *points = keep(mesh->vertex_count * sizeof *points);
    feint_model_sample(model, FEINT_NONE, 0, locals);
    feint_model_compose(model, locals, worlds);
    feint_mesh_pose(mesh, worlds, points);
    feint_vec3 sum = {0};
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        sum = (feint_vec3){sum.x + points[i].x, sum.y + points[i].y, sum.z + points[i].z};
    }
    float count = (float)mesh->vertex_count;
    return (feint_vec3){sum.x / count, sum.y / count, sum.z / count};
}

bool is_piece_in_view(const hunt_state *state, uint32_t piece, feint_vec3 feet, float heading) {
    const feint_model *model = the_house()->kinds[the_house()->pieces[piece].kind].model;
    float sine = (float)sin(heading * RADIANS);
    float cosine = (float)cos(heading * RADIANS);
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        feint_vec3 own = middle_of(model, &model->meshes[i]);
        if (is_in_view(state, (feint_vec3){feet.x + own.x * cosine + own.z * sine, feet.y + own.y,
                                           feet.z + own.z * cosine - own.x * sine})) {
            return true;
        }
    }
    return false;
}
