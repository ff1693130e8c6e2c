/// The wide type in SSE2.
#ifndef FEINT_BASE_WIDE_SSE2_H
#define FEINT_BASE_WIDE_SSE2_H

#include "base/wide.h"

#include <emmintrin.h>

#define WIDE_LANES 4
#define WIDE_TARGET

typedef __m128 wide;
typedef __m128 wide_mask;

WIDE_INLINE wide wide_set(float value) {
    return _mm_set1_ps(value);
}

WIDE_INLINE wide wide_load(const float *from) {
    return _mm_loadu_ps(from);
}

WIDE_INLINE void wide_store(float *to, wide value) {
    _mm_storeu_ps(to, value);
}

WIDE_INLINE wide wide_add(wide a, wide b) {
    return _mm_add_ps(a, b);
}

WIDE_INLINE wide wide_subtract(wide a, wide b) {
    return _mm_sub_ps(a, b);
}

WIDE_INLINE wide wide_multiply(wide a, wide b) {
    return _mm_mul_ps(a, b);
}

WIDE_INLINE wide wide_divide(wide a, wide b) {
    return _mm_div_ps(a, b);
}

WIDE_INLINE wide wide_square_root(wide value) {
    return _mm_sqrt_ps(value);
}

WIDE_INLINE wide wide_flip(wide value, wide sign) {
    return _mm_xor_ps(value, _mm_and_ps(sign, wide_set(-0.0f)));
}

WIDE_INLINE wide_mask wide_mask_of(uint32_t bits) {
    __m128i each = _mm_setr_epi32(1, 2, 4, 8);
    return _mm_castsi128_ps(_mm_cmpeq_epi32(_mm_and_si128(_mm_set1_epi32((int)bits), each), each));
}

WIDE_INLINE wide wide_keep(wide value, wide_mask mask) {
    return _mm_and_ps(value, mask);
}

WIDE_INLINE wide wide_mix_keys(const int16_t *first, const int16_t *second, wide_ratio ratio) {
    __m128i pairs = _mm_unpacklo_epi16(_mm_loadu_si64(first), _mm_loadu_si64(second));
    return _mm_cvtepi32_ps(_mm_madd_epi16(pairs, _mm_set1_epi32(wide_ratio_bits(ratio))));
}

WIDE_INLINE void wide_store_rows(float *to, wide x, wide y, wide z, wide w) {
    wide xy_low = _mm_unpacklo_ps(x, y);
    wide xy_high = _mm_unpackhi_ps(x, y);
    wide zw_low = _mm_unpacklo_ps(z, w);
    wide zw_high = _mm_unpackhi_ps(z, w);
    wide_store(to, _mm_shuffle_ps(xy_low, zw_low, 0x44));
    wide_store(to + WIDE_ROW_STRIDE, _mm_shuffle_ps(xy_low, zw_low, 0xee));
    wide_store(to + 2 * WIDE_ROW_STRIDE, _mm_shuffle_ps(xy_high, zw_high, 0x44));
    wide_store(to + 3 * WIDE_ROW_STRIDE, _mm_shuffle_ps(xy_high, zw_high, 0xee));
}

WIDE_INLINE wide wide_load_row(const float *from) {
    return wide_load(from);
}

#define WIDE_SPREAD(rows, column) _mm_castsi128_ps(_mm_shuffle_epi32(_mm_castps_si128(rows), (column)*0x55))

WIDE_INLINE void wide_store_last(float *to, wide rows) {
    wide_store(to, rows);
}

#endif
