#include "support/findings.h"

#include <string.h>

/// The node starts at line 1, column 7.
#define TREE(node)                                                                                           \
    "tree: " node "\nsignals: [stagger]\nlayers: {head: }\nmoves: {pounce: {wait: 1}}\n"                     \
    "clips: {bite: {length: 1, markers: {snap: 0.5}, sections: {windup: [0, 0.4]}}, roar: {length: 1}}"

Test(tree, an_unknown_key_or_name_gets_the_nearest_spelling) {
    FINDS(TREE("{paly: bite}"), "1:8: unknown key `paly`; did you mean `play`?");
    FINDS(TREE("{wait: 1, cooldwn: 1}"), "1:17: unknown key `cooldwn`; did you mean `cooldown`?");
    FINDS(TREE("{play: bite, hit: {raduis: 1}}"), "1:26: unknown key `raduis`; did you mean `radius`?");
    FINDS(TREE("{play: bit}"), "1:14: unknown clip `bit`; did you mean `bite`?");
    FINDS(TREE("{play: bite.windpu}"), "1:19: unknown section `windpu`; did you mean `windup`?");
    FINDS(TREE("{play: bite, layer: haed}"), "1:27: unknown layer `haed`; did you mean `head`?");
    FINDS(TREE("{play: bite, motion: non}"), "1:28: unknown motion `non`; did you mean `none`?");
    FINDS(TREE("{play: bite, during: {await: snip}}"), "1:36: unknown marker `snip`; did you mean `snap`?");
    FINDS(TREE("{do: ponce}"), "1:12: unknown move `ponce`; did you mean `pounce`?");
    FINDS(TREE("{wait: 1, signal: stager}"), "1:25: unknown signal `stager`; did you mean `stagger`?");
    FINDS(TREE("{wait: 1, blocks: stager}"),
          "1:25: unknown move or signal `stager`; did you mean `stagger`?");
}

Test(tree, a_node_of_the_wrong_shape_says_what_to_write) {
    FINDS(TREE("[pounce]"), "1:8: expected a node; to run this move, write `do: pounce`");
    FINDS(TREE("{wait: 1, emit: x}"), "1:17: a node has one kind, but this has `wait` and `emit`");
    FINDS(TREE("{when: true}"), "1:7: this node has `when` but no kind");
    FINDS(TREE("{wait: 1, fade: 1}"), "1:17: `fade` is a key of `play`, not of `wait`");
    FINDS(TREE("{play: bite, damage: 1}"), "1:20: `damage` belongs inside `hit: {...}`");
    FINDS(TREE("{play: bite, loop: true}"), "1:20: `loop` belongs to a clip; to repeat a node, write `times");
    FINDS(TREE("{race: []}"), "1:14: `race` needs at least one node");
    FINDS(TREE("{race: {wait: 1}}"), "1:14: expected a list of nodes, but found a map");
    FINDS(TREE("{play: bite, hold: maybe}"), "1:26: expected `true` or `false`, but found `maybe`");
}

Test(tree, a_constant_out_of_range_is_refused) {
    FINDS(TREE("{wait: -1}"), "1:14: `wait` cannot be negative");
    FINDS(TREE("{wait: 1, times: 1.5}"), "1:24: `times` takes a whole number");
    FINDS(TREE("{play: bite, speed: 0}"), "1:27: `speed` cannot be zero");
    FINDS(TREE("{play: bite, travel: forever}"), "1:28: `travel` cannot be `forever`");
    FINDS(TREE("{emit: x, with: {a: 1, b: 1, c: 1, d: 1, e: 1}}"), "1:48: a message carries up to 4 values");
    FINDS(TREE("{choose: [{wait: 1}], avoid_last: 5}"), "1:41: `avoid_last` goes up to 4");
    FINDS(TREE("{shoot: ball, count: 257}"), "1:28: `count` goes up to 256");
}

Test(tree, a_key_that_could_do_nothing_is_refused) {
    FINDS(TREE("[{wait: 1, weight: 2}]"), "1:26: `weight` only counts on a child of `choose` or `best`");
    FINDS(TREE("{choose: [{wait: 1, optional: true}]}"), "1:37: `choose` already passes over a child");
    FINDS(TREE("{wait: 1, restart: true}"), "1:7: `restart` needs a `signal`");
    FINDS(TREE("{play: bite, travel: 1, drive: 1}"), "1:7: give `travel` or `drive`, not both");
    FINDS(TREE("{play: bite, during: {play: roar}}"), "1:28: this plays on the same layer");
}

Test(tree, an_await_needs_a_clip_to_listen_to) {
    FINDS(TREE("[{play: bite}, {await: snap}]"), "1:22: `await` needs a clip to listen to");
    FINDS(TREE("{play: roar, during: {await: snap}}"), "1:28: warning: no clip that this `await` listens to");
    SOUND(TREE("{parallel: [{await: snap}, [{wait: 1}, {play: bite}]]}"));
}

Test(tree, a_move_may_leave_the_clip_to_its_callers) {
#define LISTENER "clips: {a: {length: 1, markers: {m: 0.5}}}\nmoves:\n  listen: {await: m}\n"
    SOUND(LISTENER "tree: {play: a, during: {do: listen}}");
    SOUND(LISTENER "  only_for_the_game: {play: a, during: {do: listen}}\ntree: {wait: forever}");
    FINDS(LISTENER "tree: {wait: forever}", "3:11: `await` needs a clip to listen to");
}

Test(tree, every_mistake_is_shown_once_and_in_order) {
    cr_assert_str_eq(findings_of("tree: [{do: a}, {do: a}, {wait: -1}]\n"
                                 "moves: {a: {wait: true}, unused: {do: b}}\n"
                                 "body: {speed: true}"),
                     "1:33: `wait` cannot be negative\n"
                     "2:19: expected a number, but this is true or false\n"
                     "2:39: unknown move `b`; expected `a` or `unused`\n"
                     "3:15: expected a number, but this is true or false\n");
}

Test(tree, a_move_cannot_run_itself) {
    FINDS("tree: {do: a}\nmoves: {a: [{wait: 1}, {do: a}]}", "2:24: the move `a` comes to run itself");
    FINDS("tree: {do: a, with: {n: 1}}\nmoves: {a: {params: n, sequence: [{do: a, with: {n: n + 1}}]}}",
          "2:35: the move `a` comes to run itself");
}

Test(tree, one_past_a_limit_is_refused) {
    SOUND(text("tree: %s{wait: 1}%s", repeated("[", 126), repeated("]", 126)));
    FINDS(text("tree: %s{wait: 1}%s", repeated("[", 150), repeated("]", 150)),
          "1:134: the tree nests more than 128 deep");
    SOUND(text("tree: {parallel: [%s]}", repeated("{wait: %d}, ", 255)));
    FINDS(text("tree:\n  parallel: [%s]", repeated("{wait: %d}, ", 256)),
          "2:3: this runs more than 255 branches at once");
    const char *found = findings_of(text("tree: {do: m40}\nmoves:\n  m0: {wait: 1}\n%s",
                                         repeated("  m%2$d: [{do: m%1$d}, {do: m%1$d}]\n", 40)));
    cr_assert(strstr(found, "the tree has more than 32768 nodes"), "%s", found);
}
