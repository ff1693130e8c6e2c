#include "model/geometry.h"

feint_vec3 vec3_direction(feint_vec3 v) {
    double length = sqrt((double)v.x * v.x + (double)v.y * v.y + (double)v.z * v.z);
    if (length == 0) {
        return v;
    }
    return (feint_vec3){(float)(v.x / length), (float)(v.y / length), (float)(v.z / length)};
}

static double quat_cosine(feint_quat a, feint_quat b) {
    return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z + (double)a.w * b.w;
}

static feint_quat weigh(feint_quat a, double of_a, feint_quat b, double of_b) {
    return (feint_quat){(float)(a.x * of_a + b.x * of_b), (float)(a.y * of_a + b.y * of_b),
                        (float)(a.z * of_a + b.z * of_b), (float)(a.w * of_a + b.w * of_b)};
}

feint_quat quat_unit(feint_quat q) {
    double length = sqrt(quat_cosine(q, q));
    return length == 0 ? TRANSFORM_IDENTITY.rotation : weigh(q, 1 / length, q, 0);
}

feint_quat quat_about(feint_vec3 unit_axis, double radians) {
    feint_vec3 v = vec3_scale(unit_axis, (float)sin(radians / 2));
    return (feint_quat){v.x, v.y, v.z, (float)cos(radians / 2)};
}

feint_quat quat_slerp(feint_quat from, feint_quat to, double fraction) {
    double cosine = quat_cosine(from, to);
    double of_from = 1 - fraction;
    double of_to = fraction;
    // Any closer, and the chord and the arc agree to a float's precision.
    if (fabs(cosine) < 0.9999) {
        double angle = acos(fabs(cosine));
        of_from = sin(of_from * angle);
        of_to = sin(of_to * angle);
    }
    return quat_unit(weigh(from, of_from, to, copysign(of_to, cosine)));
}

static double cofactor(const feint_matrix *matrix, int row, int column) {
    const float *next = matrix->m[(row + 1) % 3];
    const float *last = matrix->m[(row + 2) % 3];
    int a = (column + 1) % 3;
    int b = (column + 2) % 3;
    return (double)next[a] * last[b] - (double)next[b] * last[a];
}

double matrix_volume(const feint_matrix *matrix) {
    const float *top = matrix->m[0];
    return top[0] * cofactor(matrix, 0, 0) + top[1] * cofactor(matrix, 0, 1) +
           top[2] * cofactor(matrix, 0, 2);
}

feint_matrix matrix_invert(const feint_matrix *matrix) {
    feint_matrix inverse = {0};
    double volume = matrix_volume(matrix);
    for (int i = 0; i < 3 && volume != 0; i++) {
        double shift = 0;
        for (int j = 0; j < 3; j++) {
            double entry = cofactor(matrix, j, i) / volume;
            inverse.m[i][j] = (float)entry;
            shift -= entry * matrix->m[j][3];
        }
        inverse.m[i][3] = (float)shift;
    }
    return inverse;
}

static feint_quat quat_from_axes(feint_vec3 x, feint_vec3 y, feint_vec3 z) {
    // Each row is the quaternion times one of its own parts; the largest part loses the least precision.
    const feint_quat rows[] = {
        {1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
        {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
        {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
        {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z},
    };
    const float squares[] = {rows[0].x, rows[1].y, rows[2].z, rows[3].w};
    int best = 3;
    for (int i = 0; i < 3; i++) {
        best = squares[i] > squares[best] ? i : best;
    }
    return quat_unit(rows[best]);
}

/// Gives a direction to each axis that a scale of zero has left without one.
static void complete_axes(feint_vec3 axes[3]) {
    for (int i = 0; i < 3; i++) {
        if (vec3_length(axes[i]) > 0) {
            continue;
        }
        feint_vec3 next = axes[(i + 1) % 3];
        feint_vec3 last = axes[(i + 2) % 3];
        feint_vec3 known = vec3_add(next, last);
        if (vec3_length(known) == 0) {
            axes[i] = (feint_vec3){1, 0, 0};
        } else if (vec3_length(next) > 0 && vec3_length(last) > 0) {
            axes[i] = vec3_cross(next, last);
        } else {
            feint_vec3 other = fabsf(known.z) < 0.9F ? (feint_vec3){0, 0, 1} : (feint_vec3){1, 0, 0};
            axes[i] = vec3_direction(vec3_cross(other, known));
        }
    }
}

feint_transform matrix_split(const feint_matrix *matrix) {
    feint_vec3 axes[3];
    float scales[3];
    for (int i = 0; i < 3; i++) {
        feint_vec3 column = matrix_column(matrix, i);
        axes[i] = vec3_scale(vec3_direction(column), i == 0 && matrix_volume(matrix) < 0 ? -1 : 1);
        scales[i] = vec3_dot(axes[i], column);
    }
    complete_axes(axes);
    return (feint_transform){matrix_column(matrix, 3),
                             quat_from_axes(axes[0], axes[1], axes[2]),
                             {scales[0], scales[1], scales[2]}};
}

feint_quat matrix_unshear(const feint_matrix *matrix) {
    // Jacobi's method: turn each pair of columns in their own plane until they meet at a right angle.
    static const feint_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    feint_transform turn = TRANSFORM_IDENTITY;
    for (int step = 0, settled = 0; step < 30 && settled < 3; step++) {
        feint_matrix rotation = matrix_from_transform(&turn);
        feint_matrix turned = matrix_multiply(matrix, &rotation);
        feint_vec3 a = matrix_column(&turned, (step + 1) % 3);
        feint_vec3 b = matrix_column(&turned, (step + 2) % 3);
        if (fabsf(vec3_dot(vec3_direction(a), vec3_direction(b))) < 1e-5F) {
            settled++;
            continue;
        }
        settled = 0;
        double angle = atan2(2.0 * vec3_dot(a, b), (double)vec3_dot(a, a) - vec3_dot(b, b)) / 2;
        turn.rotation = quat_unit(quat_multiply(turn.rotation, quat_about(axes[step % 3], angle)));
    }
    return turn.rotation;
}
