/// Turns FBX's pivots and its ways of inheriting scale into plain transforms.
#ifndef FEINT_MODEL_ASSIMP_FOLD_H
#define FEINT_MODEL_ASSIMP_FOLD_H

#include "feint/base.h"

/// The factors of an FBX node's transform, outermost first.
typedef enum chain_link {
    LINK_TRANSLATION,
    LINK_ROTATION_OFFSET,
    LINK_ROTATION_PIVOT,
    LINK_PRE_ROTATION,
    LINK_ROTATION,
    LINK_POST_ROTATION,
    LINK_ROTATION_PIVOT_INVERSE,
    LINK_SCALING_OFFSET,
    LINK_SCALING_PIVOT,
    LINK_SCALING,
    LINK_SCALING_PIVOT_INVERSE,
    LINK_COUNT,
} chain_link;

/// Only LINK_SCALING scales.
typedef struct chain {
    feint_transform links[LINK_COUNT];
} chain;

chain chain_identity(void);
feint_transform chain_fold(const chain *factors);

/// By the numbers of FBX's InheritType.
typedef enum inheritance {
    INHERIT_BY_AXIS, ///< The parent's X scale stretches the child's own X, wherever that points.
    INHERIT_NORMALLY,
    INHERIT_ALL_BUT_PARENT, ///< By axis, leaving out the parent's own scale.
} inheritance;

/// A node's scale along its own axes, in the two factors that its children may inherit apart.
typedef struct scaling {
    feint_vec3 own, inherited;
} scaling;

#define SCALING_NONE ((scaling){{1, 1, 1}, {1, 1, 1}})

scaling scaling_inherit(inheritance inherits, scaling parent, feint_vec3 own);
bool scale_is_uniform(feint_vec3 scale);

/// A node as ordinary inheritance needs it to be, and the scale of the spacer above it.
typedef struct plain_node {
    feint_transform local;
    feint_vec3 spacer;
} plain_node;

/// @param has_spacer  Needed unless the node inherits normally or its parent's scaling is uniform.
plain_node fold_inheritance(inheritance inherits, bool has_spacer, scaling parent, feint_transform local);

#endif
