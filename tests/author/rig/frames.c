#include "support/rigs.h"

#include <string.h>

RIG_SUITE(frames);

#define ARM NODES({"base"}, {"arm", "base", .at = {0, 1, 0}}, {"hand", "arm", .at = {0, 0, 2}})

static const feint_vec3 origin = {0};

Test(frames, the_khronos_test_plays_all_three_modes) {
    test_rig *posed = bake_model(corpus_path("conformance/khronos/InterpolationTest.glb"));
    cr_assert_eq(posed->model->take_count, 9);
    for (uint32_t take = 0; take < posed->model->take_count; take++) {
        double error = farthest_from_model(posed, posed->model, take, 1);
        cr_expect_lt(error, 0.5e-3, "%s is off by %g", posed->model->takes[take].name, error);
    }
}

Test(frames, a_step_falls_on_its_instant_while_other_joints_glide) {
    test_rig *posed = bake_model(write_gltf(
        "step.gltf", ARM,
        TAKES({"step", CHANNELS({"arm", FEINT_TRANSLATION,
                                 KEYS(0, 0, 1, 0, /**/ 0.1, 0, 2, 0, /**/ 1, 0, 3, 0), "STEP"},
                                {"hand", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 1)})})));
    assert_point(posed, SAMPLES({FEINT_SECOND / 10 - 1, 1}), "hand", origin, (feint_vec3){0, 1, 0.1f});
    assert_point(posed, SAMPLES({FEINT_SECOND / 10, 1}), "hand", origin, (feint_vec3){0, 2, 0.1f});
    assert_point(posed, SAMPLES({FEINT_SECOND - 1, 1}), "hand", origin, (feint_vec3){0, 2, 1});
    assert_point(posed, SAMPLES({FEINT_SECOND, 1}), "hand", origin, (feint_vec3){0, 3, 1});
}

Test(frames, two_linear_keys_at_one_time_are_a_jump) {
    test_rig *posed = bake_model(write_gltf(
        "jump.gltf", ARM,
        TAKES(
            {"jump", CHANNELS({"arm", FEINT_TRANSLATION,
                               KEYS(0, 0, 0, 0, /**/ 0.5, 0, 1, 0, /**/ 0.5, 0, 5, 0, /**/ 1, 0, 6, 0)})})));
    assert_point(posed, SAMPLES({FEINT_SECOND / 2 - 1, 1}), "arm", origin, (feint_vec3){0, 1, 0});
    assert_point(posed, SAMPLES({FEINT_SECOND / 2, 1}), "arm", origin, (feint_vec3){0, 5, 0});
}

Test(frames, sparse_uneven_and_cubic_keys_are_followed) {
    test_rig *posed = bake_model(write_gltf(
        "curves.gltf", ARM,
        TAKES({"sparse", CHANNELS({"arm", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 2, YAW(170))})},
              {"uneven",
               CHANNELS({"arm", FEINT_TRANSLATION,
                         KEYS(0, 0, 1, 0, /**/ 0.0137, 1, 1, 0, /**/ 0.771, 0, 2, 0, /**/ 0.9, 0, 1, 0)})},
              {"cubic", CHANNELS({"arm", FEINT_TRANSLATION,
                                  KEYS(0, 0, 0, 0, 0, 1, 0, 9, 0, 0, /**/ 1, 9, 0, 0, 0, 1, 0, 0, 0, 0),
                                  "CUBICSPLINE"})},
              {"turn", CHANNELS({"base", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(150), /**/ 2, YAW(300))},
                                {"base", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 2, 3, 0, 4)})})));
    for (uint32_t take = 0; take < posed->model->take_count; take++) {
        cr_expect_lt(farthest_from_model(posed, posed->model, take, 0), 0.5e-3, "%s",
                     posed->model->takes[take].name);
    }
    cr_assert_eq(posed->pack.rig.clips[1].frame_count, 4);
    feint_root_motion motion;
    cr_assert_eq(feint_pose_root_motion(&posed->pack, 3, 5 * FEINT_SECOND, &motion), FEINT_OK);
    cr_assert(fabsf(motion.x - 3) + fabsf(motion.z - 4) + fabsf(motion.yaw - 300) < 1e-3f);
}

Test(frames, a_take_of_no_length_is_a_pose) {
    test_rig *posed = bake_model(
        write_gltf("pose.gltf", ARM, TAKES({"pose", CHANNELS({"arm", FEINT_ROTATION, KEYS(0, YAW(90))})})));
    for (feint_time time = -1; time <= 1; time++) {
        assert_point(posed, SAMPLES({time, 1}), "hand", origin, (feint_vec3){2, 1, 0});
    }
}

Test(frames, a_value_that_would_overflow_is_refused) {
    const feint_model *model = kept_model(write_gltf(
        "huge.gltf", ARM,
        TAKES({"calm", CHANNELS({"arm", FEINT_ROTATION, KEYS(0, YAW(90))})},
              {"burst", CHANNELS({"hand", FEINT_SCALE, KEYS(0, 1, 1, 1, /**/ 1, 3e38, -3e38, 1)})})));
    rig_source source = every_take(model, model);
    baked_rig baked;
    feint_error error;
    cr_assert_eq(try_bake(&source, &baked, &error), FEINT_ERROR_DATA);
    cr_assert_eq(baked.failed_clip, 1);
    cr_assert(strstr(error.message, "`burst` has a transform that is too large"), "%s", error.message);
}
