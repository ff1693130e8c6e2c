#include "rig/retarget.h"

#include "model/geometry.h"
#include "model/sample.h"

#include <stdlib.h>
#include <string.h>

/// Skeletons whose bones differ by less than this factor are taken to be the same size.
#define SAME_SIZE 1.5f

struct retarget {
    const feint_model *target, *source;
    uint32_t *partners; ///< For each node of the target, the source's, or FEINT_NONE.
    /// For each matched node, its partner's units of length in one of its own, with both at the same size.
    float *unit_ratios;
    float growth; ///< The target's size over the source's.
    feint_matrix *source_worlds, *worlds;
};

typedef struct candidate {
    const char *name;
    bool is_joint;
    uint32_t node;
} candidate;

typedef LIST(candidate) candidate_list;

static const char *whole_name(const char *name) {
    return name;
}

static const char *without_namespace(const char *name) {
    for (const char *mark = strpbrk(name, ":|"); mark; mark = strpbrk(name, ":|")) {
        name = mark + 1;
    }
    return name;
}

static int compare_candidates(const void *left, const void *right) {
    const candidate *a = left;
    const candidate *b = right;
    int order = strcmp(a->name, b->name);
    order = order ? order : b->is_joint - a->is_joint;
    return order ? order : (int)a->node - (int)b->node;
}

static candidate_list list_candidates(arena *memory, const feint_model *model, const bool *is_taken,
                                      const char *(*simplify)(const char *name)) {
    candidate_list list = {.items = ARENA_NEW(memory, candidate, model->node_count)};
    for (uint32_t node = 1; node < model->node_count; node++) {
        const char *name = simplify(model->nodes[node].name);
        if (!is_taken[node] && *name) {
            list.items[list.count++] = (candidate){name, model->nodes[node].is_joint, node};
        }
    }
    qsort(list.items, list.count, sizeof *list.items, compare_candidates);
    return list;
}

/// Nodes that share a name pair up in the order of their files.
static void pair_names(arena *memory, retarget *matches, bool *is_target_taken, bool *is_source_taken,
                       const char *(*simplify)(const char *name)) {
    candidate_list targets = list_candidates(memory, matches->target, is_target_taken, simplify);
    candidate_list sources = list_candidates(memory, matches->source, is_source_taken, simplify);
    for (uint32_t t = 0, s = 0; t < targets.count && s < sources.count;) {
        int order = strcmp(targets.items[t].name, sources.items[s].name);
        if (order == 0) {
            matches->partners[targets.items[t].node] = sources.items[s].node;
            is_target_taken[targets.items[t].node] = is_source_taken[sources.items[s].node] = true;
        }
        t += order <= 0;
        s += order >= 0;
    }
}

/// An armature node carries its own file's units, so it is never matched. What the source's does reaches the
/// joints through their world transforms.
static bool *find_armatures(arena *memory, const feint_model *model) {
    bool *is_armature = ARENA_NEW(memory, bool, model->node_count);
    bool *has_joints = ARENA_NEW(memory, bool, model->node_count);
    for (uint32_t node = model->node_count - 1; node > 0; node--) {
        is_armature[node] = has_joints[node] && !model->nodes[node].is_joint;
        has_joints[model->nodes[node].parent] |= has_joints[node] || model->nodes[node].is_joint;
    }
    return is_armature;
}

/// Says whether a joint matched or, in a model with none, a node that the take moves.
static bool pair_nodes(arena *memory, retarget *matches, const feint_take *take) {
    const feint_model *target = matches->target;
    memset(matches->partners, 0xff, target->node_count * sizeof *matches->partners);
    bool *is_target_taken = find_armatures(memory, target);
    bool *is_source_taken = ARENA_NEW(memory, bool, matches->source->node_count);
    pair_names(memory, matches, is_target_taken, is_source_taken, whole_name);
    pair_names(memory, matches, is_target_taken, is_source_taken, without_namespace);
    bool has_joints = feint_model_root(target) != FEINT_NONE;
    bool has_match = false;
    for (uint32_t node = 1; node < target->node_count; node++) {
        uint32_t *partner = &matches->partners[node];
        if (*partner != FEINT_NONE && !target->nodes[node].is_joint) {
            channel_range own = node_channels(take, *partner);
            *partner = own.first == own.end ? FEINT_NONE : *partner;
        }
        has_match |= *partner != FEINT_NONE && (target->nodes[node].is_joint || !has_joints);
    }
    return has_match;
}

/// Whether a matched node's parent is matched with its partner's parent.
static bool hangs_alike(const retarget *matches, uint32_t node) {
    return matches->partners[matches->target->nodes[node].parent] ==
           matches->source->nodes[matches->partners[node]].parent;
}

static float bone_length(const feint_model *model, const feint_matrix *worlds, uint32_t node) {
    return vec3_distance(matrix_column(&worlds[node], 3),
                         matrix_column(&worlds[model->nodes[node].parent], 3));
}

