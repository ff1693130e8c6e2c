#include "stage/hunt/detail/match.h"

#define RANGE 40.0f

/// A third of a kick is left when the next round is ready, so held fire climbs and paced fire does not.
#define KICK 0.08f
#define SETTLING 0.95f

feint_vec3 hunter_aim(const hunt_hunter *hunter) {
    return space_unit(space_above(hunter->gaze, hunter->recoil), hunter->gaze);
}

/// How far a ray of length 1 goes to the side of a cylinder; infinite if it misses.
static float distance_to(bulk shape, feint_vec3 from, feint_vec3 way) {
    float entry = floor_meeting(from, way, shape.feet, shape.radius);
    float middle = floor_dot(floor_between(from, shape.feet), way) / floor_dot(way, way);
    if (!isfinite(entry)) {
        return INFINITY;
    }
    // A shot may also come down through the top.
    float at_entry = from.y + way.y * entry - shape.feet.y;
    float at_exit = from.y + way.y * (2 * middle - entry) - shape.feet.y;
    return fminf(at_entry, at_exit) <= shape.height && fmaxf(at_entry, at_exit) >= 0 ? entry : INFINITY;
}

hunt_news hunter_trace(const house *home, const hunt_state *state, uint32_t index,
                       const hunt_mimic *targets) {
    feint_vec3 from = hunter_eyes(&state->hunters[index]);
    feint_vec3 way = hunter_aim(&state->hunters[index]);
    feint_level_hit first;
    if (!feint_level_cast(home->level, from, space_along(from, way, RANGE), &first)) {
        first = (feint_level_hit){.distance = RANGE, .obstacle = FEINT_NONE};
    }
    hunt_news shot = {first.obstacle == FEINT_NONE ? HUNT_MISSED : HUNT_HIT_FURNITURE, from, index,
                      FEINT_NONE, first.obstacle};
    for (uint32_t i = 0; i < state->mimic_count; i++) {
        const hunt_mimic *mimic = &targets[i];
        float distance = INFINITY;
        if (mimic->stage == HUNT_AWAKE) {
            distance = distance_to(bulk_of_mimic(home, mimic), from, way);
        } else if (mimic->stage == HUNT_POSSESSED && mimic->piece == shot.piece) {
            distance = first.distance;
        }
        if (distance <= first.distance) {
            first.distance = distance;
            shot = (hunt_news){HUNT_HIT_MIMIC, from, index, i, mimic->piece};
        }
    }
    shot.position = space_along(from, way, first.distance);
    return shot;
}

void weapon_rewind(const hunt *match, uint32_t lag, hunt_mimic *targets) {
    const hunt_state *state = &match->state;
    lag = lag < HUNT_MOST_LAG ? lag : HUNT_MOST_LAG;
    const hunt_mimic *then = match->past[(state->ticks > lag ? state->ticks - lag : 0) % (HUNT_MOST_LAG + 1)];
    for (uint32_t i = 0; i < state->mimic_count; i++) {
        targets[i] = state->mimics[i];
        if (then[i].piece == targets[i].piece) {
            targets[i].position = then[i].position;
        }
    }
}

void weapon_land(hunt *match, hunt_news shot) {
    hunt_state *state = &match->state;
    mimics_stimulate(match, "gunfire", shot.hunter, FEINT_NONE, 1);
    if (state->winner != HUNT_UNDECIDED) {
        return;
    }
    if (shot.type == HUNT_HIT_MIMIC) {
        mimics_stimulate(match, "shot", shot.hunter, shot.mimic, state->shot_damage);
    } else if (shot.type == HUNT_HIT_FURNITURE) {
        state->ticks_left -= state->ticks_left < HUNT_PENALTY_TICKS ? state->ticks_left : HUNT_PENALTY_TICKS;
    }
}

bool weapon_work(const house *home, hunt_state *state, uint32_t hunter, const hunt_command *command,
                 const hunt_mimic *targets, hunt_news *deed) {
    hunt_hunter *self = &state->hunters[hunter];
    count_down(&self->shot_left);
    if (self->reload_left && --self->reload_left == 0) {
        self->rounds = HUNTER_MAGAZINE;
    }
    if (self->shot_left || self->reload_left) {
        return false;
    }
    if (command->shoot && self->rounds) {
        *deed = hunter_trace(home, state, hunter, targets);
        self->rounds--;
        self->shot_left = HUNTER_SHOT_TICKS;
        self->recoil += KICK;
    } else if (command->shoot || (command->reload && self->rounds < HUNTER_MAGAZINE)) {
        *deed = (hunt_news){HUNT_RELOADING, self->position, hunter, FEINT_NONE, FEINT_NONE};
        self->reload_left = HUNTER_RELOAD_TICKS;
    }
    return self->shot_left || self->reload_left;
}

void weapon_settle(hunt_hunter *hunter) {
    hunter->recoil = hunter->recoil > 1e-4f ? hunter->recoil * SETTLING : 0;
}
