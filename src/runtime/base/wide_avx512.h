/// The wide type in AVX-512.
#ifndef FEINT_BASE_WIDE_AVX512_H
#define FEINT_BASE_WIDE_AVX512_H

#include "base/wide.h"

#include <immintrin.h>

#define WIDE_LANES 16
#define WIDE_TARGET WIDE_USES("avx512f,avx512bw")

typedef __m512 wide;
typedef __mmask16 wide_mask;

WIDE_INLINE wide wide_set(float value) {
    return _mm512_set1_ps(value);
}

WIDE_INLINE wide wide_load(const float *from) {
    return _mm512_loadu_ps(from);
}

WIDE_INLINE void wide_store(float *to, wide value) {
    _mm512_storeu_ps(to, value);
}

WIDE_INLINE wide wide_add(wide a, wide b) {
    return _mm512_add_ps(a, b);
}

WIDE_INLINE wide wide_subtract(wide a, wide b) {
    return _mm512_sub_ps(a, b);
}

WIDE_INLINE wide wide_multiply(wide a, wide b) {
    return _mm512_mul_ps(a, b);
}

WIDE_INLINE wide wide_divide(wide a, wide b) {
    return _mm512_div_ps(a, b);
}

WIDE_INLINE wide wide_square_root(wide value) {
    return _mm512_sqrt_ps(value);
}

WIDE_INLINE wide wide_flip(wide value, wide sign) {
    __m512i bit = _mm512_and_si512(_mm512_castps_si512(sign), _mm512_set1_epi32(INT32_MIN));
    return _mm512_castsi512_ps(_mm512_xor_si512(_mm512_castps_si512(value), bit));
}

WIDE_INLINE wide_mask wide_mask_of(uint32_t bits) {
    return (wide_mask)bits;
}

WIDE_INLINE wide wide_keep(wide value, wide_mask mask) {
    return _mm512_maskz_mov_ps(mask, value);
}

WIDE_INLINE wide wide_mix_keys(const int16_t *first, const int16_t *second, wide_ratio ratio) {
    static const int16_t interleave[32] = {0, 32, 1, 33, 2,  34, 3,  35, 4,  36, 5,  37, 6,  38, 7,  39,
                                           8, 40, 9, 41, 10, 42, 11, 43, 12, 44, 13, 45, 14, 46, 15, 47};
    __m512i firsts = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)first));
    __m512i seconds = _mm512_castsi256_si512(_mm256_loadu_si256((const void *)second));
    __m512i pairs = _mm512_permutex2var_epi16(firsts, _mm512_loadu_si512(interleave), seconds);
    return _mm512_cvtepi32_ps(_mm512_madd_epi16(pairs, _mm512_set1_epi32(wide_ratio_bits(ratio))));
}

WIDE_INLINE void wide_store_rows(float *to, wide x, wide y, wide z, wide w) {
    wide xy_low = _mm512_unpacklo_ps(x, y);
    wide xy_high = _mm512_unpackhi_ps(x, y);
    wide zw_low = _mm512_unpacklo_ps(z, w);
    wide zw_high = _mm512_unpackhi_ps(z, w);
    wide_store(to, _mm512_shuffle_ps(xy_low, zw_low, 0x44));
    wide_store(to + WIDE_ROW_STRIDE, _mm512_shuffle_ps(xy_low, zw_low, 0xee));
    wide_store(to + 2 * WIDE_ROW_STRIDE, _mm512_shuffle_ps(xy_high, zw_high, 0x44));
    wide_store(to + 3 * WIDE_ROW_STRIDE, _mm512_shuffle_ps(xy_high, zw_high, 0xee));
}

WIDE_INLINE wide wide_load_row(const float *from) {
    return _mm512_broadcast_f32x4(_mm_loadu_ps(from));
}

#define WIDE_SPREAD(rows, column) _mm512_permute_ps((rows), (column)*0x55)

WIDE_INLINE void wide_store_last(float *to, wide rows) {
    _mm512_mask_storeu_ps(to, 0x0fff, rows);
}

#endif
