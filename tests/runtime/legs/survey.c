#include "ground.h"

#include "base/matrix.h"

#define NORTH ((feint_vec3){0, 0, 1.5f})

static float height_of(const watch *self) {
    return self->stance.body.m[1][3];
}

static void climb_and_return(float riser, float tread, float width, double heading, uint64_t seed) {
    watch *w = WATCH(ground_of_stairs(riser, tread, width), WALKER(""), .seed = seed);
    feint_vec3 velocity = {1.5f * (float)sin(heading * M_PI / 180), 0,
                           1.5f * (float)cos(heading * M_PI / 180)};
    double seconds = (3.5 + 10 * tread) / velocity.z;
    watch_teleport(w, (feint_vec3){0, 0, 0}, (float)heading);
    watch_move(w, seconds, velocity, 0);
    ASSERT_NEAR(tip_of(w->stance.legs).y, 10 * riser + 0.1, 0.101);
    watch_move(w, 0.5, (feint_vec3){0, 0, 0}, 360);
    watch_move(w, seconds, vec3_scale(velocity, -1), 0);
    ASSERT_NEAR(tip_of(w->stance.legs).y, 0.1, 0.101);
    const char *what = text("%g by %g, %g wide, at %g", riser, tread, width, heading);
    assert_sure_footed(w, what);
    cr_assert_eq(w->worst.fewest_planted, 3, "%s", what);
}

Test(survey, it_climbs_and_descends_stairs_straight_and_at_a_slant) {
    static const float risers[] = {0.1f, 0.14f, 0.18f, 0.22f};
    static const float treads[] = {0.25f, 0.28f, 0.45f};
    for (uint64_t i = 0; i < 36; i++) {
        climb_and_return(risers[i % 4], treads[i / 4 % 3], 60, 27.0 * floor((double)i / 12), i);
    }
}

Test(survey, on_stairs_narrower_than_its_stance_it_draws_its_feet_in) {
    climb_and_return(0.2f, 0.27f, 1.2f, 0, 1);
}

// The host lifts the body by a whole riser in one tick, which is 650 m/s^2.
Test(survey, on_stairs_the_body_rises_evenly_and_leans_with_them) {
    watch *w = WATCH(ground_of_stairs(0.18f, 0.28f, 9), WALKER(""));
    watch_move(w, 2, NORTH, 0);
    for (int frame = 0; frame < 30; frame++) {
        watch_move(w, w->frame, NORTH, 0);
        ASSERT_NEAR(w->climb, 1.5 * 0.18 / 0.28, 0.3);
        ASSERT_NEAR(asinf(w->stance.body.m[1][2]) * 180 / M_PI, 27, 3);
    }
    watch_move(w, 2, NORTH, 0);
    cr_assert_lt(w->worst.jolt, 15, "%g", w->worst.jolt);
    feint_matrix carried = fight_body(w->fight).matrix;
    cr_assert_arr_eq(&carried, &w->stance.body, sizeof carried);
}

Test(survey, a_step_on_open_ground_takes_about_three_rays) {
    watch *w = WATCH(FLAT_GROUND, WALKER(""));
    watch_move(w, 5, NORTH, 0);
    ASSERT_NEAR((double)w->ground->rays / w->worst.steps, 3.25, 0.25);
}

Test(survey, a_drop_under_one_side_does_not_sink_the_body) {
    watch *level = WATCH(FLAT_GROUND, WALKER(""));
    watch *w = WATCH(ground_until(0.6f), WALKER(""));
    cr_assert_gt(tip_of(&level->stance.legs[1]).x, 0.7f);
    watch_move(w, 2, NORTH, 0);
    watch_wait(w, 1);
    assert_sure_footed(w, "by a drop");
    ASSERT_NEAR(height_of(w), height_of(level), 1e-3);
    cr_assert(w->stance.legs[1].planted);
    ASSERT_NEAR(tip_of(&w->stance.legs[1]).y, 0, 1e-4);
}

Test(survey, a_foot_under_a_table_stays_on_the_floor) {
    ground *room = FLAT_GROUND;
    ground_add(room, (feint_vec3){0.6f, 0.66f, -9}, (feint_vec3){3, 0.7f, 9});
    watch *w = WATCH(room, WALKER(""));
    for (int frame = 0; frame < 120; frame++) {
        watch_move(w, w->frame, NORTH, 0);
        feint_vec3 tip = tip_of(&w->stance.legs[1]);
        cr_assert(tip.x > 0.6f && tip.y < 0.2f);
    }
    assert_sure_footed(w, "under a table");
}

