#include "checks.h"

#include "base/matrix.h"
#include "model/root_motion.h"

#define ROOTED NODES({"root"}, {"hips", "root", .at = {0, 1, 0}}, {"head", "hips", .at = {0, 0.8F, 0}})
#define HIPS_ONLY                                                                                            \
    NODES({"scene", .is_plain = true}, {"hips", "scene", .at = {0, 1, 0}},                                   \
          {"head", "hips", .at = {0, 0.8F, 0}}, {"foot", "hips", .at = {0, -1, 0}})

/// A model's first take at one time, split into motion and pose.
typedef struct split {
    uint32_t root;
    double seconds;
    arena *memory;
    bool is_lifted;
    feint_root_motion motion;
    feint_transform locals[16];
    feint_matrix worlds[16];
} split;

static feint_status lift(void *context) {
    split *parts = context;
    const root_lift *found = root_lift_find(parts->memory, model, 0, parts->root);
    parts->is_lifted = found != NULL;
    if (found) {
        parts->motion = root_lift_apply(found, parts->seconds, parts->locals);
    }
    return FEINT_OK;
}

/// Also checks that the motion and the pose left put the root, and each joint after it, back as authored.
static split split_from(uint32_t root, double seconds) {
    split parts = {root, seconds, arena_create()};
    feint_matrix authored[16];
    feint_model_sample(model, 0, seconds, parts.locals);
    feint_model_compose(model, parts.locals, authored);
    cr_assert_eq(arena_run(parts.memory, lift, &parts, NULL), FEINT_OK);
    arena_destroy(parts.memory);
    feint_model_compose(model, parts.locals, parts.worlds);

    feint_transform moved = {{parts.motion.x, 0, parts.motion.z}, {YAW(parts.motion.yaw)}, {1, 1, 1}};
    feint_matrix body = matrix_from_transform(&moved);
    for (uint32_t node = root; node < model->node_count; node++) {
        feint_matrix joined = matrix_multiply(&body, &parts.worlds[node]);
        for (int column = 0; column < 4 && model->nodes[node].is_joint; column++) {
            assert_at(matrix_column(&joined, column), matrix_column(&authored[node], column),
                      model->nodes[node].name, __LINE__);
        }
    }
    return parts;
}

static split split_at(double seconds) {
    return split_from(feint_model_root(model), seconds);
}

static feint_vec3 motion_at(double seconds) {
    feint_root_motion motion = split_at(seconds).motion;
    return (feint_vec3){motion.x, motion.yaw / 100, motion.z};
}

static feint_vec3 left_at(double seconds, const char *node) {
    split parts = split_at(seconds);
    return matrix_column(&parts.worlds[node_named(model, node)], 3);
}

#define ASSERT_MOTION(seconds, x, z, yaw) ASSERT_AT(motion_at(seconds), x, (yaw) / 100.0F, z)

static void load(const written_node *nodes, const written_channel *channels) {
    open_model(write_gltf("rig.gltf", nodes, TAKES({"take", channels})));
}

TestSuite(root_lift, .fini = close_model);

Test(root_lift, a_root_gives_its_whole_path_and_keeps_its_height) {
    load(ROOTED,
         CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 0.5, 1, 0.7, 0, /**/ 1, 0, 0, 1.2)},
                  {"root", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(90))}));
    ASSERT_MOTION(0, 0, 0, 0);
    ASSERT_MOTION(0.5, 1, 0, 45);
    ASSERT_MOTION(0.6, 0.8F, 0.24F, 54);
    ASSERT_MOTION(1, 0, 1.2F, 90);
    ASSERT_AT(left_at(0.5, "root"), 0, 0.7F, 0);
}

Test(root_lift, yaw_counts_whole_turns) {
    load(ROOTED, CHANNELS({"root", FEINT_ROTATION,
                           KEYS(0, YAW(0), /**/ 1, YAW(-170), /**/ 2, YAW(-340), /**/ 3, YAW(-450))}));
    ASSERT_MOTION(1.5, 0, 0, -255);
    ASSERT_MOTION(3, 0, 0, -450);
}

Test(root_lift, travel_on_the_hips_leaves_bounce_and_sway_in_the_pose) {
    load(HIPS_ONLY,
         CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 0.5, 0.1, 1.05, 1.2, /**/ 1, 0, 1, 2)},
                  {"hips", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 0.5, YAW(12), /**/ 1, YAW(3))}));
    ASSERT_MOTION(0.5, 0, 1, 0);
    ASSERT_MOTION(1, 0, 2, 0);
    ASSERT_AT(left_at(0.5, "hips"), 0.1F, 1.05F, 0.2F);
}

Test(root_lift, the_hips_must_drift_a_tenth_of_the_rigs_size) {
    load(HIPS_ONLY,
         CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 0.5, 0, 1, 1, /**/ 1, 0, 1, 0.17)}));
    cr_assert_not(split_at(1).is_lifted);
    load(HIPS_ONLY, CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 1, 0.19)}));
    ASSERT_MOTION(1, 0, 0.19F, 0);
}

