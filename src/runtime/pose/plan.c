#include "pose/plan.h"

/// Weights that were meant to sum to 1 fall short of it by no more than this.
#define ROUNDING 1e-5f

/// A sample with less weight changes nothing, and would bring in subnormal numbers, which are slow.
#define LEAST_WEIGHT 1e-10f

clip_place plan_search(const feint_time *times, uint32_t count, feint_time time) {
    uint32_t before = 0;
    uint32_t after = count - 1;
    while (after - before > 1) {
        uint32_t middle = before + (after - before) / 2;
        bool has_passed = times[middle] <= time;
        before = has_passed ? middle : before;
        after = has_passed ? after : middle;
    }
    return (clip_place){before, (float)(time - times[before]) / (float)(times[after] - times[before])};
}

/// Adds a cursor for each sample that counts, from `*next` to the end of a layer, and sums their weights.
static inline float add_layer(cursor **end, const rig *skeleton, const feint_sample **next,
                              const feint_sample *samples_end, uint32_t layer) {
    float total = 0;
    for (; *next != samples_end && (*next)->layer == layer; ++*next) {
        const feint_sample *sample = *next;
        const rig_clip *clip = &skeleton->clips[sample->clip];
        if (sample->weight > LEAST_WEIGHT && clip->frame_count) {
            clip_place place = plan_place(skeleton, clip, sample->time);
            int32_t second = (int32_t)(place.fraction * RIG_KEY_WEIGHT - 0.5f);
            wide_ratio ratio = {(int16_t)(RIG_KEY_WEIGHT - second), (int16_t)second};
            *(*end)++ = (cursor){skeleton->tracks + clip->tracks, place, ratio, sample->weight};
            total += sample->weight;
        }
    }
    return total;
}

static void share_out(cursor *first, const cursor *end, float total) {
    for (cursor *each = first; each < end; each++) {
        each->weight /= total;
    }
}

void plan_make(pose_plan *plan, const rig *skeleton, const feint_sample *samples, uint32_t count) {
    const feint_sample *samples_end = count ? samples + count : samples;
    cursor *end = plan->cursors;
    float total = add_layer(&end, skeleton, &samples, samples_end, 0);
    if (total < 1 - ROUNDING) {
        *end++ = plan_start(skeleton->tracks, 1 - total);
    } else if (total != 1) {
        share_out(plan->cursors, end, total);
    }
    plan->base_count = (uint32_t)(end - plan->cursors);
    plan->overlay_count = 0;
    while (samples != samples_end) {
        const rig_layer *layer = &skeleton->layers[samples->layer];
        cursor *first = end;
        total = add_layer(&end, skeleton, &samples, samples_end, samples->layer);
        if (!layer->is_additive) {
            share_out(first, end, total);
        }
        if (end > first) {
            plan->overlays[plan->overlay_count++] =
                (overlay){layer, first, (uint32_t)(end - first), total < 1 ? total : 1};
        }
    }
}