Test(survey, feet_keep_out_of_walls_and_door_posts) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        ground *hall = FLAT_GROUND;
        ground_add(hall, (feint_vec3){0.45f, -1, 2}, (feint_vec3){9, 3, 2.2f});
        ground_add(hall, (feint_vec3){-0.55f, -1, 2}, (feint_vec3){-0.45f, 3, 9});
        watch *w = WATCH(hall, WALKER(""), .seed = seed);
        watch_move(w, 4, NORTH, 0);
        assert_sure_footed(w, "through a door");
        cr_assert_gt(tip_of(&w->stance.legs[4]).x, -0.45f);
    }
}

Test(survey, planted_feet_ride_a_platform_as_it_starts_moves_and_stops) {
    static const feint_vec3 velocities[] = {{1, 0, 0}, {0, 1, 0}, {0, -0.5f, 1}};
    for (size_t i = 0; i < sizeof velocities / sizeof *velocities; i++) {
        ground *shaft = keep(sizeof *shaft);
        box *platform = ground_add(shaft, (feint_vec3){-9, -1, -9}, (feint_vec3){9, 0, 9});
        watch *w = WATCH(shaft, WALKER(""));
        feint_vec3 rested = vec3_subtract(tip_of(w->stance.legs), platform->upper);
        platform->velocity = velocities[i];
        watch_move(w, 1, velocities[i], 0);
        watch_afresh(w);
        watch_move(w, 2, velocities[i], 0);
        cr_assert_eq(w->worst.steps, 0);
        ASSERT_AT(vec3_subtract(tip_of(w->stance.legs), platform->upper), rested.x, rested.y, rested.z, 0.05);
        watch_move(w, 2, vec3_add(velocities[i], NORTH), 0);
        cr_assert_gt(w->worst.steps, 15);
        assert_sure_footed(w, text("on platform %zu", i));

        platform->velocity = (feint_vec3){0, 0, 0};
        watch_wait(w, 1);
        watch_afresh(w);
        watch_wait(w, 1);
        assert_sure_footed(w, "stopped");
        cr_assert_eq(w->worst.fewest_planted, 6);
    }
}

Test(survey, a_slow_host_only_delays_the_steps) {
    watch *w = WATCH(ground_of_stairs(0.18f, 0.28f, 9), WALKER(""));
    w->ground->silence = 0.3f;
    watch_move(w, 5, NORTH, 0);
    assert_sure_footed(w, "slow answers");
}

Test(survey, with_a_silent_host_it_walks_on_what_it_last_knew_and_claims_no_ground) {
    watch *w = WATCH(FLAT_GROUND, WALKER(""));
    w->ground->silence = 1;
    watch_move(w, 3, NORTH, 0);
    assert_sure_footed(w, "no answers");
    cr_assert_eq(w->worst.fewest_planted, 0);
    ASSERT_AT(tip_of(&w->stance.legs[1]), 0.85, 0, 4.5, 0.9);
    w->ground->silence = 0;
    watch_wait(w, 2);
    watch_afresh(w);
    watch_wait(w, 0.1);
    cr_assert_eq(w->worst.fewest_planted, 6);
}

static void answer_nonsense(void *context, feint_ray_request *requests, uint32_t count) {
    static const float numbers[] = {NAN, INFINITY, -1e30f, 1e8f, 0, 0.3f, -0.2f};
    uint32_t *turn = context;
    for (feint_ray_request *each = requests; each < requests + count; each++, ++*turn) {
        float number = numbers[*turn % 7];
        each->answer = (feint_answer)(*turn % 5 ? FEINT_BLOCKED : *turn % 4);
        *(*turn % 3 ? *turn % 3 == 1 ? &each->point : &each->normal : &each->velocity) =
            (feint_vec3){number, number, number};
    }
}

Test(survey, nonsense_from_the_host_leaves_the_legs_whole) {
    uint32_t turn = 0;
    fight *f = FIGHT(WALKER_BODY "legs: {reach: 1.1}\ntree: {go: target}",
                     .host = {&turn, .cast_rays = answer_nonsense});
    for (int frame = 1; frame < 200; frame++) {
        fight_to(f, frame / 60.0);
        feint_stance stance = stance_of(f);
        feint_vec3 tip = tip_of(&stance.legs[frame % 6]);
        cr_assert_lt(vec3_distance(tip, fight_body(f).position), 2.5f);
    }
}
