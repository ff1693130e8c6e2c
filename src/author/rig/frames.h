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

/// @param frames_left  How many more frames the rig may have. Those used are taken from it.
feint_status frames_sample(arena *memory, const skeleton *bones, const take_reader *reader,
                           uint32_t *frames_left, take_frames *frames, feint_error *error);

#endif
