/// Chooses the times at which an FBX take's curves are read.
#ifndef FEINT_MODEL_ASSIMP_FBX_TIMES_H
#define FEINT_MODEL_ASSIMP_FBX_TIMES_H

#include "model/assimp/fbx_file.h"

typedef struct fbx_clock {
    importer *import;
    const fbx_stack *stack;
    double length;
    double rate; ///< Frames a second; a usual number if the file states none.
    /// Some curve has a key on each frame and no others. Keys that the rest have between frames are then an
    /// exporter's, added to steer Euler angles, and would multiply the frames of every joint in a clip.
    bool is_baked;
} fbx_clock;

fbx_clock fbx_clock_of(importer *import, const fbx_stack *stack, const take_draft *take);

/// When a track changes course, in seconds from the take's start. Empty if it keeps still.
/// @param node  Its node's name, for errors.
timeline fbx_track_times(const fbx_clock *clock, const fbx_track *track, const char *node);

/// The times of both, in order and once each. It may be one of the two.
timeline timeline_merge(importer *import, timeline a, timeline b);

#endif
