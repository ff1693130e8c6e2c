#include "support/rigs.h"

RIG_SUITE(blend);

enum {
    LEFT,
    RIGHT,
    RAISE,
    NOD,
    BARE
};

enum {
    BASE,
    UPPER,
    ADDED
};

/// The upper layer covers the head wholly and the body by half.
static test_rig *puppet(void) {
    const feint_model *model = kept_model(write_gltf(
        "puppet.gltf", NODES({"root"}, {"body", "root", .at = {0, 1, 0}}, {"head", "body", .at = {0, 1, 0}}),
        TAKES({"left", CHANNELS({"body", FEINT_TRANSLATION, KEYS(0, 4, 1, 0)},
                                {"head", FEINT_ROTATION, KEYS(0, YAW(170))})},
              {"right", CHANNELS({"body", FEINT_TRANSLATION, KEYS(0, -4, 1, 0)},
                                 {"head", FEINT_ROTATION, KEYS(0, YAW(-170))})},
              {"raise", CHANNELS({"body", FEINT_TRANSLATION, KEYS(0, 0, 2, 0, /**/ 1, 0, 4, 0)},
                                 {"head", FEINT_SCALE, KEYS(0, 1, 1, 1, /**/ 1, 1, 1, 3)})},
              {"nod", CHANNELS({"head", FEINT_ROTATION, KEYS(0, PITCH(30), /**/ 1, PITCH(120))})})));
    float *mask = test_memory(model->node_count, sizeof *mask);
    mask[node_named(model, "body")] = 0.5f;
    mask[node_named(model, "head")] = 1;
    return bake_rig(
        (rig_source){model, FEINT_NONE,
                     (rig_clip_source[]){{model, LEFT}, {model, RIGHT}, {model, RAISE}, {model, NOD}, {0}},
                     (rig_layer_source[]){{0}, {mask}, {NULL, true}}, 5, 3});
}

static const feint_vec3 origin = {0};
static const feint_vec3 nose = {0, 0, 1};

Test(blend, the_rest_pose_makes_up_for_missing_weight) {
    test_rig *posed = puppet();
    assert_point(posed, NULL, 0, "head", nose, (feint_vec3){0, 2, 1});
    assert_point(posed, SAMPLES({0, 0.25f, LEFT}), "body", origin, (feint_vec3){1, 1, 0});
    assert_point(posed, SAMPLES({0, 0.25f, LEFT}, {0, 0.75f, BARE}), "body", origin, (feint_vec3){1, 1, 0});
}

Test(blend, too_much_weight_is_scaled_down) {
    assert_point(puppet(), SAMPLES({0, 0.9f, LEFT}, {0, 0.3f, RIGHT}), "body", origin, (feint_vec3){2, 1, 0});
}

Test(blend, rotations_meet_the_shorter_way_round) {
    assert_point(puppet(), SAMPLES({0, 0.5f, LEFT}, {0, 0.5f, RIGHT}), "head", nose, (feint_vec3){0, 2, -1});
}

Test(blend, time_is_clamped_to_the_clip) {
    test_rig *posed = puppet();
    assert_point(posed, SAMPLES({INT64_MIN, 1, RAISE}), "body", origin, (feint_vec3){0, 2, 0});
    assert_point(posed, SAMPLES({INT64_MAX, 1, RAISE}), "body", origin, (feint_vec3){0, 4, 0});
}

Test(blend, a_layer_covers_by_its_weights_times_its_mask) {
    test_rig *posed = puppet();
    assert_point(posed, SAMPLES({0, 1, LEFT}, {FEINT_SECOND, 1, RAISE, UPPER}), "head", nose,
                 (feint_vec3){2, 3.5f, 3});
    assert_point(posed, SAMPLES({0, 1, LEFT}, {0, 0.25f, RIGHT, UPPER}, {0, 0.25f, RAISE, UPPER}), "body",
                 origin, (feint_vec3){2.5f, 1.125f, 0});
    assert_point(posed, SAMPLES({0, 1, LEFT}, {0, 1, BARE, UPPER}), "body", origin, (feint_vec3){4, 1, 0});
}

Test(blend, an_additive_layer_adds_the_change_since_the_first_frame) {
    test_rig *posed = puppet();
    assert_point(posed, SAMPLES({0, 1, LEFT}, {0, 1, RAISE, ADDED}), "body", origin, (feint_vec3){4, 1, 0});
    assert_point(posed, SAMPLES({FEINT_SECOND, 0.5f, RAISE, ADDED}), "head", nose, (feint_vec3){0, 3, 2});
    // The head faces backward, and nods about its own axis.
    float dip = sqrtf(0.5f);
    assert_point(posed, SAMPLES({0, 0.5f, LEFT}, {0, 0.5f, RIGHT}, {FEINT_SECOND, 0.5f, NOD, ADDED}), "head",
                 nose, (feint_vec3){0, 2 - dip, -dip});
}

Test(blend, the_most_samples_fit_with_the_rest_pose_besides) {
    feint_sample samples[FEINT_MAX_SAMPLES];
    for (int i = 0; i < FEINT_MAX_SAMPLES; i++) {
        samples[i] = (feint_sample){0, 0.5f / FEINT_MAX_SAMPLES, LEFT};
    }
    assert_point(puppet(), samples, FEINT_MAX_SAMPLES, "body", origin, (feint_vec3){2, 1, 0});
}

Test(blend, bad_arguments_are_refused) {
    const feint_pack *pack = &puppet()->pack;
    feint_matrix matrices[3];
    feint_transform transforms[3];
    const feint_sample bad[][2] = {
        {{0, NAN}},
        {{0, -0.1f}},
        {{0, 1.1f}},
        {{0, 1, BARE + 1}},
        {{0}, {0, 1, LEFT, ADDED + 1}},
        {{0, 1, LEFT, UPPER}},
    };
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        cr_assert_eq(feint_pose_model(pack, bad[i], 2, matrices, 3), FEINT_ERROR_ARGUMENT, "%zu", i);
        cr_assert_eq(feint_pose_local(pack, bad[i], 2, transforms, 3), FEINT_ERROR_ARGUMENT, "%zu", i);
    }
    const feint_sample many[FEINT_MAX_SAMPLES + 1] = {0};
    cr_assert_eq(feint_pose_model(pack, many, FEINT_MAX_SAMPLES + 1, matrices, 3), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_pose_model(NULL, many, 1, matrices, 3), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_pose_model(pack, NULL, 1, matrices, 3), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_pose_model(pack, many, 1, NULL, 3), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_pose_model(pack, many, 1, matrices, 2), FEINT_ERROR_FULL);
    cr_assert_eq(feint_pose_root_motion(pack, BARE + 1, 0, &(feint_root_motion){0}), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_pose_root_motion(pack, BARE, 0, NULL), FEINT_ERROR_ARGUMENT);
}
