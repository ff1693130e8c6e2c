#ifndef FEINT_BASE_VECTOR_H
#define FEINT_BASE_VECTOR_H

#include "feint/base.h"

#include <math.h>

static inline float clamp(float value, float lowest, float highest) {
    float raised = value > lowest ? value : lowest;
    return raised < highest ? raised : highest;
}

static inline feint_vec3 vec3_add(feint_vec3 a, feint_vec3 b) {
    return (feint_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline feint_vec3 vec3_subtract(feint_vec3 a, feint_vec3 b) {
    return (feint_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline feint_vec3 vec3_scale(feint_vec3 v, float factor) {
    return (feint_vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline feint_vec3 vec3_mix(feint_vec3 a, feint_vec3 b, float fraction) {
    return vec3_add(a, vec3_scale(vec3_subtract(b, a), fraction));
}

static inline bool vec3_equals(feint_vec3 a, feint_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline float vec3_dot(feint_vec3 a, feint_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline feint_vec3 vec3_cross(feint_vec3 a, feint_vec3 b) {
    return (feint_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(feint_vec3 v) {
    return sqrtf(vec3_dot(v, v));
}

static inline float vec3_distance(feint_vec3 a, feint_vec3 b) {
    return vec3_length(vec3_subtract(a, b));
}

/// Zero for no vector.
static inline feint_vec3 vec3_unit(feint_vec3 v) {
    float length = vec3_length(v);
    return vec3_scale(v, length > 1e-18f ? 1 / length : 0);
}

static inline bool vec3_is_sane(feint_vec3 v) {
    return fabsf(v.x) <= 1e9f && fabsf(v.y) <= 1e9f && fabsf(v.z) <= 1e9f;
}

#endif
