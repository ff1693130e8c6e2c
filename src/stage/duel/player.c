// The lion dancer: which action it is in, and what each does.
#include "stage/duel/detail/fight.h"

enum {
    BUFFER_TICKS = 18,
    DODGE_SAFE_TICKS = 20,
    DODGE_REPEAT_TICKS = 40,
    HURT_SAFE_TICKS = 60,
    THROW_REPEAT_TICKS = 180,
};

#define ACCELERATION 60.0f
#define JUMP_HEIGHT 1.3f
#define FALL_SPEED 6.0f
#define DODGE_SPEED 13.0f
#define KNOCKBACK_SPEED 9.0f
#define LUNGE_SPEED 3.0f
#define UNAIMED_THROW 10.0f

/// The ball that an attack strikes with.
#define STRIKE_AHEAD 1.0f
#define STRIKE_RADIUS 0.9f

/// It turns up to 18 degrees in a tick.
#define TURN_COSINE 0.95105652f
#define TURN_SINE 0.30901699f

/// Times are ticks into the action, and follow the model's takes.
typedef struct action_rules {
    const char *name;
    uint32_t length;    ///< 0 for one that does not end by itself.
    uint32_t evades_at; ///< From here a dodge or a jump may cut it short,
    uint32_t chains_at; ///< and from here an attack or a throw.
    uint32_t strikes_at, strikes_until;
    float damage;
    float pace; ///< The share of running speed at which it can be steered.
} action_rules;

#define NEVER UINT32_MAX

static const action_rules actions[DUEL_ACTION_COUNT] = {
    [DUEL_IDLE] = {"idle", .pace = 1},
    [DUEL_RUN] = {"run", .pace = 1},
    [DUEL_JUMP] = {"jump", 48, NEVER, NEVER, .pace = 0.85f},
    [DUEL_LAND] = {"land", 12, .pace = 0.6f},
    [DUEL_DODGE] = {"dodge", 30, NEVER, NEVER, .pace = 0},
    [DUEL_ATTACK_1] = {"attack_1", 30, 16, 26, .strikes_at = 10, .strikes_until = 16, .damage = 10},
    [DUEL_ATTACK_2] = {"attack_2", 30, 16, 26, .strikes_at = 10, .strikes_until = 16, .damage = 10},
    [DUEL_ATTACK_3] = {"attack_3", 48, 32, NEVER, .strikes_at = 20, .strikes_until = 28, .damage = 25},
    [DUEL_THROW] = {"throw", 30, 16, NEVER, .strikes_at = 12, .pace = 0.3f},
    [DUEL_HURT] = {"hurt", 24, NEVER, NEVER, .pace = 0},
    [DUEL_DEATH] = {"death", 0, NEVER, NEVER, .pace = 0},
    [DUEL_VICTORY] = {"victory", 0, NEVER, NEVER, .pace = 0},
};

const char *duel_action_name(duel_action action) {
    return actions[action].name;
}

static void begin(duel *fight, duel_action action) {
    duel_player *player = &fight->state.player;
    player->action = action;
    player->action_ticks = 0;
    player->has_struck = false;
    if (action != DUEL_IDLE && action != DUEL_RUN) {
        fight_tell(fight, (duel_news){DUEL_PLAYER_ACTED, actions[action].name, player->position, 0});
    }
}

/// The action that the waiting press can start now, or DUEL_IDLE.
static duel_action pressed_action(const duel_player *player) {
    bool can_evade = player->action_ticks >= actions[player->action].evades_at;
    bool can_chain = player->action_ticks >= actions[player->action].chains_at;
    bool is_in_combo = player->action == DUEL_ATTACK_1 || player->action == DUEL_ATTACK_2;
    duel_action next_attack = is_in_combo ? player->action + 1 : DUEL_ATTACK_1;
    switch (player->waiting) {
    case DUEL_JUMP_BUTTON:
        return can_evade ? DUEL_JUMP : DUEL_IDLE;
    case DUEL_DODGE_BUTTON:
        return can_evade && !player->dodge_left ? DUEL_DODGE : DUEL_IDLE;
    case DUEL_ATTACK_BUTTON:
        return can_chain ? next_attack : DUEL_IDLE;
    case DUEL_THROW_BUTTON:
        return can_chain && !player->throw_left ? DUEL_THROW : DUEL_IDLE;
    default:
        return DUEL_IDLE;
    }
}

