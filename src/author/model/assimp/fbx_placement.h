/// The properties that place an FBX node within its parent.
#ifndef FEINT_MODEL_ASSIMP_FBX_PLACEMENT_H
#define FEINT_MODEL_ASSIMP_FBX_PLACEMENT_H

#include "model/assimp/fbx_records.h"
#include "model/assimp/fold.h"

typedef struct fbx_placement {
    feint_vec3 vectors[LINK_COUNT]; ///< Rotations are in degrees. A pivot's inverse has no vector of its own.
    int64_t rotation_order;
    bool is_rotation_off, is_for_limits_only; ///< Either voids the order and the pre- and post-rotations.
} fbx_placement;

#define FBX_PLACEMENT_NONE ((fbx_placement){.vectors[LINK_SCALING] = {1, 1, 1}})

/// The link that a property such as `Lcl Rotation` drives, or LINK_COUNT.
chain_link fbx_link_named(bytes property);

/// Takes in one of a node's properties, if it is of use.
void fbx_placement_note(fbx_placement *placement, const fbx_record *property);

/// Sets the links that follow from one vector.
void fbx_placement_set(const fbx_placement *placement, chain_link link, feint_vec3 vector, chain *factors);

chain fbx_placement_chain(const fbx_placement *placement);

#endif
