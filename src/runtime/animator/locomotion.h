/// Idle, walk and run, blended by how fast the body is walking.
/// Moving gaits share one phase, counted in steps, so their feet land together whatever their lengths.
#ifndef FEINT_ANIMATOR_LOCOMOTION_H
#define FEINT_ANIMATOR_LOCOMOTION_H

#include "feint/pose.h"
#include "host/events.h"
#include "pack/pack.h"

typedef struct locomotion {
    float pace; ///< Metres a second, smoothed.
    float rate; ///< Steps a second.
    double phase;
    feint_time at; ///< When it had that phase.
} locomotion;

bool locomotion_is_sound(const locomotion *self, const feint_pack *pack);

/// Follows the speed at which the body walked over the last tick.
void locomotion_follow(locomotion *self, float walked, feint_time tick);

/// The clip of the gait with the most weight, or FEINT_NONE.
uint32_t locomotion_lead(const locomotion *self, const feint_pack *pack);

/// Plays `[from, to)`. With `events`, the leading gait fires its markers.
void locomotion_play(locomotion *self, const feint_pack *pack, feint_time from, feint_time to,
                     event_sink *events);

/// When it next needs to be played, from `now` on.
feint_time locomotion_due(const locomotion *self, const feint_pack *pack, feint_time now);

/// Appends up to two samples that share `weight`.
void locomotion_sample(const locomotion *self, const feint_pack *pack, feint_time time, float weight,
                       feint_sample *samples, uint32_t *count);

#endif
