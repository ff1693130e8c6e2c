/// The wide type in NEON, on 64-bit Arm.
#ifndef FEINT_BASE_WIDE_NEON_H
#define FEINT_BASE_WIDE_NEON_H

#include "base/wide.h"

#include <arm_neon.h>

#define WIDE_LANES 4
#define WIDE_TARGET

typedef float32x4_t wide;
typedef uint32x4_t wide_mask;

WIDE_INLINE wide wide_set(float value) {
    return vdupq_n_f32(value);
}

WIDE_INLINE wide wide_load(const float *from) {
    return vld1q_f32(from);
}

WIDE_INLINE void wide_store(float *to, wide value) {
    vst1q_f32(to, value);
}

WIDE_INLINE wide wide_add(wide a, wide b) {
    return vaddq_f32(a, b);
}

WIDE_INLINE wide wide_subtract(wide a, wide b) {
    return vsubq_f32(a, b);
}

WIDE_INLINE wide wide_multiply(wide a, wide b) {
    return vmulq_f32(a, b);
}

WIDE_INLINE wide wide_divide(wide a, wide b) {
    return vdivq_f32(a, b);
}

WIDE_INLINE wide wide_square_root(wide value) {
    return vsqrtq_f32(value);
}

WIDE_INLINE wide wide_flip(wide value, wide sign) {
    uint32x4_t bit = vandq_u32(vreinterpretq_u32_f32(sign), vdupq_n_u32(UINT32_C(1) << 31));
    return vreinterpretq_f32_u32(veorq_u32(vreinterpretq_u32_f32(value), bit));
}

WIDE_INLINE wide_mask wide_mask_of(uint32_t bits) {
    static const uint32_t each[WIDE_LANES] = {1, 2, 4, 8};
    return vtstq_u32(vdupq_n_u32(bits), vld1q_u32(each));
}

WIDE_INLINE wide wide_keep(wide value, wide_mask mask) {
    return vreinterpretq_f32_u32(vandq_u32(vreinterpretq_u32_f32(value), mask));
}

WIDE_INLINE wide wide_mix_keys(const int16_t *first, const int16_t *second, wide_ratio ratio) {
    return vcvtq_f32_s32(
        vmlal_n_s16(vmull_n_s16(vld1_s16(first), ratio.first), vld1_s16(second), ratio.second));
}

WIDE_INLINE void wide_store_rows(float *to, wide x, wide y, wide z, wide w) {
    float32x4x2_t xz = vzipq_f32(x, z);
    float32x4x2_t yw = vzipq_f32(y, w);
    wide_store(to, vzip1q_f32(xz.val[0], yw.val[0]));
    wide_store(to + WIDE_ROW_STRIDE, vzip2q_f32(xz.val[0], yw.val[0]));
    wide_store(to + 2 * WIDE_ROW_STRIDE, vzip1q_f32(xz.val[1], yw.val[1]));
    wide_store(to + 3 * WIDE_ROW_STRIDE, vzip2q_f32(xz.val[1], yw.val[1]));
}

WIDE_INLINE wide wide_load_row(const float *from) {
    return wide_load(from);
}

#define WIDE_SPREAD(rows, column) vdupq_laneq_f32((rows), (column))

WIDE_INLINE void wide_store_last(float *to, wide rows) {
    wide_store(to, rows);
}

#endif
