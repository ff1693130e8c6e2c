#include "view/detail/memory.h"

#include <SDL_error.h>

void *view_allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        SDL_OutOfMemory();
    }
    return memory;
}

void *view_list_add(view_list *list, size_t count, size_t size) {
    size_t needed = list->count + count;
    if (needed > list->capacity) {
        void *items = realloc(list->items, 2 * needed * size);
        if (!items) {
            return NULL;
        }
        list->items = items;
        list->capacity = 2 * needed;
    }
    list->count = needed;
    return (char *)list->items + (needed - count) * size;
}
