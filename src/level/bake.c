#include "level.h"

#include <stdlib.h>

enum {
    MAX_COLUMNS = 1 << 24,
    MAX_SIDE = 1 << 15,
    /// A small level is given finer cells, for as long as it has no more columns than this.
    EASY_COLUMNS = 250 * 1000,
    COARSEST_CELLS_PER_RADIUS = 3,
    FINEST_CELLS_PER_RADIUS = 8,
    /// Recast counts distances from a wall, and headroom, in bytes.
    MAX_EROSION = 127,
    MAX_HEADROOM = 250,
    LAYERS_PER_STEP = 12,
};

typedef struct bake {
    const feint_level_definition *definition;
    feint_level *level;
    arena *scratch;
    feint_error *error;
} bake;

feint_level_definition feint_level_defaults(void) {
    return (feint_level_definition){.radius = 0.4f,
                                    .height = 1.8f,
                                    .step = 0.35f,
                                    .slope = 45,
                                    .reach = 0.6f,
                                    .doorway = 1.6f,
                                    .storey = 2};
}

static feint_status check(const feint_level_definition *given, feint_error *error) {
    const struct {
        const char *name;
        float value, least, most;
    } limits[] = {
        {"radius", given->radius, 0.001f, 1000},
        {"height", given->height, 0.002f, 1000},
        {"step", given->step, given->height / 100, given->height},
        {"slope", given->slope, 0, 85},
        {"reach", given->reach, 0, 1000},
        {"doorway", given->doorway, 0, 1000},
        {"storey", given->storey, 0.001f, 1000},
        {"cell", given->cell, given->cell == 0 ? 0 : given->radius / 100, 1000},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits; i++) {
        if (!(limits[i].value >= limits[i].least && limits[i].value <= limits[i].most)) {
            return error_set(error, FEINT_ERROR_ARGUMENT, "`%s` is %g, and must be from %g to %g",
                             limits[i].name, limits[i].value, limits[i].least, limits[i].most);
        }
    }
    if ((given->left_out_count && !given->left_out) || (given->triangle_count && !given->triangles) ||
        (given->obstacle_count && !given->obstacles)) {
        return error_set(error, FEINT_ERROR_ARGUMENT, "the definition has a count without its array");
    }
    return FEINT_OK;
}

/// A whole number of cells make the radius. Three at least make a step, or stairs would be taken for a cliff.
static float choose_cell(const feint_level_definition *definition, feint_vec3 size) {
    float affordable = floorf(definition->radius / sqrtf(size.x * size.z / EASY_COLUMNS));
    float count = fmaxf(clamp(affordable, COARSEST_CELLS_PER_RADIUS, FINEST_CELLS_PER_RADIUS),
                        ceilf(3 * definition->radius / definition->step));
    return definition->radius / fminf(count, MAX_EROSION);
}

static feint_status lay_out(recast_input *grid, const feint_level_definition *definition, bounds extent,
                            feint_error *error) {
    feint_vec3 size = vec3_subtract(extent.upper, extent.lower);
    float cell = definition->cell > 0 ? definition->cell : choose_cell(definition, size);
    float width = ceilf(size.x / cell) + 2;
    float depth = ceilf(size.z / cell) + 2;
    if (width * depth > MAX_COLUMNS || fmaxf(width, depth) > MAX_SIDE) {
        return error_set(
            error, FEINT_ERROR_FULL,
            "the level is %g by %g m, which at %g m a cell is more than %d cells or %d along a side; "
            "check its scale, or use larger cells",
            size.x, size.z, cell, MAX_COLUMNS, MAX_SIDE);
    }
    float layer = fmaxf(fmaxf(definition->step / LAYERS_PER_STEP, definition->height / MAX_HEADROOM),
                        size.y / (MAX_LAYER - 4));
    if (layer > definition->step / 2) {
        return error_set(error, FEINT_ERROR_FULL, "the level is %g m high, which is more than 4,000 steps",
                         size.y);
    }
    // Half a layer keeps the lowest floor clear of a border between two, which rounding would roughen.
    feint_vec3 lower = vec3_subtract(extent.lower, (feint_vec3){cell, layer / 2, cell});
    *grid = (recast_input){
        .lower = lower,
        .upper = {lower.x + width * cell, extent.upper.y + layer, lower.z + depth * cell},
        .cell = cell,
        .layer = layer,
        .width = (int)width,
        .depth = (int)depth,
        .radius = (int)ceilf(definition->radius / cell - 0.01f),
        .half_doorway = (int)clamp(definition->doorway / 2 / cell - 0.5f, 0, MAX_EROSION),
        .height = (int)ceilf(definition->height / layer),
        .step = (int)(definition->step / layer + 0.01f),
    };
    return FEINT_OK;
}

