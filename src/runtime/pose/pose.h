/// The kernels behind feint/pose.h. They trust their arguments: indices in range, layers in order.
#ifndef FEINT_POSE_POSE_H
#define FEINT_POSE_POSE_H

#include "feint/pose.h"
#include "pack/rig.h"

/// `simd` is available, and is not FEINT_SIMD_BEST.
void pose_model(const rig *skeleton, feint_simd simd, const feint_sample *samples, uint32_t count,
                feint_matrix *matrices);
void pose_local(const rig *skeleton, feint_simd simd, const feint_sample *samples, uint32_t count,
                feint_transform *transforms);

/// One joint's matrix of pose_model, for no more than the cost of the whole.
feint_matrix pose_joint(const rig *skeleton, feint_simd simd, const feint_sample *samples, uint32_t count,
                        uint32_t joint);

/// `time` is clamped to the clip. A bare timeline does not move.
feint_root_motion pose_root_motion(const rig *skeleton, uint32_t clip, feint_time time);

#endif
