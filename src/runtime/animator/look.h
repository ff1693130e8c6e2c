/// A head that tracks its target: a turn laid over the finished pose, shared among a few joints.
#ifndef FEINT_ANIMATOR_LOOK_H
#define FEINT_ANIMATOR_LOOK_H

#include "feint/pose.h"
#include "host/actors.h"
#include "pack/pack.h"

/// Degrees to the left and upward.
typedef struct look_angles {
    float yaw, pitch;
} look_angles;

/// As the last tick began, and as it ends.
typedef struct look {
    look_angles before, after;
} look;

bool look_is_sound(const look *self);

/// Turns for a tick toward an actor or, with none, back to the front.
void look_follow(look *self, const feint_pack *pack, const body *own, const actor *target, feint_time tick);

/// @param behind  How long before the tick's end.
look_angles look_at_time(const look *self, feint_time behind, feint_time tick);

/// The same turn, on each form of pose.
void look_turn_model(const feint_pack *pack, look_angles turn, feint_matrix *matrices);
void look_turn_local(const feint_pack *pack, look_angles turn, const feint_sample *samples, uint32_t count,
                     feint_transform *transforms);
feint_matrix look_joint(const feint_pack *pack, look_angles turn, const feint_sample *samples, uint32_t count,
                        uint32_t joint);

#endif
