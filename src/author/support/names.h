/// A list of distinct names, which finds one in constant time and suggests the nearest for a misspelling.
#ifndef FEINT_SUPPORT_NAMES_H
#define FEINT_SUPPORT_NAMES_H

#include "support/arena.h"

/// Zeroed, it is empty. It keeps the texts that it is given, not copies.
typedef struct names {
    LIST(const char *) list;
    uint32_t *buckets; ///< Each holds an index plus one, or zero.
    uint32_t bucket_count;
} names;

/// Its index, or FEINT_NONE.
uint32_t names_find(const names *self, const char *name);

/// Its index, adding it if it is new.
uint32_t names_add(arena *memory, names *self, const char *name);

/// The end of a message about a name that is not there: the nearest one, or else those that there are.
const char *names_advice(arena *memory, const names *self, const char *wrong);

/// The name that `wrong` is most likely a slip for, or NULL.
const char *names_nearest(const names *self, const char *wrong);

#endif
