#include "rig/skeleton.h"

#include "model/geometry.h"

joint_pose joint_pose_from(const feint_transform *transform) {
    feint_vec3 t = transform->translation;
    feint_quat q = quat_unit(transform->rotation);
    feint_vec3 s = transform->scale;
    return (joint_pose){{{t.x, t.y, t.z}, {q.x, q.y, q.z, q.w}, {s.x, s.y, s.z}}};
}

static void compose(const skeleton *bones, const joint_pose *pose, feint_matrix *worlds) {
    for (uint32_t i = 0; i < bones->joint_count; i++) {
        const skeleton_joint *joint = &bones->joints[i];
        const float *t = pose[i].values[RIG_TRANSLATION];
        const float *q = pose[i].values[RIG_ROTATION];
        const float *s = pose[i].values[RIG_SCALE];
        feint_transform local = {
            {t[0], t[1], t[2]}, quat_unit((feint_quat){q[0], q[1], q[2], q[3]}), {s[0], s[1], s[2]}};
        worlds[i] = matrix_from_transform(&local);
        if (joint->has_bridge) {
            worlds[i] = matrix_multiply(&joint->bridge, &worlds[i]);
        }
        if (joint->parent != FEINT_NONE) {
            worlds[i] = matrix_multiply(&worlds[joint->parent], &worlds[i]);
        }
    }
}

float skeleton_distance(const skeleton *bones, const joint_pose *a, const joint_pose *b) {
    compose(bones, a, bones->worlds[0]);
    compose(bones, b, bones->worlds[1]);
    float most = 0;
    for (uint32_t i = 0; i < bones->joint_count; i++) {
        float apart[4];
        for (int column = 0; column < 4; column++) {
            apart[column] = vec3_distance(matrix_column(&bones->worlds[0][i], column),
                                          matrix_column(&bones->worlds[1][i], column));
        }
        most = fmaxf(most, apart[3] + bones->joints[i].skin * fmaxf(apart[0], fmaxf(apart[1], apart[2])));
    }
    return most;
}

static uint32_t add_own_joints(const feint_model *model, bool *is_needed) {
    bool has_skin = false;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        has_skin |= model->meshes[i].is_skinned;
    }
    for (uint32_t i = 0; i < model->mesh_count && !has_skin; i++) {
        is_needed[model->meshes[i].node] = true;
    }
    uint32_t count = 0;
    for (uint32_t node = 0; node < model->node_count; node++) {
        is_needed[node] |= model->nodes[node].is_joint;
        count += is_needed[node];
    }
    return count;
}

/// What lies above a node, as far up as the nearest joint.
typedef struct ancestry {
    uint32_t joint_node; ///< FEINT_NONE if there is no joint above.
    uint32_t depth;      ///< How many joints are above.
    feint_matrix bridge;
} ancestry;

static const ancestry *trace_ancestry(arena *memory, const feint_model *model, const bool *is_joint) {
    ancestry *above = ARENA_NEW(memory, ancestry, model->node_count);
    above[0] = (ancestry){FEINT_NONE, 0, MATRIX_IDENTITY};
    for (uint32_t node = 1; node < model->node_count; node++) {
        uint32_t parent = model->nodes[node].parent;
        if (is_joint[parent]) {
            above[node] = (ancestry){parent, above[parent].depth + 1, MATRIX_IDENTITY};
        } else {
            feint_matrix still = matrix_from_transform(&model->nodes[parent].rest);
            above[node] = above[parent];
            above[node].bridge = matrix_multiply(&above[parent].bridge, &still);
        }
    }
    return above;
}

static bool is_identity(const feint_matrix *matrix) {
    for (int i = 0; i < 12; i++) {
        if (matrix->m[i / 4][i % 4] != (float)(i / 4 == i % 4)) {
            return false;
        }
    }
    return true;
}

/// Joints go level by level, so that the processor can work on a level's matrices all at once.
static void place_joints(arena *memory, const feint_model *model, const bool *is_joint, skeleton *bones) {
    const ancestry *above = trace_ancestry(memory, model, is_joint);
    uint32_t *level_starts = ARENA_NEW(memory, uint32_t, bones->joint_count + 2);
    for (uint32_t node = 0; node < model->node_count; node++) {
        level_starts[above[node].depth + 1] += is_joint[node];
    }
    for (uint32_t depth = 1; depth < bones->joint_count; depth++) {
        level_starts[depth] += level_starts[depth - 1];
    }
    for (uint32_t node = 0; node < model->node_count; node++) {
        const ancestry *from = &above[node];
        bones->joint_of_node[node] = is_joint[node] ? level_starts[from->depth]++ : FEINT_NONE;
        if (is_joint[node]) {
            bones->joints[bones->joint_of_node[node]] = (skeleton_joint){
                .node = node,
                .parent = from->depth ? bones->joint_of_node[from->joint_node] : FEINT_NONE,
                .has_bridge = !from->depth || !is_identity(&from->bridge),
                .bridge = from->bridge,
                .rest = joint_pose_from(&model->nodes[node].rest),
            };
        }
    }
}

