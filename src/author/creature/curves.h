/// What a clip's `tracks` say about one role or part: a curve for each way in which it moves.
#ifndef FEINT_CREATURE_CURVES_H
#define FEINT_CREATURE_CURVES_H

#include "creature/baker.h"

enum {
    CURVE_FRAME_RATE = 60
};

typedef enum curve_kind {
    CURVE_PITCH,
    CURVE_YAW,
    CURVE_ROLL,
    CURVE_X,
    CURVE_Y,
    CURVE_Z,
    CURVE_OUT,
    CURVE_SCALE,
    CURVE_COUNT
} curve_kind;

typedef struct curve {
    uint32_t count; ///< Zero if it is not keyed.
    double *times;  ///< Seconds, rising.
    float *values;
    float vary, lag;
    bool mirrors;
} curve;

/// Reads a track into `curves`, which start zeroed. A mistake is reported.
void curves_read(baker *self, const clip *within, const datum *track, curve curves[CURVE_COUNT]);

/// Eases from each key to the next, and holds the first and the last.
float curve_value(const curve *keys, double seconds);

#endif
