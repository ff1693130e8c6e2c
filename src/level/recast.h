/// Recast, as C sees it: triangles in; a field of cells and convex polygons out.
#ifndef FEINT_LEVEL_RECAST_H
#define FEINT_LEVEL_RECAST_H

#include "feint/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    MAX_SIDES = 6,
    NO_INDEX = 0xffff,
    NO_LINK = 0x3f,
    MAX_LAYER = (1 << 13) - 1,
    MAX_SPANS = (1 << 24) - 1,
};

/// Ground that is taken away, between two heights.
typedef struct footprint {
    feint_vec3 corners[4];
    float bottom, top;
} footprint;

typedef struct recast_input {
    const feint_vec3 *triangles;
    const bool *is_gentle; ///< For each triangle.
    const footprint *footprints;
    uint32_t triangle_count, footprint_count;
    feint_vec3 lower, upper;
    float cell, layer;                      ///< A cell's width and height, in metres.
    int width, depth, radius, half_doorway; ///< In cells.
    int height, step;                       ///< In layers.
} recast_input;

/// The top of something solid, with room for the body above it.
typedef struct span {
    uint16_t layer;
    uint8_t links[4]; ///< Which span of the next column it joins, toward -X, +Z, +X and -Z; or NO_LINK.
    bool is_walkable; ///< The middle of the body can be here.
    bool is_open;     ///< More than half a doorway from any wall, obstacles aside.
} span;

typedef struct recast_polygons {
    const uint16_t *vertices; ///< Cell, layer and cell.
    const uint16_t *polygons; ///< MAX_SIDES vertices and then as many neighbours, padded with NO_INDEX.
    uint32_t polygon_count, span_count;
} recast_polygons;

typedef struct recast recast;

/// `*baked` must be destroyed even after a failure, which is FEINT_ERROR_MEMORY or FEINT_ERROR_FULL.
feint_status recast_bake(const recast_input *input, recast **baked, recast_polygons *polygons);

/// Writes every span, column by column and upward, and where each column starts; then where the last ends.
void recast_copy_spans(const recast *baked, span *spans, uint32_t *columns);

void recast_destroy(void *baked);

#ifdef __cplusplus
}
#endif

#endif
