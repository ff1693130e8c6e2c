#include "regions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/// A span, with the column that it is in.
typedef struct site {
    uint32_t span, column;
} site;

typedef struct survey {
    regions *found;
    const field *cells;
    site *labelled; ///< In the order that they were given rooms.
    uint32_t labelled_count;
    int32_t room_count;
} survey;

/// `Room.001` and `room_hall` are rooms; `Roomba` is not.
static bool is_named(const landmark *mark, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(mark->name, word, length) == 0 && !islower((unsigned char)mark->name[length]) &&
           is_in_range(mark->extent.lower) && is_in_range(mark->extent.upper);
}

static int layer_of(const field *cells, float metres) {
    return cell_within(metres / (cells->cell * cells->layer) + 0.5f, MAX_LAYER + 1);
}

static void mark_floor(bool *is_floor, uint32_t *areas, int layer, int storey) {
    is_floor[layer] = true;
    for (int i = 0; i <= MAX_LAYER; i++) {
        areas[i] = abs(i - layer) < storey || i == layer ? 0 : areas[i];
    }
}

/// Floors are the heights that the artist marked, and then those with the most ground.
static void choose_floors(bool *is_floor, const field *cells, const feint_level_definition *definition,
                          landmarks named, arena *scratch) {
    uint32_t *areas = ARENA_NEW(scratch, uint32_t, MAX_LAYER + 1);
    for (uint32_t i = 0; i < cells->columns[(size_t)cells->width * (size_t)cells->depth]; i++) {
        areas[cells->spans[i].layer] += cells->spans[i].is_walkable;
    }
    int storey = layer_of(cells, definition->storey);
    for (uint32_t i = 0; i < named.count; i++) {
        const landmark *mark = &named.items[i];
        if (!mark->is_mesh && is_named(mark, "floor")) {
            mark_floor(is_floor, areas, layer_of(cells, mark->extent.lower.y - cells->origin.y), storey);
        }
    }
    float doorway = definition->doorway / cells->cell;
    for (;;) {
        int widest = 0;
        for (int i = 0; i <= MAX_LAYER; i++) {
            widest = areas[i] > areas[widest] ? i : widest;
        }
        if ((float)areas[widest] <= doorway * doorway / 2) {
            return;
        }
        mark_floor(is_floor, areas, widest, storey);
    }
}

/// Each layer belongs to the nearest floor.
static void number_floors(regions *self, const bool *is_floor) {
    int below = -1;
    uint16_t number = 0;
    for (int layer = 0; layer <= MAX_LAYER; layer++) {
        if (is_floor[layer] && below >= 0) {
            number++;
            for (int i = (below + layer) / 2 + 1; i < layer; i++) {
                self->floors[i] = number;
            }
        }
        below = is_floor[layer] ? layer : below;
        self->floors[layer] = number;
    }
}

typedef struct cell_offset {
    int x, z;
} cell_offset;

/// Searches go outward in square rings. Ring 0 is the middle cell.
static cell_offset ring_cell(int ring, int index) {
    int along = index / 4 - ring;
    const cell_offset sides[4] = {{along, -ring}, {ring, along}, {-along, ring}, {-ring, -along}};
    return sides[index % 4];
}

/// The nearest span that is not above a point, of those in a room if `rooms` is given. FEINT_NONE if none.
static site site_near(const regions *self, const field *cells, feint_vec3 point, const int32_t *rooms) {
    feint_vec3 at = field_from_world(cells, point);
    site nearest = {FEINT_NONE, 0};
    float least = INFINITY;
    int middle_x = (int)clamp(floorf(at.x), -1e6f, 1e6f);
    int middle_z = (int)clamp(floorf(at.z), -1e6f, 1e6f);
    for (int ring = 0; (float)ring <= self->reach && (float)(ring * ring) < least; ring++) {
        for (int i = 0; i < (ring ? 8 * ring : 1); i++) {
            cell_offset offset = ring_cell(ring, i);
            uint32_t column = field_column(cells, middle_x + offset.x, middle_z + offset.z);
            if (column == FEINT_NONE) {
                continue;
            }
            for (uint32_t index = cells->columns[column]; index < cells->columns[column + 1]; index++) {
                float drop = at.y - (float)cells->spans[index].layer * cells->layer;
                float beyond = fmaxf(drop - self->step, 0);
                float squared = (float)(offset.x * offset.x + offset.z * offset.z) + beyond * beyond;
                if (drop >= -self->step && squared < least && (!rooms || rooms[index] >= 0)) {
                    least = squared;
                    nearest = (site){index, column};
                }
            }
        }
    }
    return nearest;
}

static void label(survey *job, site place, int32_t room) {
    job->found->rooms[place.span] = room;
    job->labelled[job->labelled_count++] = place;
}

