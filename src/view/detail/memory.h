#ifndef FEINT_VIEW_MEMORY_H
#define FEINT_VIEW_MEMORY_H

#include <stdlib.h>

/// Zeroed memory, even for a count of 0; or NULL, with SDL's error set.
void *view_allocate(size_t count, size_t size);

/// Items of one size, gathered during a frame. It keeps its room when `count` is set back to 0.
typedef struct view_list {
    void *items;
    size_t count, capacity;
} view_list;

/// Room for `count` more items; or NULL, and then the frame goes without them.
void *view_list_add(view_list *list, size_t count, size_t size);

#endif
