#include "checks.h"

TestSuite(model_sample, .fini = close_model);

static void play(written_channel channel) {
    open_model(
        write_gltf("keys.gltf", NODES({"joint", .at = {7, 0, 0}}), TAKES({"take", CHANNELS(channel)})));
}

static feint_vec3 tip_at(double seconds) {
    return point_at("take", seconds, "joint", (feint_vec3){0, 0, 1});
}

Test(model_sample, a_step_holds_until_the_instant_of_the_next_key) {
    play((written_channel){"joint", FEINT_TRANSLATION,
                           KEYS(0, 1, 0, 0, /**/ 1.0 / 30, 2, 0, 0, /**/ 1, 3, 0, 0), "STEP"});
    ASSERT_AT(tip_at(0.033), 1, 0, 1);
    ASSERT_AT(tip_at(1.0 / 30), 2, 0, 1);
    ASSERT_AT(tip_at(1), 3, 0, 1);
}

Test(model_sample, time_is_clamped_to_the_take) {
    play((written_channel){"joint", FEINT_SCALE, KEYS(0, 1, 1, 1, /**/ 2, 1, 1, 5)});
    ASSERT_AT(tip_at(-1), 7, 0, 1);
    ASSERT_AT(tip_at(0.5), 7, 0, 2);
    ASSERT_AT(tip_at(9), 7, 0, 5);
    ASSERT_AT(tip_at(NAN), 7, 0, 1);
}

Test(model_sample, rotation_turns_evenly_and_the_short_way) {
    play((written_channel){"joint", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(120 - 360))});
    ASSERT_AT(tip_at(0.25), 7.5F, 0, sqrtf(3) / 2);
}

Test(model_sample, cubic_tangents_are_per_second) {
    // x = t * t * t, from t = 0 to 2.
    play((written_channel){"joint", FEINT_TRANSLATION,
                           KEYS(0, 9, 9, 9, 0, 0, 0, 0, 0, 0, /**/ 2, 12, 0, 0, 8, 0, 0, 9, 9, 9),
                           "CUBICSPLINE"});
    ASSERT_AT(tip_at(0.5), 0.125F, 0, 1);
    ASSERT_AT(tip_at(1.5), 3.375F, 0, 1);
}

Test(model_sample, two_keys_at_one_time_are_a_jump) {
    play((written_channel){"joint", FEINT_TRANSLATION,
                           KEYS(0, 0, 0, 0, /**/ 1, 1, 0, 0, /**/ 1, 5, 0, 0, /**/ 2, 6, 0, 0)});
    ASSERT_AT(tip_at(0.5), 0.5F, 0, 1);
    ASSERT_AT(tip_at(1), 5, 0, 1);
}
