/// The height of the ground in each cell of a polygon. One polygon may cover a floor and a flight of stairs,
/// so its vertices do not tell.
#ifndef FEINT_LEVEL_RELIEF_H
#define FEINT_LEVEL_RELIEF_H

#include "field.h"
#include "support/arena.h"

typedef struct relief_row {
    uint32_t start; ///< In `layers`.
    uint16_t first_x, count;
} relief_row;

typedef struct relief {
    relief_row *rows;
    uint16_t *layers;
    uint16_t first_z, row_count;
} relief;

/// A vertex as Recast gives it.
typedef struct grid_vertex {
    uint16_t x, layer, z;
} grid_vertex;

/// Follows the spans of the field inward from the vertices of a convex polygon.
relief relief_survey(const field *cells, const grid_vertex *vertices, int count, arena *memory,
                     arena *scratch);

/// The layer at a point, or at the nearest edge if the point is outside.
static inline uint16_t relief_layer(const relief *ground, flat point) {
    const relief_row *row = &ground->rows[cell_within(point.z - ground->first_z, ground->row_count)];
    return ground->layers[row->start + (uint32_t)cell_within(point.x - row->first_x, row->count)];
}

#endif
