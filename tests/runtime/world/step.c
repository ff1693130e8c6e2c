#include "support/fight.h"
#include "support/sparring.h"

#include <string.h>

Test(step, a_tick_rate_must_divide_the_second) {
    static const uint32_t refused[] = {0, 11, 59, 705600000};
    feint_world_definition definition = feint_world_defaults();
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        feint_world *world = NULL;
        feint_error error;
        definition.tick_rate = refused[i];
        cr_assert_eq(feint_world_create(&definition, &world, &error), FEINT_ERROR_ARGUMENT);
        cr_assert(!world && strstr(error.message, "tick rate"));
    }
}

Test(step, an_event_comes_with_the_advance_that_passes_it) {
    fight *f = FIGHT(ONCE("{wait: 0.5s}"), .tick_rate = 1);
    EXPECT(f, 0.25, "");
    EXPECT(f, 0.5, "");
    EXPECT(f, 0.501, "0.5: done");
    cr_assert_eq(feint_world_time(f->world), FEINT_SECOND * 501 / 1000);
}

Test(step, events_are_ordered_by_time_and_then_by_creature) {
    fight *f = FIGHT("tree: [{wait: 0.3 - self.x}, {emit: a}, {emit: b}, {wait: forever}]", .tick_rate = 1);
    fight_spawn(f, (feint_vec3){0.25f, 0, 0});
    fight_spawn(f, (feint_vec3){0, 0, 0});
    EXPECT(f, 1, "0.05: #1 a, #1 b; 0.3: a, b, #2 a, #2 b");
}

Test(step, a_creature_starts_at_the_next_tick_with_a_clock_of_its_own) {
    fight *f = FIGHT(ONCE("{wait: forever, until: self.age >= 1}"), .tick_rate = 10);
    fight_to(f, 0.55);
    fight_spawn(f, (feint_vec3){0, 0, 0});
    EXPECT(f, 3, "1: done; 1.6: #1 done");
}

Test(step, an_advance_that_stops_early_keeps_its_time_and_loses_no_event) {
    fight *f = FIGHT("tree: [{emit: x}, {wait: 0.01s}]");
    uint32_t stops = 0;
    feint_time expected = 0;
    for (feint_status status = feint_world_advance(f->world, 100);;
         status = feint_world_advance(f->world, 0)) {
        feint_events events = feint_world_events(f->world);
        for (uint32_t i = 0; i < events.count && events.items[i].time == expected; i++) {
            expected += FEINT_SECOND / 100;
        }
        if (status != FEINT_MORE) {
            break;
        }
        cr_assert(feint_world_time(f->world) < 100 * FEINT_SECOND && feint_world_time(f->world) <= expected);
        stops++;
    }
    cr_assert_gt(stops, 0);
    cr_assert(expected == 100 * FEINT_SECOND && feint_world_time(f->world) == expected);
}

Test(step, a_crowd_that_floods_the_events_closes_all_that_it_opens) {
    fight *f = FIGHT("clips: {blink: {length: 0}}\nmoves: {jab: {play: blink, hit: {radius: 9}}}\n" ONCE(
        "{do: jab, times: 100}"));
    for (int i = 1; i < 150; i++) {
        fight_spawn(f, (feint_vec3){0, 0, 0});
    }
    f->shows = 0;
    fight_to(f, 3);
    cr_assert_gt(fight_count(f, FEINT_EVENT_BUDGET, NULL), 0);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "done"), 150);
    cr_assert_eq(fight_count(f, FEINT_EVENT_HIT_CLOSE, "jab"), 15000);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MOVE_END, "jab"), 15000);
    cr_assert_eq(fight_count(f, FEINT_EVENT_HIT, "jab"), 15000);
}

static fight *crowd(const feint_pack *pack, feint_host host) {
    fight *f = fight_with(pack, &(fight_options){.host = host, .seed = 3});
    for (int i = 1; i < 300; i++) {
        fight_spawn(f, (feint_vec3){(float)(i % 17) - 8, 0, (float)(i % 13) - 4});
    }
    post_signal(f, 1, "stagger");
    post_target(f, 1.5, (feint_vec3){3, 0, 0});
    return f;
}

static void run_backwards(void *context, feint_task *task, void *work, uint32_t count) {
    *(uint32_t *)context = count;
    while (count-- > 0) {
        task(work, count);
    }
}

Test(step, the_order_of_tasks_and_the_frame_rate_change_nothing) {
    const feint_pack *pack = pack_of(sparring_partner());
    uint32_t tasks = 0;
    fight *plain = crowd(pack, (feint_host){0});
    fight *spread = crowd(pack, (feint_host){.context = &tasks, .run_tasks = run_backwards});
    fight_to(plain, 3);
    fight_in_frames(spread, 3, 1.0 / 47);
    cr_assert_gt(tasks, 1);
    cr_assert_gt(fight_count(plain, FEINT_EVENT_HIT, NULL), 0);
    cr_assert_eq(plain->event_count, spread->event_count);
    cr_assert_arr_eq(plain->events, spread->events, plain->event_count * sizeof(feint_event));
    cr_assert_eq(fight_hash(plain), fight_hash(spread));
}

Test(step, the_hash_covers_the_clock_and_the_state) {
    fight *f = FIGHT("vars: {n: 0}\ntree: {wait: forever}");
    fight_to(f, 1.001);
    uint64_t first = fight_hash(f);
    fight_to(f, 1.002);
    uint64_t later = fight_hash(f);
    post_set(f, 0, "n", 1);
    cr_assert(first != later && later != fight_hash(f));
}

Test(step, a_time_that_is_not_forward_is_refused) {
    fight *f = FIGHT("tree: {wait: forever}");
    fight_to(f, 1);
    uint64_t before = fight_hash(f);
    static const double refused[] = {NAN, INFINITY, -1e-9, 1e300};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        cr_assert_eq(feint_world_advance(f->world, refused[i]), FEINT_ERROR_ARGUMENT);
    }
    cr_assert_eq(feint_world_advance_to(f->world, FEINT_SECOND - 1), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(fight_hash(f), before);
}