static int compare_floats(const void *left, const void *right) {
    float a = *(const float *)left;
    float b = *(const float *)right;
    return (a > b) - (a < b);
}

/// Finds a rig that was scaled up after its takes were made, or a file that misstates its units.
static float measure_growth(arena *memory, const retarget *matches) {
    float *ratios = ARENA_NEW(memory, float, matches->target->node_count);
    uint32_t count = 0;
    for (uint32_t node = 1; node < matches->target->node_count; node++) {
        if (matches->partners[node] != FEINT_NONE && hangs_alike(matches, node)) {
            ratios[count] = bone_length(matches->target, matches->worlds, node) /
                            bone_length(matches->source, matches->source_worlds, matches->partners[node]);
            count += isnormal(ratios[count]) != 0;
        }
    }
    qsort(ratios, count, sizeof *ratios, compare_floats);
    float median = count ? ratios[count / 2] : 1;
    return median < SAME_SIZE && median > 1 / SAME_SIZE ? 1 : median;
}

static void compose_rest(arena *memory, const feint_model *model, feint_matrix *worlds) {
    feint_transform *locals = ARENA_NEW(memory, feint_transform, model->node_count);
    feint_model_sample(model, FEINT_NONE, 0, locals);
    feint_model_compose(model, locals, worlds);
}

static void measure_units(const retarget *matches) {
    for (uint32_t node = 1; node < matches->target->node_count; node++) {
        uint32_t partner = matches->partners[node];
        if (partner == FEINT_NONE) {
            continue;
        }
        double volumes =
            matrix_volume(&matches->worlds[node]) / matrix_volume(&matches->source_worlds[partner]);
        float ratio = isnormal(volumes) ? (float)cbrt(fabs(volumes)) / matches->growth : 1;
        matches->unit_ratios[node] =
            hangs_alike(matches, node) ? matches->unit_ratios[matches->target->nodes[node].parent] : ratio;
    }
}

const retarget *retarget_match(arena *memory, const feint_model *target, const feint_model *source,
                               const feint_take *take) {
    retarget *matches = ARENA_NEW(memory, retarget, 1);
    *matches = (retarget){
        .target = target,
        .source = source,
        .partners = ARENA_NEW(memory, uint32_t, target->node_count),
        .unit_ratios = ARENA_NEW(memory, float, target->node_count),
        .source_worlds = ARENA_NEW(memory, feint_matrix, source->node_count),
        .worlds = ARENA_NEW(memory, feint_matrix, target->node_count),
    };
    if (!pair_nodes(memory, matches, take)) {
        return NULL;
    }
    compose_rest(memory, source, matches->source_worlds);
    compose_rest(memory, target, matches->worlds);
    matches->growth = measure_growth(memory, matches);
    measure_units(matches);
    return matches;
}

uint32_t retarget_root(const retarget *matches, uint32_t target_root) {
    if (target_root == FEINT_NONE) {
        return FEINT_NONE;
    }
    uint32_t partner = matches->partners[target_root];
    uint32_t own = feint_model_root(matches->source);
    bool is_usual = target_root == feint_model_root(matches->target);
    return partner == FEINT_NONE || (is_usual && own != FEINT_NONE) ? own : partner;
}

/// The local transform that puts a node where its partner is in the world.
static feint_transform follow_partner(const retarget *matches, uint32_t node) {
    feint_matrix world = matches->source_worlds[matches->partners[node]];
    for (int i = 0; i < 12; i++) {
        world.m[i / 4][i % 4] *= matches->growth * (i % 4 < 3 ? matches->unit_ratios[node] : 1);
    }
    feint_matrix to_parent = matrix_invert(&matches->worlds[matches->target->nodes[node].parent]);
    feint_matrix local = matrix_multiply(&to_parent, &world);
    return matrix_split(&local);
}

void retarget_apply(const retarget *matches, const feint_transform *source_locals, feint_transform *locals,
                    feint_root_motion *motion) {
    feint_model_compose(matches->source, source_locals, matches->source_worlds);
    for (uint32_t node = 0; node < matches->target->node_count; node++) {
        uint32_t partner = matches->partners[node];
        if (partner == FEINT_NONE) {
            locals[node] = matches->target->nodes[node].rest;
        } else if (hangs_alike(matches, node)) {
            locals[node] = source_locals[partner];
            locals[node].translation = vec3_scale(locals[node].translation, 1 / matches->unit_ratios[node]);
        } else {
            locals[node] = follow_partner(matches, node);
        }
        feint_matrix local = matrix_from_transform(&locals[node]);
        matches->worlds[node] =
            node ? matrix_multiply(&matches->worlds[matches->target->nodes[node].parent], &local) : local;
    }
    motion->x *= matches->growth;
    motion->z *= matches->growth;
}

void retarget_mark_matched(const retarget *matches, bool *is_matched) {
    for (uint32_t node = 0; node < matches->target->node_count; node++) {
        is_matched[node] |= matches->partners[node] != FEINT_NONE;
    }
}
