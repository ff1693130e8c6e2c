#include "model/meshes.h"

#include "model/geometry.h"
#include "model/sample.h"

void vertex_add_weight(feint_vertex *vertex, uint16_t bone, float weight) {
    for (int slot = 0; slot < 4; slot++) {
        if (weight > vertex->weights[slot]) {
            uint16_t lighter_bone = vertex->bones[slot];
            float lighter = vertex->weights[slot];
            vertex->bones[slot] = bone;
            vertex->weights[slot] = weight;
            bone = lighter_bone;
            weight = lighter;
        }
    }
}

static void normalise_weights(feint_vertex *vertex, uint16_t idle_bone) {
    if (vertex->weights[0] == 0) {
        vertex_add_weight(vertex, idle_bone, 1);
    }
    float *weights = vertex->weights;
    double sum = (double)weights[0] + weights[1] + weights[2] + weights[3];
    for (int slot = 0; slot < 4; slot++) {
        weights[slot] = (float)(weights[slot] / sum);
    }
}

/// Each triangle counts by its area.
static const feint_vec3 *sum_face_normals(importer *import, const feint_mesh *mesh) {
    feint_vec3 *sums = ARENA_NEW(import->scratch, feint_vec3, mesh->vertex_count);
    for (const uint32_t *corners = mesh->indices; corners < mesh->indices + mesh->index_count; corners += 3) {
        feint_vec3 first = mesh->vertices[corners[0]].position;
        feint_vec3 face = vec3_cross(vec3_subtract(mesh->vertices[corners[1]].position, first),
                                     vec3_subtract(mesh->vertices[corners[2]].position, first));
        for (int i = 0; i < 3; i++) {
            sums[corners[i]] = vec3_add(sums[corners[i]], face);
        }
    }
    return sums;
}

void mesh_tidy(importer *import, feint_vertex *vertices, const feint_mesh *mesh, uint16_t idle_bone) {
    const feint_vec3 *faces = NULL;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        feint_vertex *vertex = &vertices[i];
        normalise_weights(vertex, idle_bone);
        // Exporters write NaN for the normal of a sliver, which is no reason to refuse a model.
        vertex->normal = vec3_direction(vertex->normal);
        if (!(vec3_length(vertex->normal) > 0)) {
            faces = faces ? faces : sum_face_normals(import, mesh);
            vertex->normal = vec3_length(faces[i]) > 0 ? vec3_direction(faces[i]) : (feint_vec3){0, 1, 0};
        }
        import_finite(import, vertex, offsetof(feint_vertex, bones), "vertices of mesh", mesh->name);
        import_finite(import, vertex->weights, sizeof vertex->weights, "skin weights of mesh", mesh->name);
    }
}

static void rewind_if_mirrored(importer *import, feint_mesh *mesh, const feint_matrix *worlds) {
    const feint_bone *bone = &mesh->bones[mesh->vertices[mesh->indices[0]].bones[0]];
    if (matrix_volume(&worlds[bone->node]) * matrix_volume(&bone->offset) >= 0) {
        return;
    }
    // A copy, since another node may show the same mesh unmirrored.
    uint32_t *indices = ARENA_NEW(import->memory, uint32_t, mesh->index_count);
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        indices[i] = mesh->indices[i];
        indices[i + 1] = mesh->indices[i + 2];
        indices[i + 2] = mesh->indices[i + 1];
    }
    mesh->indices = indices;
}

static void enclose(feint_model *model, feint_vec3 point) {
    feint_vec3 *lower = &model->lower;
    feint_vec3 *upper = &model->upper;
    *lower = (feint_vec3){fminf(lower->x, point.x), fminf(lower->y, point.y), fminf(lower->z, point.z)};
    *upper = (feint_vec3){fmaxf(upper->x, point.x), fmaxf(upper->y, point.y), fmaxf(upper->z, point.z)};
}

void meshes_finish(importer *import, feint_model *model) {
    const feint_matrix *worlds = rest_worlds(import->scratch, model);

    model->lower = (feint_vec3){INFINITY, INFINITY, INFINITY};
    model->upper = vec3_scale(model->lower, -1);
    bool has_joints = feint_model_root(model) != FEINT_NONE;
    for (uint32_t node = 0; node < model->node_count; node++) {
        import_finite(import, &worlds[node], sizeof *worlds, "rest pose of node", model->nodes[node].name);
        if (model->mesh_count == 0 && model->nodes[node].is_joint == has_joints) {
            enclose(model, matrix_column(&worlds[node], 3));
        }
    }
    feint_vec3 *positions = ARENA_NEW(import->scratch, feint_vec3, import->vertex_count);
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        feint_mesh *mesh = &import->meshes.items[i];
        rewind_if_mirrored(import, mesh, worlds);
        feint_mesh_pose(mesh, worlds, positions);
        import_finite(import, positions, mesh->vertex_count * sizeof *positions, "rest pose of mesh",
                      mesh->name);
        for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
            enclose(model, positions[vertex]);
        }
    }
}
