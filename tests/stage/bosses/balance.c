// The three bosses, as the bots find them.
#include "stage/bout.h"
#include "stage/duel/rush.h"
#include "support/program.h"

#include <string.h>

enum {
    SEEDS = 200,
    MOST_MOVES = 64
};

typedef struct record {
    uint32_t wins;
    double longest, winning_seconds;
    double longest_lull; ///< With no clip starting.
    uint32_t moves[MOST_MOVES];
} record;

static void play(const feint_pack *boss, duel_skill skill, uint64_t seed, record *total) {
    duel *contest;
    REQUIRE(duel_create(boss, seed, &contest, NULL) == FEINT_OK, "no duel");
    duel_bot *bot = duel_bot_create(skill, seed);
    const duel_state *state = duel_get_state(contest);
    uint32_t pass = 0;
    for (uint32_t lull = 0; state->winner == DUEL_UNDECIDED; pass = state->boss.pass) {
        REQUIRE(duel_step(contest, duel_bot_command(bot, contest)) == FEINT_OK, "a step failed");
        REQUIRE(courtyard_has_room(state->player.position, DUEL_PLAYER_RADIUS - 0.01f),
                "the player is in stone");
        REQUIRE(courtyard_has_room(state->boss.position, 0.79f), "the boss is in stone");
        lull = state->boss.pass == pass ? lull + 1 : 0;
        total->longest_lull = fmax(total->longest_lull, (double)lull / DUEL_TICK_RATE);
    }
    double seconds = (double)state->fight_ticks / DUEL_TICK_RATE;
    total->wins += state->winner == DUEL_PLAYER_WON;
    total->winning_seconds += state->winner == DUEL_PLAYER_WON ? seconds : 0;
    total->longest = fmax(total->longest, seconds);
    for (uint32_t move = 0; move < MOST_MOVES; move++) {
        total->moves[move] += duel_move_count(contest, move);
    }
    duel_bot_destroy(bot);
    duel_destroy(contest);
}

static record play_seeds(const feint_pack *boss, duel_skill skill, uint32_t seeds) {
    record total = {0};
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        play(boss, skill, seed, &total);
    }
    cr_assert_lt(total.longest, 180, "a fight stalled");
    cr_assert_lt(total.longest_lull, 3.5, "the boss stood idle");
    return total;
}

static void assert_expert_wins(const char *name, uint32_t seeds) {
    const feint_pack *boss = boss_named(name);
    record total = play_seeds(boss, DUEL_EXPERT, seeds);
    cr_assert_geq(total.wins, seeds * 8 / 10);
    ASSERT_NEAR(total.winning_seconds / total.wins, 90, 30);
    for (uint32_t move = 0; move < feint_pack_count(boss, FEINT_MOVES); move++) {
        const char *move_name = feint_pack_name(boss, FEINT_MOVES, move);
        bool is_ending = strcmp(move_name, "die") == 0 || strcmp(move_name, "gloat") == 0;
        cr_assert(total.moves[move] > 0 || is_ending, "%s never used %s", name, move_name);
    }
}

Test(balance, the_expert_beats_the_yearling_and_sees_every_move) {
    assert_expert_wins("yearling", SEEDS);
}

Test(balance, the_novice_seldom_does) {
    cr_assert_leq(play_seeds(boss_named("yearling"), DUEL_NOVICE, SEEDS).wins, SEEDS * 2 / 10);
}

Test(balance, the_expert_beats_the_crane) {
    assert_expert_wins("crane", 30);
}

Test(balance, the_expert_beats_the_toad) {
    assert_expert_wins("toad", 30);
}

Test(balance, the_expert_usually_clears_the_rush) {
    const feint_pack *bosses[] = {boss_named("yearling"), boss_named("crane"), boss_named("toad")};
    uint32_t wins = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        duel_rush *rush;
        cr_assert_eq(duel_rush_create(bosses, 3, seed, &rush, NULL), FEINT_OK);
        duel_bot *bot = duel_bot_create(DUEL_EXPERT, seed);
        while (duel_rush_summary(rush).winner == DUEL_UNDECIDED) {
            REQUIRE(duel_rush_step(rush, duel_bot_command(bot, duel_rush_duel(rush))) == FEINT_OK,
                    "a step failed");
        }
        wins += duel_rush_summary(rush).winner == DUEL_PLAYER_WON;
        duel_bot_destroy(bot);
        duel_rush_destroy(rush);
    }
    cr_assert_geq(wins, 15);
}

Test(balance, each_boss_finds_and_beats_a_player_who_hides_in_a_corner) {
    const char *names[] = {"yearling", "crane", "toad"};
    for (int i = 0; i < 3; i++) {
        const feint_pack *boss = boss_named(names[i]);
        for (uint64_t seed = 1; seed <= 5; seed++) {
            bout *b = bout_start(boss, seed);
            bout_play(b, RUN_TO(1, 1), 150 * DUEL_TICK_RATE);
            cr_assert_eq(b->state->winner, DUEL_BOSS_WON, "%s", names[i]);
            cr_assert_eq(bout_count(b, FEINT_EVENT_MOVE_START, "gloat"), 1);
        }
    }
}

Test(balance, the_files_give_no_finding) {
    program_result run =
        RUN("feint", "check", PROJECT_FOLDER "/assets/bosses/yearling.yaml",
            PROJECT_FOLDER "/assets/bosses/crane.yaml", PROJECT_FOLDER "/assets/bosses/toad.yaml");
    cr_assert_eq(run.exit_status, 0);
    cr_assert_null(strstr(text("%s%s", run.output, run.errors), "warning"));
}
