#include "stage/hunt/detail/match.h"

#define RANGE 40.0f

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

/// Follows a shot to the first thing that it meets. Hunters do not hit one another.
static hunt_news trace(const hunt *match, uint32_t hunter) {
    const hunt_state *state = &match->state;
    feint_vec3 from = hunter_eyes(&state->hunters[hunter]);
    feint_vec3 way = state->hunters[hunter].gaze;
    feint_level_hit first;
    if (!feint_level_cast(match->home->level, from, space_along(from, way, RANGE), &first)) {
        first = (feint_level_hit){.distance = RANGE, .obstacle = FEINT_NONE};
    }
    hunt_news shot = {first.obstacle == FEINT_NONE ? HUNT_MISSED : HUNT_HIT_FURNITURE, from, hunter,
                      FEINT_NONE, first.obstacle};
    for (uint32_t i = 0; i < state->mimic_count; i++) {
        const hunt_mimic *mimic = &state->mimics[i];
        float distance = INFINITY;
        if (mimic->stage == HUNT_AWAKE) {
            distance = distance_to(bulk_of_mimic(match, mimic), from, way);
        } else if (mimic->stage == HUNT_POSSESSED && mimic->piece == shot.piece) {
            distance = first.distance;
        }
        if (distance <= first.distance) {
            first.distance = distance;
            shot = (hunt_news){HUNT_HIT_MIMIC, from, hunter, i, mimic->piece};
        }
    }
    shot.position = space_along(from, way, first.distance);
    return shot;
}

static void fire(hunt *match, uint32_t hunter) {
    hunt_state *state = &match->state;
    hunt_news shot = trace(match, hunter);
    match_tell(match, shot);
    mimics_stimulate(match, "gunfire", hunter, FEINT_NONE, 1);
    if (state->winner != HUNT_UNDECIDED) {
        return;
    }
    if (shot.type == HUNT_HIT_MIMIC) {
        mimics_stimulate(match, "shot", hunter, shot.mimic, state->shot_damage);
    } else if (shot.type == HUNT_HIT_FURNITURE) {
        state->ticks_left -= state->ticks_left < HUNT_PENALTY_TICKS ? state->ticks_left : HUNT_PENALTY_TICKS;
    }
}

void weapon_step(hunt *match, uint32_t hunter, const hunt_command *command) {
    hunt_hunter *self = &match->state.hunters[hunter];
    count_down(&self->shot_left);
    if (self->reload_left && --self->reload_left == 0) {
        self->rounds = HUNTER_MAGAZINE;
    }
    if (self->shot_left || self->reload_left) {
        return;
    }
    if (command->shoot && self->rounds) {
        self->rounds--;
        self->shot_left = HUNTER_SHOT_TICKS;
        fire(match, hunter);
    } else if (command->shoot || (command->reload && self->rounds < HUNTER_MAGAZINE)) {
        self->reload_left = HUNTER_RELOAD_TICKS;
        match_tell(match, (hunt_news){HUNT_RELOADING, self->position, hunter, FEINT_NONE, FEINT_NONE});
    }
}
