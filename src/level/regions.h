/// Floors and rooms, worked out from the spans of a field.
#ifndef FEINT_LEVEL_REGIONS_H
#define FEINT_LEVEL_REGIONS_H

#include "field.h"
#include "scenery.h"

typedef struct regions {
    uint16_t floors[MAX_LAYER + 1]; ///< For each layer.
    int32_t *rooms;                 ///< For each span; -1 if it is in none.
    float step, reach; ///< How far above a point and how far to its side a span may be, in cells.
} regions;

void regions_find(regions *self, const field *cells, const feint_level_definition *definition,
                  landmarks named, arena *memory, arena *scratch);

feint_level_region regions_at(const regions *self, const field *cells, feint_vec3 point);

#endif
