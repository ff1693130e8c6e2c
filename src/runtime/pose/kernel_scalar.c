#include "pose/kernel.h"

#include "base/wide_scalar.h"

#include "pose/kernel_hierarchy.h"

const kernel kernel_scalar = {write_matrices, write_transforms, joint_matrix};
