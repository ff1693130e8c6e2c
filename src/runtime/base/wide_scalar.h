/// The wide type in plain C, for any compiler.
#ifndef FEINT_BASE_WIDE_SCALAR_H
#define FEINT_BASE_WIDE_SCALAR_H

#include "base/wide.h"

#include <math.h>
#include <string.h>

#define WIDE_LANES 4
#define WIDE_TARGET

typedef struct wide {
    float lane[WIDE_LANES];
} wide;

typedef uint32_t wide_mask;

/// A wide whose lane `i` is the expression.
#define RETURN_LANES(expression)                                                                             \
    wide result;                                                                                             \
    WIDE_UNROLL for (int i = 0; i < WIDE_LANES; i++) {                                                       \
        result.lane[i] = (expression);                                                                       \
    }                                                                                                        \
    return result

WIDE_INLINE wide wide_set(float value) {
    RETURN_LANES(value);
}

/// Loads and stores need no alignment.
WIDE_INLINE wide wide_load(const float *from) {
    RETURN_LANES(from[i]);
}

WIDE_INLINE void wide_store(float *to, wide value) {
    memcpy(to, value.lane, sizeof value.lane);
}

WIDE_INLINE wide wide_add(wide a, wide b) {
    RETURN_LANES(a.lane[i] + b.lane[i]);
}

WIDE_INLINE wide wide_subtract(wide a, wide b) {
    RETURN_LANES(a.lane[i] - b.lane[i]);
}

WIDE_INLINE wide wide_multiply(wide a, wide b) {
    RETURN_LANES(a.lane[i] * b.lane[i]);
}

WIDE_INLINE wide wide_divide(wide a, wide b) {
    RETURN_LANES(a.lane[i] / b.lane[i]);
}

WIDE_INLINE wide wide_square_root(wide value) {
    RETURN_LANES(sqrtf(value.lane[i]));
}

/// Negates the lanes in which `sign` has its sign bit set.
WIDE_INLINE wide wide_flip(wide value, wide sign) {
    RETURN_LANES(signbit(sign.lane[i]) ? -value.lane[i] : value.lane[i]);
}

/// Bit `i` stands for lane `i`. Higher bits are ignored.
WIDE_INLINE wide_mask wide_mask_of(uint32_t bits) {
    return bits;
}

/// Lanes outside the mask become +0.
WIDE_INLINE wide wide_keep(wide value, wide_mask mask) {
    RETURN_LANES(mask >> i & 1 ? value.lane[i] : 0.0f);
}

/// The weighted sum of two rows of keys: exact in integers, and then rounded once.
WIDE_INLINE wide wide_mix_keys(const int16_t *first, const int16_t *second, wide_ratio ratio) {
    RETURN_LANES((float)((int32_t)first[i] * ratio.first + (int32_t)second[i] * ratio.second));
}

/// Writes lane `i` of all four as a row of four floats, at `i % 4 * WIDE_ROW_STRIDE + i / 4 * 4`.
WIDE_INLINE void wide_store_rows(float *to, wide x, wide y, wide z, wide w) {
    WIDE_UNROLL for (size_t i = 0; i < WIDE_LANES; i++) {
        wide_store(to + i * WIDE_ROW_STRIDE, (wide){{x.lane[i], y.lane[i], z.lane[i], w.lane[i]}});
    }
}

// What follows sees a wide as rows of a matrix, four lanes to a row.

/// The same four floats in every row.
WIDE_INLINE wide wide_load_row(const float *from) {
    return wide_load(from);
}

/// Fills each row with its own element in a column, which is a constant.
#define WIDE_SPREAD(rows, column) wide_set((rows).lane[column])

/// Stores the last wide of a 3x4 matrix, leaving out any fourth row.
WIDE_INLINE void wide_store_last(float *to, wide rows) {
    wide_store(to, rows);
}

#undef RETURN_LANES

#endif
