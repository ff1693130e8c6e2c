// What a bot knows of the boss: what it saw a reaction time ago, and what it has learnt from that.
#ifndef FEINT_STAGE_DUEL_SIGHT_H
#define FEINT_STAGE_DUEL_SIGHT_H

#include "stage/duel/duel.h"

enum {
    SIGHT_MEMORY = 32, ///< Ticks, and so more than any reaction time.
    SIGHT_LESSONS = 64,
};

/// The boss as it looks in one tick.
typedef struct glimpse {
    feint_vec3 position, facing, velocity;
    uint32_t clip, pass;
    duel_section section;
    float offset, speed;
} glimpse;

/// A blow has come this many seconds into this clip.
typedef struct lesson {
    uint32_t clip;
    float offset;
    bool lunges;
} lesson;

typedef struct sight {
    uint32_t delay; ///< Ticks.
    uint32_t looks;
    float health;                  ///< The player's, at the last look.
    float windup, shortest_windup; ///< Seconds: of the one that it is watching, and of any so far.
    glimpse glimpses[SIGHT_MEMORY];
    lesson lessons[SIGHT_LESSONS];
} sight;

sight sight_start(uint32_t delay);

/// Takes in this tick, and returns what has only now sunk in.
const glimpse *sight_look(sight *self, const duel_state *state);

/// Seconds from now until the blow that it expects from that glimpse: below zero if it is under way, and
/// infinite if it expects none.
float sight_next_blow(const sight *self, const glimpse *seen);

/// Whether that blow will carry the boss forward, so that backing away is no escape.
bool sight_expects_lunge(const sight *self, const glimpse *seen);

/// Whether the boss is coming on faster than anything walks.
bool glimpse_is_lunging(const glimpse *seen);

#endif
