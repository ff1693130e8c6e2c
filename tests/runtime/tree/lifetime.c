// Interrupts: whatever a node has started ends with it.
#include "support/fight.h"

#define BOSS(attack)                                                                                         \
    "signals: [stagger]\n"                                                                                   \
    "clips:\n"                                                                                               \
    "  swipe: {length: 1s, markers: {snap: 0.6s}, sections: {up: [0, 0.3s], blow: [0.3s, 0.6s]}}\n"          \
    "  flinch: {length: 0.5s}\n"                                                                             \
    "moves: {attack: " attack ", reel: {play: flinch}}\n"                                                    \
    "tree: {priority: [{signal: stagger, do: reel}, {do: attack}]}\n"

Test(lifetime, a_takeover_ends_an_await_and_the_creature_goes_on) {
    fight *f = FIGHT(BOSS("{play: swipe, during: [{await: snap}, {emit: bite}]}"));
    post_signal(f, 0.3, "stagger");
    EXPECT(f, 1.5,
           "0: move_start attack, play swipe; "
           "0.3: stop swipe interrupted, move_end attack interrupted, move_start reel, play flinch; "
           "0.8: stop flinch done, move_end reel done, move_start attack, play swipe; "
           "1.4: marker snap, bite");
}

Test(lifetime, a_stagger_closes_the_window_before_the_next_move_starts) {
    fight *f = FIGHT(BOSS("[{play: swipe.up}, {play: swipe.blow, hit: {radius: 1}}]"));
    post_signal(f, 0.4, "stagger");
    post_target(f, 0.4, (feint_vec3){0, 0, 1});
    fight_to(f, 0.3);
    EXPECT(f, 0.8,
           "0.3: stop swipe.up done, play swipe.blow, hit_open attack; "
           "0.4: hit_close attack, stop swipe.blow interrupted, move_end attack interrupted, "
           "move_start reel, play flinch");
    cr_assert_not(fight_activity(f, 0).hit_open);
}

Test(lifetime, a_staggered_attack_is_interrupted_and_never_done) {
    fight *f = FIGHT(BOSS("{play: swipe, cooldown: 9s}"), .shows = SHOW(MOVE_END));
    post_signal(f, 0.2, "stagger");
    EXPECT(f, 3, "0.2: move_end attack interrupted; 0.7: move_end reel done");
}

Test(lifetime, what_has_finished_gets_no_second_exit) {
    fight *f = FIGHT(BOSS("{parallel: [{play: swipe.up}, {emit: roar}, {wait: 1s}]}"), .reports_nodes = true,
                     .shows = SHOW(NODE_LEAVE) | SHOW(STOP));
    post_signal(f, 0.5, "stagger");
    EXPECT(f, 0.6,
           "0: node_leave emit done; 0.3: stop swipe.up done, node_leave play done; "
           "0.5: node_leave wait interrupted, node_leave parallel interrupted, node_leave do interrupted");
}

Test(lifetime, an_interrupted_sequence_starts_again_at_its_first) {
    fight *f = FIGHT(BOSS("[{emit: a}, {wait: 1s}, {emit: b}, {wait: 1s}, {emit: c}, {wait: 1s}]"),
                     .shows = SHOW(EMIT));
    post_signal(f, 1.5, "stagger");
    EXPECT(f, 4.5, "0: a; 1: b; 2: a; 3: b; 4: c");
}

Test(lifetime, everything_that_is_open_closes_from_the_inside_out) {
    fight *f = FIGHT(BOSS("{play: swipe, hit: {}, during: {parallel: [{call: aim}, {ring: wave}]}}"));
    post_signal(f, 0.1, "stagger");
    EXPECT(f, 0.2,
           "0: move_start attack, play swipe, hit_open attack, call aim, ring wave; "
           "0.1: call_end aim interrupted, ring_end wave interrupted, hit_close attack, "
           "stop swipe interrupted, move_end attack interrupted, move_start reel, play flinch");
}

Test(lifetime, an_interrupted_play_stops_moving_the_body) {
    fight *f = FIGHT(BOSS("{play: swipe, travel: 4, turn: 90, cooldown: 9s}"));
    post_signal(f, 0.25, "stagger");
    post_target(f, 0.25, (feint_vec3){5, 0, 0});
    fight_to(f, 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 1, 1e-5);
    cr_assert_eq(fight_body(f).heading, 0);
}

Test(lifetime, removing_a_creature_closes_what_was_open) {
    fight *f = FIGHT(BOSS("{play: swipe, hit: {}}"));
    fight_to(f, 0.5);
    cr_assert_eq(feint_creature_remove(f->world, f->creature), FEINT_OK);
    EXPECT(f, 5, "0.5: hit_close attack, stop swipe interrupted, move_end attack interrupted");
}

