#include "support/findings.h"

#define FEINTS                                                                                               \
    "layers: {head: }\n"                                                                                     \
    "clips:\n"                                                                                               \
    "  pounce: {length: 2s, markers: {bail: 0.5s}, sections: {windup: [0, 1s]}}\n"                           \
    "  swipe: {length: 1s, markers: {bail: 0.25s}}\n"                                                        \
    "  ear: {length: 0.1s}\n"                                                                                \
    "moves:\n"                                                                                               \
    "  fake:\n"                                                                                              \
    "    params: [windup, then]\n"                                                                           \
    "    sequence: [{play: windup, to: bail, during: {play: ear, layer: head}}, {do: then, fade: 0.2s}]\n"   \
    "  strike: {play: swipe}\n"                                                                              \
    "  feint_pounce: {do: fake, with: {windup: pounce.windup, then: strike}}\n"

Test(params, a_feint_reuses_another_moves_windup) {
    fight *f = FIGHT(FEINTS ONCE("{do: feint_pounce}"), .shows = SHOW(PLAY) | SHOW(EMIT));
    EXPECT(f, 9, "0: play pounce.windup, play ear; 0.5: play swipe; 1.5: done");
    cr_assert_eq(fight_event(f, FEINT_EVENT_PLAY, 2)->clip.fade, 0.2f);
}

Test(params, a_template_may_lead_to_another_use_of_itself) {
    EXPECT(FIGHT(FEINTS ONCE("{do: fake, with: {windup: swipe, then: feint_pounce}}"), .shows = SHOW(PLAY)),
           9, "0: play swipe, play ear; 0.25: play pounce.windup, play ear; 0.75: play swipe");
}

#define EMITS(moves, node) FIGHT("vars: {n: 1}\nmoves: {" moves "}\n" ONCE(node), .shows = SHOW(EMIT))

Test(params, one_is_a_whole_value_read_in_its_callers_scope) {
    EXPECT(EMITS("rest: {params: [n], wait: n * 2}", "{do: rest, with: {n: n + 1}}"), 9, "4: done");
    EXPECT(
        EMITS("inner: {params: [a, b], wait: a - b}, outer: {params: [a, b], do: inner, with: {a: b, b: a}}",
              "{do: outer, with: {a: 1, b: 4}}"),
        9, "3: done");
}

Test(params, a_default_serves_when_none_is_given_and_for_the_game) {
    fight *f = EMITS("say: {params: {word: hello}, emit: word}", "{do: say}, {do: say, with: {word: bye}}");
    EXPECT(f, 1, "0: hello, bye, done");
    post_do(f, 1, "say");
    EXPECT(f, 1.01, "1: hello, hello, bye, done");
}

Test(params, one_may_be_a_node_a_variable_or_part_of_a_clips_name) {
    EXPECT(
        EMITS("twice: {params: [body], times: 2, sequence: [body]}", "{do: twice, with: {body: {emit: x}}}"),
        1, "0: x, x, done");
    EXPECT(EMITS("bump: {params: [what], set: {what: what + 1}}", "{do: bump, with: {what: n}}, {wait: n}"),
           9, "2: done");
    EXPECT(FIGHT(FEINTS
                 "  open: {params: [clip], play: clip.windup}\n" ONCE("{do: open, with: {clip: pounce}}"),
                 .shows = SHOW(PLAY)),
           9, "0: play pounce.windup");
}

Test(params, nodes_handed_to_a_move_keep_their_own_cooldowns) {
    EXPECT(EMITS("try: {params: [body], sequence: [body, {emit: shared, cooldown: 9s, optional: true}]}",
                 "{do: try, with: {body: {emit: a, cooldown: 9s}}}, "
                 "{do: try, with: {body: {emit: b, cooldown: 9s}}}, {do: try, with: {body: {emit: c}}}"),
           1, "0: a, shared, b, c, done");
}

Test(params, a_random_one_is_drawn_once_for_all_its_uses) {
    EXPECT(
        EMITS("rest: {params: [t], sequence: [{wait: t}, {wait: 1 - t}]}", "{do: rest, with: {t: random()}}"),
        9, "1: done");
}

Test(params, those_given_must_be_those_declared) {
#define CALL(with) "tree: {do: rest" with "}\nmoves: {rest: {params: [time], wait: time}}"
    FINDS(CALL(""), "1:7: this move needs `with: {time: ...}`");
    FINDS(CALL(", with: {time: 1, tim: 1}"), "1:34: unknown parameter `tim`; did you mean `time`?");
    FINDS(CALL(", with: {time: true}"), "1:31: expected a number, but this is true or false");
    FINDS("tree: {params: [a], wait: 1}", "1:8: `params` belongs at the top of a move");
}
