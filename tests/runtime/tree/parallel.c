#include "support/fight.h"

#define CLIP "clips: {a: {length: 2s}}\n"

Test(parallel, all_must_finish) {
    EXPECT(FIGHT(ONCE("{parallel: [[{wait: 2s}, {emit: a}], {emit: b}, [{wait: 1s}, {emit: c}]]}")), 3,
           "0: b; 1: c; 2: a, done");
}

Test(parallel, one_failure_ends_the_rest) {
    EXPECT(FIGHT(CLIP ONCE("{parallel: [{play: a}, {wait: 9s, limit: 1s}]}")), 3,
           "0: play a; 1: stop a interrupted, failed");
    EXPECT(FIGHT(CLIP ONCE("{parallel: [" FAIL ", {play: a}]}")), 3, "0: failed");
}

Test(parallel, the_first_to_finish_a_race_gives_its_outcome) {
    EXPECT(FIGHT(CLIP ONCE("{race: [{play: a}, {wait: 1s}]}")), 3, "0: play a; 1: stop a interrupted, done");
    EXPECT(FIGHT(CLIP ONCE("{race: [{play: a}, {wait: 9s, limit: 1s}]}")), 3,
           "0: play a; 1: stop a interrupted, failed");
}

Test(parallel, branches_keep_to_the_order_of_the_file) {
    EXPECT(FIGHT(ONCE("{parallel: [{parallel: [{emit: a}, {emit: b}]}, {emit: c}]}")), 1, "0: a, b, c, done");
    EXPECT(FIGHT(ONCE("{race: [[{wait: 1s}, {emit: a}], [{wait: 1s}, {emit: b}]]}")), 2, "1: a, done");
}

Test(parallel, each_pass_starts_every_branch_afresh) {
    EXPECT(FIGHT(ONCE("{times: 2, race: [{wait: 1s}, {limit: 1.5s, sequence: [{emit: a}, {wait: 9s}]}]}")), 9,
           "0: a; 1: a; 2: done");
}
