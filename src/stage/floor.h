/// Geometry over the floor, where heights do not count. None of it needs libm's trigonometry, whose results
/// differ between platforms.
#ifndef FEINT_STAGE_FLOOR_H
#define FEINT_STAGE_FLOOR_H

#include "feint/base.h"

#include <math.h>

static inline float within(float value, float least, float most) {
    float raised = value > least ? value : least;
    return raised < most ? raised : most;
}

static inline feint_vec3 floor_between(feint_vec3 from, feint_vec3 to) {
    return (feint_vec3){to.x - from.x, 0, to.z - from.z};
}

/// Keeps the height of `from`.
static inline feint_vec3 floor_along(feint_vec3 from, feint_vec3 way, float times) {
    return (feint_vec3){from.x + way.x * times, from.y, from.z + way.z * times};
}

static inline feint_vec3 floor_scale(feint_vec3 way, float times) {
    return (feint_vec3){way.x * times, 0, way.z * times};
}

static inline float floor_dot(feint_vec3 a, feint_vec3 b) {
    return a.x * b.x + a.z * b.z;
}

static inline float floor_length(feint_vec3 way) {
    return sqrtf(floor_dot(way, way));
}

static inline float floor_distance(feint_vec3 a, feint_vec3 b) {
    return floor_length(floor_between(a, b));
}

/// @param otherwise  For a way too short to have a direction.
static inline feint_vec3 floor_unit(feint_vec3 way, feint_vec3 otherwise) {
    float length = floor_length(way);
    return length > 1e-4f ? floor_scale(way, 1 / length) : otherwise;
}

/// A quarter turn to the left of one who faces `way`.
static inline feint_vec3 floor_left(feint_vec3 way) {
    return (feint_vec3){way.z, 0, -way.x};
}

/// Turns left by the angle that has this cosine and sine.
static inline feint_vec3 floor_turn(feint_vec3 way, float cosine, float sine) {
    return floor_along(floor_scale(way, cosine), floor_left(way), sine);
}

/// How many times `way` it is from `from` to the first touch of a circle. Zero if it is inside and going
/// deeper, and infinite if it misses or is leaving.
static inline float floor_meeting(feint_vec3 from, feint_vec3 way, feint_vec3 centre, float radius) {
    feint_vec3 offset = floor_between(from, centre);
    float closing = floor_dot(offset, way);
    float apart = floor_dot(offset, offset) - radius * radius;
    float discriminant = closing * closing - floor_dot(way, way) * apart;
    if (!(closing > 0 && discriminant >= 0)) {
        return INFINITY;
    }
    return apart > 0 ? apart / (closing + sqrtf(discriminant)) : 0;
}

#endif
