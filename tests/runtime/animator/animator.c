// Fades, joins, holds and the transition table, as the samples behind a pose show them.
#include "support/fight.h"
#include "support/gltf_writer.h"

#define CLIPS                                                                                                \
    "clips:\n"                                                                                               \
    "  idle: {length: 4s, loop: true}\n"                                                                     \
    "  a: {length: 2s, sections: {one: [0, 0.5s], two: [0.5s, 1s], three: [1s, end]}}\n"                     \
    "  b: {length: 2s, markers: {m: 0.1s}}\n"                                                                \
    "  spin: {length: 1s, loop: true}\n"                                                                     \
    "  skid: {length: 0.6s, markers: {dust: 0.1s}}\n"                                                        \
    "locomotion: {idle: 0}\n"

#define SHOWS(f, seconds, samples) (fight_to(f, seconds), assert_same(fight_samples(f), samples, __LINE__))

Test(animator, a_fade_is_half_way_at_half_its_time_while_both_clips_play_on) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.one, fade: 0}, {play: b, fade: 0.4s}"));
    SHOWS(f, 0.25, "a 0.25 x1");
    SHOWS(f, 0.7, "a 0.7 x0.5, b 0.2 x0.5");
    SHOWS(f, 0.9, "b 0.4 x1");
}

Test(animator, a_layer_with_no_owner_returns_to_locomotion) {
    fight *f = FIGHT(CLIPS ONCE("{play: a}"));
    SHOWS(f, 0.075, "idle 0.075 x0.5, a 0.075 x0.5");
    SHOWS(f, 2.075, "idle 2.075 x0.5, a 2 x0.5");
    SHOWS(f, 4.5, "idle 0.5 x1");
}

Test(animator, passes_and_adjacent_sections_join_with_no_fade) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.one, fade: 0}, {play: a.two, times: 2}, {play: a.three}"));
    SHOWS(f, 0.51, "a 0.51 x1");
    SHOWS(f, 1.01, "a 0.51 x1");
    SHOWS(f, 1.51, "a 1.01 x1");
    for (uint32_t i = 1; i < 4; i++) {
        cr_assert_eq(fight_event(f, FEINT_EVENT_PLAY, i)->clip.fade, 0);
    }
    f = FIGHT(CLIPS ONCE("{play: spin}, {play: spin}"));
    SHOWS(f, 1.01, "spin 0.01 x1");
}

Test(animator, a_join_leaves_the_fade_in_progress_alone) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.one, fade: 1.2s}, {play: a.two}"));
    SHOWS(f, 0.6, "idle 0.6 x0.5, a 0.6 x0.5");
}

Test(animator, sections_that_are_not_adjacent_fade) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.one, fade: 0}, {play: a.three, fade: 0.2s}"));
    SHOWS(f, 0.6, "a 1.1 x0.5, a 0.6 x0.5");
}

Test(animator, hold_keeps_the_last_pose_until_the_next_play) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.one, hold: true}, {wait: 2s}, {play: b, fade: 0.2s}"));
    SHOWS(f, 2, "a 0.5 x1");
    SHOWS(f, 2.6, "a 0.5 x0.5, b 0.1 x0.5");
    f = FIGHT(CLIPS ONCE("{play: spin, hold: true}"));
    SHOWS(f, 3.3, "spin 1 x1");
}

Test(animator, a_pose_between_ticks_is_of_its_own_instant) {
    fight *f = FIGHT(CLIPS ONCE("{play: a.two, times: 2, fade: 0}, {play: b, fade: 0}"), .tick_rate = 3);
    SHOWS(f, 0.45, "a 0.95 x1");
    SHOWS(f, 0.55, "a 0.55 x1");
    f = FIGHT(CLIPS ONCE("{play: a.one, fade: 0}, {play: b, fade: 0}"), .tick_rate = 3);
    SHOWS(f, 0.45, "a 0.45 x1");
    SHOWS(f, 0.55, "b 0.05 x1");
}

static float second_fade(const char *table, const char *second) {
    fight *f = FIGHT(text(CLIPS "moves: {next: [{play: b}, {play: spin}], own: {play: b, fade: 0.7s}}\n"
                                "transitions: [%s]\n" ONCE("{play: a}, %s"),
                          table, second));
    fight_to(f, 3);
    return fight_event(f, FEINT_EVENT_PLAY, 1)->clip.fade;
}

Test(animator, the_most_exact_row_of_the_table_gives_the_fade) {
    cr_assert_eq(second_fade("{from: b, to: a, fade: 1}", "{play: b}"), 0.15f);
    cr_assert_eq(second_fade("{fade: 1}, {from: a, fade: 2}", "{play: b}"), 2);
    cr_assert_eq(second_fade("{from: a, fade: 2}, {from: any, to: b, fade: 3}", "{play: b}"), 3);
    cr_assert_eq(second_fade("{to: b, fade: 3}, {from: [spin, a], to: b, fade: 4}", "{play: b}"), 4);
}

