#include "ambush.h"

#define EMIT FEINT_EVENT_EMIT

Test(mimic_asleep, stays_still_and_shivers_now_and_then) {
    fight *f = ambush_start(1);
    (void)ambush_add_hunter(f, 0, 3);
    EXPECT(f, 60, "0: possessed");
    ASSERT_AT(fight_body(f).position, 0, 0, 0, 0);
    ASSERT_NEAR(fight_body(f).heading, 0, 0);
    uint32_t shivers = fight_count(f, FEINT_EVENT_PLAY, "shiver");
    cr_assert(shivers >= 2 && shivers <= 8, "%u", shivers);
}

Test(mimic_asleep, answers_a_whistle_nearby_and_shivers_at_gunfire) {
    fight *f = ambush_start(1);
    feint_actor hunter = ambush_add_hunter(f, 0, 3);
    ambush_noise(f, 0.5, "whistle", hunter, 20);
    cr_assert_null(ambush_await(f, FEINT_EVENT_PLAY, "answer", 2));
    ambush_noise(f, 2, "whistle", hunter, 3);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_PLAY, "answer", 3));
    ambush_noise(f, 4, "gunfire", hunter, 3);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_PLAY, "shiver", 4.1));
    cr_assert_eq(fight_count(f, EMIT, "awake"), 0);
}

Test(mimic_asleep, starts_with_a_small_random_score) {
    double least = 100;
    double most = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        fight *f = ambush_start(seed);
        (void)fight_to(f, 0.1);
        least = fmin(least, fight_variable(f, "noise"));
        most = fmax(most, fight_variable(f, "noise"));
    }
    cr_assert(least >= 0 && most < 20 && most - least > 10, "%g to %g", least, most);
}

Test(mimic_asleep, keeps_what_whistles_and_sprinting_add) {
    fight *f = ambush_start(1);
    feint_actor hunter = ambush_add_hunter(f, 0, 3);
    post_set(f, 0, "noise", 0);
    ambush_noise(f, 1, "whistle", hunter, 3);
    ambush_noise(f, 2, "sprint", hunter, 3);
    ambush_noise(f, 3, "sprint", hunter, 10);
    (void)fight_to(f, 60);
    ASSERT_NEAR(fight_variable(f, "noise"), 10 + 3, 0);
    for (int second = 61; second < 70; second++) {
        ambush_noise(f, second, "whistle", hunter, 3);
    }
    EXPECT(f, 69.1, "69: awake");
}

/// The noise that it takes to wake it, raised in steps of 1 from two seconds in.
static double noise_to_wake(fight *f) {
    post_set(f, 0, "noise", 0);
    (void)fight_to(f, 2);
    for (int noise = 0; noise < 200; noise++) {
        post_set(f, 0, "noise", noise + 0.5);
        if (ambush_await(f, EMIT, "awake", 2.04 + noise * 0.05)) {
            return noise;
        }
    }
    return INFINITY;
}

Test(mimic_asleep, counts_hunters_seen_and_looking_only_while_they_are) {
    fight *f = ambush_start(1);
    (void)ambush_add_hunter(f, 0, 3);
    (void)ambush_add_hunter(f, 3, 0);
    ASSERT_NEAR(noise_to_wake(f), 100 - 2 * 6, 0);

    f = ambush_start(1);
    ambush_look(f, 0, ambush_add_hunter(f, 0, 3), 0, -1);
    ASSERT_NEAR(noise_to_wake(f), 100 - 6 - 12, 0);

    f = ambush_start(1);
    feint_actor hunter = ambush_add_hunter(f, 0, 3);
    ambush_look(f, 0, hunter, 0, -1);
    post(f, 1, (feint_input){.type = FEINT_INPUT_ACTOR_MOVE, .actor = hunter, .vector = {0, 0, -40}});
    ASSERT_NEAR(noise_to_wake(f), 100, 0);
}

Test(mimic_asleep, has_a_threshold_that_falls_from_100_with_the_timer) {
    static const double cases[][2] = {{0, 100}, {0.5, 60}, {1, 20}};
    for (size_t i = 0; i < 3; i++) {
        fight *f = ambush_start(1);
        cr_assert_eq(feint_world_set_global(f->world, "match", cases[i][0]), FEINT_OK);
        ASSERT_NEAR(noise_to_wake(f), cases[i][1], 0);
    }
}

Test(mimic_asleep, wakes_when_the_game_wounds_it_past_its_threshold) {
    fight *f = ambush_start(1);
    post_set(f, 1, "health", 141);
    fight_to(f, 2);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "awake"), 0);
    post_set(f, 2, "health", 139);
    fight_to(f, 2.1);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "awake"), 1);
}

/// Of 40 that wake with this health, which is never under the threshold.
static int count_flights(double health) {
    int flights = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        fight *f = ambush_start(seed);
        (void)ambush_add_hunter(f, 0, 5);
        (void)ambush_add_piece(f, 0, -30);
        post_set(f, 0, "flee_health", 0);
        post_set(f, 0, "health", health);
        post_set(f, 0, "noise", 1000);
        (void)fight_to(f, 1.1);
        uint32_t fled = fight_count(f, EMIT, "fled");
        cr_assert_eq(fled + fight_count(f, FEINT_EVENT_MOVE_START, "attack"), 1);
        flights += (int)fled;
    }
    return flights;
}

Test(mimic_asleep, wakes_to_attack_or_flee_by_health_and_chance) {
    int whole = count_flights(280);
    int hurt = count_flights(10);
    cr_assert(whole > 0 && whole < 10 && hurt > 15 && hurt < 40, "%d and %d", whole, hurt);
}

Test(mimic_asleep, wakes_at_once_when_shot_even_in_the_middle_of_an_answer) {
    fight *f = ambush_start(1);
    feint_actor hunter = ambush_add_hunter(f, 0, 3);
    ambush_noise(f, 1, "whistle", hunter, 3);
    ambush_shoot(f, 1.7, hunter, 1);
    EXPECT(f, 2, "0: possessed; 1.7: awake");
}

Test(mimic_asleep, loses_shield_before_health_and_falls_apart_at_none) {
    fight *f = ambush_start(1);
    feint_actor hunter = ambush_add_hunter(f, 0, 30);
    post_set(f, 0, "shield", 50);
    post_set(f, 0, "health", 200);
    static const double after[][2] = {{20, 200}, {0, 190}, {0, 160}};
    for (int shot = 0; shot < 3; shot++) {
        ambush_shoot(f, shot, hunter, 30);
        (void)fight_to(f, shot + 1);
        ASSERT_NEAR(fight_variable(f, "shield"), after[shot][0], 0);
        ASSERT_NEAR(fight_variable(f, "health"), after[shot][1], 0);
    }
    cr_assert_eq(fight_count(f, FEINT_EVENT_PLAY, "flinch"), 2);
    ambush_shoot(f, 3, hunter, 160);
    EXPECT(f, 20, "3.5: fallen_apart");
}
