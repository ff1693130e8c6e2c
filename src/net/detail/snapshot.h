// What one player is told of a hunt. Every scene is made from these, on the host too.
#ifndef FEINT_NET_SNAPSHOT_H
#define FEINT_NET_SNAPSHOT_H

#include "net/session.h"
#include "stage/hunt/hunter.h"

#define FIGURE_MOST_SAMPLES 8

/// How a mimic looks.
typedef struct figure {
    float heading;
    uint32_t sample_count;
    feint_sample samples[FIGURE_MOST_SAMPLES];
} figure;

typedef struct snapshot {
    uint32_t clock; ///< The host's ticks, which run on from one round to the next.
    uint32_t round;
    uint32_t obeyed; ///< The number of this player's last command that the host has carried out.
    bool is_waiting; ///< For players, before the hunt starts.

    /// A mimic that the player may not know of is HUNT_FALLEN_APART, and its piece honest. Health and shield
    /// are from 0 to 1.
    hunt_state state;
    figure figures[HUNT_MOST_MIMICS];
} snapshot;

/// Who has each hunter. A bot's name is empty.
typedef struct roster {
    char names[HUNT_MOST_HUNTERS][SESSION_NAME_SIZE];
} roster;

/// Fills `state` and `figures`.
/// @param opening  The state as the hunt began.
/// @param viewer   A hunter, or FEINT_NONE.
void snapshot_take(snapshot *self, const house *home, const hunt *match, const hunt_state *opening,
                   uint32_t viewer);

/// Whether this hunter may be told.
bool snapshot_admits(const house *home, const hunt_state *state, uint32_t viewer, const hunt_news *news);

static inline const feint_pack *pack_of_piece(const house *home, uint32_t piece) {
    return home->kinds[home->pieces[piece].kind].pack;
}

#endif
