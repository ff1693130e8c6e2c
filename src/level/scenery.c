#include "scenery.h"

#include "base/vector.h"

#include <string.h>

enum {
    MAX_PIECES = 10 * 1000 * 1000
};

static void widen(float *lower, float *upper, float value) {
    *lower = value < *lower ? value : *lower;
    *upper = value > *upper ? value : *upper;
}

bounds bounds_of(const feint_vec3 *points, size_t count) {
    bounds extent = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const feint_vec3 *point = points; point < points + count; point++) {
        widen(&extent.lower.x, &extent.upper.x, point->x);
        widen(&extent.lower.y, &extent.upper.y, point->y);
        widen(&extent.lower.z, &extent.upper.z, point->z);
    }
    return extent;
}

feint_vec3 box_corner(const box *block, int index, float margin) {
    double aside = (block->half.x + margin) * (index < 2 ? 1.0 : -1.0);
    double ahead = (block->half.z + margin) * (index % 3 ? 1.0 : -1.0);
    return vec3_add(block->middle,
                    (feint_vec3){(float)(aside * block->facing.z + ahead * block->facing.x), -block->half.y,
                                 (float)(ahead * block->facing.z - aside * block->facing.x)});
}

static bool is_left_out(const feint_level_definition *definition, const feint_mesh *mesh) {
    for (uint32_t i = 0; i < definition->left_out_count; i++) {
        if (strcmp(definition->left_out[i], mesh->name) == 0) {
            return true;
        }
    }
    return false;
}

static feint_status check_left_out(const feint_level_definition *definition, feint_error *error) {
    const feint_model *model = definition->model;
    for (uint32_t i = 0; i < definition->left_out_count; i++) {
        const char *name = definition->left_out[i];
        bool is_known = false;
        for (uint32_t mesh = 0; name && model && mesh < model->mesh_count; mesh++) {
            is_known |= strcmp(name, model->meshes[mesh].name) == 0;
        }
        if (!is_known) {
            return error_set(error, FEINT_ERROR_ARGUMENT, "there is no mesh `%s` to leave out",
                             name ? name : "");
        }
    }
    return FEINT_OK;
}

static void add_triangles(scenery *solid, const feint_mesh *mesh, const feint_vec3 *positions) {
    feint_vec3 *corners = &solid->triangles[(size_t)3 * solid->triangle_count];
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        corners[i] = positions[mesh->indices[i]];
    }
    solid->triangle_count += mesh->index_count / 3;
}

static void gather_model(scenery *solid, landmarks *named, const feint_level_definition *definition,
                         arena *scratch) {
    const feint_model *model = definition->model;
    feint_transform *locals = ARENA_NEW(scratch, feint_transform, model->node_count);
    feint_matrix *worlds = ARENA_NEW(scratch, feint_matrix, model->node_count);
    feint_model_sample(model, FEINT_NONE, 0, locals);
    feint_model_compose(model, locals, worlds);
    *named = (landmarks){ARENA_NEW(scratch, landmark, model->node_count), model->node_count};
    for (uint32_t i = 0; i < model->node_count; i++) {
        feint_vec3 at = {worlds[i].m[0][3], worlds[i].m[1][3], worlds[i].m[2][3]};
        named->items[i] = (landmark){model->nodes[i].name, {at, at}, false};
    }
    // A group's origin says nothing of where its parts are.
    for (uint32_t i = 1; i < model->node_count; i++) {
        named->items[model->nodes[i].parent].name = "";
    }
    for (const feint_mesh *mesh = model->meshes; mesh < model->meshes + model->mesh_count; mesh++) {
        feint_vec3 *positions = ARENA_NEW(scratch, feint_vec3, mesh->vertex_count);
        feint_mesh_pose(mesh, worlds, positions);
        named->items[mesh->node] = (landmark){mesh->name, bounds_of(positions, mesh->vertex_count), true};
        if (!is_left_out(definition, mesh)) {
            add_triangles(solid, mesh, positions);
        }
    }
}

static feint_status gather_boxes(scenery *solid, const feint_level_definition *definition, arena *memory,
                                 feint_error *error) {
    solid->box_count = definition->obstacle_count;
    solid->boxes = ARENA_NEW(memory, box, solid->box_count);
    for (uint32_t i = 0; i < solid->box_count; i++) {
        const feint_obstacle *given = &definition->obstacles[i];
        feint_vec3 half = vec3_scale(given->size, 0.5f);
        if (!is_in_range(given->position) || !is_in_range(half) || !isfinite(given->heading) || half.x < 0 ||
            half.y < 0 || half.z < 0) {
            return error_set(error, FEINT_ERROR_ARGUMENT,
                             "obstacle %u needs a finite place and heading, and a size of zero or more", i);
        }
        solid->boxes[i] = (box){vec3_add(given->position, (feint_vec3){0, half.y, 0}), half,
                                angle_direction(given->heading), false};
    }
    return FEINT_OK;
}

feint_status scenery_gather(scenery *solid, landmarks *named, const feint_level_definition *definition,
                            arena *memory, arena *scratch, feint_error *error) {
    uint64_t count = definition->triangle_count;
    for (uint32_t i = 0; definition->model && i < definition->model->mesh_count; i++) {
        count += definition->model->meshes[i].index_count / 3;
    }
    if (count + definition->obstacle_count > MAX_PIECES) {
        return error_set(error, FEINT_ERROR_FULL, "the level has more than %d triangles and obstacles",
                         MAX_PIECES);
    }
    feint_status status = check_left_out(definition, error);
    if (status != FEINT_OK) {
        return status;
    }
    solid->triangles = ARENA_NEW(memory, feint_vec3, 3 * count);
    solid->triangle_count = definition->triangle_count;
    for (uint32_t i = 0; i < 3 * solid->triangle_count; i++) {
        solid->triangles[i] = definition->triangles[i];
    }
    if (definition->model) {
        gather_model(solid, named, definition, scratch);
    }
    if (solid->triangle_count == 0) {
        return error_set(error, FEINT_ERROR_DATA, "nothing is walkable: the level has no triangles");
    }
    for (uint32_t i = 0; i < 3 * solid->triangle_count; i++) {
        if (!is_in_range(solid->triangles[i])) {
            return error_set(error, FEINT_ERROR_DATA, "triangle %u is not within 1,000 km of the origin",
                             i / 3);
        }
    }
    solid->extent = bounds_of(solid->triangles, (size_t)3 * solid->triangle_count);
    return gather_boxes(solid, definition, memory, error);
}
