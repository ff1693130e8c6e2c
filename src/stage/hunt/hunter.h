/// The rules that need no world, so that one who has only a copy of the state can foretell its own next tick.
#ifndef FEINT_STAGE_HUNT_HUNTER_H
#define FEINT_STAGE_HUNT_HUNTER_H

#include "stage/hunt/hunt.h"

typedef struct hunter_deeds {
    uint32_t count;
    hunt_news items[4]; ///< A footfall, a whistle, a ping, and a shot or a reload.
} hunter_deeds;

/// Carries out a command, changing that hunter alone. What its deeds do to others is left to the caller.
/// @param targets  The mimics where the hunter saw them.
hunter_deeds hunter_act(const house *home, hunt_state *state, uint32_t index, const hunt_command *command,
                        const hunt_mimic *targets);

/// The shot that this hunter would fire: what it would meet first, and where. Hunters do not hit one another.
hunt_news hunter_trace(const house *home, const hunt_state *state, uint32_t index, const hunt_mimic *targets);

/// As hunt_look and hunt_summarise.
hunt_view hunter_look(const house *home, const hunt_state *state, uint32_t index);
hunt_summary hunt_state_summary(const hunt_state *state);

#endif
