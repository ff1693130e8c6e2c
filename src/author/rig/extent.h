/// The range that each joint covers in a take.
#ifndef FEINT_RIG_EXTENT_H
#define FEINT_RIG_EXTENT_H

#include "rig/frames.h"

typedef struct extent {
    joint_pose middle;
    float radii[RIG_PROPERTY_COUNT]; ///< The farthest that any component strays from the middle.
} extent;

typedef struct sampled_take {
    take_frames frames;
    const extent *extents; ///< For each joint.
} sampled_take;

const extent *extent_measure(arena *memory, const skeleton *bones, const take_frames *frames);

/// Whether holding a property at its middle would be wrong by more than `noise` metres.
bool extent_moves(const extent *range, const skeleton_joint *joint, rig_property property, float noise);

#endif
