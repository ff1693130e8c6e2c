#include "pose/kernel.h"

#ifdef SIMD_NEON

#include "base/wide_neon.h"

#include "pose/kernel_hierarchy.h"
#include "pose/kernel_limbs.h"

const kernel kernel_neon = {write_matrices, write_transforms, joint_matrix, solve_limbs};

#endif
