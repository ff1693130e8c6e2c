// Makes chunks of a model that is one mesh, and fewer of one that is too many.
#include "mimic/furniture.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PIECES = 12
};

/// A vertex, and the cell of a fine grid that it is in.
typedef struct weld {
    int32_t cell[3];
    uint32_t vertex;
} weld;

static int compare_welds(const void *left, const void *right) {
    return memcmp(left, right, offsetof(weld, vertex));
}

static uint32_t leader_of(uint32_t *leaders, uint32_t vertex) {
    while (leaders[vertex] != vertex) {
        vertex = leaders[vertex] = leaders[leaders[vertex]];
    }
    return vertex;
}

static void unite(uint32_t *leaders, uint32_t a, uint32_t b) {
    a = leader_of(leaders, a);
    leaders[a] = leader_of(leaders, b);
}

/// Exporters part vertices at every hard edge, so those in one place count as one.
static uint32_t *connect(furniture *self, const chunk *whole) {
    uint32_t count = self->vertices.count;
    uint32_t *leaders = ARENA_NEW(self->memory, uint32_t, count);
    weld *welds = ARENA_NEW(self->memory, weld, count);
    float cell = 1e-5f * box_longest(self->bounds);
    for (uint32_t i = 0; i < count; i++) {
        feint_vec3 at = vec3_subtract(self->vertices.items[i].position, self->bounds.lower);
        welds[i] = (weld){
            {(int32_t)lroundf(at.x / cell), (int32_t)lroundf(at.y / cell), (int32_t)lroundf(at.z / cell)}, i};
        leaders[i] = i;
    }
    qsort(welds, count, sizeof *welds, compare_welds);
    for (uint32_t i = 1; i < count; i++) {
        if (compare_welds(&welds[i - 1], &welds[i]) == 0) {
            unite(leaders, welds[i - 1].vertex, welds[i].vertex);
        }
    }
    for (uint32_t i = 0; i < whole->indices.count; i++) {
        unite(leaders, whole->indices.items[i], whole->indices.items[i - i % 3]);
    }
    return leaders;
}

static void split_connected(furniture *self) {
    chunk whole = self->chunks.items[0];
    uint32_t *leaders = connect(self, &whole);
    uint32_t *piece_of_leader = ARENA_NEW(self->memory, uint32_t, self->vertices.count);
    self->chunks.count = 0;
    for (uint32_t i = 0; i < whole.indices.count; i += 3) {
        uint32_t *piece = &piece_of_leader[leader_of(leaders, whole.indices.items[i])];
        if (!*piece) {
            *LIST_ADD(self->memory, self->chunks) =
                (chunk){.mesh = whole.mesh, .node = whole.node, .parent = FEINT_NONE};
            *piece = self->chunks.count;
        }
        chunk_add_triangle(self, &self->chunks.items[*piece - 1], &whole.indices.items[i]);
    }
    furniture_measure(self);
}

/// Jaws and organs come first, and then the largest.
static int compare_chunks(const void *left, const void *right) {
    const chunk *a = left;
    const chunk *b = right;
    bool a_opens = a->means >= MEANS_JAW;
    if (a_opens != (b->means >= MEANS_JAW)) {
        return a_opens ? -1 : 1;
    }
    if (box_surface(a->bounds) != box_surface(b->bounds)) {
        return box_surface(a->bounds) > box_surface(b->bounds) ? -1 : 1;
    }
    return a->indices.items[0] < b->indices.items[0] ? -1 : 1;
}

/// Keeps the first `most`, and joins each of the rest to the nearest of those.
static void keep_chunks(furniture *self, uint32_t most) {
    uint32_t count = self->chunks.count;
    self->chunks.count = most;
    for (const chunk *small = self->chunks.items + most; small < self->chunks.items + count; small++) {
        chunk *nearest = furniture_nearest(self, box_centre(small->bounds));
        for (uint32_t i = 0; i < small->indices.count; i += 3) {
            chunk_add_triangle(self, nearest, &small->indices.items[i]);
        }
    }
    furniture_measure(self);
}

static void split_mesh(furniture *self) {
    const char *name = self->chunks.items->name;
    self->is_split = true;
    split_connected(self);
    uint32_t count = self->chunks.count;
    qsort(self->chunks.items, count, sizeof(chunk), compare_chunks);
    uint32_t kept = 1;
    while (kept < count && kept < MOST_PIECES &&
           box_surface(self->chunks.items[kept].bounds) > 0.01f * box_surface(self->bounds)) {
        kept++;
    }
    keep_chunks(self, kept);
    if (kept > 1) {
        furniture_note(self, "`%s` is the only mesh, so its %u connected pieces became %u chunks.", name,
                       count, kept);
    }
}

void chunks_split(furniture *self) {
    if (self->chunks.count == 1) {
        split_mesh(self);
    } else if (self->chunks.count > MOST_CHUNKS) {
        furniture_note(self, "Joined the smallest of its %u meshes to their neighbours, to leave %d chunks.",
                       self->chunks.count, MOST_CHUNKS);
        qsort(self->chunks.items, self->chunks.count, sizeof(chunk), compare_chunks);
        keep_chunks(self, MOST_CHUNKS);
    }
}
