#include "support/fight.h"

#define IDLER                                                                                                \
    "vars: {n: 0}\nsignals: [poke]\ntree: {priority: [{signal: poke, emit: poked}, {wait: forever}]}"

static void assert_stale(feint_world *world, feint_creature gone) {
    feint_sample samples[FEINT_MAX_SAMPLES];
    const feint_status results[] = {
        feint_creature_body(world, gone, &(feint_body){0}),
        feint_creature_get(world, gone, 1, (feint_actor){0}, &(double){0}),
        feint_creature_pose(world, gone, NULL, 0),
        feint_creature_local_pose(world, gone, NULL, 0),
        feint_creature_samples(world, gone, samples, &(uint32_t){0}),
        feint_creature_activity(world, gone, 0, &(feint_activity){0}),
        feint_creature_save(world, gone, NULL, 0, &(size_t){0}),
        feint_creature_signal(world, gone, 0),
        feint_creature_set(world, gone, 1, 1),
        feint_creature_add(world, gone, 1, 1),
        feint_creature_target(world, gone, (feint_actor){0}),
        feint_creature_answer(world, gone, 1, true),
        feint_creature_remove(world, gone),
    };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        cr_assert_eq(results[i], FEINT_ERROR_HANDLE, "call %zu", i);
    }
}

Test(spawn, a_creatures_handle_goes_stale_at_once_and_stays_so) {
    fight *f = FIGHT(IDLER);
    post_signal(f, 2, "poke");
    cr_assert_eq(feint_creature_remove(f->world, f->creature), FEINT_OK);
    assert_stale(f->world, f->creature);
    cr_assert_eq(feint_world_creatures(f->world, NULL, 0), 0);
    fight_to(f, 1);
    cr_assert_eq(fight_spawn(f, (feint_vec3){0, 0, 0}).index, f->creature.index);
    assert_stale(f->world, f->creature);
    assert_stale(f->world, (feint_creature){0});
    assert_stale(f->world, (feint_creature){UINT32_MAX, 1});
    EXPECT(f, 3, "");
}

Test(spawn, so_does_an_actors) {
    fight *f = FIGHT(IDLER);
    cr_assert_eq(feint_actor_remove(f->world, f->target), FEINT_OK);
    fight_add_actor(f, (feint_vec3){0, 0, 0}, NULL);
    feint_creature_definition hunter = {f->pack, .target = f->target};
    cr_assert_eq(feint_actor_remove(f->world, f->target), FEINT_ERROR_HANDLE);
    cr_assert_eq(feint_actor_move(f->world, f->target, (feint_vec3){0, 0, 0}), FEINT_ERROR_HANDLE);
    cr_assert_eq(feint_creature_target(f->world, f->creature, f->target), FEINT_ERROR_HANDLE);
    cr_assert_eq(feint_creature_spawn(f->world, &hunter, &(feint_creature){0}), FEINT_ERROR_HANDLE);
}

Test(spawn, numbers_that_are_not_finite_are_refused_and_change_nothing) {
    fight *f = FIGHT(IDLER);
    uint64_t before = fight_hash(f);
    feint_creature creature;
    feint_actor actor;
    for (int i = 0; i < 2; i++) {
        float bad = i ? NAN : INFINITY;
        const feint_status results[] = {
            feint_creature_spawn(f->world, &(feint_creature_definition){f->pack, .heading = bad}, &creature),
            feint_creature_spawn(f->world, &(feint_creature_definition){f->pack, .position.y = bad},
                                 &creature),
            feint_actor_add(f->world, &(feint_actor_definition){.position.x = bad}, &actor),
            feint_actor_add(f->world, &(feint_actor_definition){.radius = bad}, &actor),
            feint_actor_add(f->world, &(feint_actor_definition){.velocity.z = bad}, &actor),
            feint_actor_move(f->world, f->target, (feint_vec3){0, bad, 0}),
            feint_creature_set(f->world, f->creature, 1, bad),
            feint_creature_add(f->world, f->creature, 1, bad),
            feint_world_set_global(f->world, "alarm", bad),
        };
        for (size_t j = 0; j < sizeof results / sizeof *results; j++) {
            cr_assert_eq(results[j], FEINT_ERROR_ARGUMENT, "call %zu", j);
        }
    }
    cr_assert_eq(fight_hash(f), before);
}

Test(spawn, it_places_and_turns_the_body) {
    fight *f = FIGHT(IDLER);
    feint_creature_definition turned = {f->pack, {1, 2, 3}, .heading = 450};
    cr_assert_eq(feint_creature_spawn(f->world, &turned, &f->creature), FEINT_OK);
    feint_body body = fight_body(f);
    ASSERT_AT(body.position, 1, 2, 3, 0);
    cr_assert(body.heading == 90 && body.matrix.m[0][2] == 1 && body.target.generation == 0);
}

Test(spawn, events_stay_valid_while_the_game_spawns) {
    fight *f = FIGHT(ONCE("{emit: summon, times: 20}"));
    for (int before = 0; before <= 2; before += 2) {
        cr_assert_eq(feint_world_advance(f->world, 1), FEINT_OK);
        for (int i = 0; i < 20 * before; i++) {
            fight_spawn(f, (feint_vec3){0, 0, 0});
        }
        feint_events events = feint_world_events(f->world);
        cr_assert_gt(events.count, 20);
        for (uint32_t i = 0; i < events.count; i++) {
            fight_spawn(f, (feint_vec3){0, 0, 0});
            cr_assert_str_eq(events.items[i].name, i % 21 == 20 ? "done" : "summon");
        }
    }
}

Test(spawn, events_that_are_still_to_come_survive_a_spawn) {
    fight *f = FIGHT(ONCE("{wait: 0.75s}"), .tick_rate = 1);
    fight_to(f, 0.5);
    for (int i = 0; i < 200; i++) {
        fight_spawn(f, (feint_vec3){0, 0, 0});
    }
    EXPECT(f, 1, "0.75: done");
}