Test(animator, a_plays_own_fade_beats_its_callers_which_beats_the_tables) {
    cr_assert_eq(second_fade("{fade: 1}", "{do: next, fade: 0.3s}"), 0.3f);
    cr_assert_eq(second_fade("{fade: 1}", "{do: own, fade: 0.3s}"), 0.7f);
    fight *f = FIGHT(CLIPS "moves: {both: [{play: a}, {play: b}]}\n" ONCE("{do: both, fade: 0.3s}"));
    fight_to(f, 3);
    cr_assert_eq(fight_event(f, FEINT_EVENT_PLAY, 1)->clip.fade, 0.15f);
}

Test(animator, a_clip_on_the_way_is_shown_but_never_delays_the_play) {
    fight *f = FIGHT(CLIPS "transitions: [{from: a, to: b, via: skid, fade: 0.1s}]\n" ONCE(
        "{play: a}, {play: b, travel: 2}"));
    fight_to(f, 1);
    EXPECT(f, 2.3, "2: stop a done, transition skid, play b; 2.1: marker m");
    cr_assert_str_eq(fight_samples(f), "skid 0.3 x1");
    ASSERT_AT(fight_body(f).position, 0, 0, 0.3, 1e-5);
    SHOWS(f, 2.55, "b 0.55 x0.5, skid 0.55 x0.5");
    SHOWS(f, 2.7, "b 0.7 x1");
}

Test(animator, a_clip_on_the_way_to_locomotion_gives_way_to_a_play) {
    fight *f = FIGHT(CLIPS "transitions: [{from: a, to: locomotion, via: skid, fade: 0.1s}]\n" ONCE(
        "{play: a}, {wait: 0.3s}, {play: spin, fade: 0.1s}"));
    SHOWS(f, 2.2, "skid 0.2 x1");
    SHOWS(f, 2.35, "spin 0.05 x0.5, skid 0.35 x0.5");
    SHOWS(f, 2.7, "spin 0.4 x1");
}

Test(animator, a_play_that_follows_at_once_does_not_pass_through_locomotion) {
    fight *f = FIGHT(CLIPS "transitions: [{from: a, to: locomotion, via: skid}]\n" ONCE(
                         "{play: a}, {emit: x}, {play: spin}"),
                     .shows = SHOW(TRANSITION));
    EXPECT(f, 5, "");
}

/// Each take holds the hand still at one place.
static void write_poses(void) {
    write_gltf("rig.gltf", NODES({"root"}, {"hand", "root", .box = 1}),
               TAKES({"a", CHANNELS({"hand", FEINT_TRANSLATION, KEYS(0, 1, 0, 0, /**/ 2, 1, 0, 0)})},
                     {"b", CHANNELS({"hand", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 2, 0, 1, 0)})},
                     {"c", CHANNELS({"hand", FEINT_TRANSLATION, KEYS(0, 0, 0, 1, /**/ 2, 0, 0, 1)})}));
}

#define POSES "rig: rig.gltf\nsignals: [stagger]\nclips: {a: {take: a}, b: {take: b}, c: {take: c}}\n"

/// The hand's fastest move in a millisecond, as metres a second.
static double fastest_until(fight *f, double seconds) {
    double fastest = 0;
    feint_vec3 last = fight_joint(f, "hand");
    while (feint_world_time(f->world) < feint_time_from_seconds(seconds)) {
        feint_world_advance(f->world, 0.001);
        feint_vec3 now = fight_joint(f, "hand");
        fastest = fmax(fastest, 1000 * hypotf(hypotf(now.x - last.x, now.y - last.y), now.z - last.z));
        last = now;
    }
    return fastest;
}

Test(animator, a_stagger_in_a_fade_starts_at_once_from_the_blended_pose, .init = write_poses) {
    fight *f = FIGHT(POSES "tree: {priority: [{signal: stagger, play: c, fade: 0.2s},\n"
                           "                  [{play: a, fade: 0, to: 1s}, {play: b, fade: 0.5s}]]}");
    post_signal(f, 1.1, "stagger");
    fight_to(f, 1.1);
    feint_vec3 blended = fight_joint(f, "hand");
    cr_assert(blended.y > 0.05 && blended.y < 0.25);
    // An eased fade over 1.4 m in 0.2 s peaks at about 10 m/s.
    cr_assert_lt(fastest_until(f, 1.2), 11);
    ASSERT_AT(fight_joint(f, "hand"), blended.x / 2, blended.y / 2, 0.5, 0.01);
    cr_assert_lt(fastest_until(f, 1.3), 11);
    ASSERT_AT(fight_joint(f, "hand"), 0, 0, 1, 1e-3);
}

Test(animator, a_storm_of_interrupted_fades_moves_on_in_small_steps, .init = write_poses) {
    fight *f = FIGHT(POSES "tree: [{play: a, fade: 0.5s, to: 0.1s}, {play: b, fade: 0.5s, to: 0.1s},\n"
                           "       {play: c, fade: 0.5s, to: 0.1s}]");
    // A layer keeps five clips, so the one that it drops weighs at most a fifth.
    feint_vec3 last = fight_joint(f, "hand");
    for (int frame = 1; frame <= 180; frame++) {
        fight_to(f, frame / 60.0);
        feint_vec3 now = fight_joint(f, "hand");
        ASSERT_AT(now, last.x, last.y, last.z, 0.2);
        last = now;
    }
    // Each of thirty fades has covered a tenth of what was beneath it, which leaves 4% of the rest pose.
    cr_assert_gt(last.x + last.y + last.z, 0.95);
}
