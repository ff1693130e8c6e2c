#include "support/fight.h"

#define WORLD                                                                                                \
    "vars: {n: 0, flag: false}\nsignals: [poke, {parry: {buffer: 0.5s}}]\nclips: {a: {length: 1s}}\n"

Test(guard, when_is_checked_only_on_entry) {
    EXPECT(FIGHT(WORLD ONCE("{when: flag, emit: x}")), 1, "0: failed");
    EXPECT(FIGHT(WORLD ONCE("{when: flag, optional: true, emit: x}")), 1, "0: done");
    EXPECT(FIGHT(WORLD ONCE("{when: not flag, optional: true, sequence: [" FAIL "]}")), 1, "0: failed");
    fight *f = FIGHT(WORLD ONCE("{when: not flag, wait: 1s}"));
    post_set(f, 0.5, "flag", true);
    EXPECT(f, 2, "1: done");
}

Test(guard, while_interrupts_its_node_and_the_parent_sees_a_failure) {
    EXPECT(FIGHT(WORLD ONCE("{while: flag, play: a}")), 1, "0: failed");
    fight *f = FIGHT(WORLD ONCE("{while: not flag, play: a}"));
    post_set(f, 0.5, "flag", true);
    EXPECT(f, 2, "0: play a; 0.5: stop a interrupted, failed");
}

Test(guard, a_moves_own_while_reports_it_interrupted) {
    fight *f = FIGHT(WORLD "moves: {brace: {while: not flag, wait: 1s}}\n" ONCE("{do: brace}"));
    post_set(f, 0.5, "flag", true);
    EXPECT(f, 2, "0: move_start brace; 0.5: move_end brace interrupted, failed");
}

Test(guard, until_ends_its_node_as_done_and_interrupts_those_inside) {
    EXPECT(FIGHT(WORLD ONCE("{until: not flag, play: a}")), 1, "0: done");
    fight *f = FIGHT(WORLD ONCE("{until: flag, sequence: [{play: a}]}"));
    post_set(f, 0.5, "flag", true);
    EXPECT(f, 2, "0: play a; 0.5: stop a interrupted, done");
}

Test(guard, it_sees_what_another_branch_sets_at_that_very_instant) {
    EXPECT(FIGHT(WORLD ONCE("{parallel: [{wait: 9s, until: flag}, [{wait: 0.513s}, {set: {flag: true}}]]}")),
           2, "0.513: done");
}

Test(guard, until_sees_each_pass_of_a_loop_that_takes_no_time) {
    fight *f = FIGHT(WORLD ONCE("{times: forever, until: n >= 5, set: {n: n + 1}}"));
    EXPECT(f, 1, "0: done");
    cr_assert_eq(fight_variable(f, "n"), 5);
}

Test(guard, an_input_is_noticed_at_the_first_tick_that_is_not_before_it) {
    fight *f = FIGHT(WORLD ONCE("{wait: 9s, until: flag}"), .tick_rate = 10);
    post_set(f, 0.41, "flag", true);
    EXPECT(f, 2, "0.5: done");
}

Test(guard, it_follows_the_target_while_the_tree_only_waits) {
    fight *f = FIGHT(ONCE("{wait: forever, until: target.distance < 2}"));
    post_target(f, 3, (feint_vec3){1, 0, 0});
    EXPECT(f, 9, "3: done");
}

Test(guard, a_signal_that_nothing_takes_does_not_wait_for_its_branch) {
    fight *f = FIGHT(WORLD ONCE("{wait: 5s}, {signal: poke, emit: x}"));
    post_signal(f, 0, "poke");
    EXPECT(f, 9, "5: failed");
}

Test(guard, a_signal_lasts_one_tick_unless_it_is_buffered) {
    static const struct {
        const char *signal, *delay, *expected;
    } cases[] = {
        {"poke", "1.09s", "1.09: done"},
        {"poke", "1.1s", "1.1: failed"},
        {"parry", "1.49s", "1.49: done"},
        {"parry", "1.5s", "1.5: failed"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fight *f =
            FIGHT(text(WORLD ONCE("{wait: %s}, {signal: %s, wait: 0}"), cases[i].delay, cases[i].signal),
                  .tick_rate = 10);
        post_signal(f, 1, cases[i].signal);
        EXPECT(f, 2, cases[i].expected);
    }
}

Test(guard, entering_uses_a_signal_up_and_being_refused_does_not) {
    fight *f = FIGHT(WORLD ONCE("{signal: parry, when: flag, optional: true, emit: x}, "
                                "{signal: parry, emit: y}, {signal: parry, emit: z}"));
    post_signal(f, 0, "parry");
    EXPECT(f, 1, "0: y, failed");
}

Test(guard, a_signal_restarts_its_own_branch_only_with_restart) {
    const char *expected[] = {
        "1: play a; 2: stop a done",
        "1: play a; 1.5: stop a interrupted, play a; 2.5: stop a done",
    };
    for (int restarts = 0; restarts < 2; restarts++) {
        fight *f =
            FIGHT(text(WORLD "tree: {priority: [{signal: poke, restart: %s, play: a}, {wait: forever}]}",
                       restarts ? "true" : "false"));
        post_signal(f, 1, "poke");
        post_signal(f, 1.5, "poke");
        EXPECT(f, 9, expected[restarts]);
    }
}

Test(guard, random_is_drawn_once_as_its_node_is_entered) {
    fight *f = FIGHT("tree: [{wait: forever, until: 'elapsed > random(0, 1)'}, {emit: x}]");
    fight_to(f, 100);
    // Waits average half a second. Drawn afresh at every tick, they would average 0.17 s.
    uint32_t count = fight_count(f, FEINT_EVENT_EMIT, "x");
    cr_assert(count > 170 && count < 230, "%u", count);
}
