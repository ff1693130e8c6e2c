#include "stage/duel/detail/sight.h"

#include "stage/floor.h"

#define LUNGE_SPEED 6.5f

/// How long it supposes a wind-up lasts, until it has seen that one end.
#define USUAL_WINDUP 0.65f

/// For how long a blow is still to be feared after it starts.
#define USUAL_STRIKE 0.3f

sight sight_start(uint32_t delay) {
    sight self = {.delay = delay, .shortest_windup = USUAL_WINDUP};
    for (uint32_t i = 0; i < SIGHT_LESSONS; i++) {
        self.lessons[i].clip = FEINT_NONE;
    }
    return self;
}

bool glimpse_is_lunging(const glimpse *seen) {
    return floor_dot(seen->velocity, seen->facing) > LUNGE_SPEED;
}

static const glimpse *ago(const sight *self, uint32_t ticks) {
    return &self->glimpses[(self->looks > ticks ? self->looks - 1 - ticks : 0) % SIGHT_MEMORY];
}

static void learn(sight *self, const glimpse *before) {
    lesson *slot = &self->lessons[before->clip % SIGHT_LESSONS];
    if (before->clip != FEINT_NONE && slot->clip != before->clip) {
        *slot = (lesson){before->clip, before->offset, false};
    }
}

const glimpse *sight_look(sight *self, const duel_state *state) {
    const duel_boss *boss = &state->boss;
    self->glimpses[self->looks++ % SIGHT_MEMORY] =
        (glimpse){boss->position, boss->facing,  boss->velocity, boss->clip,
                  boss->pass,     boss->section, boss->offset,   boss->speed};
    const glimpse *seen = ago(self, self->delay);
    const glimpse *before = ago(self, self->delay + 1);
    lesson *slot = &self->lessons[seen->clip % SIGHT_LESSONS];
    self->windup = before->section == DUEL_WINDUP ? self->windup + 1.0f / DUEL_TICK_RATE : 0;
    if (seen->section == DUEL_STRIKE && before->section != DUEL_STRIKE) {
        *slot = (lesson){seen->clip, seen->offset, false};
        self->shortest_windup = within(self->windup > 0 ? self->windup : INFINITY, 0, self->shortest_windup);
    } else if (glimpse_is_lunging(seen) && !glimpse_is_lunging(before)) {
        learn(self, before);
    }
    slot->lunges |= slot->clip == seen->clip && glimpse_is_lunging(seen);
    // A blow that gives no such sign is learnt the hard way.
    if (state->player.health < self->health && !state->projectile_count && !state->ring_count &&
        boss->section == DUEL_OTHER_SECTION && !glimpse_is_lunging(ago(self, 0))) {
        learn(self, ago(self, 0));
    }
    self->health = state->player.health;
    return seen;
}

float sight_next_blow(const sight *self, const glimpse *seen) {
    const lesson *known = &self->lessons[seen->clip % SIGHT_LESSONS];
    bool is_known = known->clip == seen->clip;
    if (!(seen->speed > 0) || seen->section == DUEL_RECOVERY || (!is_known && seen->section != DUEL_WINDUP)) {
        return INFINITY;
    }
    float seconds = ((is_known ? known->offset : USUAL_WINDUP) - seen->offset) / seen->speed -
                    (float)self->delay / DUEL_TICK_RATE;
    return seconds > -USUAL_STRIKE || seen->section != DUEL_OTHER_SECTION ? seconds : INFINITY;
}

bool sight_expects_lunge(const sight *self, const glimpse *seen) {
    const lesson *known = &self->lessons[seen->clip % SIGHT_LESSONS];
    return known->clip == seen->clip && (known->lunges || seen->section == DUEL_OTHER_SECTION);
}
