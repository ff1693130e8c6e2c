#include "recast.h"

#include <Recast.h>
#include <algorithm>
#include <new>
#include <vector>

struct recast {
    rcCompactHeightfield field;
    rcPolyMesh mesh;
    std::vector<unsigned char> open;
};

namespace {

const int smallest_island = 16;
const int smallest_patch = 400;
const float outline_error = 1.1f;

feint_status rasterize(rcContext *context, const recast_input &input, rcCompactHeightfield &field) {
    rcHeightfield solid;
    bool is_sound = rcCreateHeightfield(context, solid, input.width, input.depth, &input.lower.x,
                                        &input.upper.x, input.cell, input.layer);
    for (size_t i = 0; is_sound && i < input.triangle_count; i++) {
        const feint_vec3 *corners = &input.triangles[3 * i];
        is_sound =
            rcRasterizeTriangle(context, &corners[0].x, &corners[1].x, &corners[2].x,
                                input.is_gentle[i] ? RC_WALKABLE_AREA : RC_NULL_AREA, solid, input.step);
    }
    if (!is_sound) {
        return FEINT_ERROR_MEMORY;
    }
    rcFilterLowHangingWalkableObstacles(context, input.step, solid);
    rcFilterLedgeSpans(context, input.height, input.step, solid);
    rcFilterWalkableLowHeightSpans(context, input.height, solid);
    if (rcGetHeightFieldSpanCount(context, solid) > MAX_SPANS) {
        return FEINT_ERROR_FULL;
    }
    return rcBuildCompactHeightfield(context, input.height, input.step, solid, field) ? FEINT_OK
                                                                                      : FEINT_ERROR_MEMORY;
}

bool erode(rcContext *context, const recast_input &input, recast &baked) {
    rcCompactHeightfield &field = baked.field;
    baked.open.assign(field.areas, field.areas + field.spanCount);
    if (!rcErodeWalkableArea(context, input.half_doorway, field)) {
        return false;
    }
    std::swap_ranges(baked.open.begin(), baked.open.end(), field.areas);
    for (uint32_t i = 0; i < input.footprint_count; i++) {
        const footprint &taken = input.footprints[i];
        rcMarkConvexPolyArea(context, &taken.corners[0].x, 4, taken.bottom, taken.top, RC_NULL_AREA, field);
    }
    return rcErodeWalkableArea(context, input.radius, field);
}

feint_status bake(const recast_input &input, recast &baked) {
    rcContext context(false);
    const feint_status status = rasterize(&context, input, baked.field);
    if (status != FEINT_OK) {
        return status;
    }
    if (!erode(&context, input, baked) || !rcBuildDistanceField(&context, baked.field)) {
        return FEINT_ERROR_MEMORY;
    }
    rcContourSet outlines;
    return rcBuildRegions(&context, baked.field, 0, smallest_island, smallest_patch) &&
                   rcBuildContours(&context, baked.field, outline_error, 0, outlines) &&
                   rcBuildPolyMesh(&context, outlines, MAX_SIDES, baked.mesh)
               ? FEINT_OK
               : FEINT_ERROR_FULL;
}

} // namespace

feint_status recast_bake(const recast_input *input, recast **baked, recast_polygons *polygons) try {
    *baked = new recast;
    const feint_status status = bake(*input, **baked);
    const rcPolyMesh &mesh = (*baked)->mesh;
    *polygons = {mesh.verts, mesh.polys, static_cast<uint32_t>(mesh.npolys),
                 static_cast<uint32_t>((*baked)->field.spanCount)};
    return status;
} catch (const std::bad_alloc &) {
    return FEINT_ERROR_MEMORY;
}

void recast_copy_spans(const recast *baked, span *spans, uint32_t *columns) {
    const rcCompactHeightfield &field = baked->field;
    columns[0] = 0;
    for (int i = 0; i < field.width * field.height; i++) {
        columns[i + 1] = columns[i] + field.cells[i].count;
    }
    for (size_t i = 0; i < baked->open.size(); i++) {
        spans[i] = {field.spans[i].y, {}, field.spans[i].reg != 0, baked->open[i] != RC_NULL_AREA};
        for (int side = 0; side < 4; side++) {
            spans[i].links[side] = static_cast<uint8_t>(rcGetCon(field.spans[i], side));
        }
    }
}

void recast_destroy(void *baked) {
    delete static_cast<recast *>(baked);
}