static void take_press(duel *fight, duel_button button, feint_vec3 wish) {
    duel_player *player = &fight->state.player;
    if (button != DUEL_NO_BUTTON) {
        player->waiting = button;
        player->waiting_left = BUFFER_TICKS;
    }
    duel_action action = pressed_action(player);
    count_down(&player->waiting_left);
    if (action != DUEL_IDLE || !player->waiting_left) {
        player->waiting = DUEL_NO_BUTTON;
    }
    if (action != DUEL_IDLE) {
        begin(fight, action);
    }
    if (action == DUEL_DODGE) {
        player->velocity = floor_scale(floor_unit(wish, player->facing), DODGE_SPEED);
        player->dodge_left = DODGE_REPEAT_TICKS;
        player->safe_left = player->safe_left > DODGE_SAFE_TICKS ? player->safe_left : DODGE_SAFE_TICKS;
    }
}

static void choose_action(duel *fight, duel_button button, feint_vec3 wish) {
    duel_player *player = &fight->state.player;
    duel_winner winner = fight->state.winner;
    if (++player->action_ticks == actions[player->action].length) {
        begin(fight, player->action == DUEL_JUMP ? DUEL_LAND : DUEL_IDLE);
    }
    if (winner == DUEL_UNDECIDED) {
        take_press(fight, button, wish);
    } else if (winner == DUEL_BOSS_WON && player->action != DUEL_DEATH) {
        begin(fight, DUEL_DEATH);
    }
    if (player->action == DUEL_IDLE || player->action == DUEL_RUN) {
        duel_action gait = floor_dot(wish, wish) > 0 ? DUEL_RUN : DUEL_IDLE;
        duel_action next = winner == DUEL_PLAYER_WON ? DUEL_VICTORY : gait;
        if (next != player->action) {
            begin(fight, next);
        }
    }
}

static void turn_toward(duel_player *player, feint_vec3 way) {
    feint_vec3 goal = floor_unit(way, player->facing);
    if (floor_dot(goal, player->facing) < TURN_COSINE) {
        float sine = copysignf(TURN_SINE, floor_dot(goal, floor_left(player->facing)));
        goal = floor_unit(floor_turn(player->facing, TURN_COSINE, sine), goal);
    }
    player->facing = goal;
}

static void steer(duel *fight, feint_vec3 wish, bool lock_on) {
    duel_player *player = &fight->state.player;
    const action_rules *rules = &actions[player->action];
    bool is_aiming = player->action_ticks <= rules->strikes_at && rules->strikes_at > 0;
    if (player->action == DUEL_DODGE) {
        turn_toward(player, player->velocity);
    } else if (lock_on && (is_aiming || player->action == DUEL_IDLE)) {
        turn_toward(player, floor_between(player->position, fight->state.boss.position));
    } else if (is_aiming || rules->pace > 0) {
        turn_toward(player, wish);
    }

    bool is_lunging = is_aiming && rules->damage > 0;
    feint_vec3 wanted = is_lunging ? floor_scale(player->facing, LUNGE_SPEED)
                                   : floor_scale(wish, rules->pace * DUEL_PLAYER_SPEED);
    bool is_sliding = player->action == DUEL_DODGE || player->action == DUEL_HURT;
    feint_vec3 change = floor_between(player->velocity, wanted);
    float most = (is_sliding ? ACCELERATION / 3 : ACCELERATION) * TICK_SECONDS;
    player->velocity =
        floor_along(player->velocity, change, most / within(floor_length(change), most, INFINITY));
}

