#include "pose/kernel.h"

#ifdef SIMD_X86

#include "base/wide_sse2.h"

#include "pose/kernel_hierarchy.h"
#include "pose/kernel_limbs.h"

const kernel kernel_sse2 = {write_matrices, write_transforms, joint_matrix, solve_limbs};

#endif
