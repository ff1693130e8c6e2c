/// The wide type in AVX2.
#ifndef FEINT_BASE_WIDE_AVX2_H
#define FEINT_BASE_WIDE_AVX2_H

#include "base/wide.h"

#include <immintrin.h>

#define WIDE_LANES 8
#define WIDE_TARGET WIDE_USES("avx2")

typedef __m256 wide;
typedef __m256 wide_mask;

WIDE_INLINE wide wide_set(float value) {
    return _mm256_set1_ps(value);
}

WIDE_INLINE wide wide_load(const float *from) {
    return _mm256_loadu_ps(from);
}

WIDE_INLINE void wide_store(float *to, wide value) {
    _mm256_storeu_ps(to, value);
}

WIDE_INLINE wide wide_add(wide a, wide b) {
    return _mm256_add_ps(a, b);
}

WIDE_INLINE wide wide_subtract(wide a, wide b) {
    return _mm256_sub_ps(a, b);
}

WIDE_INLINE wide wide_multiply(wide a, wide b) {
    return _mm256_mul_ps(a, b);
}

WIDE_INLINE wide wide_divide(wide a, wide b) {
    return _mm256_div_ps(a, b);
}

WIDE_INLINE wide wide_square_root(wide value) {
    return _mm256_sqrt_ps(value);
}

WIDE_INLINE wide wide_flip(wide value, wide sign) {
    return _mm256_xor_ps(value, _mm256_and_ps(sign, wide_set(-0.0f)));
}

WIDE_INLINE wide_mask wide_mask_of(uint32_t bits) {
    __m256i each = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    __m256i chosen = _mm256_and_si256(_mm256_set1_epi32((int)bits), each);
    return _mm256_castsi256_ps(_mm256_cmpeq_epi32(chosen, each));
}

WIDE_INLINE wide wide_keep(wide value, wide_mask mask) {
    return _mm256_and_ps(value, mask);
}

WIDE_INLINE wide wide_mix_keys(const int16_t *first, const int16_t *second, wide_ratio ratio) {
    __m256d firsts = _mm256_castsi256_pd(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)first)));
    __m256d seconds = _mm256_castsi256_pd(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)second)));
    __m256i fours = _mm256_castpd_si256(_mm256_shuffle_pd(firsts, seconds, 0xc));
    __m128i interleave = _mm_setr_epi8(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
    __m256i pairs = _mm256_shuffle_epi8(fours, _mm256_broadcastsi128_si256(interleave));
    return _mm256_cvtepi32_ps(_mm256_madd_epi16(pairs, _mm256_set1_epi32(wide_ratio_bits(ratio))));
}

WIDE_INLINE void wide_store_rows(float *to, wide x, wide y, wide z, wide w) {
    wide xy_low = _mm256_unpacklo_ps(x, y);
    wide xy_high = _mm256_unpackhi_ps(x, y);
    wide zw_low = _mm256_unpacklo_ps(z, w);
    wide zw_high = _mm256_unpackhi_ps(z, w);
    wide_store(to, _mm256_shuffle_ps(xy_low, zw_low, 0x44));
    wide_store(to + WIDE_ROW_STRIDE, _mm256_shuffle_ps(xy_low, zw_low, 0xee));
    wide_store(to + 2 * WIDE_ROW_STRIDE, _mm256_shuffle_ps(xy_high, zw_high, 0x44));
    wide_store(to + 3 * WIDE_ROW_STRIDE, _mm256_shuffle_ps(xy_high, zw_high, 0xee));
}

WIDE_INLINE wide wide_load_row(const float *from) {
    return _mm256_broadcast_ps((const void *)from);
}

#define WIDE_SPREAD(rows, column) _mm256_permute_ps((rows), (column)*0x55)

WIDE_INLINE void wide_store_last(float *to, wide rows) {
    _mm_storeu_ps(to, _mm256_castps256_ps128(rows));
}

#endif
