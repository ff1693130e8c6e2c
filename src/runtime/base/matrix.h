#ifndef FEINT_BASE_MATRIX_H
#define FEINT_BASE_MATRIX_H

#include "base/vector.h"

#define MATRIX_IDENTITY ((feint_matrix){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}})
#define TRANSFORM_IDENTITY ((feint_transform){.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}})

/// Applies `b`, then `a`.
static inline feint_quat quat_multiply(feint_quat a, feint_quat b) {
    return (feint_quat){
        a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y,
        a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
        a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w,
        a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z,
    };
}

static inline feint_matrix matrix_from_transform(const feint_transform *transform) {
    feint_quat q = transform->rotation;
    feint_vec3 s = transform->scale;
    feint_vec3 t = transform->translation;
    return (feint_matrix){{
        {(1 - 2 * (q.y * q.y + q.z * q.z)) * s.x, 2 * (q.x * q.y - q.z * q.w) * s.y,
         2 * (q.x * q.z + q.y * q.w) * s.z, t.x},
        {2 * (q.x * q.y + q.z * q.w) * s.x, (1 - 2 * (q.x * q.x + q.z * q.z)) * s.y,
         2 * (q.y * q.z - q.x * q.w) * s.z, t.y},
        {2 * (q.x * q.z - q.y * q.w) * s.x, 2 * (q.y * q.z + q.x * q.w) * s.y,
         (1 - 2 * (q.x * q.x + q.y * q.y)) * s.z, t.z},
    }};
}

static inline feint_matrix matrix_from_rotation(feint_quat rotation) {
    return matrix_from_transform(&(feint_transform){.rotation = rotation, .scale = {1, 1, 1}});
}

/// Applies `b`, then `a`.
static inline feint_matrix matrix_multiply(const feint_matrix *a, const feint_matrix *b) {
    feint_matrix product;
    for (int row = 0; row < 3; row++) {
        const float *left = a->m[row];
        for (int column = 0; column < 4; column++) {
            product.m[row][column] =
                left[0] * b->m[0][column] + left[1] * b->m[1][column] + left[2] * b->m[2][column];
        }
        product.m[row][3] += left[3];
    }
    return product;
}

/// The images of the X, Y and Z axes are columns 0 to 2; the translation is column 3.
static inline feint_vec3 matrix_column(const feint_matrix *matrix, int column) {
    return (feint_vec3){matrix->m[0][column], matrix->m[1][column], matrix->m[2][column]};
}

static inline feint_vec3 matrix_direction(const feint_matrix *matrix, feint_vec3 v) {
    const float(*m)[4] = matrix->m;
    return (feint_vec3){
        m[0][0] * v.x + m[0][1] * v.y + m[0][2] * v.z,
        m[1][0] * v.x + m[1][1] * v.y + m[1][2] * v.z,
        m[2][0] * v.x + m[2][1] * v.y + m[2][2] * v.z,
    };
}

static inline feint_vec3 matrix_point(const feint_matrix *matrix, feint_vec3 point) {
    return vec3_add(matrix_direction(matrix, point), matrix_column(matrix, 3));
}

/// Turns about `from`, and takes that to `to`.
static inline feint_matrix matrix_carrying(feint_quat rotation, feint_vec3 from, feint_vec3 to) {
    feint_matrix turn = matrix_from_rotation(rotation);
    feint_vec3 shift = vec3_subtract(to, matrix_direction(&turn, from));
    turn.m[0][3] = shift.x;
    turn.m[1][3] = shift.y;
    turn.m[2][3] = shift.z;
    return turn;
}

/// Turns a joint by a rotation that is given in model space, where the joint's matrix is `space`. Its own
/// scale acts before its rotation, so only a mirror above it reverses the axis.
static inline void transform_turn(feint_transform *local, const feint_matrix *space, feint_quat turn) {
    feint_vec3 x = vec3_unit(vec3_scale(matrix_column(space, 0), copysignf(1, local->scale.x)));
    feint_vec3 y = vec3_unit(vec3_scale(matrix_column(space, 1), copysignf(1, local->scale.y)));
    feint_vec3 z = vec3_unit(vec3_scale(matrix_column(space, 2), copysignf(1, local->scale.z)));
    feint_vec3 axis =
        vec3_scale((feint_vec3){turn.x, turn.y, turn.z}, copysignf(1, vec3_dot(vec3_cross(x, y), z)));
    local->rotation = quat_multiply(
        local->rotation, (feint_quat){vec3_dot(x, axis), vec3_dot(y, axis), vec3_dot(z, axis), turn.w});
}

#endif