/// Grows rooms at an even pace from every site labelled since `first`.
static void grow(survey *job, uint32_t first, bool stays_in_the_open) {
    const field *cells = job->cells;
    const int strides[4] = {-1, cells->width, 1, -cells->width};
    for (uint32_t i = first; i < job->labelled_count; i++) {
        site from = job->labelled[i];
        const span *here = &cells->spans[from.span];
        for (int side = 0; side < 4; side++) {
            if (here->links[side] == NO_LINK) {
                continue;
            }
            uint32_t column = from.column + (uint32_t)strides[side];
            site next = {cells->columns[column] + here->links[side], column};
            const span *there = &cells->spans[next.span];
            bool is_barred =
                stays_in_the_open && ((here->is_open && !there->is_open) ||
                                      job->found->floors[here->layer] != job->found->floors[there->layer]);
            if (job->found->rooms[next.span] < 0 && !is_barred) {
                label(job, next, job->found->rooms[from.span]);
            }
        }
    }
}

static void label_under_mesh(survey *job, bounds extent) {
    const field *cells = job->cells;
    feint_vec3 lower = field_from_world(cells, extent.lower);
    feint_vec3 upper = field_from_world(cells, extent.upper);
    // The top of a room's ceiling may be the floor of the room above.
    float top = fmaxf(upper.y - job->found->step, lower.y + job->found->step);
    uint32_t before = job->labelled_count;
    for (int z = cell_within(lower.z + 0.5, cells->depth); z <= cell_within(upper.z - 0.5, cells->depth);
         z++) {
        for (int x = cell_within(lower.x + 0.5, cells->width); x <= cell_within(upper.x - 0.5, cells->width);
             x++) {
            uint32_t column = field_column(cells, x, z);
            for (uint32_t i = cells->columns[column]; i < cells->columns[column + 1]; i++) {
                float height = (float)cells->spans[i].layer * cells->layer;
                if (job->found->rooms[i] < 0 && height >= lower.y - job->found->step && height <= top) {
                    label(job, (site){i, column}, job->room_count);
                }
            }
        }
    }
    job->room_count += job->labelled_count > before;
}

typedef struct room_mesh {
    float area;
    uint32_t landmark;
} room_mesh;

static int by_area(const void *left, const void *right) {
    const room_mesh *a = left;
    const room_mesh *b = right;
    return (a->area != b->area ? a->area < b->area : a->landmark < b->landmark) ? -1 : 1;
}

static void label_named_rooms(survey *job, landmarks named, arena *scratch) {
    room_mesh *meshes = ARENA_NEW(scratch, room_mesh, named.count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < named.count; i++) {
        const landmark *mark = &named.items[i];
        if (mark->is_mesh && is_named(mark, "room")) {
            feint_vec3 size = vec3_subtract(mark->extent.upper, mark->extent.lower);
            meshes[count++] = (room_mesh){size.x * size.z, i};
        }
    }
    // The bounds of a room that bends take in its neighbour, so the smaller goes first.
    qsort(meshes, count, sizeof *meshes, by_area);
    for (uint32_t i = 0; i < count; i++) {
        label_under_mesh(job, named.items[meshes[i].landmark].extent);
    }
    uint32_t first = job->labelled_count;
    for (uint32_t i = 0; i < named.count; i++) {
        if (!named.items[i].is_mesh && is_named(&named.items[i], "room")) {
            site seed = site_near(job->found, job->cells, named.items[i].extent.lower, NULL);
            if (seed.span != FEINT_NONE && job->found->rooms[seed.span] < 0) {
                label(job, seed, job->room_count++);
            }
        }
    }
    grow(job, first, true);
}

/// Starts a room in each open space that has none, or else on all walkable ground that has none.
static void label_the_rest(survey *job, bool in_the_open) {
    const field *cells = job->cells;
    for (uint32_t column = 0; column < (uint32_t)(cells->width * cells->depth); column++) {
        for (uint32_t i = cells->columns[column]; i < cells->columns[column + 1]; i++) {
            if (job->found->rooms[i] < 0 &&
                (in_the_open ? cells->spans[i].is_open : cells->spans[i].is_walkable)) {
                label(job, (site){i, column}, job->room_count++);
                grow(job, job->labelled_count - 1, in_the_open);
            }
        }
    }
}

void regions_find(regions *self, const field *cells, const feint_level_definition *definition,
                  landmarks named, arena *memory, arena *scratch) {
    uint32_t span_count = cells->columns[(size_t)cells->width * (size_t)cells->depth];
    self->step = definition->step / cells->cell + cells->layer;
    self->reach = fminf((definition->radius + definition->reach) / cells->cell, 64);
    self->rooms = ARENA_NEW(memory, int32_t, span_count);
    memset(self->rooms, 0xff, span_count * sizeof *self->rooms);
    bool *is_floor = ARENA_NEW(scratch, bool, MAX_LAYER + 1);
    choose_floors(is_floor, cells, definition, named, scratch);
    number_floors(self, is_floor);
    survey job = {self, cells, ARENA_NEW(scratch, site, span_count), 0, 0};
    label_named_rooms(&job, named, scratch);
    label_the_rest(&job, true);
    grow(&job, 0, false);
    label_the_rest(&job, false);
}

feint_level_region regions_at(const regions *self, const field *cells, feint_vec3 point) {
    uint32_t index = is_in_range(point) ? site_near(self, cells, point, self->rooms).span : FEINT_NONE;
    return index == FEINT_NONE
               ? (feint_level_region){-1, -1}
               : (feint_level_region){self->floors[cells->spans[index].layer], self->rooms[index]};
}
