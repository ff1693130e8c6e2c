/// The bytes of a rig: a header, then arrays of the records below. All is little-endian.
///
/// Joints are sampled side by side, a joint to a lane and 16 lanes to a group. Each block of 128 joints has
/// its own groups, in which the baker places them so that those which move together lie together.
#ifndef FEINT_PACK_RIG_FORMAT_H
#define FEINT_PACK_RIG_FORMAT_H

#include "feint/base.h"

enum {
    RIG_MAGIC = 0x31676972, ///< "rig1"
    RIG_ALIGNMENT = 64,
    RIG_MAX_JOINTS = 4096,
    RIG_MAX_CLIPS = UINT16_MAX,
    RIG_MAX_SECONDS = 3600,
    RIG_GROUP_LANES = 16,
    RIG_BLOCK_JOINTS = 128,
    RIG_NO_PARENT = UINT16_MAX,
    RIG_MATRIX_FLOATS = 16, ///< A stored matrix has a fourth row of zeros.
    RIG_MOTION_FLOATS = 3,  ///< X, Z and yaw.
    RIG_KEY_WEIGHT =
        -32768 ///< What the weights of two 16-bit keys sum to. Only its negative fits in 16 bits.
};

typedef enum rig_property {
    RIG_TRANSLATION,
    RIG_ROTATION,
    RIG_SCALE,
    RIG_PROPERTY_COUNT,
} rig_property;

typedef enum rig_section {
    RIG_JOINTS, ///< A rig_joint for each joint.
    RIG_LINKS,  ///< A rig_link for each joint.
    RIG_GROUPS, ///< A rig_group for each group.
    RIG_LAYERS,
    RIG_CLIPS,
    RIG_TRACKS, ///< Sets of a rig_track for each property of each group. The first set is the rest pose.
    RIG_TIMES,  ///< feint_time.
    RIG_FLOATS,
    RIG_KEYS, ///< int16_t.
    RIG_NAMES,
    RIG_SECTION_COUNT,
} rig_section;

typedef struct rig_header {
    uint32_t magic;
    uint32_t counts[RIG_SECTION_COUNT]; ///< The arrays follow in this order, each aligned to RIG_ALIGNMENT.
} rig_header;

typedef struct rig_joint {
    uint32_t name; ///< In the names.
    uint32_t node; ///< In the model that was baked.
} rig_joint;

typedef struct rig_link {
    uint16_t parent; ///< An earlier joint, or RIG_NO_PARENT.
    uint16_t cell;   ///< rig_cell of the joint's lane in its block.
    /// In the floats: the product of the still nodes between the joint and its parent, or above a top joint.
    /// Zero for none, which a top joint may not have.
    uint32_t bridge;
} rig_link;

typedef struct rig_group {
    uint8_t varies[RIG_PROPERTY_COUNT]; ///< Whether any clip takes a lane from its rest.
    uint8_t is_scaled;                  ///< Whether any lane's scale is ever other than 1.
} rig_group;

typedef struct rig_layer {
    uint32_t mask; ///< In the floats: one for each lane of each group.
    uint32_t is_additive;
} rig_layer;

typedef struct rig_clip {
    feint_time length;
    uint32_t frame_count; ///< Two or more; zero for a bare timeline.
    uint32_t tracks;      ///< The first of its set.
    uint32_t times;  ///< Each frame's, or FEINT_NONE if they are even. Two frames at one time make a step.
    uint32_t motion; ///< In the floats: each frame's root motion. FEINT_NONE if it has none.
} rig_clip;

/// One property of one group in one clip. A lane's value is its base plus, if it moves, `step` times the
/// mix of two frames' keys. A rotation has any length and so needs no step.
typedef struct rig_track {
    uint32_t base; ///< In the floats: a whole group's lanes of X, then of Y, and so on.
    /// Where lane 0's first key would lie. A frame is a row for each component, and a row holds only the
    /// `width` lanes from the first that moves to the last.
    uint32_t keys;
    float step;
    uint16_t moving; ///< A bit for each lane.
    uint8_t width;
    uint8_t is_fine; ///< Whether its keys are in the floats, because 16 bits would not do.
} rig_track;

static inline uint32_t rig_group_count(uint32_t joint_count) {
    return (joint_count + RIG_GROUP_LANES - 1) / RIG_GROUP_LANES;
}

static inline uint32_t rig_components(rig_property property) {
    return property == RIG_ROTATION ? 4 : 3;
}

enum {
    RIG_CELL_ROW_STRIDE = 4 * RIG_GROUP_LANES,
    RIG_GROUP_CELL_FLOATS = 3 * RIG_CELL_ROW_STRIDE,
};

/// Where, among a block's floats, the kernel leaves the first of a lane's three rows. It is the order that
/// takes fewest shuffles.
static inline uint32_t rig_cell(uint32_t lane) {
    return lane / RIG_GROUP_LANES * RIG_GROUP_CELL_FLOATS + lane % 4 * RIG_GROUP_LANES +
           lane % RIG_GROUP_LANES / 4 * 4;
}

size_t rig_record_size(rig_section section);

/// Writes where each array starts, and returns the size of the whole.
uint64_t rig_lay_out(const rig_header *header, uint64_t offsets[RIG_SECTION_COUNT]);

#endif
