#include "host/actors.h"

#include "base/hash.h"
#include "base/memory.h"

#include <string.h>

#define CELL_SIZE 4.0f

uint32_t actor_kind(const char *name) {
    return name && *name ? (uint32_t)hash_text(name) >> 1 | 1 : 0;
}

bool actors_reserve(actors *self, const feint_allocator *allocator, uint32_t count) {
    if (count <= self->capacity) {
        return true;
    }
    uint32_t capacity = count > 2 * self->capacity ? count : 2 * self->capacity;
    self->moved = true;
    if (!memory_resize(allocator, &self->items, self->count, capacity, sizeof *self->items) ||
        !memory_resize(allocator, &self->cells, 0, 2 * (size_t)capacity, sizeof *self->cells) ||
        !memory_resize(allocator, &self->viewers, 0, capacity, sizeof *self->viewers) ||
        !memory_resize(allocator, &self->claimants, 0, capacity, sizeof *self->claimants) ||
        !memory_resize(allocator, &self->links, 0, capacity, sizeof *self->links)) {
        return false;
    }
    self->capacity = capacity;
    return true;
}

void actors_release(actors *self, const feint_allocator *allocator) {
    memory_release(allocator, self->items);
    memory_release(allocator, self->cells);
    memory_release(allocator, self->links);
    memory_release(allocator, self->viewers);
    memory_release(allocator, self->claimants);
}

/// Counted from far below zero, so that truncating rounds down.
static uint32_t cell_of(float coordinate) {
    return (uint32_t)(int32_t)(clamp(coordinate * (1 / CELL_SIZE), -0x1p20f, 0x1p20f) + 0x1p20f);
}

static uint32_t *cell_at(const actors *self, uint32_t x, uint32_t z) {
    return &self->cells[(z & (self->side - 1)) * self->side + (x & (self->side - 1))];
}

void actors_sort(actors *self) {
    if (!self->moved || self->count == 0) {
        return;
    }
    self->moved = false;
    self->widest = 0;
    self->first_projectile = FEINT_NONE;
    self->viewer_count = 0;
    self->side = 1;
    while (2 * self->side * self->side <= self->count) {
        self->side *= 2;
    }
    memset(self->cells, 0xff, sizeof *self->cells * self->side * self->side);
    for (uint32_t i = self->count; i-- > 0;) {
        const actor *each = &self->items[i];
        if (each->status == ACTOR_PRESENT && each->role != ROLE_PLACE) {
            self->viewers[self->viewer_count] = i;
            self->viewer_count += vec3_dot(each->gaze, each->gaze) > 0;
            uint32_t *cell = each->role == ROLE_PROJECTILE
                                 ? &self->first_projectile
                                 : cell_at(self, cell_of(each->position.x), cell_of(each->position.z));
            self->links[i] = *cell;
            *cell = i;
            self->widest = each->radius > self->widest ? each->radius : self->widest;
        }
    }
}

void actors_near(const actors *self, feint_vec3 centre, float radius,
                 void (*visit)(void *context, uint32_t index), void *context) {
    if (self->count == 0) {
        return;
    }
    float reach = radius + self->widest;
    uint32_t first_x = cell_of(centre.x - reach);
    uint32_t first_z = cell_of(centre.z - reach);
    uint32_t last_x = cell_of(centre.x + reach);
    uint32_t last_z = cell_of(centre.z + reach);
    for (uint32_t z = first_z; z <= last_z && z < first_z + self->side; z++) {
        for (uint32_t x = first_x; x <= last_x && x < first_x + self->side; x++) {
            for (uint32_t i = *cell_at(self, x, z); i != FEINT_NONE; i = self->links[i]) {
                visit(context, i);
            }
        }
    }
}
