#include "support/fight.h"
#include "support/gltf_writer.h"

#define MARKERS_ONLY .shows = SHOW(MARKER)

Test(markers, steps_that_land_on_a_marker_fire_it_once) {
    fight *f = FIGHT("clips: {a: {length: 1s, loop: true, markers: {m: 0.5s}}}\n"
                     "tree: {play: a, times: forever}",
                     MARKERS_ONLY);
    cr_assert_str_eq(fight_in_frames(f, 4, 0.25),
                     "0.5: marker m; 1.5: marker m; 2.5: marker m; 3.5: marker m");
}

Test(markers, one_advance_over_several_loops_misses_no_marker_and_no_travel) {
    write_gltf("rig.gltf", NODES({"root"}, {"hips", "root", .at = {0, 1, 0}, .box = 1}),
               TAKES({"run", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 0.2, 0, 0, 0.3)})}));
    // At 2 Hz, one tick holds more than two loops.
    for (uint32_t rate = 2; rate <= 60; rate += 58) {
        fight *f = FIGHT("rig: rig.gltf\nclips: {a: {take: run, loop: true, markers: {m: 0.1s}}}\n"
                         "tree: {play: a, times: forever}",
                         MARKERS_ONLY, .tick_rate = rate);
        EXPECT(f, 0.65, "0.1: marker m; 0.3: marker m; 0.5: marker m");
        ASSERT_AT(fight_body(f).position, 0, 0, 0.975, 1e-4);
    }
}

Test(markers, a_window_inside_one_frame_opens_is_tested_and_closes) {
    for (uint32_t rate = 2; rate <= 60; rate += 58) {
        fight *f = FIGHT("clips: {a: {length: 1s, sections: {up: [0, 0.33s], blow: [0.33s, 0.37s]}}}\n"
                         "tree: [{play: a.up}, {play: a.blow, hit: {radius: 5}}, {wait: forever}]",
                         .shows = SHOW(HIT_OPEN) | SHOW(HIT) | SHOW(HIT_CLOSE), .tick_rate = rate);
        EXPECT(f, 0.30, "");
        EXPECT(f, 0.45, "0.33: hit_open a, hit a; 0.37: hit_close a");
    }
}

Test(markers, one_at_the_start_of_a_loop_fires_on_every_pass) {
    fight *f = FIGHT("clips: {a: {length: 1s, loop: true, markers: {first: 0, second: 0.67s}}}\n"
                     "tree: {play: a, times: forever}",
                     MARKERS_ONLY);
    EXPECT(f, 2.9,
           "0: marker first; 0.67: marker second; 1: marker first; 1.67: marker second; "
           "2: marker first; 2.67: marker second");
}

Test(markers, one_on_a_clips_last_instant_fires_once_before_the_move_ends) {
    fight *f = FIGHT("clips: {a: {length: 1s, markers: {last: end}}, b: {length: 1s}}\n"
                     "moves: {first: {play: a}}\n"
                     "tree: [{do: first}, {play: b}, {wait: forever}]");
    EXPECT(f, 3,
           "0: move_start first, play a; 1: marker last, stop a done, move_end first done, play b; "
           "2: stop b done");
}

Test(markers, one_at_the_end_of_a_loop_fires_once_a_pass) {
    fight *f = FIGHT("clips: {a: {length: 1s, loop: true, markers: {m: end}}}\n" ONCE("{play: a, times: 3}"));
    fight_to(f, 5);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MARKER, "m"), 3);
}

#define HALVES "clips: {a: {length: 1s, markers: {m: 0.5s}, sections: {one: [0, 0.5s], two: [0.5s, end]}}}\n"

Test(markers, one_on_the_border_of_two_sections_fires_once_either_way) {
    EXPECT(FIGHT(HALVES ONCE("{play: a.one}, {play: a.two}")), 2,
           "0: play a.one; 0.5: stop a.one done, play a.two, marker m; 1: stop a.two done, done");
    EXPECT(FIGHT(HALVES ONCE("{play: a.two, speed: -1}, {play: a.one, speed: -1}")), 2,
           "0: play a.two; 0.5: stop a.two done, play a.one, marker m; 1: stop a.one done, done");
}

