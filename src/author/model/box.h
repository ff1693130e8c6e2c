/// Bounds along the axes.
#ifndef FEINT_MODEL_BOX_H
#define FEINT_MODEL_BOX_H

#include "base/vector.h"

typedef struct box {
    feint_vec3 lower, upper;
} box;

#define BOX_EMPTY ((box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline box box_join(box a, box b) {
    return (box){{fminf(a.lower.x, b.lower.x), fminf(a.lower.y, b.lower.y), fminf(a.lower.z, b.lower.z)},
                 {fmaxf(a.upper.x, b.upper.x), fmaxf(a.upper.y, b.upper.y), fmaxf(a.upper.z, b.upper.z)}};
}

static inline box box_with(box bounds, feint_vec3 point) {
    return box_join(bounds, (box){point, point});
}

static inline feint_vec3 box_size(box bounds) {
    return vec3_subtract(bounds.upper, bounds.lower);
}

static inline feint_vec3 box_centre(box bounds) {
    return vec3_mix(bounds.lower, bounds.upper, 0.5f);
}

static inline float box_longest(box bounds) {
    feint_vec3 size = box_size(bounds);
    return fmaxf(size.x, fmaxf(size.y, size.z));
}

/// Zero for a point inside.
static inline float box_distance(box bounds, feint_vec3 point) {
    return vec3_distance(point, (feint_vec3){clamp(point.x, bounds.lower.x, bounds.upper.x),
                                             clamp(point.y, bounds.lower.y, bounds.upper.y),
                                             clamp(point.z, bounds.lower.z, bounds.upper.z)});
}

#endif
