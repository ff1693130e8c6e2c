// What holds of the Yearling over whole fights.
#include "stage/bout.h"
#include "stage/floor.h"

#include <string.h>

enum {
    SEEDS = 20
};

#define FOR_EACH_EVENT(event, b)                                                                             \
    for (const feint_event *(event) = (b)->events; (event) < (b)->events + (b)->event_count; (event)++)

static bool is_attack(const feint_event *event) {
    return strstr(" charge pounce swipe fan_shot continuous_shot earthquake ", text(" %s ", event->name));
}

static bout *fought(const feint_pack *boss, duel_skill skill, uint64_t seed) {
    bout *b = bout_start(boss, seed);
    bout_finish(b, skill, seed);
    return b;
}

Test(pacing, there_is_breathing_room_between_attacks) {
    const feint_pack *yearling = boss_named("yearling");
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        bout *b = fought(yearling, DUEL_EXPERT, seed);
        double ended = 0;
        uint32_t attacks = 0;
        FOR_EACH_EVENT(event, b) {
            if (event->type == FEINT_EVENT_MOVE_START && is_attack(event)) {
                REQUIRE(seconds_of(event) - ended > 1, "no pause before %g s", seconds_of(event));
                attacks++;
            }
            ended = event->type == FEINT_EVENT_MOVE_END && is_attack(event) ? seconds_of(event) : ended;
        }
        cr_assert_geq(attacks, 6);
    }
}

Test(pacing, it_changes_position_as_it_prowls) {
    const feint_pack *yearling = boss_named("yearling");
    uint32_t prowls = 0;
    uint32_t moves = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        bout *b = bout_start(yearling, seed);
        feint_vec3 start = {0};
        for (uint32_t seen = 0; b->state->winner == DUEL_UNDECIDED; bout_play(b, STAND, 1)) {
            for (; seen < b->event_count; seen++) {
                const feint_event *event = &b->events[seen];
                start = event_is(event, FEINT_EVENT_MOVE_START, "prowl") ? b->state->boss.position : start;
                bool has_ended = event_is(event, FEINT_EVENT_MOVE_END, "prowl");
                prowls += has_ended;
                moves += has_ended && floor_distance(start, b->state->boss.position) > 1;
            }
        }
    }
    cr_assert_gt(moves, prowls * 9 / 10, "it moved in %u of %u", moves, prowls);
}

Test(transitions, starts_stops_and_turns_have_clips_and_no_change_of_clip_is_a_cut) {
    const feint_pack *yearling = boss_named("yearling");
    const char *clips[] = {"start", "stop", "turn_left", "turn_right"};
    uint32_t counts[4] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        bout *b = fought(yearling, DUEL_REGULAR, seed);
        uint32_t showing = FEINT_NONE;
        FOR_EACH_EVENT(event, b) {
            if (event->type == FEINT_EVENT_PLAY && event->clip.layer == 0) {
                REQUIRE(event->id == showing || event->clip.fade > 0.05f, "a cut to %s", event->name);
                showing = event->id;
            }
        }
        for (int i = 0; i < 4; i++) {
            counts[i] += bout_count(b, FEINT_EVENT_PLAY, clips[i]);
        }
    }
    for (int i = 0; i < 4; i++) {
        cr_assert_geq(counts[i], SEEDS, "%s", clips[i]);
    }
}

Test(poise, enough_hits_stagger_it_but_it_cannot_be_locked) {
    const feint_pack *yearling = boss_named("yearling");
    fight *f = fight_with(yearling, &(fight_options){0});
    // A blow every tick that would break its poise twice over, and a cure so that it does not die of them.
    for (int tick = 0; tick < 3600; tick++) {
        post_set(f, tick / 60.0, "health", tick % 2 ? 550 : 1000);
    }
    fight_to(f, 60);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_START, "reel"), 6);
    uint32_t attacks = 0;
    FOR_EACH_EVENT(event, f) {
        attacks += event->type == FEINT_EVENT_MOVE_START && is_attack(event);
    }
    cr_assert_geq(attacks, 6);
}

Test(phases, below_half_health_it_finishes_its_move_roars_and_changes_its_mix) {
    const feint_pack *yearling = boss_named("yearling");
    uint32_t new_feints = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        fight *f = fight_with(yearling, &(fight_options){.seed = seed});
        // Slowly enough that its poise holds, it is brought to half health, and at 90 s to just below.
        for (int step = 1; step <= 5; step++) {
            post_set(f, 15 * step, "health", 1050 - 105 * step);
        }
        post_set(f, 90, "health", 524);
        fight_to(f, 90);
        cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_START, "roar"), 1);
        cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_START, "feint_charge"), 0);
        fight_to(f, 150);
        cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_START, "roar"), 2);
        new_feints += fight_count(f, FEINT_EVENT_MOVE_START, "feint_charge");
        FOR_EACH_EVENT(event, f) {
            REQUIRE(event->type != FEINT_EVENT_MOVE_END || !is_attack(event) || event->outcome == FEINT_DONE,
                    "%s was cut short", event->name);
        }
    }
    cr_assert_gt(new_feints, 0);
}

static float health_after_quake(const feint_pack *boss, duel_command answer) {
    bout *b = bout_start(boss, 1);
    bout_play(b, RUN_TO(0, -1), 60);
    while (b->state->ring_count == 0 || b->state->rings->radius < 5) {
        bout_play(b, STAND, 1);
    }
    bout_play(b, answer, 60);
    return b->state->player.health;
}

Test(earthquake, a_ring_can_be_jumped_or_dodged) {
    const feint_pack *quaking =
        pack_of("extends: " PROJECT_FOLDER "/assets/bosses/yearling.yaml\ntree: {do: earthquake}");
    cr_assert_eq(health_after_quake(quaking, STAND), 86);
    cr_assert_eq(health_after_quake(quaking, PRESS(JUMP)), 100);
    cr_assert_eq(health_after_quake(quaking, PRESS(DODGE)), 100);
}

Test(dodge, sidesteps_a_thrown_firecracker) {
    bout *b = bout_start(boss_named("yearling"), 1);
    bout_play(b, STAND, 100);
    bout_play(b, PRESS(THROW), 120);
    cr_assert_eq(bout_count(b, FEINT_EVENT_MOVE_START, "dodge"), 1);
    cr_assert_eq(b->news[DUEL_PROJECTILE_BURST], 1);
    cr_assert_eq(b->news[DUEL_BOSS_HIT], 0);
}
