/// A world's events, kept from one step of some rules to the next, so that how often the world is shown in
/// between changes nothing.
#ifndef FEINT_STAGE_TAPE_H
#define FEINT_STAGE_TAPE_H

#include "feint/world.h"

/// Start it zeroed, and free `events` at the end.
typedef struct tape {
    feint_event *events; ///< Of the tick that is being shown or, once `is_reported`, of the one before.
    uint32_t count, capacity;
    bool is_reported;
} tape;

/// Brings the world to `now`, where a step begins, and reports all that has happened since the last.
feint_status tape_finish(tape *self, feint_world *world, feint_time now);

/// Brings the world `fraction` of the way through the tick that ends at `now`, unless it is past there.
feint_status tape_show(tape *self, feint_world *world, feint_time now, float fraction);

static inline void count_down(uint32_t *ticks) {
    *ticks -= *ticks > 0;
}

#endif
