/// Hunts with a person's commands. It is given one hunter's view and the plan of the house, and no more.
#ifndef FEINT_STAGE_HUNT_BOT_H
#define FEINT_STAGE_HUNT_BOT_H

#include "stage/hunt/hunt.h"

/// Something that it means to deal with.
typedef struct hunt_lead {
    hunt_sign sign;
    uint32_t left; ///< Ticks until it is forgotten.
} hunt_lead;

/// It holds no pointer, so it can be copied with the hunt's state.
typedef struct hunt_bot {
    uint64_t chance;
    uint32_t ticks;
    hunt_lead quarry, suspect;
    uint32_t aiming;                      ///< For how long it has had the quarry in sight.
    feint_vec3 wobble;                    ///< How far its aim is off.
    uint32_t lookout;                     ///< The one that it is making for, or FEINT_NONE.
    uint32_t watched;                     ///< For how long it has stood there.
    uint32_t visits[HOUSE_MOST_LOOKOUTS]; ///< When each was last searched by anyone; 0 for never.
    feint_vec3 goal, corner;
    uint32_t route_left; ///< Until it finds its way again.
} hunt_bot;

hunt_bot hunt_bot_start(uint64_t seed, uint32_t hunter);

/// Call it once before each step, with what hunt_look gives.
hunt_command hunt_bot_command(hunt_bot *bot, const house *home, const hunt_view *view);

#endif
