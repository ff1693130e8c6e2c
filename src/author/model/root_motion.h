/// Splits a take into the body's motion over the floor and the pose that is left.
#ifndef FEINT_MODEL_ROOT_MOTION_H
#define FEINT_MODEL_ROOT_MOTION_H

#include "feint/model.h"
#include "feint/pose.h"
#include "support/arena.h"

typedef struct root_lift root_lift;

/// NULL if the take has no root motion to lift from `root`, which may be FEINT_NONE.
const root_lift *root_lift_find(arena *memory, const feint_model *model, uint32_t take, uint32_t root);

/// Returns the body's motion at a time, zero at the take's start, and takes it out of `locals`, which
/// feint_model_sample has filled for that time. The motion times the pose left is the pose as authored.
feint_root_motion root_lift_apply(const root_lift *lift, double seconds, feint_transform *locals);

#endif
