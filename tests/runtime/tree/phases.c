#include "support/fight.h"

#define BOSS                                                                                                 \
    "vars: {health: 90}\n"                                                                                   \
    "tree: [{phases: [{emit: calm}, {when: health < 60, emit: angry}, {when: health < 30, emit: wild}]},\n"  \
    "       {wait: 1s}]"

Test(phases, it_moves_on_as_it_is_entered_and_never_goes_back) {
    fight *f = FIGHT(BOSS);
    post_set(f, 1.5, "health", 50);
    post_set(f, 2.5, "health", 90);
    post_set(f, 3.5, "health", 10);
    post_set(f, 4.5, "health", 90);
    EXPECT(f, 5.5, "0: calm; 1: calm; 2: angry; 3: angry; 4: wild; 5: wild");
}

Test(phases, one_great_blow_skips_none) {
    fight *f = FIGHT(BOSS);
    post_set(f, 0.5, "health", 1);
    EXPECT(f, 3.5, "0: calm; 1: angry; 2: wild; 3: wild");
}