static void move(duel *fight) {
    duel_player *player = &fight->state.player;
    feint_vec3 to = floor_along(player->position, player->velocity, TICK_SECONDS);
    if (player->action == DUEL_JUMP) {
        float flown = (float)(player->action_ticks + 1) / (float)actions[DUEL_JUMP].length;
        to.y = 4 * JUMP_HEIGHT * flown * (1 - flown);
    } else {
        to.y = within(to.y - FALL_SPEED * TICK_SECONDS, 0, INFINITY);
    }
    (void)courtyard_move(player->position, &to, DUEL_PLAYER_RADIUS);
    player->position = body_make_way(fight, to);
}

static void strike(duel *fight) {
    duel_player *player = &fight->state.player;
    const action_rules *rules = &actions[player->action];
    feint_vec3 centre = floor_along(player->position, player->facing, STRIKE_AHEAD);
    centre.y += DUEL_PLAYER_HEIGHT / 2;
    if (player->action_ticks == rules->strikes_at) {
        fight_tell(fight, (duel_news){DUEL_PLAYER_SWUNG, rules->name, centre, 0});
    }
    feint_vec3 point;
    if (!player->has_struck && body_touches(fight, centre, STRIKE_RADIUS, &point)) {
        player->has_struck = true;
        boss_hurt(fight, rules->name, point, rules->damage);
    }
}

static void release_firecracker(duel *fight, bool lock_on) {
    duel_player *player = &fight->state.player;
    float range = lock_on ? floor_distance(player->position, fight->state.boss.position) : UNAIMED_THROW;
    feint_vec3 at = floor_along(player->position, player->facing, range);
    at.y = fight->kind.height / 2;
    player->throw_left = THROW_REPEAT_TICKS;
    projectiles_throw(fight, at);
}

/// A stick at rest, or a number that is not one, asks for nothing.
static feint_vec3 wish_of(duel_command command) {
    feint_vec3 way = {command.x, 0, command.z};
    float length = floor_length(way);
    return length > 0.1f && isfinite(length) ? floor_scale(way, 1 / within(length, 1, INFINITY))
                                             : (feint_vec3){0, 0, 0};
}

void player_step(duel *fight, duel_command command) {
    duel_player *player = &fight->state.player;
    feint_vec3 wish = wish_of(command);
    player->previous = player->position;
    player->previous_facing = player->facing;
    count_down(&player->safe_left);
    count_down(&player->dodge_left);
    count_down(&player->throw_left);
    choose_action(fight, command.button, wish);
    steer(fight, wish, command.lock_on);
    move(fight);

    const action_rules *rules = &actions[player->action];
    if (player->action == DUEL_THROW && player->action_ticks == rules->strikes_at) {
        release_firecracker(fight, command.lock_on);
    } else if (player->action_ticks >= rules->strikes_at && player->action_ticks < rules->strikes_until) {
        strike(fight);
    }
}

bool player_hurt(duel *fight, const char *name, feint_vec3 position, feint_vec3 way, float damage) {
    duel_player *player = &fight->state.player;
    if (!fight_is_on(fight) || !(damage > 0)) {
        return false;
    }
    if (player->safe_left) {
        if (player->action == DUEL_DODGE) {
            fight_tell(fight, (duel_news){DUEL_PLAYER_EVADED, name, position, 0});
        }
        return false;
    }
    player->health = within(player->health - damage, 0, INFINITY);
    player->safe_left = HURT_SAFE_TICKS;
    player->velocity = floor_scale(floor_unit(way, floor_scale(player->facing, -1)), KNOCKBACK_SPEED);
    fight_tell(fight, (duel_news){DUEL_PLAYER_HIT, name, position, damage});
    begin(fight, player->health > 0 ? DUEL_HURT : DUEL_DEATH);
    return true;
}
