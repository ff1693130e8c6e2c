/// The kernel's second half. Blended lanes become each joint's three rows, in a block's cells; then the
/// joints are taken parents first, with a wide holding as many rows of one matrix as it can.
#ifndef FEINT_POSE_KERNEL_HIERARCHY_H
#define FEINT_POSE_KERNEL_HIERARCHY_H

#include "pose/kernel_blend.h"

#include <string.h>

enum {
    MATRIX_WIDES = (12 + WIDE_LANES - 1) / WIDE_LANES,
    BLOCK_CELL_FLOATS = RIG_BLOCK_JOINTS / RIG_GROUP_LANES * RIG_GROUP_CELL_FLOATS,
};

typedef struct wide_matrix {
    wide rows[MATRIX_WIDES];
} wide_matrix;

WIDE_INLINE slice slice_at(const rig *skeleton, size_t lane) {
    return (slice){skeleton, lane / RIG_GROUP_LANES,
                   WIDE_LANES < RIG_GROUP_LANES ? lane % RIG_GROUP_LANES : 0};
}

WIDE_INLINE void store_cells(float *cells, slice at, size_t row, wide4 values) {
    size_t group = at.group % (RIG_BLOCK_JOINTS / RIG_GROUP_LANES);
    wide_store_rows(cells + group * RIG_GROUP_CELL_FLOATS + row * RIG_CELL_ROW_STRIDE + at.lane, values.x,
                    values.y, values.z, values.w);
}

WIDE_INLINE wide4 scale_columns(wide4 row, wide4 scale) {
    return (wide4){wide_multiply(row.x, scale.x), wide_multiply(row.y, scale.y),
                   wide_multiply(row.z, scale.z), row.w};
}

/// Leaves the local matrices of a slice's joints in their cells.
WIDE_INLINE void sample_matrices(slice at, const pose_plan *plan, float *cells) {
    wide4 q = blend_property(at, plan, RIG_ROTATION);
    // Dividing by the squared length normalises the rotation without a square root.
    wide two = wide_divide(wide_set(2), wide4_dot(q, q));
    wide one = wide_set(1);
    wide4 t = blend_property(at, plan, RIG_TRANSLATION);
    wide4 first = {wide_subtract(one, wide_multiply(two, wide_products_sum(q.y, q.y, q.z, q.z))),
                   wide_multiply(two, wide_products_difference(q.x, q.y, q.z, q.w)),
                   wide_multiply(two, wide_products_sum(q.x, q.z, q.y, q.w)), t.x};
    wide4 second = {wide_multiply(two, wide_products_sum(q.x, q.y, q.z, q.w)),
                    wide_subtract(one, wide_multiply(two, wide_products_sum(q.x, q.x, q.z, q.z))),
                    wide_multiply(two, wide_products_difference(q.y, q.z, q.x, q.w)), t.y};
    wide4 third = {wide_multiply(two, wide_products_difference(q.x, q.z, q.y, q.w)),
                   wide_multiply(two, wide_products_sum(q.y, q.z, q.x, q.w)),
                   wide_subtract(one, wide_multiply(two, wide_products_sum(q.x, q.x, q.y, q.y))), t.z};
    if (at.skeleton->groups[at.group].is_scaled) {
        wide4 scale = blend_property(at, plan, RIG_SCALE);
        first = scale_columns(first, scale);
        second = scale_columns(second, scale);
        third = scale_columns(third, scale);
    }
    store_cells(cells, at, 0, first);
    store_cells(cells, at, 1, second);
    store_cells(cells, at, 2, third);
}

/// Samples the lanes from `first` up to `end`, which are in one block.
static WIDE_TARGET void sample_lanes(const rig *skeleton, const pose_plan *plan, size_t first, size_t end,
                                     float *restrict cells) {
    for (size_t lane = first; lane < end; lane += WIDE_LANES) {
        sample_matrices(slice_at(skeleton, lane), plan, cells);
    }
}

/// `from` has a fourth row, which is ignored.
WIDE_INLINE wide_matrix load_matrix(const float *from) {
    wide_matrix matrix;
    WIDE_UNROLL for (size_t i = 0; i < MATRIX_WIDES; i++) {
        matrix.rows[i] = wide_load(from + i * WIDE_LANES);
    }
    return matrix;
}

WIDE_INLINE void store_matrix(feint_matrix *to, wide_matrix matrix) {
    float *floats = (float *)to;
    WIDE_UNROLL for (size_t i = 0; i + 1 < MATRIX_WIDES; i++) {
        wide_store(floats + i * WIDE_LANES, matrix.rows[i]);
    }
    wide_store_last(floats + (size_t)(MATRIX_WIDES - 1) * WIDE_LANES, matrix.rows[MATRIX_WIDES - 1]);
}

/// `left` times the matrix whose rows are `stride` floats apart.
WIDE_INLINE wide_matrix multiply_matrix(wide_matrix left, const float *right, size_t stride) {
    wide x = wide_load_row(right);
    wide y = wide_load_row(right + stride);
    wide z = wide_load_row(right + 2 * stride);
    WIDE_UNROLL for (size_t i = 0; i < MATRIX_WIDES; i++) {
        wide rows = left.rows[i];
        wide translation = wide_keep(rows, wide_mask_of(0x8888));
        left.rows[i] = wide_add(wide_products_sum(WIDE_SPREAD(rows, 0), x, WIDE_SPREAD(rows, 1), y),
                                wide_add(wide_multiply(WIDE_SPREAD(rows, 2), z), translation));
    }
    return left;
}

