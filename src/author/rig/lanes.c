#include "rig/lanes.h"

#include <stdlib.h>

enum {
    /// What reading one more track is worth, in bytes a frame.
    TRACK_COST = 12,
    /// Bounds the search, which only ever improves on a fair first order.
    MOST_COMPARISONS = 1 << 24,
    BLOCK_GROUPS = RIG_BLOCK_JOINTS / RIG_GROUP_LANES,
};

/// Which lanes of a block move, for one property in one take.
typedef struct pattern {
    uint16_t moving[BLOCK_GROUPS];
    uint32_t frame_count;
    uint32_t lane_size;
} pattern;

typedef struct ranked_joint {
    uint64_t frames[RIG_PROPERTY_COUNT]; ///< Of all the takes in which the property moves.
    uint32_t joint;
} ranked_joint;

typedef struct arranger {
    const skeleton *bones;
    const sampled_take *takes;
    uint32_t take_count;
    pattern *patterns;
    uint32_t pattern_count;
} arranger;

uint32_t lanes_width(uint32_t moving) {
    return moving ? (uint32_t)(32 - __builtin_clz(moving) - __builtin_ctz(moving)) : 0;
}

static bool moves(const arranger *job, uint32_t take, uint32_t joint, rig_property property) {
    return extent_moves(&job->takes[take].extents[joint], &job->bones->joints[joint], property,
                        job->bones->tolerance * SKELETON_NOISE);
}

/// Scale and translation, which few joints have, gather at the front; then those that turn most often.
static int compare_ranks(const void *a, const void *b) {
    static const rig_property order[] = {RIG_SCALE, RIG_TRANSLATION, RIG_ROTATION};
    const ranked_joint *first = a;
    const ranked_joint *second = b;
    for (int i = 0; i < RIG_PROPERTY_COUNT; i++) {
        if (first->frames[order[i]] != second->frames[order[i]]) {
            return first->frames[order[i]] > second->frames[order[i]] ? -1 : 1;
        }
    }
    return (first->joint > second->joint) - (first->joint < second->joint);
}

static void rank_joints(const arranger *job, uint32_t first, uint32_t count, uint32_t *joints) {
    ranked_joint ranks[RIG_BLOCK_JOINTS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        ranks[i].joint = first + i;
        for (uint32_t take = 0; take < job->take_count; take++) {
            for (rig_property property = 0; property < RIG_PROPERTY_COUNT; property++) {
                ranks[i].frames[property] +=
                    moves(job, take, first + i, property) ? job->takes[take].frames.count : 0;
            }
        }
    }
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    for (uint32_t i = 0; i < count; i++) {
        joints[i] = ranks[i].joint;
    }
}

static void find_patterns(arranger *job, const uint32_t *joints, uint32_t count) {
    job->pattern_count = 0;
    for (uint32_t take = 0; take < job->take_count; take++) {
        for (rig_property property = 0; property < RIG_PROPERTY_COUNT; property++) {
            pattern found = {.frame_count = job->takes[take].frames.count,
                             .lane_size = rig_components(property) * (uint32_t)sizeof(int16_t)};
            bool any_moves = false;
            for (uint32_t lane = 0; lane < count; lane++) {
                if (moves(job, take, joints[lane], property)) {
                    found.moving[lane / RIG_GROUP_LANES] |= (uint16_t)(1U << lane % RIG_GROUP_LANES);
                    any_moves = true;
                }
            }
            if (any_moves) {
                job->patterns[job->pattern_count++] = found;
            }
        }
    }
}

static int64_t track_cost(const pattern *of, uint32_t lane) {
    uint32_t width = lanes_width(of->moving[lane / RIG_GROUP_LANES]);
    return (int64_t)of->frame_count * (width * of->lane_size + (width ? TRACK_COST : 0));
}

static int64_t cost_around(const pattern *of, uint32_t a, uint32_t b) {
    return track_cost(of, a) + (a / RIG_GROUP_LANES == b / RIG_GROUP_LANES ? 0 : track_cost(of, b));
}

/// Exchanges two lanes in every pattern, and returns what that saved.
static int64_t swap_lanes(const arranger *job, uint32_t a, uint32_t b) {
    int64_t saved = 0;
    for (pattern *each = job->patterns; each < job->patterns + job->pattern_count; each++) {
        uint16_t *first = &each->moving[a / RIG_GROUP_LANES];
        uint16_t *second = &each->moving[b / RIG_GROUP_LANES];
        if ((*first >> a % RIG_GROUP_LANES ^ *second >> b % RIG_GROUP_LANES) & 1) {
            saved += cost_around(each, a, b);
            *first ^= (uint16_t)(1U << a % RIG_GROUP_LANES);
            *second ^= (uint16_t)(1U << b % RIG_GROUP_LANES);
            saved -= cost_around(each, a, b);
        }
    }
    return saved;
}

static bool improve(const arranger *job, uint32_t *joints, uint32_t count) {
    bool has_improved = false;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            if (swap_lanes(job, a, b) > 0) {
                uint32_t joint = joints[a];
                joints[a] = joints[b];
                joints[b] = joint;
                has_improved = true;
            } else {
                swap_lanes(job, a, b);
            }
        }
    }
    return has_improved;
}

const uint32_t *lanes_arrange(arena *memory, const skeleton *bones, const sampled_take *takes,
                              uint32_t take_count) {
    uint32_t lane_count = rig_group_count(bones->joint_count) * RIG_GROUP_LANES;
    uint32_t *joints = ARENA_NEW(memory, uint32_t, lane_count);
    for (uint32_t lane = bones->joint_count; lane < lane_count; lane++) {
        joints[lane] = FEINT_NONE;
    }
    arranger job = {bones, takes, take_count,
                    ARENA_NEW(memory, pattern, (size_t)take_count * RIG_PROPERTY_COUNT), 0};
    for (uint32_t first = 0; first < bones->joint_count; first += RIG_BLOCK_JOINTS) {
        uint32_t left = bones->joint_count - first;
        uint32_t count = left < RIG_BLOCK_JOINTS ? left : RIG_BLOCK_JOINTS;
        rank_joints(&job, first, count, joints + first);
        find_patterns(&job, joints + first, count);
        uint64_t comparisons = (uint64_t)job.pattern_count * count * bones->joint_count / 2 + 1;
        uint64_t passes = MOST_COMPARISONS / comparisons;
        while (passes && improve(&job, joints + first, count)) {
            passes--;
        }
    }
    return joints;
}
