// What happens first at one instant, when the root starts again, and how work is bounded.
#include "support/fight.h"

#define WORLD "vars: {n: 0, flag: false}\nclips: {a: {length: 1s, markers: {last: end}}}\n"

static const char *at_the_end(const char *node) {
    fight *f = FIGHT(text(WORLD ONCE("%s"), node));
    post_set(f, 1, "flag", true);
    fight_to(f, 0.5);
    return fight_to(f, 2);
}

Test(schedule, takeovers_and_while_come_before_until) {
    cr_assert_str_eq(at_the_end("{priority: [{when: flag, emit: x}, {play: a, until: flag}]}"),
                     "1: stop a interrupted, x, done");
    cr_assert_str_eq(at_the_end("{play: a, while: not flag, until: flag}"), "1: stop a interrupted, failed");
    cr_assert_str_eq(at_the_end("{until: flag, parallel: [{play: a, while: not flag}]}"),
                     "1: stop a interrupted, failed");
}

Test(schedule, until_comes_before_markers) {
    cr_assert_str_eq(at_the_end("{play: a, until: flag}"), "1: stop a done, done");
}

Test(schedule, markers_come_before_natural_ends_on_any_branch) {
    cr_assert_str_eq(at_the_end("{race: [{wait: 1s}, {play: a}]}"),
                     "1: marker last, stop a interrupted, done");
}

Test(schedule, natural_ends_come_before_limits) {
    cr_assert_str_eq(at_the_end("{play: a, limit: 1s}"), "1: marker last, stop a done, done");
    cr_assert_str_eq(at_the_end("{limit: 1s, sequence: [{wait: 1s}, {emit: x}]}"), "1: x, done");
}

Test(schedule, the_root_starts_again_at_the_instant_that_it_ends) {
    EXPECT(FIGHT("tree: [{emit: x}, {wait: 0.03s}]", .tick_rate = 10), 0.13,
           "0: x; 0.03: x; 0.06: x; 0.09: x; 0.12: x");
    EXPECT(FIGHT("tree: [{emit: x}, {wait: 0.33s}, " FAIL "]"), 0.7, "0: x; 0.33: x; 0.66: x");
}

Test(schedule, a_root_that_took_no_time_waits_for_the_next_tick) {
    EXPECT(FIGHT("tree: {emit: x}", .tick_rate = 10), 0.35, "0: x; 0.1: x; 0.2: x; 0.3: x");
    EXPECT(FIGHT("tree: [{emit: x}, {wait: 0.03s, cooldown: 9s}]", .tick_rate = 10), 0.15,
           "0: x; 0.03: x; 0.1: x");
}

Test(schedule, a_loop_that_takes_no_time_does_bounded_work_and_says_so) {
    fight *f = FIGHT(WORLD "tree: {times: forever, set: {n: n + 1}}", .tick_rate = 10, .budget = 100);
    EXPECT(f, 0.3, "0: budget; 0.1: budget; 0.2: budget");
    double passes = fight_variable(f, "n");
    cr_assert(passes > 150 && passes <= 300, "%g", passes);
}

Test(schedule, a_spinning_loop_leaves_other_branches_and_limits_on_time) {
    fight *f = FIGHT(WORLD ONCE("{limit: 0.513s, parallel: [{times: forever, set: {n: n + 1}}, "
                                "[{wait: 0.213s}, {emit: x}]]}"),
                     .shows = SHOW(EMIT));
    EXPECT(f, 1, "0.213: x; 0.513: failed");
}

Test(schedule, work_past_the_budget_goes_on_next_tick_and_none_is_lost) {
    fight *f = FIGHT(WORLD ONCE("{times: 500, set: {n: n + 1}}"), .budget = 20);
    fight_to(f, 2);
    cr_assert_eq(fight_variable(f, "n"), 500);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "done"), 1);
    cr_assert_geq(fight_count(f, FEINT_EVENT_BUDGET, NULL), 24);
}

Test(schedule, a_budget_of_one_still_gets_through_every_node_and_marker) {
    fight *f = FIGHT(WORLD ONCE("{play: a, times: 2}, {emit: x}"), .budget = 1);
    fight_to(f, 5);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MARKER, "last"), 2);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "done"), 1);
}

Test(schedule, branches_that_take_over_from_each_other_for_ever_are_bounded) {
    fight *f = FIGHT(WORLD "tree:\n  priority:\n"
                           "    - {when: flag, sequence: [{set: {flag: false}}, " FAIL "]}\n"
                           "    - [{set: {flag: true}}, {wait: 1s}]\n",
                     .tick_rate = 10);
    EXPECT(f, 0.2, "0: budget; 0.1: budget");
}

Test(schedule, a_wait_that_is_not_a_length_of_time_takes_none) {
    EXPECT(FIGHT(WORLD ONCE("{wait: n - 1}, {wait: 1 / n}, {wait: none.distance}")), 1, "0: done");
}