Test(lifetime, a_cooldown_runs_out_while_its_branch_is_not_visited) {
    fight *f = FIGHT("tree: [{emit: cast, cooldown: 3s, optional: true}, {wait: 5s}]");
    EXPECT(f, 11, "0: cast; 5: cast; 10: cast");
}

Test(lifetime, a_cooldown_counts_from_any_exit) {
    const char *exits[] = {"wait: 1s", "wait: 9s, limit: 1s", "wait: 9s, while: elapsed < 1"};
    for (int i = 0; i < 3; i++) {
        fight *f = FIGHT(text("moves: {cast: {%s}}\n"
                              "tree: {fallback: [{do: cast, cooldown: 2s}, {wait: 0.25s}]}",
                              exits[i]),
                         .shows = SHOW(MOVE_START));
        EXPECT(f, 7, "0: move_start cast; 3: move_start cast; 6: move_start cast");
    }
}

Test(lifetime, a_cooldown_does_not_start_when_the_guard_refuses) {
    fight *f = FIGHT("vars: {ready: false}\ntree: {emit: cast, when: ready, cooldown: 9s}");
    post_set(f, 1, "ready", true);
    EXPECT(f, 11, "1: cast; 10: cast");
}

Test(lifetime, a_definitions_cooldown_is_shared_and_a_callers_is_not) {
    const char *tree = "tree: [{do: cast, optional: true%s}, {wait: 1s},\n"
                       "       {do: cast, optional: true%s}, {wait: 1s}]";
    fight *f = FIGHT(text("moves: {cast: {emit: cast, cooldown: 2.5s}}\n%s", text(tree, "", "")),
                     .shows = SHOW(EMIT));
    EXPECT(f, 6.5, "0: cast; 3: cast; 6: cast");
    f = FIGHT(text("moves: {cast: {emit: cast}}\n%s", text(tree, ", cooldown: 2.5s", ", cooldown: 2.5s")),
              .shows = SHOW(EMIT));
    EXPECT(f, 6.5, "0: cast; 1: cast; 4: cast; 5: cast");
}

Test(lifetime, a_limit_is_in_world_time_whether_paused_or_hurried) {
    fight *f = FIGHT(ONCE("{wait: forever, limit: 2s}"));
    EXPECT(f, 1, "");
    for (int frame = 0; frame < 600; frame++) {
        feint_world_advance(f->world, 0);
    }
    EXPECT(f, 3, "2: failed");
    cr_assert_str_eq(fight_in_frames(FIGHT(ONCE("{wait: forever, limit: 2s}")), 10, 100.0 / 60), "2: failed");
}

#define CLIP "vars: {n: 0}\nclips: {a: {length: 1s}}\n"

Test(lifetime, a_limit_fails_its_node_at_its_own_instant_and_interrupts_those_inside) {
    EXPECT(FIGHT(CLIP ONCE("{limit: 0.513s, sequence: [{play: a}]}")), 2,
           "0: play a; 0.513: stop a interrupted, failed");
    EXPECT(FIGHT(ONCE("{limit: 3s, fallback: [{wait: 9s, limit: 1s}, [{emit: inner}, {wait: 9s}]]}")), 9,
           "1: inner; 3: failed");
    EXPECT(FIGHT(ONCE("{limit: 1s, fallback: [{wait: 9s, limit: 1s}, {emit: inner}]}")), 9, "1: failed");
    EXPECT(FIGHT(ONCE("{wait: 1s, limit: 2s}, {wait: 5s}")), 9, "6: done");
}

Test(lifetime, times_repeats_until_a_pass_fails) {
    EXPECT(FIGHT(ONCE("{times: 3, sequence: [{emit: x}, {wait: 1s}]}")), 9, "0: x; 1: x; 2: x; 3: done");
    EXPECT(FIGHT(ONCE("{times: 0, emit: x}")), 1, "0: done");
    EXPECT(FIGHT(CLIP ONCE("{times: 5, sequence: [{set: {n: n + 1}}, {emit: x, when: n < 3}]}")), 1,
           "0: x, x, failed");
    EXPECT(FIGHT(CLIP ONCE("{times: n + 2.9, sequence: [{set: {n: 9}}, {emit: x}]}")), 1, "0: x, x, done");
}

Test(lifetime, other_modifiers_and_elapsed_span_all_the_passes) {
    EXPECT(FIGHT(CLIP ONCE("{play: a, times: forever, limit: 1.5s}")), 9,
           "0: play a; 1: stop a done, play a; 1.5: stop a failed, failed");
    EXPECT(FIGHT(CLIP ONCE("{play: a, times: forever, until: elapsed >= 1.5}")), 9,
           "0: play a; 1: stop a done, play a; 1.5: stop a done, done");
    EXPECT(FIGHT(CLIP ONCE("{when: n == 0, cooldown: 9s, times: 2, sequence: [{set: {n: 1}}, {emit: x}]}")),
           1, "0: x, x, done");
}
