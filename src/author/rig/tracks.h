/// Turns a take's frames into tracks, as small as the tolerance allows.
#ifndef FEINT_RIG_TRACKS_H
#define FEINT_RIG_TRACKS_H

#include "rig/extent.h"
#include "rig/rig_writer.h"

typedef struct track_encoder {
    rig_writer *writer;
    const skeleton *bones;
    const uint32_t *joint_of_lane;
    rig_group *groups; ///< Updated with what each set of tracks does to them.
} track_encoder;

/// Writes a set of tracks, and returns the index of its first.
uint32_t tracks_write(const track_encoder *encoder, const sampled_take *take);

#endif
