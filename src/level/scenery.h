/// What is solid in a level, and rays through it. In metres.
#ifndef FEINT_LEVEL_SCENERY_H
#define FEINT_LEVEL_SCENERY_H

#include "base/angle.h"
#include "feint/level.h"
#include "support/arena.h"

#include <math.h>

typedef struct bounds {
    feint_vec3 lower, upper;
} bounds;

typedef struct box {
    feint_vec3 middle, half;
    direction facing;
    bool is_hidden;
} box;

/// A named mesh, or a node with none, whose bounds are then a point.
typedef struct landmark {
    const char *name;
    bounds extent;
    bool is_mesh;
} landmark;

typedef struct scenery {
    feint_vec3 *triangles;
    box *boxes;
    uint32_t triangle_count, box_count;
    bounds extent; ///< Of the triangles.
    struct RTCSceneTy *tree;
} scenery;

typedef struct landmarks {
    landmark *items;
    uint32_t count;
} landmarks;

/// Fills all of `solid` but its tree. The landmarks are put in `scratch`.
feint_status scenery_gather(scenery *solid, landmarks *named, const feint_level_definition *definition,
                            arena *memory, arena *scratch, feint_error *error);

/// A corner of a box's base, with the box grown by `margin`. They go round in order, from 0 to 3.
feint_vec3 box_corner(const box *block, int index, float margin);

bounds bounds_of(const feint_vec3 *points, size_t count);

/// Whether a point is near enough to the origin to do sums with.
static inline bool is_in_range(feint_vec3 point) {
    return fabsf(point.x) <= 1e6f && fabsf(point.y) <= 1e6f && fabsf(point.z) <= 1e6f;
}

/// Builds the tree, after which `solid` must stay where it is.
feint_status scenery_prepare(scenery *solid, arena *memory, feint_error *error);

typedef enum ray_filter {
    EVERYTHING,
    FRONTS_OF_TRIANGLES,
} ray_filter;

bool scenery_cast(const scenery *solid, feint_vec3 from, feint_vec3 to, ray_filter filter,
                  feint_level_hit *hit);

/// The box that holds a point, hidden or not; NULL if none does.
const box *scenery_box_at(const scenery *solid, feint_vec3 point);

#endif
