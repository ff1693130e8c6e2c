#include "stage/bout.h"

typedef struct outcome {
    uint32_t fight_ticks, news, events;
    float health, boss_health;
    uint64_t hash;
} outcome;

/// Plays as a game does, drawing between steps.
static outcome play_in_frames(const feint_pack *boss, uint64_t seed, double frame) {
    duel *contest = bout_start(boss, seed)->fight;
    const duel_state *state = duel_get_state(contest);
    duel_bot *bot = duel_bot_create(DUEL_REGULAR, 1);
    duel_clock clock = {0};
    outcome result = {0};
    while (state->winner == DUEL_UNDECIDED) {
        for (uint32_t due = duel_clock_advance(&clock, frame); due > 0 && !state->winner; due--) {
            REQUIRE(duel_step(contest, duel_bot_command(bot, contest)) == FEINT_OK, "a step failed");
            result.news += duel_get_report(contest).news_count;
            result.events += duel_get_report(contest).event_count;
        }
        REQUIRE(duel_show(contest, duel_clock_fraction(&clock)) == FEINT_OK, "showing failed");
    }
    duel_bot_destroy(bot);
    cr_assert_eq(duel_show(contest, 1), FEINT_OK);
    cr_assert_eq(feint_world_hash(duel_get_world(contest), &result.hash), FEINT_OK);
    result.fight_ticks = state->fight_ticks;
    result.health = state->player.health;
    result.boss_health = state->boss.health;
    return result;
}

Test(duel, a_fight_is_the_same_at_any_frame_rate) {
    const feint_pack *yearling = boss_named("yearling");
    const double rates[] = {7, 30, 59.94, 144, 400};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        outcome wanted = play_in_frames(yearling, seed, 1.0 / 60);
        for (int i = 0; i < 5; i++) {
            outcome got = play_in_frames(yearling, seed, 1 / rates[i]);
            cr_assert(got.fight_ticks == wanted.fight_ticks && got.news == wanted.news &&
                          got.events == wanted.events && got.health == wanted.health &&
                          got.boss_health == wanted.boss_health && got.hash == wanted.hash,
                      "at %g frames a second", rates[i]);
        }
        cr_assert_neq(play_in_frames(yearling, seed + 3, 1.0 / 60).events, wanted.events);
    }
}

Test(duel, the_boss_is_shown_between_ticks) {
    bout *b = bout_start(pack_of("clips: {run: {length: 1s}}\n" DUMMY("{play: run, drive: 6}")), 1);
    cr_assert_eq(duel_show(b->fight, 0.5f), FEINT_OK);
    bout_play(b, STAND, 11);
    const float fractions[] = {0, 0.5f, 0.25f, NAN, 7};
    const double places[] = {-4, -3.95, -3.95, -3.95, -3.9};
    for (int i = 0; i < 5; i++) {
        feint_body body;
        cr_assert_eq(duel_show(b->fight, fractions[i]), FEINT_OK);
        cr_assert_eq(feint_creature_body(duel_get_world(b->fight), duel_get_creature(b->fight), &body),
                     FEINT_OK);
        ASSERT_NEAR(body.position.z, places[i], 1e-5);
    }
}

Test(duel, a_fight_that_goes_nowhere_ends_at_the_time_limit) {
    bout *b = bout_start(pack_of("moves: {nod: {wait: 100s}}\n" DUMMY("{do: nod}")), 1);
    bout_play(b, STAND, 800 * DUEL_TICK_RATE);
    cr_assert_eq(b->state->winner, DUEL_BOSS_WON);
    cr_assert_eq(b->state->fight_ticks, 600 * DUEL_TICK_RATE);
    cr_assert_eq(duel_move_count(b->fight, 0), 6, "moves after the end do not count");
}
