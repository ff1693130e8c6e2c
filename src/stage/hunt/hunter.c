#include "stage/hunt/detail/match.h"

#define WALKING_SPEED 3.0f
#define SPRINTING_SPEED 5.5f
#define JOSTLING_SPEED 0.8f
#define FOOTFALL_TICKS 20
#define PING_PAUSE_TICKS HUNT_TICK_RATE
#define REVIVED_HEALTH 50.0f

void hunter_enter(hunt *match, uint32_t index) {
    const house_spot *start = &match->home->starts[index];
    match->state.hunters[index] = (hunt_hunter){.position = start->position,
                                                .previous = start->position,
                                                .gaze = start->facing,
                                                .health = HUNTER_HEALTH,
                                                .rounds = HUNTER_MAGAZINE,
                                                .held_by = FEINT_NONE};
    feint_actor_definition actor = feint_actor_defaults();
    actor.kind = "hunter";
    actor.position = start->position;
    actor.radius = HUNTER_RADIUS;
    actor.height = HUNTER_HEIGHT;
    actor.gaze = start->facing;
    actor.view_angle = HUNTER_VIEW_ANGLE;
    match_check(match, feint_actor_add(match->world, &actor, &match->hunters[index]));
}

static hunt_news deed_at(hunt_news_type type, feint_vec3 position, uint32_t index) {
    return (hunt_news){type, position, index, FEINT_NONE, FEINT_NONE};
}

static void tell(hunt *match, hunt_news_type type, uint32_t index) {
    match_tell(match, deed_at(type, match->state.hunters[index].position, index));
}

static feint_vec3 step_aside(feint_vec3 position, feint_vec3 other, float radius, float speed) {
    float overlap = radius + HUNTER_RADIUS - space_distance(other, position);
    feint_vec3 away = floor_unit(floor_between(other, position), (feint_vec3){0, 0, 1});
    return floor_along(position, away, within(overlap, 0, speed * TICK_SECONDS));
}

/// Hunters give way to mimics, which never give way to them. Among themselves they drift apart more slowly
/// than they walk, so that none can block a door.
static feint_vec3 make_way(const house *home, const hunt_state *state, uint32_t index, feint_vec3 position) {
    for (const hunt_mimic *each = state->mimics; each < state->mimics + state->mimic_count; each++) {
        if (each->stage == HUNT_AWAKE) {
            position =
                step_aside(position, each->position, bulk_of_mimic(home, each).radius, SPRINTING_SPEED);
        }
    }
    for (uint32_t i = 0; i < state->hunter_count; i++) {
        if (i != index && state->hunters[i].health > 0) {
            position = step_aside(position, state->hunters[i].position, HUNTER_RADIUS, JOSTLING_SPEED);
        }
    }
    return position;
}

/// Returns whether a foot fell loudly.
static bool walk(const house *home, hunt_state *state, uint32_t index, const hunt_command *command) {
    hunt_hunter *self = &state->hunters[index];
    feint_vec3 way = {command->x, 0, command->z};
    float push = floor_length(way);
    bool is_moving = push > 0 && isfinite(push) && self->held_by == FEINT_NONE;
    feint_vec3 wanted = self->position;
    if (is_moving) {
        float speed = command->sprint ? SPRINTING_SPEED : WALKING_SPEED;
        wanted = floor_along(wanted, way, speed * TICK_SECONDS / within(push, 1, INFINITY));
    }
    wanted = make_way(home, state, index, wanted);
    if (floor_distance(wanted, self->position) > 0) {
        self->position = feint_level_move(home->level, self->position, wanted, NULL);
    }
    if (!is_moving || !command->sprint) {
        return false;
    }
    self->sprinted = (self->sprinted + 1) % FOOTFALL_TICKS;
    return self->sprinted == 0;
}

