#include "support/fight.h"
#include "support/gltf_writer.h"

// Shots leave from 0, 0.9, 1, which is level with the target's middle.
#define BODY "body: {radius: 1, height: 1.8}\n"

static fight *shoot(const char *keys, feint_vec3 target) {
    fight *f = FIGHT(text(BODY ONCE("{shoot: ball, %s}"), keys));
    post_target(f, 0, target);
    fight_to(f, 1);
    return f;
}

static feint_shot_event shot(const fight *f, uint32_t index) {
    return fight_event(f, FEINT_EVENT_SHOT, index)->shot;
}

static double heading_of(const fight *f, uint32_t index) {
    return atan2f(shot(f, index).velocity.x, shot(f, index).velocity.z) * 180 / M_PI;
}

Test(shoot, it_aims_at_the_targets_middle_and_is_done_at_once) {
    EXPECT(FIGHT(BODY ONCE("{shoot: ball}")), 1, "0: shot ball, done");
    feint_shot_event first = shot(shoot("speed: 14, radius: 0.5, damage: 7", (feint_vec3){2, 3, 7}), 0);
    ASSERT_AT(first.position, 0, 0.9, 1, 1e-6);
    ASSERT_AT(first.velocity, 4, 6, 12, 1e-3);
    cr_assert(first.radius == 0.5f && first.damage == 7);
}

Test(shoot, it_aims_at_a_place_or_with_no_target_straight_ahead) {
    ASSERT_AT(shot(shoot("at: [-3, 0.9, 5]", (feint_vec3){0, 0, 5}), 0).velocity, -6, 0, 8, 1e-3);
    fight *f = FIGHT(BODY ONCE("{set: {target: none}}, {shoot: ball}"));
    post(f, 0, (feint_input){.type = FEINT_INPUT_TELEPORT, .value = 90});
    fight_to(f, 1);
    ASSERT_AT(shot(f, 0).velocity, 10, 0, 0, 1e-3);
}

Test(shoot, a_fan_spreads_evenly_about_the_aim) {
    fight *f = shoot("count: 5, arc: 60", (feint_vec3){4, 0, 5});
    cr_assert_eq(fight_count(f, FEINT_EVENT_SHOT, "ball"), 5);
    for (uint32_t i = 0; i < 5; i++) {
        ASSERT_NEAR(heading_of(f, i), 15 + 15 * i, 0.01);
    }
}

Test(shoot, a_whole_circle_has_no_two_alike) {
    fight *f = shoot("count: 3, arc: 360", (feint_vec3){0, 0, 5});
    ASSERT_NEAR(heading_of(f, 0), 0, 0.01);
    ASSERT_NEAR(heading_of(f, 1), 120, 0.01);
    ASSERT_NEAR(heading_of(f, 2), -120, 0.01);
}

Test(shoot, a_cone_bounds_the_aim_and_scatter_strays_within_its_angle) {
    ASSERT_NEAR(heading_of(shoot("cone: 20", (feint_vec3){-4, 0, 5}), 0), -20, 0.01);
    fight *f = shoot("count: 200, scatter: 10", (feint_vec3){0, 0, 5});
    double least = 0;
    double most = 0;
    for (uint32_t i = 0; i < 200; i++) {
        least = fmin(least, heading_of(f, i));
        most = fmax(most, heading_of(f, i));
    }
    ASSERT_NEAR(least, -9.5, 0.51);
    ASSERT_NEAR(most, 9.5, 0.51);
}

Test(shoot, a_burst_keeps_its_times_and_aims_each_fan_afresh) {
    fight *f = FIGHT(BODY ONCE("{shoot: ball, burst: 3, every: 0.13s}"));
    post_target(f, 0.2, (feint_vec3){4, 0, 5});
    EXPECT(f, 1, "0: shot ball; 0.13: shot ball; 0.26: shot ball, done");
    ASSERT_NEAR(heading_of(f, 1), 0, 0.01);
    ASSERT_NEAR(heading_of(f, 2), 45, 0.01);
}

Test(shoot, an_interrupted_burst_fires_no_more) {
    EXPECT(FIGHT(BODY ONCE("{shoot: ball, burst: forever, limit: 0.15s}")), 1,
           "0: shot ball; 0.1: shot ball; 0.15: failed");
}

Test(shoot, more_than_a_tick_has_room_for_all_leave) {
    fight *f = shoot("count: 256, burst: 20, every: 0", (feint_vec3){0, 0, 5});
    cr_assert_eq(fight_count(f, FEINT_EVENT_SHOT, "ball"), 256 * 20);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "done"), 1);
}

static feint_vec3 shot_at_runner(const char *lead, float speed) {
    fight *f = FIGHT(text(BODY ONCE("{wait: 1s}, {shoot: ball, speed: 5, lead: %s}"), lead));
    for (int tick = 0; tick <= 60; tick++) {
        post_target(f, tick / 60.0, (feint_vec3){speed * (float)(tick - 60) / 60, 0, 5});
    }
    fight_to(f, 2);
    return shot(f, 0).velocity;
}

Test(shoot, lead_meets_a_target_that_keeps_its_course) {
    ASSERT_AT(shot_at_runner("1", 3), 3, 0, 4, 1e-3);
    ASSERT_AT(shot_at_runner("0.5", 6), 3, 0, 4, 1e-3);
    ASSERT_AT(shot_at_runner("0", 3), 0, 0, 5, 1e-3);
    ASSERT_AT(shot_at_runner("1", 9), 0, 0, 5, 1e-3);
}

Test(shoot, it_leaves_its_bone_where_the_marker_finds_it) {
    write_gltf("rig.gltf", NODES({"root"}, {"jaw", "root", .at = {0, 1, 0}, .box = 1}),
               TAKES({"rear", CHANNELS({"jaw", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 3, 1)})}));
    fight *f = FIGHT("rig: rig.gltf\nclips: {a: {take: rear, markers: {fire: 0.41s}}}\n" ONCE(
                         "{play: a, travel: 10, during: [{await: fire}, {shoot: ball, from: jaw}]}"),
                     .shows = SHOW(SHOT), .tick_rate = 7);
    EXPECT(f, 1, "0.41: shot ball");
    ASSERT_AT(shot(f, 0).position, 0, 1.82, 4.51, 1e-3);
}
