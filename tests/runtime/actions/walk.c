// `go`, `face` and `circle`.
#include "support/fight.h"

#define BODY "body: {radius: 1, height: 2, speed: 2, turn: 90}\n"
#define WALK(node) FIGHT(BODY ONCE(node))

static double ended_at(fight *f, const char *outcome) {
    fight_to(f, 60);
    const feint_event *end = fight_event(f, FEINT_EVENT_EMIT, 0);
    cr_assert_str_eq(end->name, outcome);
    return feint_time_to_seconds(end->time);
}

static double distance_from(const fight *f, double x, double z) {
    return hypot(fight_body(f).position.x - x, fight_body(f).position.z - z);
}

Test(walk, go_stops_at_the_bodys_radius_or_within) {
    fight *f = WALK("{go: target}");
    EXPECT(f, 9, "2: done");
    ASSERT_AT(fight_body(f).position, 0, 0, 4, 1e-3);
    f = WALK("{go: [0, 0, 9], within: 0, speed: 6}");
    EXPECT(f, 9, "1.5: done");
    ASSERT_AT(fight_body(f).position, 0, 0, 9, 1e-3);
    EXPECT(WALK("{go: target, within: 6}"), 1, "0: done");
}

Test(walk, a_chase_fails_in_the_tick_that_its_target_is_removed) {
    fight *f = WALK("{go: target}");
    fight_to(f, 1);
    cr_assert_eq(feint_actor_remove(f->world, f->target), FEINT_OK);
    fight_add_actor(f, (feint_vec3){0, 0, 5}, NULL);
    EXPECT(f, 9, "1: failed");
    ASSERT_AT(fight_body(f).position, 0, 0, 2, 1e-3);
}

Test(walk, each_fails_at_once_with_no_target) {
    EXPECT(WALK("{set: {target: none}}, {fallback: [{go: target}, {face: target}, {circle: target}]}"), 1,
           "0: failed");
}

Test(walk, go_follows_a_target_that_moves) {
    fight *f = WALK("{go: target}");
    post_target(f, 1, (feint_vec3){-8, 0, -3});
    ended_at(f, "done");
    ASSERT_NEAR(distance_from(f, -8, -3), 1, 1e-3);
}

Test(walk, go_does_not_orbit_a_goal_inside_its_turning_circle) {
    for (uint32_t rate = 7; rate <= 60; rate += 53) {
        fight *f = FIGHT(BODY ONCE("{go: [1, 0, 0], within: 0.1, speed: 12}"), .tick_rate = rate);
        cr_assert_lt(ended_at(f, "done"), 3);
    }
}

Test(walk, go_never_arrives_under_a_target_overhead) {
    fight *f = WALK("{go: [0, 3, 5]}");
    cr_assert_lt(ended_at(f, "failed"), 6);
    cr_assert_eq(fight_body(f).position.y, 0);
}

Test(walk, go_has_a_default_limit_that_its_own_replaces) {
    // The goal keeps 10 m ahead, which is 5 s of walking.
    EXPECT(WALK("{go: [0, 0, self.z + 10]}"), 60, "40: failed");
    EXPECT(WALK("{go: [0, 0, self.z + 10], limit: 55s}"), 60, "55: failed");
}

Test(walk, one_that_cannot_move_gives_up) {
    cr_assert_leq(ended_at(WALK("{go: target, speed: 0}"), "failed"), 3);
    cr_assert_leq(ended_at(WALK("{go: [0, 0, -5], turn: 0}"), "failed"), 3);
    cr_assert_leq(ended_at(WALK("{face: [5, 0, 0], turn: 0}"), "failed"), 3);
}

Test(walk, go_beyond_backs_away_while_facing) {
    fight *f = WALK("{go: target, beyond: 8, facing: target}");
    EXPECT(f, 9, "1.5: done");
    ASSERT_AT(fight_body(f).position, 0, 0, -3, 1e-3);
    ASSERT_NEAR(fight_body(f).heading, 0, 1e-3);
    f = WALK("{go: target, beyond: 8}");
    ended_at(f, "done");
    ASSERT_NEAR(distance_from(f, 0, 5), 8, 0.01);
}

Test(walk, ease_brings_it_evenly_up_to_speed) {
    fight *f = WALK("{go: [0, 0, 50], ease: 1s}");
    fight_to(f, 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 3, 0.02);
}

Test(walk, face_turns_on_the_spot_the_shorter_way) {
    fight *f = WALK("{face: [-5, 0, -5], within: 0}");
    EXPECT(f, 9, "1.5: done");
    ASSERT_NEAR(fight_body(f).heading, -135, 1e-3);
    ASSERT_AT(fight_body(f).position, 0, 0, 0, 0);
    EXPECT(WALK("{face: [5, 0, 0], within: 30, turn: 60}"), 9, "1: done");
}

Test(walk, circle_goes_anticlockwise_by_its_arc_at_its_distance) {
    for (int sign = -1; sign <= 1; sign += 2) {
        fight *f = FIGHT(text(BODY ONCE("{circle: target, arc: %d, facing: target}"), 90 * sign));
        ASSERT_NEAR(ended_at(f, "done"), 2.5 * M_PI / 2, 0.05);
        ASSERT_AT(fight_body(f).position, -5 * sign, 0, 5, 0.06);
        ASSERT_NEAR(fight_body(f).heading, 90 * sign, 1);
    }
}

Test(walk, circle_finds_its_radius_and_can_go_more_than_once_round) {
    fight *f = WALK("{circle: target, radius: 3, arc: 540, speed: 4, turn: 360}");
    ended_at(f, "done");
    ASSERT_AT(fight_body(f).position, 0, 0, 8, 0.1);
}
