// Takes the model's meshes and sockets into model space, and reads their names.
#include "mimic/furniture.h"
#include "model/geometry.h"
#include "model/sample.h"

#include <string.h>

enum {
    LONGEST_NAME = 60
};

typedef struct gatherer {
    furniture *piece;
    feint_matrix *worlds;
    bool *has_mesh;
    uint32_t *chunk_of_node; ///< One more than its index, or zero.
} gatherer;

/// Short enough for a YAML key, and without the control characters that follow ASCII.
static const char *tidy_name(arena *memory, const char *name) {
    size_t length = strnlen(name, LONGEST_NAME);
    while (length && ((unsigned char)name[length] & 0xC0) == 0x80) {
        length--;
    }
    char *tidy = arena_text(memory, name, length);
    for (char *each = tidy; *each; each++) {
        if ((unsigned char)each[0] == 0xC2 && (unsigned char)each[1] < 0xA0) {
            each[0] = each[1] = '_';
        }
    }
    return length ? tidy : "chunk";
}

static bool opens(const char *name) {
    bool is_declared = false;
    meaning means = name_meaning(name, &is_declared);
    return means >= MEANS_JAW && means <= MEANS_DRAWER;
}

/// Some exporters put a door's name on a group, and a mesh for each of its materials below that.
static uint32_t owner_of(const gatherer *job, uint32_t node) {
    const feint_node *nodes = job->piece->model->nodes;
    uint32_t parent = nodes[node].parent;
    bool is_declared = false;
    meaning means = name_meaning(nodes[node].name, &is_declared);
    bool is_group = parent != FEINT_NONE && !job->has_mesh[parent] && opens(nodes[parent].name);
    bool repeats = is_group && strncmp(nodes[node].name, nodes[parent].name, strlen(nodes[parent].name)) == 0;
    return is_group && (means == MEANS_NOTHING || repeats) ? parent : node;
}

static chunk *chunk_of(gatherer *job, const feint_mesh *mesh, uint32_t node) {
    furniture *self = job->piece;
    if (!job->chunk_of_node[node]) {
        chunk *added = LIST_ADD(self->memory, self->chunks);
        *added = (chunk){.name = tidy_name(self->memory, self->model->nodes[node].name),
                         .mesh = mesh->name,
                         .node = node,
                         .origin = matrix_column(&job->worlds[node], 3),
                         .parent = FEINT_NONE};
        added->has_origin = vec3_length(added->origin) > 1e-4f * feint_model_size(self->model);
        added->means = name_meaning(added->name, &added->is_declared);
        job->chunk_of_node[node] = self->chunks.count;
    }
    return &self->chunks.items[job->chunk_of_node[node] - 1];
}

static void add_vertices(const gatherer *job, const feint_mesh *mesh) {
    furniture *self = job->piece;
    feint_vec3 *positions = ARENA_NEW(self->memory, feint_vec3, mesh->vertex_count);
    feint_mesh_pose(mesh, job->worlds, positions);
    feint_matrix *inverses = ARENA_NEW(self->memory, feint_matrix, mesh->bone_count);
    for (uint32_t i = 0; i < mesh->bone_count; i++) {
        feint_matrix bound = matrix_multiply(&job->worlds[mesh->bones[i].node], &mesh->bones[i].offset);
        inverses[i] = matrix_invert(&bound);
    }
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        feint_vertex vertex = mesh->vertices[i];
        const feint_matrix *inverse = &inverses[vertex.bones[0]];
        vertex.position = positions[i];
        vertex.normal = vec3_direction((feint_vec3){vec3_dot(matrix_column(inverse, 0), vertex.normal),
                                                    vec3_dot(matrix_column(inverse, 1), vertex.normal),
                                                    vec3_dot(matrix_column(inverse, 2), vertex.normal)});
        *LIST_ADD(self->memory, self->vertices) = vertex;
    }
}

/// A skinned mesh gives a chunk for each bone.
static void add_mesh(gatherer *job, const feint_mesh *mesh) {
    uint32_t first = job->piece->vertices.count;
    uint32_t owner = owner_of(job, mesh->node);
    add_vertices(job, mesh);
    for (const uint32_t *at = mesh->indices; at < mesh->indices + mesh->index_count; at += 3) {
        uint32_t node = mesh->is_skinned ? mesh->bones[mesh->vertices[*at].bones[0]].node : owner;
        chunk_add_triangle(job->piece, chunk_of(job, mesh, node),
                           (const uint32_t[]){first + at[0], first + at[1], first + at[2]});
    }
}

static void add_sockets(const gatherer *job) {
    furniture *self = job->piece;
    for (uint32_t node = 1; node < self->model->node_count; node++) {
        const char *name = self->model->nodes[node].name;
        const char *role = job->has_mesh[node] ? NULL : name_socket_role(self->memory, name);
        if (role) {
            socket added = {tidy_name(self->memory, name), role, node, FEINT_NONE, TRANSFORM_IDENTITY};
            added.place.translation = matrix_column(&job->worlds[node], 3);
            *LIST_ADD(self->memory, self->sockets) = added;
        }
    }
}

feint_status chunks_gather(furniture *self) {
    const feint_model *model = self->model;
    gatherer job = {self, rest_worlds(self->memory, model), ARENA_NEW(self->memory, bool, model->node_count),
                    ARENA_NEW(self->memory, uint32_t, model->node_count)};
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        job.has_mesh[model->meshes[i].node] = true;
    }
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        add_mesh(&job, &model->meshes[i]);
    }
    add_sockets(&job);
    if (self->chunks.count == 0) {
        return error_set(self->error, FEINT_ERROR_DATA, "%s: has no mesh to make a mimic of", self->path);
    }
    if (self->sockets.count > MOST_SOCKETS) {
        return error_set(self->error, FEINT_ERROR_DATA, "%s: has more than the limit of %d sockets",
                         self->path, MOST_SOCKETS);
    }
    furniture_measure(self);
    return FEINT_OK;
}
