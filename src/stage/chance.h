/// Random numbers for rules and bots: SplitMix64, whose whole state is one word.
#ifndef FEINT_STAGE_CHANCE_H
#define FEINT_STAGE_CHANCE_H

#include <stdint.h>

static inline uint64_t chance_next(uint64_t *state) {
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/// From 0 up to 1.
static inline float chance_fraction(uint64_t *state) {
    return (float)(chance_next(state) >> 40) / (1 << 24);
}

#endif
