#include "stage/hunt/bot.h"

#include "stage/chance.h"
#include "stage/hunt/detail/match.h"

#define REACTION_TICKS 20
#define QUARRY_TICKS (3 * HUNT_TICK_RATE)
#define SUSPECT_TICKS (6 * HUNT_TICK_RATE)
#define ROUTE_TICKS 20
#define WOBBLE_TICKS 15

/// The chance in each tick of noticing furniture stir, a metre off. It falls with distance.
#define NOTICING 0.25f

/// In radians: the most that its gaze turns in a tick, and the most that its aim is off.
#define TURN 0.09f
#define WOBBLE 0.11f

/// A search is one slow turn on the spot, at this sine and cosine a tick.
#define WATCH_TICKS (4 * HUNT_TICK_RATE)
#define SWEEP_SINE 0.02618f
#define SWEEP_COSINE 0.99966f

#define FIGHTING_DISTANCE 4.0f
#define HELPING_DISTANCE 9.0f

/// One tick's thinking.
typedef struct turn {
    hunt_bot *bot;
    const house *home;
    const hunt_view *view;
    const hunt_hunter *self;
    hunt_command command;
} turn;

hunt_bot hunt_bot_start(uint64_t seed, uint32_t hunter) {
    return (hunt_bot){.chance = chance_next(&seed) + hunter, .lookout = FEINT_NONE};
}

static float either_way(hunt_bot *bot, float most) {
    return most * (2 * chance_fraction(&bot->chance) - 1);
}

/// Returns whether it is now looking that way.
static bool look_along(turn *now, feint_vec3 way) {
    feint_vec3 gaze = now->self->gaze;
    feint_vec3 wanted = space_unit(way, gaze);
    bool is_there = space_distance(gaze, wanted) <= TURN;
    feint_vec3 aside = space_unit(space_along(wanted, gaze, -space_dot(wanted, gaze)), floor_left(gaze));
    now->command.gaze = is_there ? wanted : space_along(gaze, aside, TURN);
    return is_there;
}

static bool look_at(turn *now, feint_vec3 point) {
    return look_along(now, space_between(hunter_eyes(now->self), point));
}

static void step_along(turn *now, feint_vec3 way) {
    now->command.x = way.x;
    now->command.z = way.z;
}

/// Looks where it is going.
static void walk_to(turn *now, feint_vec3 goal) {
    hunt_bot *bot = now->bot;
    feint_vec3 here = now->self->position;
    if (!bot->route_left || space_distance(goal, bot->goal) > 1 || floor_distance(here, bot->corner) < 0.1f) {
        feint_level_path path;
        feint_vec3 corners[2];
        bool is_found = feint_level_find_path(now->home->level, here, goal, corners, 2, &path);
        uint32_t next = is_found && path.corner_count > 1 && floor_distance(here, corners[0]) < 0.1f;
        bot->corner = is_found && path.corner_count ? corners[next] : here;
        bot->goal = goal;
        bot->route_left = ROUTE_TICKS;
    }
    feint_vec3 way = floor_unit(floor_between(here, bot->corner), (feint_vec3){0});
    step_along(now, way);
    (void)look_along(now, way);
}

/// A mimic in sight matters more than any that is only heard, and a near one more than a far one.
static float urgency(const turn *now, const hunt_sign *sign) {
    return (sign->type == HUNT_IN_SIGHT ? 200.0f : 100.0f) - space_distance(now->self->position, sign->feet);
}

static void take_in(turn *now) {
    hunt_bot *bot = now->bot;
    const hunt_sign *worst = NULL;
    for (uint32_t i = 0; i < now->view->sign_count; i++) {
        const hunt_sign *sign = &now->view->signs[i];
        if (sign->type != HUNT_STIRRING) {
            worst = !worst || urgency(now, sign) > urgency(now, worst) ? sign : worst;
        } else if (chance_fraction(&bot->chance) * space_distance(now->self->position, sign->feet) <
                   NOTICING) {
            bot->suspect = (hunt_lead){*sign, SUSPECT_TICKS};
        }
    }
    if (worst) {
        bot->quarry = (hunt_lead){*worst, QUARRY_TICKS};
        bot->suspect.left = space_distance(worst->feet, bot->suspect.sign.feet) < 1 ? 0 : bot->suspect.left;
    }
    bot->aiming = worst && worst->type == HUNT_IN_SIGHT ? bot->aiming + 1 : 0;
    if (bot->ticks % WOBBLE_TICKS == 0) {
        bot->wobble = (feint_vec3){either_way(bot, WOBBLE), either_way(bot, WOBBLE), either_way(bot, WOBBLE)};
    }
    for (uint32_t i = 0; i < now->view->hunter_count; i++) {
        const hunt_hunter *mate = &now->view->team[i];
        for (uint32_t spot = 0; mate->whistle_left && spot < now->home->lookout_count; spot++) {
            if (space_distance(mate->position, now->home->lookouts[spot].position) < 1) {
                bot->visits[spot] = bot->ticks;
            }
        }
    }
}

