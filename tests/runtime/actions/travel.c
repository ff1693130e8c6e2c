#include "support/fight.h"
#include "support/gltf_writer.h"

static const uint32_t rates[] = {7, 30, 144};

#define RIG                                                                                                  \
    "rig: rig.gltf\n"                                                                                        \
    "clips:\n"                                                                                               \
    "  run: {take: run, loop: true}\n"                                                                       \
    "  veer: {take: veer}\n"                                                                                 \
    "  leap: {take: leap, sections: {crouch: [0, 0.5s], fly: [0.5s, end]}}\n"                                \
    "  die: {take: die}\n"                                                                                   \
    "  bare: {length: 1s}\n"

static void write_rig(void) {
    write_gltf("rig.gltf", NODES({"root"}, {"hips", "root", .at = {0, 1, 0}, .box = 1}),
               TAKES({"run", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)})},
                     {"veer", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0.72, 0, 0.96)},
                                       {"root", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(90))})},
                     {"leap", CHANNELS({"root", FEINT_TRANSLATION,
                                        KEYS(0, 0, 0, 0, /**/ 0.5, 0, 0, 0.5, /**/ 1, 0, 1, 2)})},
                     {"die", CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 0.2, 0.7)})}));
}

static fight *run_at(uint32_t rate, const char *node, double seconds) {
    fight *f = FIGHT(text(RIG ONCE("%s"), node), .tick_rate = rate);
    fight_to(f, seconds);
    return f;
}

static feint_body body_after(const char *node, double seconds) {
    return fight_body(run_at(60, node, seconds));
}

Test(travel, a_turning_clip_has_the_same_totals_at_any_tick_rate, .init = write_rig) {
    for (size_t i = 0; i < 3; i++) {
        feint_body once = fight_body(run_at(rates[i], "{wait: 0.013s}, {play: veer}", 2));
        ASSERT_AT(once.position, 0.72, 0, 0.96, 1e-4);
        ASSERT_NEAR(once.heading, 90, 1e-3);
        feint_body square = fight_body(run_at(rates[i], "{play: veer, times: 4}", 5));
        ASSERT_AT(square.position, 0, 0, 0, 1e-4);
        ASSERT_NEAR(square.heading, 0, 1e-3);
    }
}

Test(travel, a_step_across_the_end_of_a_loop_goes_forward, .init = write_rig) {
    fight *f = run_at(60, "{play: run, times: forever}", 0.95);
    ASSERT_AT(fight_body(f).position, 0, 0, 1.9, 1e-4);
    fight_to(f, 1.05);
    ASSERT_AT(fight_body(f).position, 0, 0, 2.1, 1e-4);
    ASSERT_AT(fight_body(f).velocity, 0, 0, 2, 1e-3);
}

Test(travel, a_turning_clip_fades_into_a_straight_run_with_no_slide, .init = write_rig) {
    fight *f = run_at(60, "{play: veer, to: 0.5s}, {play: run, fade: 0.4s}", 0.5);
    for (int tenths = 1; tenths <= 5; tenths++) {
        fight_to(f, 0.5 + 0.1 * tenths);
        double along = 0.2 * tenths * M_SQRT1_2;
        ASSERT_AT(fight_body(f).position, 0.36 + along, 0, 0.48 + along, 1e-3);
        ASSERT_NEAR(fight_body(f).heading, 45, 0.01);
        ASSERT_AT(fight_joint(f, "hips"), 0, 1, 0, 1e-3);
    }
}

Test(travel, hips_that_are_the_root_keep_their_bounce_and_sway) {
    write_gltf("hips.gltf",
               NODES({"hips", .at = {0, 1, 0}, .box = 1}, {"foot", "hips", .at = {0, -1, 0}, .box = 0.1f}),
               TAKES({"walk", CHANNELS({"hips", FEINT_TRANSLATION,
                                        KEYS(0, 0, 1, 0, /**/ 0.5, 0.1, 1.2, 1, /**/ 1, 0, 1, 2)})}));
    fight *f = FIGHT("rig: hips.gltf\nclips: {walk: {take: walk}}\n" ONCE("{play: walk, fade: 0}"));
    fight_to(f, 0.5);
    ASSERT_AT(fight_body(f).position, 0, 0, 1, 1e-3);
    ASSERT_AT(fight_joint(f, "hips"), 0.1, 1.2, 0, 1e-3);
    fight_to(f, 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 2, 1e-3);
}

Test(travel, hips_that_fall_over_a_still_root_do_not_move_the_body, .init = write_rig) {
    fight *f = run_at(60, "{play: die, hold: true}", 3);
    ASSERT_AT(fight_body(f).position, 0, 0, 0, 0);
    ASSERT_AT(fight_joint(f, "hips"), 0, 0.2, 0.7, 1e-3);
}