hunter_deeds hunter_act(const house *home, hunt_state *state, uint32_t index, const hunt_command *command,
                        const hunt_mimic *targets) {
    hunt_hunter *self = &state->hunters[index];
    hunter_deeds deeds = {0};
    self->previous = self->position;
    self->gaze = space_unit(command->gaze, self->gaze);
    weapon_settle(self);
    count_down(&self->ping_left);
    if (command->ping && self->ping_left <= HUNTER_PING_TICKS - PING_PAUSE_TICKS) {
        self->ping = hunter_trace(home, state, index, targets).position;
        self->ping_left = HUNTER_PING_TICKS;
        deeds.items[deeds.count++] = deed_at(HUNT_PINGED, self->ping, index);
    }
    if (self->health == 0) {
        return deeds;
    }
    if (walk(home, state, index, command)) {
        deeds.items[deeds.count++] = deed_at(HUNT_FOOTFALL, self->position, index);
    }
    count_down(&self->whistle_left);
    if (command->whistle && !self->whistle_left) {
        self->whistle_left = HUNTER_WHISTLE_TICKS;
        deeds.items[deeds.count++] = deed_at(HUNT_WHISTLED, self->position, index);
    }
    deeds.count += weapon_work(home, state, index, command, targets, &deeds.items[deeds.count]);
    return deeds;
}

static void follow_deed(hunt *match, hunt_news deed) {
    match_tell(match, deed);
    if (deed.type == HUNT_FOOTFALL || deed.type == HUNT_WHISTLED) {
        mimics_stimulate(match, deed.type == HUNT_FOOTFALL ? "sprint" : "whistle", deed.hunter, FEINT_NONE,
                         1);
    } else if (hunt_news_is_shot(deed.type)) {
        weapon_land(match, deed);
    }
}

/// It takes both hands, so one who is shooting or being bitten cannot.
static bool is_tending(const hunt_hunter *helper, const hunt_command *command, const hunt_hunter *fallen) {
    return command->revive && !command->shoot && helper->health > 0 && helper->held_by == FEINT_NONE &&
           space_distance(helper->position, fallen->position) <= HUNTER_REACH;
}

static void lie(hunt *match, uint32_t index, const hunt_command *commands) {
    hunt_state *state = &match->state;
    hunt_hunter *self = &state->hunters[index];
    bool is_tended = false;
    for (uint32_t i = 0; i < state->hunter_count; i++) {
        is_tended |= is_tending(&state->hunters[i], &commands[i], self);
    }
    self->revival = is_tended ? self->revival + 1 : 0;
    if (self->revival == HUNTER_REVIVAL_TICKS) {
        self->revival = 0;
        self->health = REVIVED_HEALTH;
        tell(match, HUNT_REVIVED, index);
    }
}

void hunters_step(hunt *match, const hunt_command *commands) {
    for (uint32_t i = 0; i < match->state.hunter_count; i++) {
        hunt_hunter *self = &match->state.hunters[i];
        hunt_mimic targets[HUNT_MOST_MIMICS];
        weapon_rewind(match, commands[i].lag, targets);
        hunter_deeds deeds = hunter_act(match->home, &match->state, i, &commands[i], targets);
        for (uint32_t deed = 0; deed < deeds.count; deed++) {
            follow_deed(match, deeds.items[deed]);
        }
        if (self->health == 0) {
            lie(match, i, commands);
            continue;
        }
        match_check(match, feint_actor_move(match->world, match->hunters[i], self->position));
        match_check(match, feint_actor_look(match->world, match->hunters[i], self->gaze));
    }
}

void hunter_hurt(hunt *match, uint32_t index, float damage) {
    hunt_hunter *self = &match->state.hunters[index];
    self->health = within(self->health - damage, 0, HUNTER_HEALTH);
    if (self->health == 0) {
        self->held_by = FEINT_NONE;
        self->shot_left = 0;
        match_post(match, (feint_input){.type = FEINT_INPUT_ACTOR_LEAVE, .actor = match->hunters[index]});
        tell(match, HUNT_DOWNED, index);
    }
}
