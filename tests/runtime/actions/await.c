#include "support/fight.h"

#define CLIPS                                                                                                \
    "layers: {head: }\n"                                                                                     \
    "clips:\n"                                                                                               \
    "  a: {length: 1s, markers: {first: 0, m: [0.25s, 0.5s], last: end}, sections: {late: [0.6s, end]}}\n"   \
    "  b: {length: 1s, markers: {other: 0.5s}}\n"
#define EMITS(node) FIGHT(CLIPS ONCE(node), .shows = SHOW(EMIT))

Test(await, it_hears_an_enclosing_play_from_its_first_instant_to_its_last) {
    EXPECT(EMITS("{play: a, during: [{await: first}, {emit: x}, {await: last}, {emit: y}]}"), 2,
           "0: x; 1: y, done");
}

Test(await, it_hears_a_parallel_play_on_either_side) {
    EXPECT(EMITS("{parallel: [{play: a}, [{await: first}, {emit: x}]]}"), 2, "0: x; 1: done");
    EXPECT(EMITS("{parallel: [[{await: first}, {emit: x}], {play: a}]}"), 2, "0: x; 1: done");
}

Test(await, each_marker_answers_a_loop_once) {
    EXPECT(EMITS("{play: a, times: 2, during: {times: forever, sequence: [{await: m}, {emit: x}]}}"), 3,
           "0.25: x; 0.5: x; 1.25: x; 1.5: x; 2: done");
}

Test(await, one_marker_answers_every_await) {
    EXPECT(EMITS("{parallel: [{play: b}, [{await: other}, {emit: x}], [{await: other}, {emit: y}]]}"), 2,
           "0.5: x, y; 1: done");
}

#define BESIDE(other) "{race: [[" other ", {wait: forever}], {await: m}]}"

Test(await, it_fails_at_the_instant_that_its_clip_stops) {
    EXPECT(EMITS(BESIDE("{play: a.late}")), 9, "0.4: failed");
    EXPECT(EMITS(BESIDE("{play: a, until: elapsed >= 0.1}")), 9, "0.1: failed");
    EXPECT(EMITS(BESIDE("{play: a.late}, {play: b}")), 9, "0.4: failed");
    EXPECT(EMITS(BESIDE("{play: a, when: false, optional: true}")), 9, "0: failed");
}

Test(await, it_waits_for_a_clip_that_is_still_to_come) {
    EXPECT(EMITS(BESIDE("{wait: 1s}, {play: b}, {play: a}")), 9, "2.25: done");
}

Test(await, it_waits_through_the_passes_of_a_play) {
    EXPECT(EMITS("{race: [{play: a, times: 2}, [{wait: 0.75s}, {await: m}]]}"), 9, "1.25: done");
}

Test(await, one_for_a_marker_that_cannot_come_fails_with_the_last_clip) {
    EXPECT(EMITS(BESIDE("{play: b}, {play: b}")), 9, "2: failed");
}

Test(await, a_clip_on_another_layer_does_not_keep_it_waiting) {
    EXPECT(EMITS("{parallel: [{play: b, layer: head, times: forever}, " BESIDE("{play: a.late}") "]}"), 9,
           "0.4: failed");
}

Test(await, two_that_wait_for_each_others_clips_do_not_freeze) {
    EXPECT(EMITS("{parallel: [[{await: m}, {play: b}], [{wait: 1s}, {await: other}, {play: a}]]}"), 9,
           "1: failed");
    EXPECT(EMITS("{parallel: [[{await: m}, {play: b}], [{race: [{await: other}]}, {play: a}], "
                 "{wait: forever}]}"),
           9, "0: failed");
}

Test(await, one_may_wait_for_a_clip_that_lies_behind_another) {
#define BEHIND(node)                                                                                         \
    "{parallel: [[{await: m}, {emit: x}], [" node ", {play: a}], [{wait: 1s}, {play: b, layer: head}]]}"
    EXPECT(EMITS(BEHIND("{await: other}")), 9, "1.75: x; 2.5: done");
    EXPECT(EMITS(BEHIND("{fallback: [{await: first}, {wait: 3s}]}")), 9, "5.25: x; 6: done");
}
