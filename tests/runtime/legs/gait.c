#include "ground.h"

#include "base/matrix.h"

static feint_vec3 ahead(float speed) {
    return (feint_vec3){0, 0, speed};
}

/// A tip's place from the body, along the world's axes.
static feint_vec3 offset_of(const watch *self, uint32_t leg) {
    return vec3_subtract(tip_of(&self->stance.legs[leg]), fight_body(self->fight).position);
}

Test(gait, footholds_lie_at_their_distance_and_angle) {
    watch *w = WATCH(FLAT_GROUND, WALKER("vary: 0, hips: [{at: [0.2, 0, 0], angle: 60, distance: 0.6},"
                                         "{at: [-0.2, 0, 0], distance: 0.7}]"));
    ASSERT_AT(offset_of(w, 0), 0.6 * sqrt(0.75), 0, 0.3, 1e-5);
    ASSERT_AT(offset_of(w, 1), -0.7, 0, 0, 1e-5);
    watch_move(w, 1, (feint_vec3){1, 0, 1}, 90);
    watch_wait(w, 2);
    ASSERT_AT(offset_of(w, 0), 0.3, 0, -0.6 * sqrt(0.75), 0.15);
    ASSERT_AT(offset_of(w, 1), 0, 0, 0.7, 0.15);
}

Test(gait, distance_angle_and_size_vary_a_little_with_each_creature) {
    fight *f = FIGHT(WALKER("count: 2"));
    feint_vec3 least = {INFINITY, INFINITY, INFINITY};
    feint_vec3 most = {0, 0, 0};
    for (int i = 0; i < 40; i++) {
        f->creature = fight_spawn(f, (feint_vec3){0, 0, 0});
        feint_leg leg = stance_of(f).legs[0];
        feint_vec3 seen = {
            vec3_length(tip_of(&leg)), atan2f(tip_of(&leg).x, tip_of(&leg).z) * 180 / (float)M_PI,
            vec3_distance(leg.joints[0], leg.joints[1]) + vec3_distance(leg.joints[1], leg.joints[2])};
        least = (feint_vec3){fminf(least.x, seen.x), fminf(least.y, seen.y), fminf(least.z, seen.z)};
        most = (feint_vec3){fmaxf(most.x, seen.x), fmaxf(most.y, seen.y), fmaxf(most.z, seen.z)};
    }
    ASSERT_NEAR(least.x, 0.79, 0.03);
    ASSERT_NEAR(most.x, 0.93, 0.03);
    ASSERT_NEAR(least.y, 86, 1);
    ASSERT_NEAR(most.y, 94, 1);
    ASSERT_NEAR(least.z, 1.1 * 0.93, 0.015);
    ASSERT_NEAR(most.z, 1.1 * 1.07, 0.015);
}

Test(gait, planted_tips_stay_fixed_and_half_stay_planted_for_any_count_of_legs_and_bones) {
    for (uint32_t count = 2; count <= FEINT_MAX_LEGS; count++) {
        watch *w = WATCH(FLAT_GROUND, text(WALKER("count: %u, bones: %u"), count, 2 + count % 5));
        watch_move(w, 2, ahead(1.5f), 0);
        watch_move(w, 1, (feint_vec3){2, 0, 2}, 120);
        assert_sure_footed(w, text("%u legs", count));
        cr_assert_eq(w->stance.count, count);
        cr_assert_eq(w->worst.fewest_planted, (count + 1) / 2, "%u legs", count);
        cr_assert_geq(w->worst.steps, 5 * count);
    }
}

Test(gait, independent_legs_wait_for_no_one) {
    watch *w = WATCH(FLAT_GROUND, WALKER("planted: 0"));
    watch_move(w, 3, ahead(1.5f), 0);
    assert_sure_footed(w, "independent");
    cr_assert_lt(w->worst.fewest_planted, 3);
}

Test(gait, between_ticks_tips_stay_fixed_and_knees_keep_bending) {
    watch *w = WATCH(ground_of_stairs(0.18f, 0.28f, 9), WALKER(""), .tick_rate = 30);
    w->frame = 1.0 / 240;
    watch_move(w, 0.25, ahead(1.5f), 0);
    for (int frame = 0; frame < 700; frame++) {
        feint_vec3 knee = w->stance.legs[0].joints[1];
        watch_move(w, w->frame, ahead(1.5f), 0);
        if (vec3_distance(knee, w->stance.legs[0].joints[1]) == 0) {
            cr_assert_fail("the knee stood still in frame %d", frame);
        }
    }
    assert_sure_footed(w, "between ticks");
    cr_assert_lt(w->worst.knee_speed, 25, "%g", w->worst.knee_speed);
}

