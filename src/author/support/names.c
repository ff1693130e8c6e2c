#include "support/names.h"

#include "base/hash.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_COMPARED = 48,
    MOST_LISTED = 24
};

static uint32_t *bucket_of(const names *self, const char *name) {
    for (uint64_t probe = hash_text(name);; probe++) {
        uint32_t *bucket = &self->buckets[probe & (self->bucket_count - 1)];
        if (*bucket == 0 || strcmp(self->list.items[*bucket - 1], name) == 0) {
            return bucket;
        }
    }
}

uint32_t names_find(const names *self, const char *name) {
    return self->bucket_count ? *bucket_of(self, name) - 1 : FEINT_NONE;
}

uint32_t names_add(arena *memory, names *self, const char *name) {
    if (2 * self->list.count >= self->bucket_count) {
        self->bucket_count = self->bucket_count ? 4 * self->bucket_count : 16;
        self->buckets = ARENA_NEW(memory, uint32_t, self->bucket_count);
        for (uint32_t i = 0; i < self->list.count; i++) {
            *bucket_of(self, self->list.items[i]) = i + 1;
        }
    }
    uint32_t *bucket = bucket_of(self, name);
    if (*bucket == 0) {
        *LIST_ADD(memory, self->list) = name;
        *bucket = self->list.count;
    }
    return *bucket - 1;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static bool alike(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/// The letters that must be added, dropped, changed or swapped, ignoring case.
static size_t slips_between(const char *a, const char *b) {
    size_t rows = strnlen(a, LONGEST_COMPARED);
    size_t columns = strnlen(b, LONGEST_COMPARED);
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

const char *names_nearest(const names *self, const char *wrong) {
    const char *nearest = NULL;
    size_t length = strnlen(wrong, LONGEST_COMPARED);
    size_t fewest = length / 2 + 1;
    for (uint32_t i = 0; i < self->list.count; i++) {
        const char *name = self->list.items[i];
        // Exporters put prefixes on names, as in `Armature|Walk`.
        size_t slips = length >= 3 && strstr(name, wrong) ? length / 2 : SIZE_MAX;
        slips = least(slips, slips_between(name, wrong));
        if (slips < fewest) {
            fewest = slips;
            nearest = name;
        }
    }
    return nearest;
}

const char *names_advice(arena *memory, const names *self, const char *wrong) {
    const char *nearest = names_nearest(self, wrong);
    if (nearest) {
        return arena_format(memory, "; did you mean `%s`?", nearest);
    }
    const char *listed = self->list.count ? "; expected" : "; there are none";
    for (uint32_t i = 0; i < least(self->list.count, MOST_LISTED); i++) {
        const char *before = i + 1 == self->list.count ? " or " : ", ";
        listed = arena_format(memory, "%s%s`%s`", listed, i == 0 ? " " : before, self->list.items[i]);
    }
    return self->list.count > MOST_LISTED ? arena_format(memory, "%s, ...", listed) : listed;
}