static void describe_scenery(recast_input *grid, const bake *job) {
    const scenery *solid = &job->level->solid;
    float flattest = (float)angle_direction(job->definition->slope).z - 1e-4f;
    bool *is_gentle = ARENA_NEW(job->scratch, bool, solid->triangle_count);
    for (size_t i = 0; i < solid->triangle_count; i++) {
        const feint_vec3 *corners = &solid->triangles[3 * i];
        feint_vec3 normal =
            vec3_cross(vec3_subtract(corners[1], corners[0]), vec3_subtract(corners[2], corners[0]));
        is_gentle[i] = normal.y > flattest * vec3_length(normal);
    }
    footprint *footprints = ARENA_NEW(job->scratch, footprint, solid->box_count);
    for (uint32_t i = 0; i < solid->box_count; i++) {
        const box *block = &solid->boxes[i];
        // Recast tests the middles of cells, between which a thin box could slip.
        for (int index = 0; index < 4; index++) {
            footprints[i].corners[index] = box_corner(block, index, grid->cell / 2);
        }
        footprints[i].bottom = block->middle.y - block->half.y - job->definition->height + 2 * grid->layer;
        footprints[i].top = block->middle.y + block->half.y + 2 * grid->layer;
    }
    grid->triangles = solid->triangles;
    grid->is_gentle = is_gentle;
    grid->triangle_count = solid->triangle_count;
    grid->footprints = footprints;
    grid->footprint_count = solid->box_count;
}

static feint_status bake_navmesh(const bake *job) {
    const feint_level_definition *definition = job->definition;
    feint_level *level = job->level;
    recast_input grid = {0};
    feint_status status = lay_out(&grid, definition, level->solid.extent, job->error);
    if (status != FEINT_OK) {
        return status;
    }
    describe_scenery(&grid, job);
    recast *baked = NULL;
    recast_polygons polygons;
    status = recast_bake(&grid, &baked, &polygons);
    arena_defer(job->scratch, recast_destroy, baked);
    if (status == FEINT_ERROR_MEMORY) {
        return error_no_memory(job->error);
    }
    if (status != FEINT_OK || polygons.polygon_count >= NO_INDEX) {
        return error_set(job->error, FEINT_ERROR_FULL,
                         "the level is too intricate for one navmesh at %g m a cell; use larger cells",
                         grid.cell);
    }
    if (polygons.polygon_count == 0) {
        feint_vec3 size = vec3_subtract(level->solid.extent.upper, level->solid.extent.lower);
        return error_set(
            job->error, FEINT_ERROR_DATA,
            "nothing is walkable: no ground that faces up, within %g degrees, has room for a body of "
            "radius %g m and height %g m (the level is %g by %g m)",
            definition->slope, definition->radius, definition->height, size.x, size.z);
    }
    level->mesh.field =
        (field){grid.lower,
                grid.cell,
                grid.layer / grid.cell,
                grid.width,
                grid.depth,
                grid.step,
                ARENA_NEW(level->memory, uint32_t, (size_t)grid.width * (size_t)grid.depth + 1),
                ARENA_NEW(level->memory, span, polygons.span_count)};
    recast_copy_spans(baked, level->mesh.field.spans, level->mesh.field.columns);
    navmesh_build(&level->mesh, &polygons, level->memory, job->scratch);
    return FEINT_OK;
}

static feint_status bake_all(void *context) {
    const bake *job = context;
    feint_level *level = job->level;
    landmarks named = {0};
    feint_status status =
        scenery_gather(&level->solid, &named, job->definition, level->memory, job->scratch, job->error);
    status = status == FEINT_OK ? bake_navmesh(job) : status;
    if (status != FEINT_OK) {
        return status;
    }
    regions_find(&level->regions, &level->mesh.field, job->definition, named, level->memory, job->scratch);
    flood_prepare(&level->flood, &level->mesh, level->memory);
    return scenery_prepare(&level->solid, level->memory, job->error);
}

static feint_status bake_with_scratch(void *context) {
    const bake *job = context;
    return arena_run(job->scratch, bake_all, context, job->error);
}

feint_status feint_level_bake(const feint_level_definition *definition, feint_level **level,
                              feint_error *error) {
    if (!definition || !level) {
        return error_set(error, FEINT_ERROR_ARGUMENT, "the definition and the level must not be null");
    }
    *level = NULL;
    feint_status status = check(definition, error);
    if (status != FEINT_OK) {
        return status;
    }
    feint_level *made = malloc(sizeof *made);
    if (!made) {
        return error_no_memory(error);
    }
    *made = (feint_level){arena_create(), definition->radius, definition->height, definition->step,
                          .reach = definition->reach};
    bake job = {definition, made, arena_create(), error};
    status = made->memory && job.scratch ? arena_run(made->memory, bake_with_scratch, &job, error)
                                         : error_no_memory(error);
    arena_destroy(job.scratch);
    if (status == FEINT_OK) {
        *level = made;
    } else {
        feint_level_destroy(made);
    }
    return status;
}

void feint_level_destroy(feint_level *level) {
    if (level) {
        arena_destroy(level->memory);
        free(level);
    }
}
