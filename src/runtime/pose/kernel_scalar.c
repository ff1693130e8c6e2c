#include "pose/kernel.h"

#include "base/wide_scalar.h"

#include "pose/kernel_hierarchy.h"
#include "pose/kernel_limbs.h"

const kernel kernel_scalar = {write_matrices, write_transforms, joint_matrix, solve_limbs};
