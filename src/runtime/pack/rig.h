/// The part of a pack that poses are made from: its skeleton, its layers' masks and its clips' keys.
#ifndef FEINT_PACK_RIG_H
#define FEINT_PACK_RIG_H

#include "feint/base.h"

typedef struct rig {
    uint32_t joint_count, clip_count, layer_count;
} rig;

/// Checks baked bytes, aligned to 64, and points `opened` into them.
feint_status rig_open(rig *opened, const void *bytes, size_t size, feint_error *error);

const char *rig_joint_name(const rig *skeleton, uint32_t joint);
uint32_t rig_joint_parent(const rig *skeleton, uint32_t joint);

/// Whether a clip has any root motion.
bool rig_clip_moves(const rig *skeleton, uint32_t clip);

#endif
