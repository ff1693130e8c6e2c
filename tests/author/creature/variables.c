#include "support/findings.h"

#define WAIT "\ntree: {wait: 1}"

Test(declarations, a_name_must_be_usable_and_new) {
    FINDS("vars: {hit points: 1}" WAIT, "1:8: `hit points` cannot be used in an expression");
    FINDS("vars: {elapsed: 1}" WAIT, "1:8: `elapsed` already has a meaning in expressions");
    FINDS("let: {target: 1}" WAIT, "1:7: `target` already has a meaning in expressions");
    FINDS("vars: {n: 1}\ntuning: {n: 1}" WAIT, "1:8: `n` is already a variable, a `tuning` or a `let`");
    FINDS("each: {hunter: {distance: 1}}" WAIT, "1:17: every actor already has a `distance`");
}

// Or `min(hunter, 3)` would have two meanings.
Test(declarations, a_variable_cannot_share_a_name_with_a_kind_of_actor) {
    FINDS("vars: {actors: 1}" WAIT, "1:8: `actors` already has a meaning in expressions");
    FINDS("vars: {hunter: 1}\neach: {hunter: }" WAIT, "1:8: `hunter` is already a kind of actor");
}

Test(declarations, kinds_may_share_a_variable_that_they_give_alike) {
    SOUND("each: {hunter: {dealt: 0}, dog: {dealt: 0}}" WAIT);
    FINDS("each: {hunter: {dealt: 0}, dog: {dealt: 1}}" WAIT, "1:34: `dealt` is already a variable");
}

Test(declarations, what_must_be_constant_says_so) {
    FINDS("tuning: {n: random()}" WAIT, "1:13: `tuning` holds constants; this belongs under `let`");
    FINDS("globals: {n: self}" WAIT, "1:14: this must start as a constant number, `true` or `false`");
    FINDS("vars: {n: 1}\nclips: {a: {length: n}}" WAIT, "2:21: this must be a constant");
}

Test(declarations, tuning_serves_outside_the_tree_in_any_order) {
    const feint_pack *pack = pack_of("body: {radius: girth}\ntuning: {girth: 2 * size, size: 1.5}" WAIT);
    cr_assert_eq(feint_pack_describe(pack).radius, 3);
    cr_assert_eq(feint_pack_find(pack, FEINT_VARIABLES, "size"), FEINT_NONE);
}

Test(declarations, a_let_that_nothing_uses_is_checked_all_the_same) {
    FINDS("let: {a: 1 + true}" WAIT, "1:14: expected a number, but this is true or false");
}

Test(declarations, a_variable_that_is_wrong_is_not_reported_again_at_each_use) {
    FINDS("vars: {n: lots}\ntree: {set: {n: n + 1}, when: n > 0}", "1:11: unknown name `lots`");
}
