/// Resamples a take into frames that all its joints share, so that blending each frame into the next plays
/// it.
#ifndef FEINT_RIG_FRAMES_H
#define FEINT_RIG_FRAMES_H

#include "rig/skeleton.h"
#include "rig/take_reader.h"

/// The most frames times joints in one rig, which bounds the time and memory of baking it.
enum {
    FRAMES_MAX_JOINT_POSES = 1 << 23
};

typedef struct take_frame {
    feint_time time;
    joint_pose *joints; ///< Each rotation is on the same side as in the frame before.
    feint_root_motion motion;
} take_frame;

/// Two or more frames, from 0 to the take's length. Two at one time make a step.
typedef LIST(take_frame) take_frames;

/// Takes from what a rig has left of FRAMES_MAX_JOINT_POSES, or refuses the take that needs too much.
feint_status frames_spend(uint32_t *poses_left, uint64_t poses, const feint_take *take, feint_error *error);

feint_status frames_sample(arena *memory, const skeleton *bones, const take_reader *reader,
                           uint32_t *poses_left, take_frames *frames, feint_error *error);

#endif
