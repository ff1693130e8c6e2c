#include "support/findings.h"

/// The expression starts at line 2, column 9.
#define WHEN(condition) "tree:\n  when: " condition "\n  wait: 1\nvars: {n: 0, sure: true, home: self}"

Test(grammar, constants_are_worked_out_with_the_same_rules_as_variables) {
    EXPECT(FIGHT("clips: {a: {length: 1 + 2 * 3 - 8 / 2 / 2 + -1 % 3 + 1 / 0}}\n" ONCE("{play: a}"),
                 .shows = SHOW(EMIT)),
           9, "7: done");
    EXPECT(
        FIGHT(
            "tuning: {hard: true or false and false}\nclips: {a: {length: 'if(hard, max(1, 2), 3)'}}\n" ONCE(
                "{play: a}"),
            .shows = SHOW(EMIT)),
        9, "2: done");
}

Test(grammar, a_wrong_type_is_shown_where_it_stands) {
    FINDS(WHEN("n"), "2:9: expected true or false, but this is a number");
    FINDS(WHEN("target"), "2:9: expected true or false, but this is an actor");
    FINDS(WHEN("sure and n"), "2:18: expected true or false, but this is a number");
    FINDS(WHEN("not n"), "2:13: expected true or false, but this is a number");
    FINDS(WHEN("n + sure > 1"), "2:13: expected a number, but this is true or false");
    FINDS(WHEN("target < 3"), "2:9: expected a number, but this is an actor");
    FINDS(WHEN("0 < n < 2"), "2:9: expected a number, but this is true or false");
    FINDS(WHEN("n == sure"), "2:14: expected a number, but this is true or false");
    FINDS(WHEN("home == self"), "2:9: expected a number, but this is a place");
    FINDS("tree: {go: 3}", "1:12: expected a place, but this is a number");
    FINDS("tree: {go: [1, 2]}", "1:12: expected a single value, or a place as `[x, y, z]`");
    FINDS("tree: {wait: {a: 1}}", "1:14: expected a value or an expression, but found a map");
    FINDS("tree: {wait: }", "1:14: expected a value or an expression, but found nothing");
}

Test(grammar, one_that_is_cut_short_or_runs_on_says_what_it_expected) {
    FINDS(WHEN("n >"), "2:12: expected a value at the end of `n >`");
    FINDS(WHEN("(n > 1"), "2:15: expected `)` at the end of `(n > 1`");
    FINDS(WHEN("sure sure"), "2:14: expected an operator or the end, but found `sure`");
    FINDS(WHEN("target."), "2:16: expected a name after the point");
}

Test(grammar, a_long_one_works_and_a_deep_one_is_refused) {
    EXPECT(FIGHT(text("vars: {n: 0.001}\n" ONCE("{wait: 0%s}"), repeated(" + n", 5000))), 9, "5: done");
    FINDS(text("tree: {wait: %s1}", repeated("(", 100000)), "1:14: this expression nests too deeply");
    FINDS(text("tree: {wait: %s1}", repeated("-", 100000)), "1:14: this expression nests too deeply");
    FINDS(text("tree: {wait: %s1%s}", repeated("1 + (", 70), repeated(")", 70)),
          "1:14: this expression nests too deeply");
}
