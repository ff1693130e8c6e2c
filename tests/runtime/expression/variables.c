#include "support/fight.h"

Test(variables, set_goes_in_the_order_written) {
    fight *f = FIGHT("vars: {a: 1, b: 0, sure: false, home: [1, 2, 3], z: 0}\n" ONCE(
        "{set: {a: a + 1, b: a * 10, sure: b == 20, home: [home.z, 0, home.x], z: home.z}}"));
    fight_to(f, 1);
    cr_assert(fight_variable(f, "a") == 2 && fight_variable(f, "b") == 20 && fight_variable(f, "sure") == 1);
    cr_assert_eq(fight_variable(f, "z"), 1);
}

Test(variables, a_place_stays_put_and_an_actor_moves) {
    fight *f = FIGHT("vars: {spot: self, foe: none, a: 0, b: 0}\n" ONCE(
        "{set: {spot: target, foe: target}}, {wait: 1s}, {set: {a: spot.distance, b: foe.distance}}"));
    post_target(f, 0.5, (feint_vec3){0, 0, 8});
    fight_to(f, 2);
    cr_assert(fight_variable(f, "a") == 5 && fight_variable(f, "b") == 8);
}

Test(variables, a_sum_that_is_not_a_number_is_stored_as_zero) {
    fight *f = FIGHT("vars: {a: 1}\n" ONCE("{set: {a: none.distance - none.distance}}"));
    fight_to(f, 1);
    cr_assert_eq(fight_variable(f, "a"), 0);
}

Test(variables, each_creature_draws_its_own_first_values) {
    fight *f = FIGHT("vars: {nerve: 'random(10, 20)'}\ntree: {wait: forever}");
    double first = fight_variable(f, "nerve");
    f->creature = fight_spawn(f, (feint_vec3){0, 0, 0});
    cr_assert(first >= 10 && first < 20 && first != fight_variable(f, "nerve"));
}

Test(variables, guards_are_woken_by_their_own_among_hundreds) {
    const char *many = "";
    for (int i = 0; i < 200; i++) {
        many = text("%sv%d: 0, ", many, i);
    }
    fight *f = FIGHT(text("vars: {%s}\n" ONCE("{wait: forever, until: v190 > 0}"), many));
    post_set(f, 1, "v129", 1);
    post_set(f, 2, "v190", 1);
    EXPECT(f, 3, "2: done");
}

Test(variables, a_global_reaches_every_creature_now_or_later) {
    fight *f = FIGHT("globals: {alarm: 2}\nvars: {born: alarm}\n" ONCE("{wait: forever, until: alarm > 5}"));
    fight_spawn(f, (feint_vec3){0, 0, 0});
    cr_assert_eq(fight_variable(f, "born"), 2);
    EXPECT(f, 1, "");
    cr_assert_eq(feint_world_set_global(f->world, "alarm", 9), FEINT_OK);
    EXPECT(f, 2, "1: done, #1 done");
    f->creature = fight_spawn(f, (feint_vec3){0, 0, 0});
    cr_assert_eq(fight_variable(f, "born"), 9);
}

Test(variables, a_world_keeps_sixty_four_globals) {
    fight *f = FIGHT("tree: {wait: forever}");
    for (int i = 0; i < 64; i++) {
        cr_assert_eq(feint_world_set_global(f->world, text("g%d", i), 1), FEINT_OK);
    }
    cr_assert_eq(feint_world_set_global(f->world, "another", 1), FEINT_ERROR_FULL);
    cr_assert_eq(feint_world_set_global(f->world, "g63", 2), FEINT_OK);
}

#define LEDGER "each: {hunter: {dealt: 1}}\n"

static void add_dealt(fight *f, feint_actor whose, double amount) {
    uint32_t dealt = fight_index(f, FEINT_VARIABLES, "dealt");
    post(f, 0, (feint_input){.type = FEINT_INPUT_ADD, .id = dealt, .actor = whose, .value = amount});
}

Test(variables, each_actor_has_its_own_which_the_tree_and_the_game_both_set) {
    fight *f = FIGHT(LEDGER ONCE("{set: {target.dealt: target.dealt + 2}}, "
                                 "{wait: forever, until: target.dealt > 5}"));
    add_dealt(f, fight_add_actor(f, (feint_vec3){0, 0, 0}, "hunter"), 50);
    EXPECT(f, 1, "");
    add_dealt(f, f->target, 4);
    EXPECT(f, 2, "1: done");
    cr_assert_eq(fight_variable(f, "dealt"), 7);
}

Test(variables, a_new_actor_does_not_inherit_the_values_of_the_last_in_its_slot) {
    fight *f = FIGHT(LEDGER "tree: {wait: forever}");
    add_dealt(f, f->target, 4);
    cr_assert_eq(feint_actor_remove(f->world, f->target), FEINT_OK);
    f->target = fight_add_actor(f, (feint_vec3){0, 0, 0}, "hunter");
    cr_assert_eq(fight_variable(f, "dealt"), 1);
}

Test(variables, past_sixteen_actors_the_one_set_longest_ago_is_forgotten) {
    fight *f = FIGHT(LEDGER "tree: {wait: forever}");
    feint_actor hunters[17];
    for (int i = 0; i < 17; i++) {
        hunters[i] = fight_add_actor(f, (feint_vec3){0, 0, 0}, "hunter");
        add_dealt(f, hunters[i], 10 * i);
        add_dealt(f, hunters[0], 1);
    }
    for (int i = 0; i < 17; i++) {
        f->target = hunters[i];
        cr_assert_eq(fight_variable(f, "dealt"), i == 0 ? 18 : 1 + 10 * i * (i != 1));
    }
}