Test(markers, advances_of_zero_on_a_marker_fire_it_once) {
    fight *f = FIGHT(HALVES ONCE("{play: a}"));
    fight_to(f, 0.5);
    for (int i = 0; i < 10; i++) {
        cr_assert_eq(feint_world_advance(f->world, 0), FEINT_OK);
        cr_assert_eq(feint_world_events(f->world).count, 0);
    }
    fight_to(f, 2);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MARKER, "m"), 1);
}

Test(markers, playing_backwards_meets_them_in_reverse) {
    EXPECT(
        FIGHT("clips: {a: {length: 1s, markers: {early: 0.25s, late: 0.75s}}}\n" ONCE("{play: a, speed: -1}"),
              MARKERS_ONLY),
        3, "0.25: marker late; 0.75: marker early");
    EXPECT(FIGHT("clips: {a: {length: 1s, markers: {first: 0, last: end}}}\n" ONCE("{play: a, speed: -2}"),
                 MARKERS_ONLY),
           3, "0: marker last; 0.5: marker first");
}

Test(markers, those_outside_a_section_do_not_fire) {
    fight *f = FIGHT("clips: {a: {length: 6s, markers: {before: 1s, in: 4.5s, after: 5.5s},\n"
                     "            sections: {late: [4s, 5s]}}}\n" ONCE("{play: a.late}"),
                     MARKERS_ONLY);
    EXPECT(f, 10, "0.5: marker in");
}

Test(markers, a_clip_that_is_stopped_and_played_again_starts_afresh) {
    fight *f = FIGHT(HALVES "tree: [{fallback: [{play: a, limit: 0.8s}, {play: a}]}, {wait: forever}]");
    EXPECT(f, 3, "0: play a; 0.5: marker m; 0.8: stop a failed, play a; 1.3: marker m; 1.8: stop a done");
}

Test(markers, none_fires_after_the_one_that_ends_its_node) {
    for (uint32_t rate = 7; rate <= 60; rate += 53) {
        fight *f = FIGHT("clips: {a: {length: 1s, markers: {first: 0.5s, twin: 0.5s, second: 0.51s}}}\n" ONCE(
                             "{race: [{play: a}, {await: first}]}"),
                         .tick_rate = rate);
        EXPECT(f, 2, "0: play a; 0.5: marker first, stop a interrupted, done");
    }
}

Test(markers, a_clip_that_is_fading_out_fires_none) {
    fight *f = FIGHT("clips: {a: {length: 1s, markers: {m: 0.6s}}, b: {length: 1s}}\n" ONCE(
                         "{play: a, to: 0.5s}, {play: b, fade: 0.5s}"),
                     MARKERS_ONLY);
    EXPECT(f, 3, "");
}

Test(markers, they_keep_their_times_at_any_tick_rate_and_speed) {
    static const uint32_t rates[] = {1, 7, 30, 144, 1000};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        fight *f = FIGHT("clips: {a: {length: 0.6s, markers: {m: [0.1s, 0.35s]}}}\n" ONCE(
                             "{wait: 0.013s}, {play: a, speed: 2}, {play: a, speed: 0.5}"),
                         MARKERS_ONLY, .tick_rate = rates[i]);
        EXPECT(f, 3, "0.063: marker m; 0.188: marker m; 0.513: marker m; 1.013: marker m");
    }
}

Test(markers, a_thousand_passes_do_not_drift) {
    fight *f = FIGHT("clips: {a: {length: 0.037s, markers: {m: 0.01s}}}\n" ONCE("{play: a, times: 1000}"),
                     .shows = SHOW(EMIT));
    EXPECT(f, 40, "37: done");
    cr_assert_eq(fight_event(f, FEINT_EVENT_MARKER, 999)->time, FEINT_SECOND * 36973 / 1000);
}