/// The space that a joint's local transform is in. `parent` is not read for a top joint.
WIDE_INLINE wide_matrix cross_bridge(const rig *skeleton, rig_link link, const wide_matrix *parent) {
    const float *bridge = skeleton->floats + link.bridge;
    if (link.parent == RIG_NO_PARENT) {
        return load_matrix(bridge);
    }
    return link.bridge ? multiply_matrix(*parent, bridge, 4) : *parent;
}

WIDE_INLINE size_t block_end(const rig *skeleton, size_t first) {
    return first + RIG_BLOCK_JOINTS < skeleton->joint_count ? first + RIG_BLOCK_JOINTS
                                                            : skeleton->joint_count;
}

static WIDE_TARGET void write_matrices(const rig *skeleton, const pose_plan *plan, feint_matrix *matrices) {
    _Alignas(RIG_ALIGNMENT) float cells[BLOCK_CELL_FLOATS];
    // Parents are read from here, as a load that spans two of the output's stores would have to wait for
    // both.
    wide_matrix done[RIG_BLOCK_JOINTS];
    const rig_link *links = skeleton->links;
    for (size_t first = 0; first < skeleton->joint_count; first += RIG_BLOCK_JOINTS) {
        size_t end = block_end(skeleton, first);
        sample_lanes(skeleton, plan, first, end, cells);
        for (size_t joint = first; joint < end; joint++) {
            rig_link link = links[joint];
            wide_matrix matrix;
            if (link.parent < first) {
                float parent[RIG_MATRIX_FLOATS] = {0};
                memcpy(parent, &matrices[link.parent], sizeof *matrices);
                matrix = load_matrix(parent);
                matrix = cross_bridge(skeleton, link, &matrix);
            } else if (link.bridge) {
                matrix = cross_bridge(skeleton, link, &done[link.parent % RIG_BLOCK_JOINTS]);
            } else {
                matrix = done[link.parent - first];
            }
            matrix = multiply_matrix(matrix, cells + link.cell, RIG_CELL_ROW_STRIDE);
            done[joint - first] = matrix;
            store_matrix(&matrices[joint], matrix);
        }
    }
}

static WIDE_TARGET feint_matrix joint_matrix(const rig *skeleton, const pose_plan *plan, uint32_t joint) {
    uint16_t chain[RIG_MAX_JOINTS];
    size_t depth = 0;
    for (uint32_t above = joint; above != RIG_NO_PARENT; above = skeleton->links[above].parent) {
        chain[depth++] = (uint16_t)above;
    }
    _Alignas(RIG_ALIGNMENT) float cells[BLOCK_CELL_FLOATS];
    bool is_sampled[RIG_MAX_JOINTS / RIG_GROUP_LANES] = {false};
    wide_matrix matrix = {{wide_set(0)}};
    while (depth--) {
        rig_link link = skeleton->links[chain[depth]];
        size_t block_start = chain[depth] - chain[depth] % (size_t)RIG_BLOCK_JOINTS;
        size_t group = block_start / RIG_GROUP_LANES + link.cell / (size_t)RIG_GROUP_CELL_FLOATS;
        if (!is_sampled[group]) {
            is_sampled[group] = true;
            sample_lanes(skeleton, plan, group * RIG_GROUP_LANES, (group + 1) * RIG_GROUP_LANES, cells);
        }
        matrix =
            multiply_matrix(cross_bridge(skeleton, link, &matrix), cells + link.cell, RIG_CELL_ROW_STRIDE);
    }
    feint_matrix result;
    store_matrix(&result, matrix);
    return result;
}

static WIDE_TARGET void write_transforms(const rig *skeleton, const pose_plan *plan,
                                         feint_transform *transforms) {
    _Alignas(RIG_ALIGNMENT) float cells[BLOCK_CELL_FLOATS];
    for (size_t first = 0; first < skeleton->joint_count; first += RIG_BLOCK_JOINTS) {
        size_t end = block_end(skeleton, first);
        for (size_t lane = first; lane < end; lane += WIDE_LANES) {
            slice at = slice_at(skeleton, lane);
            store_cells(cells, at, 0, blend_property(at, plan, RIG_TRANSLATION));
            store_cells(cells, at, 1,
                        weigh(blend_property(at, plan, RIG_ROTATION), wide_set(1), RIG_ROTATION));
            store_cells(cells, at, 2, blend_property(at, plan, RIG_SCALE));
        }
        for (size_t joint = first; joint < end; joint++) {
            const float *cell = cells + skeleton->links[joint].cell;
            memcpy(&transforms[joint].translation, cell, sizeof(feint_vec3));
            memcpy(&transforms[joint].rotation, cell + RIG_CELL_ROW_STRIDE, sizeof(feint_quat));
            memcpy(&transforms[joint].scale, cell + (size_t)2 * RIG_CELL_ROW_STRIDE, sizeof(feint_vec3));
        }
    }
}

#endif
