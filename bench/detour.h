/// Detour, on the polygons of a level.
#ifndef FEINT_BENCH_DETOUR_H
#define FEINT_BENCH_DETOUR_H

#include "recast.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour detour;

/// Everything is in cells. `layer` is the height of one. Returns NULL if Detour refuses.
detour *detour_create(const recast_polygons *polygons, uint32_t vertex_count, float layer, feint_vec3 size);
void detour_destroy(detour *peer);

/// Writes up to `capacity` points of the straightened path between two polygons, and returns how many.
uint32_t detour_path(detour *peer, uint32_t first, feint_vec3 from, uint32_t last, feint_vec3 to,
                     feint_vec3 *points, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
