/// Samples and blends a pack's clips. None of this needs a world, keeps state or allocates, and any
/// thread may call it at any time.
#ifndef FEINT_POSE_H
#define FEINT_POSE_H

#include "feint/pack.h"

/// The most samples that one pose may blend.
#define FEINT_MAX_SAMPLES 64

/// One clip's part in a pose.
///
/// On the base layer, weights that sum to more than 1 are scaled down, and the rest pose makes up for less.
/// Each later layer covers the pose so far by the sum of its weights times its mask. An additive layer adds
/// each clip's change since its first frame instead. A bare timeline counts as no sample at all.
typedef struct feint_sample {
    feint_time time; ///< From the clip's start; clamped to the clip.
    float weight;    ///< 0 to 1.
    uint16_t clip;
    uint16_t layer;
} feint_sample;

/// Writes each joint's model-space matrix, in metres with Y up, and without the clips' root motion.
/// @param samples   In order of layer.
/// @param matrices  Room for `capacity`, which is at least the pack's count of FEINT_JOINTS.
FEINT_API feint_status feint_pose_model(const feint_pack *pack, const feint_sample *samples, uint32_t count,
                                        feint_matrix *matrices, uint32_t capacity);

/// The same pose, as each joint's transform in its parent node's space, in the source file's own units.
FEINT_API feint_status feint_pose_local(const feint_pack *pack, const feint_sample *samples, uint32_t count,
                                        feint_transform *transforms, uint32_t capacity);

/// A joint's index among the nodes of the model that the pack was baked from, or FEINT_NONE if there is no
/// such joint. A node that is not a joint keeps its rest transform under its parent node.
FEINT_API uint32_t feint_pack_joint_node(const feint_pack *pack, uint32_t joint);

/// Where a clip's root motion has carried the body, in the space that it had at the clip's start.
typedef struct feint_root_motion {
    float x, z;
    float yaw; ///< Degrees, not wrapped.
} feint_root_motion;

FEINT_API feint_status feint_pose_root_motion(const feint_pack *pack, uint32_t clip, feint_time time,
                                              feint_root_motion *motion);

#endif
