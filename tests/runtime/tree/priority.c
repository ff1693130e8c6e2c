#include "support/fight.h"

#define WORLD                                                                                                \
    "vars: {high: false, low: false}\nsignals: [poke, {dodge: {buffer: 2s}}]\n"                              \
    "clips: {a: {length: 1s}, b: {length: 1s}, c: {length: 9s}}\n"
#define PRIORITY(children) "tree: {priority: [" children "]}\n"

Test(priority, a_higher_child_takes_over_and_a_lower_one_does_not) {
    fight *f = FIGHT(WORLD PRIORITY("{when: high, play: a}, {when: low, play: b}, {play: c}"));
    post_set(f, 1, "low", true);
    post_set(f, 1.5, "high", true);
    post_set(f, 1.6, "low", false);
    post_set(f, 1.7, "low", true);
    EXPECT(f, 2, "0: play c; 1: stop c interrupted, play b; 1.5: stop b interrupted, play a");
}

Test(priority, of_two_that_come_to_hold_at_once_only_the_higher_starts) {
    fight *f = FIGHT(WORLD PRIORITY("{when: high, play: a}, {when: low, play: b}, {play: c}"));
    post_set(f, 1, "low", true);
    post_set(f, 1, "high", true);
    EXPECT(f, 1.5, "0: play c; 1: stop c interrupted, play a");
}

Test(priority, the_guard_of_a_move_counts_with_its_callers) {
    fight *f =
        FIGHT(WORLD "moves: {inner: {when: high, signal: poke, play: a}, outer: {do: inner}}\n" PRIORITY(
                  "{do: outer, when: low}, {wait: forever}"),
              .shows = SHOW(PLAY));
    post_signal(f, 1, "poke");
    post_set(f, 2, "high", true);
    post_signal(f, 2, "poke");
    post_set(f, 3, "low", true);
    post_signal(f, 4, "poke");
    EXPECT(f, 9, "4: play a");
}

Test(priority, a_cooldown_that_runs_out_takes_over) {
    EXPECT(FIGHT(WORLD PRIORITY("{cooldown: 2s, play: a}, {play: c}"), .shows = SHOW(PLAY)), 5,
           "0: play a; 1: play c; 3: play a; 4: play c");
}

Test(priority, a_child_with_no_guard_never_takes_over) {
    fight *f = FIGHT(WORLD PRIORITY("[{when: high, play: a}], {play: c}"));
    post_set(f, 1, "high", true);
    EXPECT(f, 5, "0: play c");
}

Test(priority, a_child_that_failed_in_no_time_waits_until_its_guard_has_been_false) {
    fight *f = FIGHT(WORLD PRIORITY("{when: target.distance < 7, sequence: [{emit: try}, " FAIL "]}, "
                                    "{wait: forever}"));
    post_target(f, 2, (feint_vec3){0, 0, 9});
    post_target(f, 3, (feint_vec3){0, 0, 5});
    EXPECT(f, 9, "0: try; 3: try");
}

Test(priority, its_guard_may_have_been_false_while_a_higher_child_ran) {
    fight *f = FIGHT(WORLD PRIORITY("{signal: poke, wait: 9s, limit: 1s}, "
                                    "{when: not low, sequence: [{emit: try}, " FAIL "]}, {wait: forever}"));
    post_signal(f, 1, "poke");
    post_set(f, 1.5, "low", true);
    post_set(f, 3, "low", false);
    EXPECT(f, 9, "0: try; 3: try");
}

Test(priority, a_child_that_failed_after_a_time_tries_again_at_the_next_tick) {
    fight *f = FIGHT(WORLD PRIORITY("{when: not high, limit: 0.55s, play: a}, {play: c}"),
                     .shows = SHOW(PLAY), .tick_rate = 10);
    EXPECT(f, 1, "0: play a; 0.55: play c; 0.6: play a");
}

Test(priority, it_ends_as_a_fallback_does) {
    EXPECT(FIGHT(ONCE("{priority: [" FAIL ", [" FAIL "], {wait: 1s}, {emit: x}]}")), 2, "1: done");
    EXPECT(FIGHT(ONCE("{priority: [" FAIL ", {wait: 9s, limit: 1s}]}")), 2, "1: failed");
}

Test(priority, an_outer_one_has_first_claim_on_a_signal) {
    fight *f =
        FIGHT(WORLD PRIORITY("{signal: poke, play: a}, {priority: [{signal: poke, play: b}, {play: c}]}"),
              .shows = SHOW(PLAY));
    post_signal(f, 1, "poke");
    EXPECT(f, 1.5, "0: play c; 1: play a");
}

Test(priority, the_seventieth_child_takes_over_like_the_first) {
    const char *children = "";
    for (int i = 1; i <= 70; i++) {
        children = text("%s{when: n == %d, sequence: [{emit: e%d}, " FAIL "]}, ", children, i, i);
    }
    fight *f = FIGHT(text("vars: {n: 0}\n" PRIORITY("%s{wait: forever}"), children));
    post_set(f, 1, "n", 70);
    post_set(f, 2, "n", 6);
    post_set(f, 3, "n", 70);
    EXPECT(f, 9, "1: e70; 2: e6; 3: e70");
}

#define STAGED(blocks)                                                                                       \
    WORLD "moves: {hop: {emit: hop}}\n" PRIORITY("{signal: poke, emit: poked}, {signal: dodge, do: hop}, "   \
                                                 "[{wait: 1s, blocks: " blocks "}, {wait: forever}]")

Test(priority, a_stage_blocks_the_branches_that_it_names) {
    const char *files[] = {STAGED("hop"), STAGED("[dodge]")};
    for (int i = 0; i < 2; i++) {
        fight *f = FIGHT(files[i], .shows = SHOW(EMIT), .tick_rate = 10);
        post_signal(f, 0.5, "dodge");
        EXPECT(f, 2, "1: hop");
        post_signal(f, 2, "poke");
        post_signal(f, 2.5, "poke");
        EXPECT(f, 4, "2: poked; 2.5: poked");
    }
}

Test(priority, a_signal_that_is_blocked_lapses) {
    fight *f = FIGHT(STAGED("all"));
    post_signal(f, 0.5, "poke");
    post_signal(f, 3, "poke");
    EXPECT(f, 4, "3: poked");
}

Test(priority, a_stage_does_not_block_the_choices_inside_it) {
    fight *f =
        FIGHT(WORLD "tree: {blocks: all, sequence: [{priority: [{signal: poke, emit: x}, {wait: 9s}]}]}");
    post_signal(f, 1, "poke");
    EXPECT(f, 2, "1: x");
}

#define FORCED                                                                                               \
    WORLD "moves: {taunt: {when: false, cooldown: 9s, play: b}}\n" PRIORITY(                                 \
        "{signal: poke, play: a}, {when: low, play: c}, {wait: forever}")

Test(priority, the_game_starts_a_move_whatever_its_guard_says) {
    fight *f = FIGHT(FORCED);
    post_set(f, 0, "low", true);
    post_do(f, 1, "taunt");
    EXPECT(f, 3,
           "0: play c; 1: stop c interrupted, move_start taunt, play b; "
           "2: stop b done, move_end taunt done, play c");
}

Test(priority, a_guard_that_comes_to_hold_takes_over_from_the_games_move) {
    fight *f = FIGHT(FORCED, .shows = SHOW(PLAY) | SHOW(MOVE_END));
    post_do(f, 0, "taunt");
    post_signal(f, 0.5, "poke");
    EXPECT(f, 3, "0: play b; 0.5: move_end taunt interrupted, play a");
}
