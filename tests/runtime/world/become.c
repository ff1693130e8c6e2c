#include "support/fight.h"

#define WOUNDED                                                                                              \
    "vars: {health: 200, shield: 100, den: [4, 0, 4]}\n" ONCE(                                               \
        "[{set: {health: 70, shield: 5}}, {become: {at: den, keep: [health]}}]")

Test(become, the_new_creature_inherits_only_what_is_kept_and_the_old_one_goes) {
    fight *f = FIGHT(WOUNDED);
    fight_to(f, 0.1);
    feint_creature old = f->creature;
    f->pack = pack_of("vars: {rage: 1, shield: 80, health: 500}\ntree: {wait: forever}\n");
    feint_creature_definition heir = feint_creature_defaults(f->pack);
    heir.position = fight_event(f, FEINT_EVENT_BECOME, 0)->sense.position;
    cr_assert_eq(feint_creature_become(f->world, old, &heir, &f->creature), FEINT_OK);
    ASSERT_NEAR(fight_variable(f, "health"), 70, 0);
    ASSERT_NEAR(fight_variable(f, "shield"), 80, 0);
    ASSERT_AT(fight_body(f).position, 4, 0, 4, 0);
    cr_assert_eq(feint_creature_become(f->world, old, &heir, &f->creature), FEINT_ERROR_HANDLE);
}

Test(become, a_game_that_does_not_answer_leaves_the_creature_to_go_on) {
    fight *f = FIGHT(WOUNDED, .shows = SHOW(EMIT));
    EXPECT(f, 6, "5: failed");
    feint_creature_definition heir = feint_creature_defaults(f->pack);
    feint_creature made;
    cr_assert_eq(feint_creature_become(f->world, f->creature, &heir, &made), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_world_creatures(f->world, NULL, 0), 1);
}
