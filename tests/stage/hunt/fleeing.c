#include "ambush.h"

#define EMIT FEINT_EVENT_EMIT

static feint_vec3 await_den(fight *f) {
    const feint_event *found = ambush_await(f, FEINT_EVENT_FOUND, "den", 2);
    cr_assert_not_null(found);
    return found->sense.position;
}

Test(mimic_fleeing, starts_when_health_or_shield_falls_below_its_threshold) {
    static const char *const names[][2] = {{"health", "flee_health"}, {"shield", "flee_shield"}};
    for (size_t i = 0; i < 2; i++) {
        fight *f = ambush_start(1);
        (void)ambush_add_hunter(f, 0, 100);
        (void)ambush_add_piece(f, 0, -30);
        post_set(f, 0, "awake", 1);
        (void)fight_to(f, 1);
        double threshold = fight_variable(f, names[i][1]);
        post_set(f, 1, names[i][0], threshold);
        EXPECT(f, 2, "");
        post_set(f, 2, names[i][0], threshold - 1);
        cr_assert_not_null(ambush_await(f, EMIT, "fled", 2.1));
    }
}

Test(mimic_fleeing, picks_at_random_among_the_pieces_furthest_from_all_hunters) {
    uint32_t picks[19] = {0};
    for (uint64_t seed = 0; seed < 30; seed++) {
        fight *f = ambush_start(seed);
        (void)ambush_add_hunter(f, 1, 0);
        (void)ambush_add_hunter(f, 19, 0);
        for (int x = 2; x < 19; x++) {
            (void)ambush_add_piece(f, (float)x, 0);
        }
        ambush_scare(f);
        picks[(int)await_den(f).x]++;
    }
    for (int x = 2; x < 19; x++) {
        cr_assert_eq(picks[x] > 0, x >= 8 && x <= 12, "the piece at %d was picked %u times", x, picks[x]);
    }
}

Test(mimic_fleeing, prefers_another_floor_to_another_room_and_that_to_the_same_one) {
    for (uint64_t seed = 0; seed < 10; seed++) {
        bool has_upstairs = seed % 2;
        fight *f = ambush_start(seed);
        (void)ambush_add_hunter(f, 1, 0);
        (void)ambush_add_piece(f, 2, 0);
        for (int i = 0; i < 5; i++) {
            (void)ambush_add_piece(f, (float)i, -34);
            (void)ambush_add_piece(f, (float)i, 30);
            if (has_upstairs) {
                (void)ambush_add_piece(f, -21, (float)i);
            }
        }
        ambush_scare(f);
        feint_vec3 den = await_den(f);
        cr_assert(has_upstairs ? den.x == -21 : den.z == 30, "it chose %g, %g", den.x, den.z);
    }
}

static void assert_hardened(const fight *f) {
    cr_assert_lt(fight_variable(f, "flee_health"), fight_variable(f, "health"));
    cr_assert_lt(fight_variable(f, "flee_shield"), fight_variable(f, "shield"));
}

Test(mimic_fleeing, sleeps_again_in_its_den_with_the_same_wounds_and_lower_thresholds) {
    fight *f = ambush_start(1);
    (void)ambush_add_hunter(f, 0, 5);
    feint_actor den = ambush_add_piece(f, 0, -10);
    ambush_scare(f);
    const feint_event *asked = ambush_await(f, FEINT_EVENT_BECOME, NULL, 10);
    cr_assert(asked && asked->sense.actor.index == den.index);
    ASSERT_AT(fight_body(f).position, 0, 0, -10, 1.5);

    feint_creature_definition heir = {.pack = f->pack, .position = {0, 0, -10}};
    cr_assert_eq(feint_creature_become(f->world, f->creature, &heir, &f->creature), FEINT_OK);
    (void)fight_to(f, 30);
    cr_assert(fight_count(f, EMIT, "possessed") == 2 && fight_count(f, EMIT, "awake") == 1);
    ASSERT_AT(fight_body(f).position, 0, 0, -10, 0);
    ASSERT_NEAR(fight_variable(f, "health"), 50, 0);
    ASSERT_NEAR(fight_variable(f, "shield"), 10, 0);
    assert_hardened(f);
}

static void assert_turns_to_fight(fight *f, const char *reason) {
    cr_assert_not_null(ambush_await(f, EMIT, reason, 10));
    assert_hardened(f);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_HIT, "bite", 20));
    cr_assert_eq(fight_count(f, FEINT_EVENT_BECOME, NULL), 0);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_START, "flee"), 1);
}

Test(mimic_fleeing, attacks_again_if_a_hunter_looks_at_it_or_at_the_piece) {
    static const float hidden[][2] = {{-12, -9.4f}, {-9.4f, -5}};
    for (size_t i = 0; i < 2; i++) {
        fight *f = ambush_start(1);
        ambush_screen_off(hidden[i][0], hidden[i][1]);
        ambush_look(f, 0, ambush_add_hunter(f, 8, -9.4f), -1, 0);
        (void)ambush_add_piece(f, 0, -10);
        ambush_scare(f);
        assert_turns_to_fight(f, "caught");
    }
}

Test(mimic_fleeing, attacks_when_it_has_nowhere_to_go_even_with_no_shield) {
    fight *f = ambush_start(1);
    (void)ambush_add_hunter(f, 0, 5);
    ambush_scare(f);
    post_set(f, 0, "shield", 0);
    assert_turns_to_fight(f, "cornered");
}

Test(mimic_fleeing, never_claims_the_piece_that_another_has) {
    fight *f = ambush_start(1);
    (void)ambush_add_hunter(f, 0, 5);
    (void)ambush_add_piece(f, 0, -30);
    ambush_scare(f);
    f->creature = fight_spawn(f, (feint_vec3){3, 0, 0});
    ambush_scare(f);
    (void)fight_to(f, 3);
    cr_assert(fight_count(f, EMIT, "fled") == 1 && fight_count(f, EMIT, "cornered") == 1);
}
