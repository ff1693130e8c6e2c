#include "support/findings.h"

#include <string.h>

#define WHEN(condition)                                                                                      \
    "tree:\n  when: " condition "\n  wait: 1\nvars: {health: 0}\neach: {hunter: {dealt: 0}}"

Test(names, an_unknown_one_gets_the_nearest_spelling) {
    FINDS(WHEN("helth > 0"), "2:9: unknown name `helth`; did you mean `health`?");
    FINDS(WHEN("True"), "2:9: unknown name `True`; did you mean `true`?");
    FINDS(WHEN("target.distnace > 0"), "2:16: unknown property `distnace`; did you mean `distance`?");
    FINDS(WHEN("target.delt > 0"), "2:16: unknown property `delt`; did you mean `dealt`?");
    FINDS(WHEN("mni(1, 2) > 0"), "2:9: unknown function `mni`; did you mean `min`?");
}

Test(names, one_out_of_its_place_says_where_it_belongs) {
    FINDS(WHEN("dealt > 0"), "2:9: `dealt` is kept for each actor; say whose, as in `target.dealt`");
    FINDS(WHEN("it.exists"), "2:9: `it` only has a meaning inside a function such as `any(KIND, ...)`");
    FINDS(WHEN("any(hunter, that.exists)"), "2:21: `that` only has a meaning inside the inner of two");
    FINDS(WHEN("health.x > 0"), "2:16: a number has no `x`");
    FINDS("vars: {n: elapsed}\ntree: {wait: 1}", "1:11: `elapsed` only has a meaning in a node");
}

Test(names, a_function_shows_how_it_is_used) {
    FINDS(WHEN("min(1) > 0"), "2:14: expected `,`, as in `min(a, b)`, but found `)`");
    FINDS(WHEN("abs(health, 2) > 0"), "2:19: expected `)`, as in `abs(x)`, but found `,`");
    FINDS(WHEN("abs(1,2) > 0"), "2:14: `abs(1,2) > 0` has a decimal comma");
    FINDS(WHEN("if(true, true, 1)"), "2:24: expected true or false, but this is a number");
    FINDS(WHEN("any(wolf, true)"), "2:13: expected `actors`, or a kind that `each` declares");
    FINDS(WHEN("any(actors, any(actors, any(actors, true)))"),
          "2:37: functions over actors nest only two deep");
}

Test(names, only_a_creatures_own_variables_can_be_set) {
    const char *head = "\ntuning: {reach: 1}\nglobals: {alarm: 0}\nvars: {n: 0}";
    FINDS(text("tree: {set: {reach: 1}}%s", head), "1:14: `reach` is not a variable, so it cannot be set");
    FINDS(text("tree: {set: {target.x: 1}}%s", head), "1:14: `target.x` is not a variable");
    FINDS(text("tree: {set: {alarm: 1}}%s", head), "1:14: `alarm` is a global, which only the game can set");
    FINDS(text("tree: {set: {n: true}}%s", head), "1:17: expected a number, but this is true or false");
}

Test(names, a_let_cannot_be_defined_by_itself_or_explode) {
    FINDS("let: {a: a + 1}\ntree: {wait: a}", "1:10: `a` is defined by way of itself");
    const char *found =
        findings_of(text("tree: {wait: x40}\nlet:\n  x0: 1\n%s", repeated("  x%2$d: x%1$d + x%1$d\n", 40)));
    cr_assert(strstr(found, "the file's expressions come to more than"), "%s", found);
}
