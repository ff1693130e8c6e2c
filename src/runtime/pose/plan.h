/// Samples, worked out once into what every lane needs: frames, fractions and final weights.
#ifndef FEINT_POSE_PLAN_H
#define FEINT_POSE_PLAN_H

#include "base/wide.h"
#include "feint/pose.h"
#include "pack/rig.h"

/// A place in a clip: part of the way from a frame to the next.
typedef struct clip_place {
    uint32_t frame;
    float fraction; ///< 0 to 1.
} clip_place;

typedef struct cursor {
    const rig_track *tracks;
    clip_place place;
    wide_ratio ratio; ///< The fraction, for 16-bit keys.
    float weight;
} cursor;

/// A layer after the base one. Unless it is additive, the weights of its cursors sum to 1.
typedef struct overlay {
    const rig_layer *layer;
    const cursor *cursors;
    uint32_t count;
    float cover; ///< How far it covers the pose beneath, where its mask is 1.
} overlay;

typedef struct pose_plan {
    uint32_t base_count; ///< The base layer's cursors come first. There is at least one.
    uint32_t overlay_count;
    cursor cursors[FEINT_MAX_SAMPLES + 1];
    overlay overlays[FEINT_MAX_SAMPLES];
} pose_plan;

/// The place of a time that is from the first of `times` to just short of the last.
clip_place plan_search(const feint_time *times, uint32_t count, feint_time time);

/// `time` is clamped to the clip, which is not a bare timeline.
static inline clip_place plan_place(const rig *skeleton, const rig_clip *clip, feint_time time) {
    if (time >= clip->length || clip->length == 0) {
        return (clip_place){clip->frame_count - 2, 1};
    }
    time = time > 0 ? time : 0;
    if (clip->times != FEINT_NONE) {
        return plan_search(skeleton->times + clip->times, clip->frame_count, time);
    }
    // A double has bits to spare over the longest clip, so this stays short of the last frame.
    double frames = (double)time * (clip->frame_count - 1) / (double)clip->length;
    uint32_t frame = (uint32_t)frames;
    return (clip_place){frame, (float)(frames - frame)};
}

void plan_make(pose_plan *plan, const rig *skeleton, const feint_sample *samples, uint32_t count);

/// A cursor on the first frame of a set of tracks.
static inline cursor plan_start(const rig_track *tracks, float weight) {
    return (cursor){.tracks = tracks, .ratio = {RIG_KEY_WEIGHT, 0}, .weight = weight};
}

#endif