static void fight(turn *now) {
    hunt_bot *bot = now->bot;
    const hunt_sign *mimic = &bot->quarry.sign;
    feint_vec3 toward = space_unit(space_between(hunter_eyes(now->self), mimic->middle), now->self->gaze);
    bool is_aimed = look_along(now, space_along(toward, bot->wobble, 1));
    now->command.shoot = is_aimed && bot->aiming > REACTION_TICKS;
    now->command.ping = is_aimed && !now->self->ping_left;
    float distance = floor_distance(now->self->position, mimic->feet);
    if (distance < FIGHTING_DISTANCE) {
        step_along(now, floor_unit(floor_between(mimic->feet, now->self->position), (feint_vec3){0}));
        now->command.sprint = now->self->reload_left > 0;
    }
}

/// Runs to where it last knew the mimic to be.
static void chase(turn *now) {
    const hunt_lead *quarry = &now->bot->quarry;
    walk_to(now, quarry->sign.feet);
    now->command.sprint = true;
    if (space_distance(now->self->position, quarry->sign.feet) < FIGHTING_DISTANCE) {
        (void)look_at(now, quarry->sign.middle);
    }
}

/// Puts one careful shot into a piece that it saw move.
static void test_suspect(turn *now) {
    hunt_lead *suspect = &now->bot->suspect;
    if (feint_level_cast(now->home->level, hunter_eyes(now->self), suspect->sign.middle, NULL)) {
        walk_to(now, suspect->sign.feet);
    } else if (look_at(now, suspect->sign.middle) && suspect->left < SUSPECT_TICKS - REACTION_TICKS &&
               now->self->rounds && !now->self->reload_left && !now->self->shot_left) {
        now->command.shoot = true;
        suspect->left = 0;
    }
}

/// The nearest who is down, or else close by and in a fight; or NULL.
static const hunt_hunter *who_needs_help(const turn *now) {
    const hunt_hunter *chosen = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < now->view->hunter_count; i++) {
        const hunt_hunter *mate = &now->view->team[i];
        float distance = space_distance(now->self->position, mate->position);
        bool is_fighting = (mate->shot_left || mate->held_by != FEINT_NONE) && distance < HELPING_DISTANCE &&
                           fabsf(mate->position.y - now->self->position.y) < HUNTER_HEIGHT;
        if (mate != now->self && (mate->health == 0 || is_fighting) && distance < least) {
            chosen = mate;
            least = distance;
        }
    }
    return chosen;
}

static void help(turn *now, const hunt_hunter *mate) {
    if (space_distance(now->self->position, mate->position) > 0.8f * HUNTER_REACH) {
        walk_to(now, mate->position);
        now->command.sprint = true;
    } else {
        now->command.revive = true;
        (void)look_along(now, mate->gaze);
    }
}

/// It likes those that are near, and long unsearched.
static uint32_t choose_lookout(turn *now) {
    hunt_bot *bot = now->bot;
    uint32_t chosen = 0;
    float best = -INFINITY;
    for (uint32_t i = 0; i < now->home->lookout_count; i++) {
        feint_vec3 spot = now->home->lookouts[i].position;
        float neglect = bot->visits[i] ? (float)(bot->ticks - bot->visits[i]) * TICK_SECONDS : INFINITY;
        float walk = floor_distance(now->self->position, spot) + 3 * fabsf(spot.y - now->self->position.y);
        float appeal = fminf(neglect, 90) - walk + either_way(bot, 6);
        if (appeal > best) {
            best = appeal;
            chosen = i;
        }
    }
    return chosen;
}

static void search(turn *now) {
    hunt_bot *bot = now->bot;
    if (bot->lookout == FEINT_NONE || bot->watched == WATCH_TICKS) {
        bot->lookout = choose_lookout(now);
        bot->watched = 0;
    }
    feint_vec3 spot = now->home->lookouts[bot->lookout].position;
    if (space_distance(now->self->position, spot) > 0.6f) {
        walk_to(now, spot);
        return;
    }
    bot->watched++;
    feint_vec3 level = floor_unit(now->self->gaze, (feint_vec3){0, 0, 1});
    (void)look_along(now, space_above(floor_turn(level, SWEEP_COSINE, SWEEP_SINE), -0.2f));
    now->command.whistle = true;
}

hunt_command hunt_bot_command(hunt_bot *bot, const house *home, const hunt_view *view) {
    turn now = {.bot = bot, .home = home, .view = view, .self = &view->team[view->self]};
    bot->ticks++;
    count_down(&bot->quarry.left);
    count_down(&bot->suspect.left);
    count_down(&bot->route_left);
    if (now.self->health == 0) {
        return now.command;
    }
    take_in(&now);
    const hunt_hunter *mate = who_needs_help(&now);
    if (bot->aiming) {
        fight(&now);
    } else if (bot->quarry.left) {
        chase(&now);
    } else if (mate) {
        help(&now, mate);
    } else if (bot->suspect.left) {
        test_suspect(&now);
    } else {
        search(&now);
    }
    now.command.reload = !bot->quarry.left;
    return now.command;
}
