/// The kernel's first half: one property of WIDE_LANES joints, from keys to its blend over every layer.
/// `property` is a constant wherever these are inlined. A rotation may have any length.
#ifndef FEINT_POSE_KERNEL_BLEND_H
#define FEINT_POSE_KERNEL_BLEND_H

#include "base/wide_vector.h"
#include "pose/plan.h"

/// Which WIDE_LANES lanes of a rig are being worked on.
typedef struct slice {
    const rig *skeleton;
    size_t group;
    size_t lane; ///< The first, within the group.
} slice;

WIDE_INLINE wide4 load_rows(const float *rows, size_t width, rig_property property) {
    return (wide4){wide_load(rows), wide_load(rows + width), wide_load(rows + 2 * width),
                   property == RIG_ROTATION ? wide_load(rows + 3 * width) : wide_set(0)};
}

WIDE_INLINE wide4 mix_keys(const int16_t *rows, size_t width, wide_ratio ratio, rig_property property) {
    const int16_t *next = rows + rig_components(property) * width;
    return (wide4){
        wide_mix_keys(rows, next, ratio),
        wide_mix_keys(rows + width, next + width, ratio),
        wide_mix_keys(rows + 2 * width, next + 2 * width, ratio),
        property == RIG_ROTATION ? wide_mix_keys(rows + 3 * width, next + 3 * width, ratio) : wide_set(0),
    };
}

WIDE_INLINE wide4 mix_fine_keys(const float *rows, size_t width, float fraction, rig_property property) {
    const float *next = rows + rig_components(property) * width;
    return wide4_add(wide4_scale(load_rows(rows, width, property), wide_set(1 - fraction)),
                     wide4_scale(load_rows(next, width, property), wide_set(fraction)));
}

WIDE_INLINE const rig_track *track_of(slice at, const rig_track *tracks, rig_property property) {
    return &tracks[at.group * RIG_PROPERTY_COUNT + property];
}

WIDE_INLINE wide4 load_base(slice at, const rig_track *track, rig_property property) {
    return load_rows(at.skeleton->floats + track->base + at.lane, RIG_GROUP_LANES, property);
}

WIDE_INLINE wide4 sample_track(slice at, const cursor *from, rig_property property) {
    const rig_track *track = track_of(at, from->tracks, property);
    wide4 base = load_base(at, track, property);
    // Whether or not a narrow slice skips the keys, the bits agree: the baker writes no -0 in a base.
    uint32_t moving = (uint32_t)track->moving >> at.lane & ((1U << WIDE_LANES) - 1);
    if (!moving) {
        return base;
    }
    size_t width = track->width;
    size_t first = track->keys + at.lane + width * rig_components(property) * from->place.frame;
    wide_mask mask = wide_mask_of(moving);
    if (track->is_fine) {
        wide4 change = mix_fine_keys(at.skeleton->floats + first, width, from->place.fraction, property);
        return wide4_add(base, wide4_keep(change, mask));
    }
    wide4 change = wide4_keep(mix_keys(at.skeleton->keys + first, width, from->ratio, property), mask);
    return wide4_add(base, property == RIG_ROTATION ? change : wide4_scale(change, wide_set(track->step)));
}

WIDE_INLINE wide4 weigh(wide4 value, wide weight, rig_property property) {
    return wide4_scale(value, property == RIG_ROTATION ? wide4_factor_to(value, weight) : weight);
}

/// A rotation joins the sum by the shorter way round.
WIDE_INLINE wide4 add_weighed(wide4 sum, wide4 value, wide weight, rig_property property) {
    if (property == RIG_ROTATION) {
        weight = wide_flip(wide4_factor_to(value, weight), wide4_dot(sum, value));
    }
    return wide4_add(sum, wide4_scale(value, weight));
}

WIDE_INLINE wide4 blend_cursors(slice at, const cursor *cursors, uint32_t count, rig_property property) {
    wide4 sum = sample_track(at, cursors, property);
    if (count > 1) {
        sum = weigh(sum, wide_set(cursors->weight), property);
        for (const cursor *next = cursors + 1; next < cursors + count; next++) {
            sum = add_weighed(sum, sample_track(at, next, property), wide_set(next->weight), property);
        }
    }
    return sum;
}

WIDE_INLINE wide4 cover_with(wide4 under, wide4 over, wide amount, rig_property property) {
    return add_weighed(weigh(under, wide_subtract(wide_set(1), amount), property), over, amount, property);
}

/// Adds part of a clip's change since its first frame.
WIDE_INLINE wide4 add_change(slice at, wide4 pose, const cursor *from, wide amount, rig_property property) {
    cursor start = plan_start(from->tracks, 1);
    wide4 undo = wide4_scale(sample_track(at, &start, property), wide_set(-1));
    wide4 now = sample_track(at, from, property);
    if (property != RIG_ROTATION) {
        return wide4_add(pose, wide4_scale(wide4_add(now, undo), amount));
    }
    undo.w = wide_subtract(wide_set(0), undo.w);
    wide4 change = wide4_rotate(weigh(undo, wide_set(1), property), now);
    wide4 none = {wide_set(0), wide_set(0), wide_set(0), wide_set(1)};
    return weigh(wide4_rotate(pose, cover_with(none, change, amount, property)), wide_set(1), property);
}

WIDE_INLINE wide4 apply_overlay(slice at, wide4 pose, const overlay *over, rig_property property) {
    wide mask = wide_load(at.skeleton->floats + over->layer->mask + at.group * RIG_GROUP_LANES + at.lane);
    if (!over->layer->is_additive) {
        wide4 blend = blend_cursors(at, over->cursors, over->count, property);
        return cover_with(pose, blend, wide_multiply(mask, wide_set(over->cover)), property);
    }
    for (const cursor *next = over->cursors; next < over->cursors + over->count; next++) {
        pose = add_change(at, pose, next, wide_multiply(mask, wide_set(next->weight)), property);
    }
    return pose;
}

WIDE_INLINE wide4 blend_property(slice at, const pose_plan *plan, rig_property property) {
    if (!at.skeleton->groups[at.group].varies[property]) {
        return load_base(at, track_of(at, at.skeleton->tracks, property), property);
    }
    wide4 pose = blend_cursors(at, plan->cursors, plan->base_count, property);
    for (uint32_t i = 0; i < plan->overlay_count; i++) {
        pose = apply_overlay(at, pose, &plan->overlays[i], property);
    }
    return pose;
}

#endif
