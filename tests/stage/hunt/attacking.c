#include "ambush.h"

static fight *start_awake(void) {
    fight *f = ambush_start(1);
    post_set(f, 0, "noise", 1000);
    return f;
}

static uint32_t next_victim(fight *f, double deadline) {
    const feint_event *found = ambush_await(f, FEINT_EVENT_FOUND, "target", deadline);
    cr_assert_not_null(found);
    return found->sense.actor.index;
}

Test(mimic_attacking, picks_who_shot_most_then_who_whistled_most_then_who_is_closest) {
    for (int grudges = 0; grudges < 3; grudges++) {
        fight *f = start_awake();
        feint_actor whistler = ambush_add_hunter(f, 0, 8);
        feint_actor closest = ambush_add_hunter(f, 4, 0);
        feint_actor shooter = ambush_add_hunter(f, 0, -8);
        if (grudges > 0) {
            ambush_noise(f, 0.1, "whistle", whistler, 1);
        }
        if (grudges > 1) {
            ambush_shoot(f, 0.1, shooter, 5);
        }
        const feint_actor expected[] = {closest, whistler, shooter};
        cr_assert_eq(next_victim(f, 2), expected[grudges].index, "with %d grudges", grudges);
    }
}

Test(mimic_attacking, gives_up_a_long_chase_and_picks_again) {
    fight *f = start_awake();
    feint_actor far = ambush_add_hunter(f, 0, 100);
    cr_assert_eq(next_victim(f, 2), far.index);
    feint_time began = feint_world_time(f->world);
    feint_actor near = ambush_add_hunter(f, 10, 20);
    const feint_event *gave_up = ambush_await(f, FEINT_EVENT_EMIT, "gave_up", 20);
    cr_assert_not_null(gave_up);
    ASSERT_NEAR(feint_time_to_seconds(gave_up->time - began), 6, 0.05);
    cr_assert_gt(fight_body(f).position.z, 15);
    cr_assert_eq(next_victim(f, 10), near.index);
}

Test(mimic_attacking, arrives_bites_clings_and_picks_again) {
    fight *f = start_awake();
    feint_actor first = ambush_add_hunter(f, 0, 5);
    feint_actor second = ambush_add_hunter(f, 0, -9);
    const feint_event *hit = ambush_await(f, FEINT_EVENT_HIT, "bite", 4);
    cr_assert(hit && hit->hit.actor.index == first.index && hit->hit.damage > 0);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_HIT, "cling", 4));
    ambush_shoot(f, 0, second, 5);
    cr_assert_eq(next_victim(f, 6), second.index);
}

Test(mimic_attacking, does_not_cling_to_a_hunter_who_got_clear) {
    fight *f = start_awake();
    feint_actor hunter = ambush_add_hunter(f, 0, 5);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_MOVE_START, "bite", 4));
    cr_assert_eq(feint_actor_move(f->world, hunter, (feint_vec3){0, 0, 9}), FEINT_OK);
    cr_assert_not_null(ambush_await(f, FEINT_EVENT_MOVE_END, "bite", 6));
    cr_assert_eq(fight_count(f, FEINT_EVENT_HIT, NULL) + fight_count(f, FEINT_EVENT_HIT_OPEN, "cling"), 0);
}

Test(mimic_attacking, may_share_a_hunter_with_another) {
    fight *f = start_awake();
    (void)ambush_add_hunter(f, 0, 5);
    f->creature = fight_spawn(f, (feint_vec3){0, 0, 10});
    post_set(f, 0, "awake", 1);
    (void)fight_to(f, 2.9);
    cr_assert(fight_count(f, FEINT_EVENT_FOUND, "target") >= 2 &&
              fight_count(f, FEINT_EVENT_HIT, "bite") == 2);
}

Test(mimic_attacking, waits_while_there_is_nobody) {
    fight *f = start_awake();
    (void)fight_to(f, 5);
    cr_assert_eq(fight_count(f, FEINT_EVENT_BUDGET, NULL), 0);
    feint_actor late = ambush_add_hunter(f, 0, 5);
    cr_assert_eq(next_victim(f, 7), late.index);
}