/// Metres to a unit of each node's space, at rest. A node that rests at no size at all takes its parent's.
static const float *measure_units(arena *memory, const feint_model *model) {
    float *units = ARENA_NEW(memory, float, model->node_count);
    for (uint32_t node = 0; node < model->node_count; node++) {
        feint_vec3 scale = model->nodes[node].rest.scale;
        float largest = fmaxf(fabsf(scale.x), fmaxf(fabsf(scale.y), fabsf(scale.z)));
        units[node] = (node ? units[model->nodes[node].parent] : 1) * (largest > 1e-6f ? largest : 1);
    }
    return units;
}

/// Metres from each node to the farthest vertex that it alone carries, or a guess at the skin around it.
static const float *measure_skins(arena *memory, const feint_model *model, const float *units, float size) {
    float *skins = ARENA_NEW(memory, float, model->node_count);
    for (uint32_t node = 0; node < model->node_count; node++) {
        skins[node] = size / 16;
    }
    for (uint32_t index = 0; index < model->mesh_count; index++) {
        const feint_mesh *mesh = &model->meshes[index];
        for (uint32_t i = 0; !mesh->is_skinned && i < mesh->vertex_count; i++) {
            feint_vec3 vertex = matrix_point(&mesh->bones->offset, mesh->vertices[i].position);
            skins[mesh->node] = fmaxf(skins[mesh->node], vec3_length(vertex) * units[mesh->node]);
        }
    }
    return skins;
}

static void measure_levers(arena *memory, const feint_model *model, skeleton *bones) {
    const float *units = measure_units(memory, model);
    const float *skins = measure_skins(memory, model, units, bones->size);
    float *reaches = ARENA_NEW(memory, float, model->node_count);
    for (uint32_t node = model->node_count; node--;) {
        uint32_t parent = model->nodes[node].parent;
        float outer_unit = node ? units[parent] : 1;
        float reach = fmaxf(reaches[node], skins[node]);
        if (node) {
            float length = vec3_length(model->nodes[node].rest.translation) * outer_unit;
            reaches[parent] = fmaxf(reaches[parent], length + reach);
        }
        if (bones->joint_of_node[node] != FEINT_NONE) {
            skeleton_joint *joint = &bones->joints[bones->joint_of_node[node]];
            joint->skin = skins[node] / units[node];
            joint->levers[RIG_TRANSLATION] = outer_unit;
            joint->levers[RIG_ROTATION] = 2 * reach;
            joint->levers[RIG_SCALE] = reach * outer_unit / units[node];
        }
    }
}

/// Exporters leave scales such as 1.000001, which would have every pose multiply by them.
static void round_rest_scales(skeleton *bones) {
    for (uint32_t i = 0; i < bones->joint_count; i++) {
        skeleton_joint *joint = &bones->joints[i];
        float *scale = joint->rest.values[RIG_SCALE];
        for (int axis = 0; axis < 3; axis++) {
            float excess = fabsf(scale[axis] - 1);
            if (excess < 1e-5f && excess * joint->levers[RIG_SCALE] < bones->tolerance * SKELETON_NOISE) {
                scale[axis] = 1;
            }
        }
    }
}

feint_status skeleton_build(arena *memory, const feint_model *model, bool *is_needed, skeleton *built,
                            feint_error *error) {
    uint32_t count = add_own_joints(model, is_needed);
    if (count > RIG_MAX_JOINTS) {
        return error_set(error, FEINT_ERROR_DATA, "the rig needs %u joints, and the limit is %d", count,
                         RIG_MAX_JOINTS);
    }
    float size = fmaxf(feint_model_size(model), 0.5f);
    *built = (skeleton){
        .joints = ARENA_NEW(memory, skeleton_joint, count),
        .joint_count = count,
        .joint_of_node = ARENA_NEW(memory, uint32_t, model->node_count),
        .size = size,
        .tolerance = fmaxf(0.5e-3f, size * 2e-6f),
        .worlds = {ARENA_NEW(memory, feint_matrix, count), ARENA_NEW(memory, feint_matrix, count)},
    };
    place_joints(memory, model, is_needed, built);
    measure_levers(memory, model, built);
    round_rest_scales(built);
    return FEINT_OK;
}
