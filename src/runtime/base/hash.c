#include "base/hash.h"

#include <string.h>

enum {
    LANES = 4
};

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    // Separate lanes let the multiplications overlap.
    uint64_t lanes[LANES] = {1, 2, 3, 4};
    uint64_t words[LANES];
    const char *next = bytes;
    for (size_t left = size; left > 0;) {
        size_t taken = sizeof words;
        if (left >= taken) {
            memcpy(words, next, sizeof words);
        } else {
            taken = left;
            memcpy(memset(words, 0, sizeof words), next, taken);
        }
        for (int lane = 0; lane < LANES; lane++) {
            lanes[lane] = hash_mix(lanes[lane] ^ words[lane]) + 1;
        }
        next += taken;
        left -= taken;
    }
    hash = hash_mix(hash + size);
    for (int lane = 0; lane < LANES; lane++) {
        hash = hash_mix(hash ^ lanes[lane]);
    }
    return hash;
}

uint64_t hash_text(const char *text) {
    return hash_bytes(0, text, strlen(text));
}