Test(root_lift, the_hips_turn_the_body_evenly) {
    load(HIPS_ONLY,
         CHANNELS({"hips", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 0.2, YAW(120), /**/ 1, YAW(200))}));
    ASSERT_MOTION(0.5, 0, 0, 100);
    ASSERT_MOTION(1, 0, 0, 200);
}

Test(root_lift, a_fall_a_spin_and_a_somersault_are_not_turns) {
    load(HIPS_ONLY, CHANNELS({"hips", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, 0.5, 0.5, 0.5, 0.5)}));
    cr_assert_not(split_at(1).is_lifted);
    load(HIPS_ONLY, CHANNELS({"hips", FEINT_ROTATION,
                              KEYS(0, YAW(0), /**/ 1, YAW(120), /**/ 2, YAW(240), /**/ 3, YAW(360))}));
    cr_assert_not(split_at(3).is_lifted);
    load(HIPS_ONLY,
         CHANNELS({"hips", FEINT_ROTATION,
                   KEYS(0, PITCH(0), /**/ 1, PITCH(120), /**/ 2, PITCH(240), /**/ 3, PITCH(360))}));
    cr_assert_not(split_at(3).is_lifted);
}

Test(root_lift, hips_that_fall_over_a_still_root_do_not_move_the_body) {
    load(ROOTED, CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 0.2, 0.7)}));
    cr_assert_not(split_at(1).is_lifted);
}

Test(root_lift, a_named_root_is_lifted_in_place_of_the_top_joint) {
    load(ROOTED, CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 1, 3)}));
    split parts = split_from(node_named(model, "hips"), 1);
    ASSERT_CLOSE(parts.motion.z, 3, 1e-5);
    ASSERT_AT(parts.locals[node_named(model, "hips")].translation, 0, 1, 0);
}

Test(root_lift, motion_keyed_on_the_armature_comes_out_of_the_armature) {
    load(NODES({"armature", .is_plain = true}, {"root", "armature"}, {"hips", "root", .at = {0, 1, 0}}),
         CHANNELS({"armature", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 0.25, 0, 0, 2, /**/ 1, 1, 0, 2)},
                  {"armature", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(60))}));
    ASSERT_MOTION(0.25, 0, 2, 15);
    ASSERT_AT(left_at(1, "armature"), 0, 0, 0);
}

Test(root_lift, works_through_a_turned_scaled_and_mirrored_armature) {
    load(NODES({"armature", .rotation = {PITCH(-90)}, .scale = {-0.01F, 0.01F, 0.01F}, .is_plain = true},
               {"root", "armature"}, {"hips", "root", .at = {10, 0, 100}}),
         CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, -200, 0)},
                  {"root", FEINT_ROTATION, KEYS(0, ROLL(0), /**/ 1, ROLL(90))}));
    ASSERT_MOTION(1, 0, 2, -90);
    ASSERT_AT(left_at(1, "hips"), -0.1F, 1, 0);
}

Test(root_lift, joints_beside_the_root_keep_their_place) {
    load(NODES({"hips", .at = {0, 1, 0}}, {"head", "hips", .at = {0, 1, 0}}, {"foot_target"}),
         CHANNELS({"hips", FEINT_TRANSLATION, KEYS(0, 0, 1, 0, /**/ 1, 0, 1, 2)},
                  {"foot_target", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2.3)}));
    ASSERT_AT(left_at(1, "foot_target"), 0, 0, 0.3F);
}

Test(root_lift, a_model_with_no_joints_has_none) {
    load(NODES({"crate", .is_plain = true}),
         CHANNELS({"crate", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)}));
    cr_assert_eq(feint_model_root(model), FEINT_NONE);
    cr_assert_not(split_at(1).is_lifted);
}

Test(root_lift, the_root_is_the_top_of_the_largest_skeleton) {
    open_model(write_gltf("rig.gltf", NODES({"pole"}, {"root"}, {"hips", "root"}, {"target"}), NULL));
    cr_assert_eq(feint_model_root(model), node_named(model, "root"));
}

Test(root_lift, a_converters_own_top_joint_is_passed_over) {
    open_model(write_gltf("rig.gltf", NODES({"_rootJoint"}, {"hips", "_rootJoint"}, {"head", "hips"}), NULL));
    cr_assert_eq(feint_model_root(model), node_named(model, "hips"));
}

Test(root_lift, hips_that_ride_low_still_keep_their_sway) {
    load(NODES({"body", .at = {0, 0.4F, 0}}, {"head", "body", .at = {0, 1, 5}}),
         CHANNELS({"body", FEINT_TRANSLATION, KEYS(0, 0, 0.4, 0, /**/ 1, 0, 0.4, 0.05, /**/ 2, 0, 0.4, 0)}));
    cr_assert_not(split_at(1).is_lifted);
}
