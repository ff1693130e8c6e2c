/// The grid that a level is baked on.
///
/// The field and the navmesh are measured in cells from the lowest corner, heights too. Vertices are then
/// whole numbers, so which side of a line one lies on is known exactly.
#ifndef FEINT_LEVEL_FIELD_H
#define FEINT_LEVEL_FIELD_H

#include "base/vector.h"
#include "recast.h"

/// A place or an offset, seen from above.
typedef struct flat {
    double x, z;
} flat;

static inline flat flat_of(feint_vec3 point) {
    return (flat){point.x, point.z};
}

static inline flat flat_between(flat from, flat to) {
    return (flat){to.x - from.x, to.z - from.z};
}

static inline double flat_dot(flat a, flat b) {
    return a.x * b.x + a.z * b.z;
}

/// Positive if `b` points to the left of `a`.
static inline double flat_cross(flat a, flat b) {
    return a.z * b.x - a.x * b.z;
}

static inline double flat_distance(flat a, flat b) {
    flat offset = flat_between(a, b);
    return sqrt(flat_dot(offset, offset));
}

static inline flat flat_mix(flat a, flat b, double fraction) {
    return (flat){a.x + (b.x - a.x) * fraction, a.z + (b.z - a.z) * fraction};
}

typedef struct field {
    feint_vec3 origin; ///< In metres, as is `cell`.
    float cell;
    float layer; ///< The height of one.
    int width, depth;
    int step;          ///< In layers.
    uint32_t *columns; ///< Where each starts in `spans`, row by row.
    span *spans;
} field;

/// FEINT_NONE outside the field.
static inline uint32_t field_column(const field *cells, int x, int z) {
    return x < 0 || z < 0 || x >= cells->width || z >= cells->depth ? FEINT_NONE
                                                                    : (uint32_t)(z * cells->width + x);
}

/// The cell that a coordinate is in, or the nearest of `count`.
static inline int cell_within(double coordinate, int count) {
    return (int)clamp((float)coordinate, 0, (float)(count - 1));
}

static inline feint_vec3 field_from_world(const field *cells, feint_vec3 point) {
    return vec3_scale(vec3_subtract(point, cells->origin), 1 / cells->cell);
}

static inline feint_vec3 field_to_world(const field *cells, flat point, float height) {
    return (feint_vec3){(float)(cells->origin.x + point.x * cells->cell),
                        cells->origin.y + height * cells->cell,
                        (float)(cells->origin.z + point.z * cells->cell)};
}

#endif
