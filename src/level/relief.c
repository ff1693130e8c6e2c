#include "relief.h"

#include <stdlib.h>
#include <string.h>

typedef struct survey {
    const field *cells;
    relief *ground;
    grid_vertex *known; ///< In the order that they were found.
    uint32_t known_count;
} survey;

static relief_row row_at(const grid_vertex *vertices, int count, int z) {
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < count; i++) {
        grid_vertex a = vertices[i];
        grid_vertex b = vertices[(i + 1) % count];
        for (int line = z; line <= z + 1; line++) {
            if ((a.z <= line && line <= b.z) || (b.z <= line && line <= a.z)) {
                double x = a.z == b.z ? a.x : a.x + (double)(b.x - a.x) * (line - a.z) / (b.z - a.z);
                least = fmin(least, x);
                most = fmax(most, x);
            }
        }
    }
    return (relief_row){0, (uint16_t)least, (uint16_t)((int)most - (int)least + 1)};
}

/// NULL outside the polygon.
static uint16_t *layer_at(const relief *ground, int x, int z) {
    if (z < ground->first_z || z >= ground->first_z + ground->row_count) {
        return NULL;
    }
    const relief_row *row = &ground->rows[z - ground->first_z];
    return x < row->first_x || x >= row->first_x + row->count
               ? NULL
               : &ground->layers[row->start + (uint32_t)(x - row->first_x)];
}

/// The layer of a column's span that is nearest to another, and within a step of it; or NO_INDEX.
static uint16_t layer_near(const field *cells, int x, int z, int layer) {
    uint32_t column = field_column(cells, x, z);
    uint16_t nearest = NO_INDEX;
    if (column == FEINT_NONE) {
        return nearest;
    }
    for (uint32_t i = cells->columns[column]; i < cells->columns[column + 1]; i++) {
        int rise = abs(cells->spans[i].layer - layer);
        nearest = rise <= cells->step && rise < abs(nearest - layer) ? cells->spans[i].layer : nearest;
    }
    return nearest;
}

static void reach(survey *job, int x, int z, uint16_t from, bool needs_span) {
    uint16_t *layer = layer_at(job->ground, x, z);
    if (layer && *layer == NO_INDEX) {
        *layer = needs_span ? layer_near(job->cells, x, z, from) : from;
        if (*layer != NO_INDEX) {
            job->known[job->known_count++] = (grid_vertex){(uint16_t)x, *layer, (uint16_t)z};
        }
    }
}

static void spread(survey *job, const grid_vertex *vertices, int count, bool needs_span) {
    for (int i = 0; i < count; i++) {
        reach(job, vertices[i].x, vertices[i].z, vertices[i].layer, needs_span);
    }
    for (uint32_t i = 0; i < job->known_count; i++) {
        grid_vertex from = job->known[i];
        reach(job, from.x - 1, from.z, from.layer, needs_span);
        reach(job, from.x + 1, from.z, from.layer, needs_span);
        reach(job, from.x, from.z - 1, from.layer, needs_span);
        reach(job, from.x, from.z + 1, from.layer, needs_span);
    }
}

relief relief_survey(const field *cells, const grid_vertex *vertices, int count, arena *memory,
                     arena *scratch) {
    relief ground = {.first_z = UINT16_MAX};
    int last_z = 0;
    for (int i = 0; i < count; i++) {
        ground.first_z = vertices[i].z < ground.first_z ? vertices[i].z : ground.first_z;
        last_z = vertices[i].z > last_z ? vertices[i].z : last_z;
    }
    ground.row_count = (uint16_t)(last_z - ground.first_z + 1);
    ground.rows = ARENA_NEW(memory, relief_row, ground.row_count);
    uint32_t cell_count = 0;
    for (int i = 0; i < ground.row_count; i++) {
        ground.rows[i] = row_at(vertices, count, ground.first_z + i);
        ground.rows[i].start = cell_count;
        cell_count += ground.rows[i].count;
    }
    ground.layers = memset(ARENA_NEW(memory, uint16_t, cell_count), 0xff, cell_count * sizeof(uint16_t));
    survey job = {cells, &ground, ARENA_NEW(scratch, grid_vertex, cell_count), 0};
    spread(&job, vertices, count, true);
    // An outline may cut a corner over cells that have no ground, which take their neighbours' height.
    if (job.known_count < cell_count) {
        spread(&job, vertices, count, false);
    }
    return ground;
}
