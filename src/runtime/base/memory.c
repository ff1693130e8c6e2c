#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

bool allocator_is_whole(const feint_allocator *allocator) {
    return !allocator->allocate == !allocator->release;
}

void *memory_allocate(const feint_allocator *allocator, size_t count, size_t item_size) {
    if (item_size && count > (SIZE_MAX - MEMORY_ALIGNMENT) / item_size) {
        return NULL;
    }
    size_t size = count * item_size + MEMORY_ALIGNMENT;
    unsigned char *start = allocator->allocate ? allocator->allocate(allocator->context, size) : malloc(size);
    if (!start) {
        return NULL;
    }
    // The byte before the aligned block says how far back the allocation starts.
    unsigned char skipped = (unsigned char)(MEMORY_ALIGNMENT - (uintptr_t)start % MEMORY_ALIGNMENT);
    start[skipped - 1] = skipped;
    return start + skipped;
}

void *memory_allocate_zeroed(const feint_allocator *allocator, size_t count, size_t item_size) {
    void *memory = memory_allocate(allocator, count, item_size);
    return memory ? memset(memory, 0, count * item_size) : NULL;
}

bool memory_resize(const feint_allocator *allocator, void *array, size_t kept, size_t count,
                   size_t item_size) {
    void *resized = memory_allocate(allocator, count, item_size);
    if (!resized) {
        return false;
    }
    void *old = NULL;
    memcpy(&old, array, sizeof old);
    if (kept) {
        memcpy(resized, old, kept * item_size);
    }
    memory_release(allocator, old);
    memcpy(array, &resized, sizeof resized);
    return true;
}

void memory_release(const feint_allocator *allocator, void *memory) {
    if (!memory) {
        return;
    }
    unsigned char *start = memory;
    start -= start[-1];
    if (allocator->release) {
        allocator->release(allocator->context, start);
    } else {
        free(start);
    }
}
