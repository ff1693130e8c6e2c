/// Hashing and random streams. Neither resists an attacker.
#ifndef FEINT_BASE_HASH_H
#define FEINT_BASE_HASH_H

#include "feint/base.h"

/// SplitMix64's finaliser: each bit of the result depends on every bit of `value`.
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/// Continues `hash` over some bytes.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_text(const char *text);

static inline uint64_t random_next(uint64_t *stream) {
    *stream += UINT64_C(0x9e3779b97f4a7c15);
    return hash_mix(*stream);
}

/// Even over [0, 1).
static inline double random_fraction(uint64_t bits) {
    return (double)(int64_t)(bits >> 11) * 0x1p-53;
}

#endif
