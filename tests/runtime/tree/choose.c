#include "support/fight.h"

#include <string.h>

/// The first letter of each emit of one creature.
static const char *choices(const fight *f, uint32_t creature) {
    char *letters = keep(f->event_count + 1);
    for (uint32_t i = 0, count = 0; i < f->event_count; i++) {
        if (f->events[i].creature.index == creature) {
            letters[count++] = *f->events[i].name;
        }
    }
    return letters;
}

Test(choose, it_draws_by_weight_among_those_whose_guards_hold) {
    fight *f = FIGHT("vars: {w: 6}\nmoves: {heavy: {weight: w, emit: c}}\n"
                     "tree: {choose: [{emit: a}, {emit: b, weight: 3}, {do: heavy},\n"
                     "                {emit: d, weight: 99, when: w < 0}, {emit: e, weight: 0}]}");
    fight_to(f, 100);
    // Four standard deviations of 6,000 draws.
    ASSERT_NEAR(fight_count(f, FEINT_EVENT_EMIT, "a"), 600, 93);
    ASSERT_NEAR(fight_count(f, FEINT_EVENT_EMIT, "b"), 1800, 142);
    ASSERT_NEAR(fight_count(f, FEINT_EVENT_EMIT, "c"), 3600, 152);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "d") + fight_count(f, FEINT_EVENT_EMIT, "e"), 0);
}

Test(choose, it_fails_with_none_to_choose_or_when_its_choice_fails) {
    EXPECT(FIGHT(ONCE("{choose: [" FAIL ", {emit: x, weight: 0}]}")), 1, "0: failed");
    EXPECT(FIGHT(ONCE("{choose: [[{emit: x}, " FAIL "], [{emit: x}, " FAIL "]]}")), 1, "0: x, failed");
    EXPECT(FIGHT(ONCE("{best: [" FAIL "]}")), 1, "0: failed");
    EXPECT(FIGHT(ONCE("{best: [{weight: 2, sequence: [" FAIL "]}, {emit: x}]}")), 1, "0: failed");
}

Test(choose, best_takes_the_highest_weight_and_the_first_of_a_tie) {
    fight *f = FIGHT("tree:\n  - best: [{emit: a, weight: target.distance}, {emit: b, weight: 6},\n"
                     "           {emit: c, weight: 6}, {emit: d, weight: 99, when: false}]\n"
                     "  - wait: 1s");
    post_target(f, 1, (feint_vec3){0, 0, 7});
    EXPECT(f, 1.5, "0: b; 1: a");
}

#define FOUR "choose: [{emit: a}, {emit: b}, {emit: c}, {emit: d, weight: 20}]"

Test(choose, four_creatures_from_one_seed_have_four_streams) {
    const char *yaml = "tree: {choose: [{emit: a}, {emit: b}]}";
    fight *f = FIGHT(yaml, .seed = 7);
    fight *again = FIGHT(yaml, .seed = 7);
    fight *other = FIGHT(yaml, .seed = 8);
    for (int i = 0; i < 3; i++) {
        fight_spawn(f, (feint_vec3){0, 0, 0});
    }
    fight_to(f, 1), fight_to(again, 1), fight_to(other, 1);
    for (uint32_t i = 0; i < 4; i++) {
        for (uint32_t j = 0; j < i; j++) {
            cr_assert_str_neq(choices(f, i), choices(f, j));
        }
        cr_assert_str_neq(choices(f, i), choices(other, 0));
    }
    cr_assert_str_eq(choices(f, 0), choices(again, 0));
}

Test(choose, avoid_last_leaves_out_just_so_many) {
    for (size_t avoided = 1; avoided <= 3; avoided++) {
        fight *f = FIGHT(text("tree: {avoid_last: %zu, " FOUR "}", avoided));
        fight_to(f, 5);
        const char *letters = choices(f, 0);
        size_t closest = SIZE_MAX;
        for (const char *each = letters, *next; *each; each++) {
            next = strchr(each + 1, *each);
            closest = next && (size_t)(next - each) < closest ? (size_t)(next - each) : closest;
        }
        cr_assert_eq(closest, avoided + 1, "%s", letters);
    }
}

Test(choose, with_nothing_fresh_it_takes_the_one_chosen_longest_ago) {
    fight *f = FIGHT("tree: {avoid_last: 4, choose: [{emit: a}, {emit: b}, {emit: c, when: false}]}");
    fight_to(f, 0.1);
    cr_assert(strstr("abababa", choices(f, 0)) && strlen(choices(f, 0)) == 6, "%s", choices(f, 0));
}
