/// A vector or a quaternion in each lane. One of the wide_*.h headers comes before this.
#ifndef FEINT_BASE_WIDE_VECTOR_H
#define FEINT_BASE_WIDE_VECTOR_H

/// Where it holds three components, the compiler drops the work on `w`.
typedef struct wide4 {
    wide x, y, z, w;
} wide4;

WIDE_INLINE wide4 wide4_add(wide4 a, wide4 b) {
    return (wide4){wide_add(a.x, b.x), wide_add(a.y, b.y), wide_add(a.z, b.z), wide_add(a.w, b.w)};
}

WIDE_INLINE wide4 wide4_scale(wide4 v, wide factor) {
    return (wide4){wide_multiply(v.x, factor), wide_multiply(v.y, factor), wide_multiply(v.z, factor),
                   wide_multiply(v.w, factor)};
}

WIDE_INLINE wide4 wide4_keep(wide4 v, wide_mask mask) {
    return (wide4){wide_keep(v.x, mask), wide_keep(v.y, mask), wide_keep(v.z, mask), wide_keep(v.w, mask)};
}

/// `a * b + c * d`.
WIDE_INLINE wide wide_products_sum(wide a, wide b, wide c, wide d) {
    return wide_add(wide_multiply(a, b), wide_multiply(c, d));
}

/// `a * b - c * d`.
WIDE_INLINE wide wide_products_difference(wide a, wide b, wide c, wide d) {
    return wide_subtract(wide_multiply(a, b), wide_multiply(c, d));
}

WIDE_INLINE wide wide4_dot(wide4 a, wide4 b) {
    return wide_add(wide_products_sum(a.x, b.x, a.y, b.y), wide_products_sum(a.z, b.z, a.w, b.w));
}

/// The factor that brings `v` to a length.
WIDE_INLINE wide wide4_factor_to(wide4 v, wide length) {
    return wide_divide(length, wide_square_root(wide4_dot(v, v)));
}

/// Applies rotation `b`, then `a`.
WIDE_INLINE wide4 wide4_rotate(wide4 a, wide4 b) {
    return (wide4){
        wide_add(wide_products_sum(a.w, b.x, a.x, b.w), wide_products_difference(a.y, b.z, a.z, b.y)),
        wide_add(wide_products_sum(a.w, b.y, a.y, b.w), wide_products_difference(a.z, b.x, a.x, b.z)),
        wide_add(wide_products_sum(a.w, b.z, a.z, b.w), wide_products_difference(a.x, b.y, a.y, b.x)),
        wide_subtract(wide_products_difference(a.w, b.w, a.x, b.x), wide_products_sum(a.y, b.y, a.z, b.z)),
    };
}

#endif
