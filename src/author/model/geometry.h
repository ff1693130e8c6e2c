/// The maths that importing needs and the runtime does not.
#ifndef FEINT_MODEL_GEOMETRY_H
#define FEINT_MODEL_GEOMETRY_H

#include "base/matrix.h"

/// A vector of no length stays zero.
feint_vec3 vec3_direction(feint_vec3 v);

/// A quaternion of no length becomes the identity.
feint_quat quat_unit(feint_quat q);
feint_quat quat_about(feint_vec3 unit_axis, double radians);

/// Turns at an even rate, the shorter way round.
feint_quat quat_slerp(feint_quat from, feint_quat to, double fraction);

/// Negative for a matrix that mirrors.
double matrix_volume(const feint_matrix *matrix);

/// A matrix that flattens space has no inverse, and gives zeroes.
feint_matrix matrix_invert(const feint_matrix *matrix);

/// Splits a matrix into a transform, which is exact unless the matrix shears. A mirror negates the X scale.
feint_transform matrix_split(const feint_matrix *matrix);

/// A rotation that, applied before a matrix, leaves it no shear. The identity if it has none.
feint_quat matrix_unshear(const feint_matrix *matrix);

#endif
