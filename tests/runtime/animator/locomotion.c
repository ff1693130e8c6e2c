#include "support/fight.h"

// A walk covers 1 m a cycle, and a run 1.5 m. Their feet land at different parts of it.
#define GAITS                                                                                                \
    "clips:\n"                                                                                               \
    "  idle: {length: 2s, loop: true, markers: {sigh: 1.5s}}\n"                                              \
    "  walk: {length: 1s, loop: true, markers: {left: 0, right: 0.5s}}\n"                                    \
    "  run: {length: 0.5s, loop: true, markers: {right: 0.1s, left: 0.3s}}\n"                                \
    "  roar: {length: 3s}\n"                                                                                 \
    "  start: {length: 0.4s}\n"                                                                              \
    "locomotion: {idle: 0, walk: 1, run: 3}\n"

static fight *going(double speed, uint32_t rate) {
    fight *f = FIGHT(text(GAITS ONCE("{go: [0, 0, 1000], speed: %g}"), speed), .tick_rate = rate);
    fight_to(f, 2);
    f->event_count = 0;
    return f;
}

static feint_sample sample_of(const fight *f, const char *clip) {
    feint_sample samples[FEINT_MAX_SAMPLES];
    uint32_t count = 0;
    feint_creature_samples(f->world, f->creature, samples, &count);
    while (count-- > 0) {
        if (samples[count].clip == fight_index(f, FEINT_CLIPS, clip)) {
            return samples[count];
        }
    }
    return (feint_sample){0};
}

Test(locomotion, a_walk_with_no_weight_has_no_footsteps) {
    fight *f = FIGHT(GAITS "tree: {wait: forever}");
    EXPECT(f, 6, "1.5: marker sigh; 3.5: marker sigh; 5.5: marker sigh");
    cr_assert_str_eq(fight_samples(f), "idle 0 x1");
}

Test(locomotion, walk_and_run_at_half_each_give_one_set_of_footsteps) {
    for (uint32_t rate = 20; rate <= 60; rate += 40) {
        fight *f = going(2, rate);
        fight_to(f, 12);
        ASSERT_NEAR(sample_of(f, "walk").weight, 0.5, 0.01);
        ASSERT_NEAR(sample_of(f, "run").weight, 0.5, 0.01);
        // 20 m, in strides of 1.25 m with two steps to each.
        ASSERT_NEAR(f->event_count, 32, 1);
        for (uint32_t i = 1; i < f->event_count; i++) {
            cr_assert_str_neq(f->events[i].name, f->events[i - 1].name);
        }
    }
}

Test(locomotion, both_gaits_have_the_same_foot_down_at_its_marker) {
    fight *f = going(1.8, 60);
    fight_to(f, 4);
    for (uint32_t i = 0; i < 4; i++) {
        fight *again = going(1.8, 60);
        fight_to(again, feint_time_to_seconds(f->events[i].time) + 1e-4);
        bool is_left = *f->events[i].name == 'l';
        ASSERT_NEAR(feint_time_to_seconds(sample_of(again, "walk").time), is_left ? 0 : 0.5, 0.005);
        ASSERT_NEAR(feint_time_to_seconds(sample_of(again, "run").time), is_left ? 0.3 : 0.1, 0.005);
    }
}

Test(locomotion, past_the_fastest_gait_it_plays_faster_so_the_feet_do_not_slide) {
    fight *f = going(6, 60);
    fight_to(f, 12);
    cr_assert_eq(sample_of(f, "run").weight, 1);
    ASSERT_NEAR(fight_count(f, FEINT_EVENT_MARKER, "left"), 60 / 1.5, 1);
}

Test(locomotion, it_comes_back_to_the_idle_once_the_body_stops) {
    fight *f = FIGHT(GAITS ONCE("{go: [0, 0, 3], within: 0, speed: 3}"));
    fight_to(f, 2);
    EXPECT(f, 4.5, "3.5: marker sigh");
    cr_assert_str_eq(fight_samples(f), "idle 0.5 x1");
}

Test(locomotion, it_is_silent_while_a_play_owns_the_base_layer) {
    EXPECT(FIGHT(GAITS ONCE("{play: roar, during: {go: [0, 0, 99]}}"), .shows = SHOW(MARKER)), 3, "");
}

Test(locomotion, a_change_of_gait_shows_the_tables_clip_on_the_way) {
    fight *f = FIGHT(GAITS "transitions: [{from: idle, to: [walk, run], via: start, fade: 0.05s}]\n" ONCE(
        "{wait: 1s}, {go: [0, 0, 99], speed: 1}"));
    fight_to(f, 1.25);
    cr_assert_eq(sample_of(f, "start").weight, 1);
    fight_to(f, 3);
    cr_assert_eq(fight_count(f, FEINT_EVENT_TRANSITION, "start"), 1);
    ASSERT_NEAR(sample_of(f, "walk").weight, 1, 0.01);
}
