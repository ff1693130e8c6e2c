#include "rig/extent.h"

#include <math.h>

const extent *extent_measure(arena *memory, const skeleton *bones, const take_frames *frames) {
    extent *extents = ARENA_NEW(memory, extent, bones->joint_count);
    for (uint32_t joint = 0; joint < bones->joint_count; joint++) {
        for (int i = 0; i < RIG_PROPERTY_COUNT * 4; i++) {
            float lowest = INFINITY;
            float highest = -INFINITY;
            for (uint32_t frame = 0; frame < frames->count; frame++) {
                float value = frames->items[frame].joints[joint].values[i / 4][i % 4];
                lowest = value < lowest ? value : lowest;
                highest = value > highest ? value : highest;
            }
            float middle = (lowest + highest) / 2;
            extents[joint].middle.values[i / 4][i % 4] = middle;
            extents[joint].radii[i / 4] =
                fmaxf(extents[joint].radii[i / 4], fmaxf(highest - middle, middle - lowest));
        }
    }
    return extents;
}

bool extent_moves(const extent *range, const skeleton_joint *joint, rig_property property, float noise) {
    return range->radii[property] * joint->levers[property] > noise;
}
