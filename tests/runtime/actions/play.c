#include "support/fight.h"

#define CLIPS                                                                                                \
    "vars: {zero: 0}\nlayers: {head: }\n"                                                                    \
    "clips:\n"                                                                                               \
    "  a: {length: 2s, markers: {bail: 0.75s}, sections: {up: [0, 0.5s], blow: [0.5s, 1.5s]}}\n"             \
    "  b: {length: 1s, loop: true}\n"                                                                        \
    "  blink: {length: 0, markers: {now: 0}}\n"
#define PLAY(node) FIGHT(CLIPS ONCE(node))

Test(play, it_is_one_pass_even_of_a_loop) {
    EXPECT(PLAY("{play: b}"), 5, "0: play b; 1: stop b done, done");
}

Test(play, its_events_carry_enough_to_follow_it) {
    fight *f = PLAY("{play: a.blow, speed: 2, fade: 0.1s, layer: head, limit: 0.25s}");
    EXPECT(f, 1, "0: play a.blow; 0.125: marker bail; 0.25: stop a.blow failed, failed");
    feint_clip_event began = fight_event(f, FEINT_EVENT_PLAY, 0)->clip;
    feint_clip_event ended = fight_event(f, FEINT_EVENT_STOP, 0)->clip;
    cr_assert(began.layer == 1 && began.offset == 0.5f && began.speed == 2 && began.fade == 0.1f &&
              began.duration == 0.5f);
    cr_assert(ended.ticket == began.ticket && ended.layer == 1 && ended.offset == 1);
}

Test(play, backwards_it_starts_at_the_far_end) {
    fight *f = PLAY("{play: a.blow, speed: -0.5, fade: 0}");
    fight_to(f, 0.5);
    cr_assert_str_eq(fight_samples(f), "a 1.25 x1");
    EXPECT(f, 3, "1.5: marker bail; 2: stop a.blow done, done");
    cr_assert_eq(fight_event(f, FEINT_EVENT_PLAY, 0)->clip.offset, 1.5f);
    cr_assert_eq(fight_event(f, FEINT_EVENT_STOP, 0)->clip.offset, 0.5f);
}

Test(play, to_stops_short_at_a_marker_or_a_time) {
    EXPECT(PLAY("{play: a.blow, to: bail}"), 3, "0: play a.blow; 0.25: stop a.blow done, done");
    EXPECT(PLAY("{play: a, to: 1s}"), 3, "0: play a; 0.75: marker bail; 1: stop a done, done");
}

Test(play, a_clip_of_no_length_fires_its_markers_and_is_done) {
    EXPECT(PLAY("{play: blink}"), 1, "0: play blink, marker now, stop blink done, done");
}

Test(play, a_speed_that_comes_to_zero_fails_rather_than_freeze) {
    EXPECT(PLAY("{play: a, speed: zero, hit: {}}"), 1, "0: failed");
}

Test(play, during_ends_with_each_pass_and_never_changes_its_outcome) {
    EXPECT(PLAY("{play: b, during: " FAIL "}"), 2, "0: play b; 1: stop b done, done");
    EXPECT(PLAY("{play: b, times: 2, during: {play: a.up, speed: 0.1, layer: head}}"), 3,
           "0: play b, play a.up; 1: stop a.up interrupted, stop b done, play b, play a.up; "
           "2: stop a.up interrupted, stop b done, done");
}

Test(play, a_second_on_a_layer_fails_the_first) {
    EXPECT(PLAY("{parallel: [{fallback: [{play: a}, {emit: x}]}, [{wait: 0.5s}, {play: b}]]}"), 3,
           "0: play a; 0.5: stop a failed, play b, x; 1.5: stop b done, done");
}

Test(play, a_second_that_starts_as_the_first_ends_does_not_fail_it) {
    EXPECT(PLAY("{parallel: [[{wait: 0.5s}, {play: b}], {play: a.up}]}"), 3,
           "0: play a.up; 0.5: stop a.up done, play b; 1.5: stop b done, done");
}

Test(play, those_on_other_layers_leave_it_alone) {
    EXPECT(PLAY("{parallel: [{play: b}, {play: a.up, layer: head}]}"), 3,
           "0: play b, play a.up; 0.5: stop a.up done; 1: stop b done, done");
}

Test(play, the_activity_names_the_move_the_section_and_the_time) {
    fight *f = FIGHT(
        CLIPS
        "moves: {inner: [{play: a.blow, speed: 2}, {wait: 1s}], outer: {do: inner}}\n" ONCE("{do: outer}"));
    fight_to(f, 0.25);
    feint_activity now = fight_activity(f, 0);
    cr_assert(now.move == fight_index(f, FEINT_MOVES, "inner") &&
              now.clip == fight_index(f, FEINT_CLIPS, "a"));
    cr_assert_str_eq(now.section, "blow");
    cr_assert(now.offset == 1 && now.speed == 2 && !now.hit_open);
    cr_assert_eq(fight_activity(f, 1).clip, FEINT_NONE);
    fight_to(f, 1);
    cr_assert(fight_activity(f, 0).move == now.move && fight_activity(f, 0).clip == FEINT_NONE);
    fight_to(f, 2);
    cr_assert_eq(fight_activity(f, 0).move, FEINT_NONE);
}
