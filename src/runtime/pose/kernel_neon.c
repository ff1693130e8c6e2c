#include "pose/kernel.h"

#ifdef SIMD_NEON

#include "base/wide_neon.h"

#include "pose/kernel_hierarchy.h"

const kernel kernel_neon = {write_matrices, write_transforms, joint_matrix};

#endif
