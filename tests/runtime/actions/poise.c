#include "support/fight.h"

#define BOSS(rest)                                                                                           \
    "vars: {health: 1000}\nsignals: [stagger]\n"                                                             \
    "poise: {max: 100, recover: 20, delay: 1s, immune: 4s}\n"                                                \
    "tree: {priority: [{signal: stagger, emit: reel}, " rest "]}"

static void wound(fight *f, double seconds, double damage) {
    uint32_t health = fight_index(f, FEINT_VARIABLES, "health");
    post(f, seconds, (feint_input){.type = FEINT_INPUT_ADD, .id = health, .value = -damage});
}

Test(poise, blows_add_up_until_it_breaks) {
    fight *f = FIGHT(BOSS("{wait: forever}"));
    wound(f, 1, 60);
    wound(f, 1.5, 40);
    EXPECT(f, 1.25, "");
    cr_assert_eq(fight_variable(f, "poise"), 40);
    EXPECT(f, 2, "1.5: reel");
}

Test(poise, it_refills_after_its_delay_and_no_further_than_full) {
    fight *f = FIGHT(BOSS("{wait: forever}"));
    wound(f, 1, 60);
    fight_to(f, 2);
    cr_assert_eq(fight_variable(f, "poise"), 40);
    fight_to(f, 3);
    ASSERT_NEAR(fight_variable(f, "poise"), 60, 0.4);
    fight_to(f, 9);
    cr_assert_eq(fight_variable(f, "poise"), 100);
}

Test(poise, once_broken_it_cannot_break_again_until_it_has_filled) {
    fight *f = FIGHT(BOSS("{wait: forever}"));
    wound(f, 1, 100);
    wound(f, 2, 100);
    wound(f, 4.9, 100);
    wound(f, 5.1, 100);
    EXPECT(f, 9, "1: reel; 5.1: reel");
}

Test(poise, healing_does_not_add_to_it) {
    fight *f = FIGHT(BOSS("{wait: forever}"));
    wound(f, 1, 60);
    wound(f, 1.2, -500);
    wound(f, 1.4, 40);
    EXPECT(f, 9, "1.4: reel");
}

Test(poise, a_wound_that_the_tree_deals_itself_counts_at_the_next_tick) {
    fight *f = FIGHT(BOSS("[{wait: 1s}, {set: {health: 800}}, {wait: forever}]"), .tick_rate = 10);
    EXPECT(f, 9, "1.1: reel");
}
