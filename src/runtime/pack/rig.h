/// The part of a pack that poses are made from: its skeleton, its layers' masks and its clips' keys.
#ifndef FEINT_PACK_RIG_H
#define FEINT_PACK_RIG_H

#include "pack/rig_format.h"

typedef struct rig {
    uint32_t joint_count, clip_count, layer_count;
    const rig_joint *joints;
    const rig_link *links;
    const rig_group *groups;
    const rig_layer *layers;
    const rig_clip *clips;
    const rig_track *tracks;
    const feint_time *times;
    const float *floats;
    const int16_t *keys;
    const char *names;
} rig;

/// Checks baked bytes, aligned to 64, and points `opened` into them.
feint_status rig_open(rig *opened, const void *bytes, size_t size, feint_error *error);

const char *rig_joint_name(const rig *skeleton, uint32_t joint);
uint32_t rig_joint_parent(const rig *skeleton, uint32_t joint);

/// Whether a clip has any root motion.
bool rig_clip_moves(const rig *skeleton, uint32_t clip);

#endif
