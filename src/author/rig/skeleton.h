/// Chooses and orders a pack's joints, and measures how far apart two of their poses are.
#ifndef FEINT_RIG_SKELETON_H
#define FEINT_RIG_SKELETON_H

#include "feint/model.h"
#include "pack/rig_format.h"
#include "support/arena.h"

/// A transform that loops can index.
typedef struct joint_pose {
    float values[RIG_PROPERTY_COUNT][4];
} joint_pose;

typedef struct skeleton_joint {
    uint32_t node;
    uint32_t parent; ///< An earlier joint, or FEINT_NONE.
    bool has_bridge;
    feint_matrix bridge; ///< The product of the still nodes above it, up to its parent.
    joint_pose rest;
    float skin; ///< How far its mesh is taken to reach, in its own units.
    /// Roughly the most metres that anything moves when one of a property's components changes by 1.
    float levers[RIG_PROPERTY_COUNT];
} skeleton_joint;

typedef struct skeleton {
    skeleton_joint *joints;
    uint32_t joint_count;
    uint32_t *joint_of_node;
    float size;      ///< Metres across.
    float tolerance; ///< Metres: half a millimetre, unless the rig is too large for floats to hold that.
    feint_matrix *worlds[2]; ///< Room for skeleton_distance.
} skeleton;

/// The part of the tolerance below which a change is an exporter's rounding, and not worth keeping.
#define SKELETON_NOISE 0.05f

/// @param is_needed  For each node, whether it must be a joint. The model's own are added to it.
feint_status skeleton_build(arena *memory, const feint_model *model, bool *is_needed, skeleton *built,
                            feint_error *error);

joint_pose joint_pose_from(const feint_transform *transform);

/// The most metres that a joint or its mesh is apart in two poses. Rotations may have any length.
float skeleton_distance(const skeleton *bones, const joint_pose *a, const joint_pose *b);

#endif
