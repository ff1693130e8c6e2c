#include "stage/bout.h"

/// The first tick at which a bot's commands against two bosses differ.
static uint32_t first_difference(duel_skill skill, const char *one, const char *other) {
    bout *bouts[] = {bout_start(pack_of(one), 1), bout_start(pack_of(other), 1)};
    duel_bot *bots[] = {duel_bot_create(skill, 1), duel_bot_create(skill, 1)};
    uint32_t tick = 0;
    for (; tick < 600; tick++) {
        duel_command commands[2];
        for (int i = 0; i < 2; i++) {
            commands[i] = duel_bot_command(bots[i], bouts[i]->fight);
            bout_play(bouts[i], commands[i], 1);
        }
        if (commands[0].x != commands[1].x || commands[0].button != commands[1].button) {
            break;
        }
    }
    duel_bot_destroy(bots[0]);
    duel_bot_destroy(bots[1]);
    return tick;
}

Test(bot, knows_nothing_of_what_the_boss_does_until_its_reaction_time_has_passed) {
    const char *mover = DUMMY("[{wait: 1s}, {go: [9, 0, 0], facing: target}, {wait: forever}]");
    // The boss moves in tick 60, which step 61 reports, in time for command 62.
    cr_assert_eq(first_difference(DUEL_EXPERT, STATUE, mover), 62 + 12);
    cr_assert_eq(first_difference(DUEL_REGULAR, STATUE, mover), 62 + 19);
    cr_assert_eq(first_difference(DUEL_NOVICE, STATUE, mover), 62 + 27);
}

static uint32_t blows_taken(const char *boss, duel_skill skill) {
    const feint_pack *pack = pack_of(boss);
    uint32_t blows = 0;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        bout *b = bout_start(pack, seed);
        bout_finish(b, skill, seed);
        blows += b->news[DUEL_PLAYER_HIT];
    }
    return blows;
}

/// It darts from end to end of the courtyard, and attacks from each.
#define DARTING(attack)                                                                                      \
    "moves: {visit: {params: [end], sequence: [{go: end, speed: 60, facing: target}, " attack                \
    ", {wait: 4s}]}}\n" DUMMY("[{do: visit, with: {end: [0, 0, -8]}}, {do: visit, with: {end: [0, 0, 8]}}]")

Test(bot, a_better_one_is_hit_less_by_blows_shots_and_rings) {
    const char *bosses[] = {
        "clips: {bash: {length: 3s, sections: {windup: [0, 1.1s], strike: [1.1s, 1.2s], recovery: [1.2s, "
        "end]}}}\n" DUMMY(
            "[play: bash.windup, {play: bash.strike, hit: {radius: 20, damage: 1}}, play: bash.recovery]"),
        DARTING("{shoot: dart, lead: 1, radius: 0.8, damage: 1}"),
        DARTING("{ring: quake, reach: 14, damage: 1}"),
    };
    for (int i = 0; i < 3; i++) {
        uint32_t novice = blows_taken(bosses[i], DUEL_NOVICE);
        uint32_t expert = blows_taken(bosses[i], DUEL_EXPERT);
        cr_assert_lt(2 * expert, novice, "%u and %u against %s", expert, novice, bosses[i]);
    }
}
