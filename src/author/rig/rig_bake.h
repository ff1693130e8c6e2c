/// Bakes a model's skeleton and takes into the bytes that rig_open reads.
#ifndef FEINT_RIG_RIG_BAKE_H
#define FEINT_RIG_RIG_BAKE_H

#include "feint/model.h"
#include "support/file.h"

typedef struct rig_clip_source {
    const feint_model
        *model; ///< The rig's, another to be matched by joint name, or NULL for a bare timeline.
    uint32_t take;
} rig_clip_source;

typedef struct rig_layer_source {
    const float *mask; ///< 0 to 1 for each node of the rig's model, or NULL for all of it.
    bool additive;
} rig_layer_source;

typedef struct rig_source {
    const feint_model *model; ///< NULL for a creature with no rig, and so no joints.
    uint32_t root;            ///< The node that root motion is lifted from, or FEINT_NONE.
    const rig_clip_source *clips;
    const rig_layer_source *layers; ///< The first is the base layer.
    uint32_t clip_count, layer_count;
    const bool
        *wanted; ///< For each node, whether it must be a joint though no skin or take needs it. May be NULL.
} rig_source;

typedef struct baked_rig {
    bytes contents;
    const uint32_t *joint_of_node; ///< FEINT_NONE for a node that is not a joint of the pack.
    uint32_t failed_clip;          ///< After an error: the clip that caused it, or FEINT_NONE.
} baked_rig;

feint_status rig_bake(arena *memory, const rig_source *source, baked_rig *baked, feint_error *error);

#endif
