#include "rig/frames.h"
#include "support/rigs.h"

#include <string.h>

RIG_SUITE(rig_bake);

static const feint_vec3 origin = {0};

static const feint_model *crane(void) {
    return kept_model(write_gltf(
        "crane.gltf",
        NODES({"armature", .rotation = {PITCH(-90)}, .scale = {0.01f, 0.01f, 0.01f}, .is_plain = true},
              {"base", "armature", .box = 50},
              {"offset", "base", .at = {0, 0, 100}, .scale = {1, 2, 1}, .is_plain = true},
              {"boom", "offset", .rotation = {ROLL(45)}},
              {"socket", "boom", .at = {100, 0, 0}, .is_plain = true}, {"flag", "base", .is_plain = true}),
        TAKES({"swing", CHANNELS({"armature", FEINT_ROTATION, KEYS(0, PITCH(-90), /**/ 1, PITCH(-90))},
                                 {"boom", FEINT_ROTATION, KEYS(0, ROLL(0), /**/ 1, ROLL(90))})},
              {"wave", CHANNELS({"flag", FEINT_ROTATION, KEYS(0, ROLL(0), /**/ 1, ROLL(90))})})));
}

Test(rig_bake, still_nodes_fold_away_and_leave_metres_with_y_up) {
    const feint_model *model = crane();
    rig_source source = every_take(model, model);
    source.clip_count = 1;
    test_rig *posed = bake_rig(source);
    cr_assert_eq(posed->pack.rig.joint_count, 2);
    cr_assert_eq(feint_pack_joint_node(&posed->pack, 1), node_named(model, "boom"));
    cr_assert_eq(feint_pack_joint_node(&posed->pack, 2), FEINT_NONE);
    cr_assert_eq(rig_joint_parent(&posed->pack.rig, 0), FEINT_NONE);
    cr_assert_eq(rig_joint_parent(&posed->pack.rig, 1), 0);
    assert_point(posed, SAMPLES({FEINT_SECOND, 1}), "boom", (feint_vec3){100, 0, 0}, (feint_vec3){0, 1, -2});
}

Test(rig_bake, local_transforms_stay_in_the_files_own_spaces) {
    const feint_model *model = crane();
    test_rig *posed = bake_rig(every_take(model, model));
    feint_transform locals[3];
    cr_assert_eq(feint_pose_local(&posed->pack, SAMPLES({FEINT_SECOND, 1}), locals, 3), FEINT_OK);
    feint_transform boom = locals[joint_named(posed, "boom")];
    cr_assert(boom.translation.z == 0 && boom.scale.y == 1);
    cr_assert(fabsf(boom.rotation.z - sqrtf(0.5f)) < 1e-4f && fabsf(boom.rotation.w - sqrtf(0.5f)) < 1e-4f);
}

Test(rig_bake, animated_and_wanted_nodes_become_joints) {
    const feint_model *model = crane();
    bool *wanted = test_memory(model->node_count, sizeof *wanted);
    wanted[node_named(model, "socket")] = true;
    rig_source source = every_take(model, model);
    source.wanted = wanted;
    test_rig *posed = bake_rig(source);
    cr_assert_eq(posed->pack.rig.joint_count, 4);
    assert_point(posed, SAMPLES({0, 1}), "socket", origin, (feint_vec3){1, 1, 0});
    assert_point(posed, SAMPLES({FEINT_SECOND, 1, 1}), "flag", (feint_vec3){100, 0, 0},
                 (feint_vec3){0, 0, -1});
}

Test(rig_bake, a_model_with_no_skin_has_its_meshes_as_joints) {
    const feint_model *model = kept_model(corpus_path("conformance/khronos/BoxAnimated.gltf"));
    rig_source source = every_take(model, model);
    cr_assert_lt(farthest_from_model(bake_rig(source), model, 0, 1), 0.5e-3);
    source.clip_count = 0;
    cr_assert_eq(bake_rig(source)->pack.rig.joint_count, model->mesh_count);
}

Test(rig_bake, hundreds_of_joints_nested_deep) {
    test_rig *posed = bake_model(corpus_path("conformance/khronos/RecursiveSkeletons.glb"));
    cr_assert_geq(posed->pack.rig.joint_count, 840);
    cr_assert_lt(farthest_from_model(posed, posed->model, 0, 0),
                 0.5e-3 + feint_model_size(posed->model) * 2e-6);
}

Test(rig_bake, a_creature_with_no_model_has_clips_and_no_joints) {
    test_rig *posed =
        bake_rig((rig_source){NULL, FEINT_NONE, &(rig_clip_source){0}, &(rig_layer_source){0}, 1, 1});
    cr_assert_eq(posed->pack.rig.joint_count, 0);
    cr_assert_not(rig_clip_moves(&posed->pack.rig, 0));
    cr_assert_eq(feint_pose_model(&posed->pack, SAMPLES({5, 1}), NULL, 0), FEINT_OK);
    cr_assert_eq(feint_pose_local(&posed->pack, SAMPLES({5, 1}), NULL, 0), FEINT_OK);
}

Test(rig_bake, clips_of_one_take_share_its_keys_and_baking_repeats) {
    const feint_model *model = crane();
    rig_source source = every_take(model, model);
    source.clips = (rig_clip_source[]){{model, 0}, {model, 0}};
    test_rig *first = bake_rig(source);
    test_rig *again = bake_rig(source);
    cr_assert_eq(first->pack.rig.clips[0].tracks, first->pack.rig.clips[1].tracks);
    cr_assert_eq(first->baked.contents.size, again->baked.contents.size);
    cr_assert_arr_eq(first->baked.contents.data, again->baked.contents.data, first->baked.contents.size);
}

/// A star of joints, one of which has `key_count` keys.
static void assert_star_refused(uint32_t joint_count, uint32_t key_count, const char *cause) {
    feint_node *nodes = test_memory(joint_count + 1, sizeof *nodes);
    for (uint32_t i = 0; i <= joint_count; i++) {
        nodes[i] = (feint_node){"ray", i ? 0 : FEINT_NONE, i > 0, {.rotation.w = 1, .scale = {1, 1, 1}}};
    }
    double *times = test_memory(key_count, sizeof *times);
    for (uint32_t key = 0; key < key_count; key++) {
        times[key] = key / 30.0;
    }
    feint_channel channel = {
        1, FEINT_TRANSLATION, FEINT_LINEAR, key_count, times, test_memory(key_count, sizeof(float[3]))};
    feint_take take = {"long", times[key_count - 1], 30, &channel, 1};
    feint_model model = {.nodes = nodes, .takes = &take, .node_count = joint_count + 1, .take_count = 1};
    rig_source source = every_take(&model, &model);
    baked_rig baked;
    feint_error error;
    cr_assert_eq(try_bake(&source, &baked, &error), FEINT_ERROR_DATA);
    cr_assert(strstr(error.message, cause), "%s", error.message);
}

Test(rig_bake, rigs_past_a_limit_are_refused) {
    assert_star_refused(RIG_MAX_JOINTS + 1, 2, "needs 4097 joints, and the limit is 4096");
    assert_star_refused(RIG_MAX_JOINTS, FRAMES_MAX_JOINT_POSES / RIG_MAX_JOINTS + 1, "frames times joints");
}
