/// Where the middle of a body can be: convex polygons over a field of cells.
#ifndef FEINT_LEVEL_NAVMESH_H
#define FEINT_LEVEL_NAVMESH_H

#include "relief.h"

/// Corners count from 1, so that a table of them has a harmless entry for none.
#define NO_CORNER 0

/// Side i runs from vertex i to the next, with the inside on its left.
typedef struct polygon {
    flat vertices[MAX_SIDES + 1];   ///< The first comes again after the last.
    uint16_t neighbours[MAX_SIDES]; ///< NO_INDEX beyond a wall.
    uint16_t corners[MAX_SIDES];    ///< NO_CORNER at a vertex that no path turns on.
    uint8_t twins[MAX_SIDES];       ///< The neighbour's number for the same side.
    uint8_t count;
    uint16_t island;
    relief ground;
} polygon;

/// A vertex of one polygon.
typedef struct wedge {
    uint16_t polygon, vertex;
} wedge;

/// Where a wall juts out. Shortest paths turn nowhere else.
typedef struct corner {
    flat at;
    flat first_wall, last_wall; ///< The ground sweeps leftward from one of these directions to the other.
    float height;
    wedge first;
} corner;

typedef struct navmesh {
    field field;
    polygon *polygons;
    corner *corners;
    uint32_t polygon_count, corner_count; ///< NO_CORNER is counted.
    double *area_through;                 ///< Of each polygon and all before it.
    double *island_areas;
    /// The polygons that touch each square of `1 << bucket_shift` cells.
    int bucket_shift, bucket_width;
    uint32_t *buckets;
    uint16_t *bucket_polygons;
} navmesh;

/// Fills all of `mesh` but its field, which must be there already.
void navmesh_build(navmesh *mesh, const recast_polygons *baked, arena *memory, arena *scratch);

static inline int polygon_next(const polygon *shape, int vertex) {
    return vertex + 1 == shape->count ? 0 : vertex + 1;
}

static inline int polygon_previous(const polygon *shape, int vertex) {
    return (vertex ? vertex : shape->count) - 1;
}

/// The next polygon to the left about the same vertex; NO_INDEX past a wall.
static inline wedge navmesh_turn_left(const navmesh *mesh, wedge from) {
    const polygon *shape = &mesh->polygons[from.polygon];
    int side = polygon_previous(shape, from.vertex);
    return (wedge){shape->neighbours[side], shape->twins[side]};
}

/// Positive if a point is on the inner side of one side.
static inline double polygon_side(const polygon *shape, int side, flat point) {
    return flat_cross(flat_between(shape->vertices[side], shape->vertices[side + 1]),
                      flat_between(shape->vertices[side], point));
}

/// Whether a point is inside, and not on the outline.
static inline bool polygon_holds(const polygon *shape, flat point) {
    for (int i = 0; i < shape->count; i++) {
        if (polygon_side(shape, i, point) <= 0) {
            return false;
        }
    }
    return true;
}

flat polygon_nearest_on_side(const polygon *shape, int side, flat point);
flat polygon_nearest(const polygon *shape, flat point);

/// The ground's height at a point of a polygon, to within a layer or so.
static inline float navmesh_height(const navmesh *mesh, const polygon *shape, flat point) {
    return (float)relief_layer(&shape->ground, point) * mesh->field.layer;
}

#endif