Test(gait, a_step_is_a_bell_as_high_as_its_lift) {
    watch *w = WATCH(FLAT_GROUND, WALKER("vary: 0, lift: 0.2, step: 0.3s"), .tick_rate = 240);
    float heights[200];
    int count = 0;
    for (int frame = 0; frame < 999 && count < 200 && !(count && w->stance.legs[1].planted); frame++) {
        watch_move(w, w->frame, ahead(0.5f), 0);
        heights[count] = tip_of(&w->stance.legs[1]).y;
        count += !w->stance.legs[1].planted;
    }
    ASSERT_NEAR(count, 72, 12);
    for (int i = 0; i < count; i++) {
        double time = (i + 1.0) / (count + 0.5);
        double eased = time * time * (3 - 2 * time);
        ASSERT_NEAR(heights[i], 0.2 * 4 * eased * (1 - eased), 0.006);
    }
}

Test(gait, feet_do_not_trail_at_speed) {
    static const float speeds[] = {0.5f, 1.5f, 5};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        watch *w = WATCH(FLAT_GROUND, WALKER("vary: 0"));
        watch_move(w, 1, ahead(speeds[i]), 0);
        float lead = 0;
        for (int frame = 0; frame < 240; frame++) {
            watch_move(w, w->frame, ahead(speeds[i]), 0);
            for (uint32_t leg = 0; leg < 6; leg++) {
                lead += offset_of(w, leg).z / (240 * 6);
            }
        }
        ASSERT_NEAR(lead, 0, 0.06);
        assert_sure_footed(w, "at speed");
        cr_assert_geq(w->worst.fewest_planted, 3);
    }
}

Test(gait, standing_for_ten_seconds_it_does_not_fidget_even_on_stairs) {
    for (int stop = 0; stop < 6; stop++) {
        watch *w = WATCH(ground_of_stairs(0.2f, 0.26f, 9), WALKER(""), .tick_rate = 30);
        watch_move(w, 0.5 * stop, ahead(1.5f), 0);
        watch_wait(w, 1);
        watch_afresh(w);
        watch_wait(w, 10);
        assert_sure_footed(w, "standing");
        cr_assert_eq(w->worst.steps, 0);
        cr_assert_eq(w->worst.fewest_planted, 6);
        cr_assert_leq(w->ground->rays, 40);
    }
}

Test(gait, reversing_five_times_a_second_does_not_splay_the_legs) {
    watch *w = WATCH(FLAT_GROUND, WALKER(""));
    for (int i = 0; i < 50; i++) {
        watch_move(w, 0.2, ahead(i % 2 ? -1.5f : 1.5f), 0);
    }
    assert_sure_footed(w, "reversing");
    cr_assert_eq(w->worst.fewest_planted, 3);
    cr_assert_lt(w->worst.spread, 1.35f, "%g", w->worst.spread);
    for (uint32_t leg = 0; leg < 6; leg++) {
        cr_assert_eq(offset_of(w, leg).x > 0, leg < 3, "leg %u has crossed over", leg);
    }
}

Test(gait, after_a_teleport_feet_replant_at_once) {
    watch *w = WATCH(ground_of_stairs(0.15f, 0.3f, 9), WALKER(""));
    watch_move(w, 0.6, ahead(1.5f), 0);
    post(w->fight, 0, (feint_input){.type = FEINT_INPUT_TELEPORT, .vector = {30, 0, 30}});
    feint_stance before_tick = stance_of(w->fight);
    ASSERT_AT(tip_of(&before_tick.legs[1]), 30.85, 0, 30, 0.15);
    watch_teleport(w, (feint_vec3){0, 0.75f, 3.3f}, 90);
    for (uint32_t leg = 0; leg < 6; leg++) {
        cr_assert(w->stance.legs[leg].planted);
        cr_assert_lt(vec3_length(offset_of(w, leg)), 1.2f);
    }
    watch_wait(w, 1);
    assert_sure_footed(w, "teleported");
}