Test(travel, height_stays_in_the_pose, .init = write_rig) {
    fight *f = run_at(60, "{play: leap, hold: true}", 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 2, 1e-4);
    ASSERT_AT(fight_joint(f, "hips"), 0, 2, 0, 1e-3);
}

Test(travel, motion_none_has_no_travel_and_no_yaw, .init = write_rig) {
    fight *f = run_at(60, "{play: veer, motion: none, hold: true}", 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 0, 0);
    cr_assert_eq(fight_body(f).heading, 0);
    ASSERT_AT(fight_joint(f, "hips"), 0, 1, 0, 1e-3);
    ASSERT_NEAR(fight_matrix(f, "hips").m[2][2], 1, 1e-4);
}

Test(travel, a_section_moves_by_its_own_part_and_backwards_undoes_it, .init = write_rig) {
    ASSERT_AT(body_after("{play: leap.fly, speed: 3}", 1).position, 0, 0, 1.5, 1e-4);
    feint_body undone = body_after("{play: veer}, {play: veer, speed: -1}", 3);
    ASSERT_AT(undone.position, 0, 0, 0, 1e-4);
    ASSERT_NEAR(undone.heading, 0, 1e-3);
}

Test(travel, travel_scales_the_clips_own, .init = write_rig) {
    ASSERT_AT(body_after("{play: leap, travel: 8}", 0.5).position, 0, 0, 2, 1e-3);
    for (size_t i = 0; i < 3; i++) {
        ASSERT_AT(fight_body(run_at(rates[i], "{play: leap, travel: 8, times: 2}", 3)).position, 0, 0, 16,
                  1e-4);
    }
    ASSERT_AT(body_after("{play: veer, travel: 6}", 2).position, 3.6, 0, 4.8, 1e-3);
}

Test(travel, with_none_of_its_own_it_moves_evenly_along_the_heading, .init = write_rig) {
    ASSERT_AT(body_after("{play: bare, travel: 8}", 0.25).position, 0, 0, 2, 1e-5);
    ASSERT_AT(body_after("{play: leap, motion: none, travel: 8}", 0.25).position, 0, 0, 2, 1e-5);
    ASSERT_AT(body_after("{play: veer}, {play: bare, travel: -3}", 3).position, -2.28, 0, 0.96, 1e-4);
    ASSERT_AT(body_after("{play: bare, travel: target.distance - 1}", 2).position, 0, 0, 4, 1e-5);
}

Test(travel, drive_replaces_the_clips_own_whatever_its_speed, .init = write_rig) {
    ASSERT_AT(body_after("{play: run, drive: 7, speed: 2, times: 3}", 2).position, 0, 0, 10.5, 1e-4);
}

Test(travel, turn_steers_at_no_more_than_its_rate_and_does_not_overshoot, .init = write_rig) {
    fight *f = run_at(60, "{play: bare, times: 3, turn: 60}", 0);
    post_target(f, 0, (feint_vec3){-5, 0, 0});
    fight_to(f, 1);
    ASSERT_NEAR(fight_body(f).heading, -60, 1e-3);
    fight_to(f, 3);
    ASSERT_NEAR(fight_body(f).heading, -90, 1e-3);
}

Test(travel, turn_with_no_target_keeps_the_heading, .init = write_rig) {
    feint_body lost = body_after("{set: {target: none}}, {play: bare, travel: 1, turn: 60}", 2);
    ASSERT_AT(lost.position, 0, 0, 1, 1e-5);
    cr_assert_eq(lost.heading, 0);
}

Test(travel, aim_turns_evenly_to_face_its_place_as_the_pass_ends, .init = write_rig) {
    ASSERT_NEAR(body_after("{play: bare, aim: [5, 0, -5]}", 0.5).heading, 67.5, 0.01);
    ASSERT_NEAR(body_after("{play: bare, aim: [5, 0, -5]}", 2).heading, 135, 0.01);
    fight *f = run_at(60, "{play: bare, aim: target}", 0);
    post_target(f, 0.5, (feint_vec3){-5, 0, 0});
    fight_to(f, 2);
    ASSERT_NEAR(fight_body(f).heading, -90, 0.01);
}

Test(travel, a_body_is_placed_between_ticks, .init = write_rig) {
    feint_body between = fight_body(run_at(10, "{play: run}", 0.125));
    ASSERT_AT(between.position, 0, 0, 0.25, 1e-5);
    ASSERT_NEAR(between.matrix.m[2][3], 0.25, 1e-5);
}
