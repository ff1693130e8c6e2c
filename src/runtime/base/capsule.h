#ifndef FEINT_BASE_CAPSULE_H
#define FEINT_BASE_CAPSULE_H

#include "base/vector.h"

/// The line down the middle of a capsule. A sphere's has both ends in one place.
typedef struct segment {
    feint_vec3 from, to;
} segment;

/// A capsule that stands upright on `feet`.
typedef struct upright {
    feint_vec3 feet;
    float radius, height;
} upright;

typedef struct contact {
    float fraction; ///< Of the sweep.
    feint_vec3 point;
} contact;

/// Sweeps a capsule whose ends move in straight lines, and finds where it first touches a still one.
bool capsule_sweep(segment before, segment after, float radius, const upright *target, contact *first);

#endif
