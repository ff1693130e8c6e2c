/// The solvers behind feint/ik.h. They trust their arguments, and `simd` is not FEINT_SIMD_BEST.
#ifndef FEINT_POSE_IK_H
#define FEINT_POSE_IK_H

#include "feint/ik.h"

void ik_limbs(feint_simd simd, const feint_limb *limbs, feint_solved_limb *solved, uint32_t count);

void ik_chain(feint_simd simd, feint_vec3 *joints, feint_quat *turns, uint32_t bone_count, feint_vec3 target,
              feint_vec3 pole);

#endif
