#include "support/fight.h"

Test(sequence, it_runs_in_order_until_one_fails) {
    EXPECT(FIGHT(ONCE("{sequence: [{emit: a}, {wait: 0.013s}, {emit: b}]}")), 1, "0: a; 0.013: b, done");
    EXPECT(FIGHT(ONCE("{sequence: [{emit: a}, " FAIL ", {emit: b}]}")), 1, "0: a, failed");
}

Test(sequence, a_fallback_runs_in_order_until_one_is_done) {
    EXPECT(FIGHT(ONCE("{fallback: [" FAIL ", {wait: 9s, limit: 1s}, {emit: a}, {emit: b}]}")), 2,
           "1: a, done");
    EXPECT(FIGHT(ONCE("{fallback: [" FAIL ", " FAIL "]}")), 1, "0: failed");
}

Test(sequence, a_fallback_never_goes_back_to_an_earlier_child) {
    fight *f = FIGHT("vars: {flag: false}\n" ONCE("{fallback: [{when: flag, emit: a}, {wait: 1s}]}"));
    post_set(f, 0.5, "flag", true);
    EXPECT(f, 2, "1: done");
}
