#include "support/rigs.h"

#include <string.h>

RIG_SUITE(retarget);

static const feint_vec3 origin = {0};

static const feint_model *biped(const char *name, float size) {
    return kept_model(
        write_gltf(name,
                   NODES({"armature", .scale = {size, size, size}, .is_plain = true}, {"root", "armature"},
                         {"hips", "root", .at = {0, 1, 0}, .box = 1}, {"chest", "hips", .at = {0, 0.5f, 0}},
                         {"head", "chest", .at = {0, 0.5f, 0}}, {"hat", "head", .at = {0, 0.25f, 0}}),
                   NULL));
}

/// In centimetres with Z up, under a namespace, with a spine that the biped lacks and no hat.
static const feint_model *capture(void) {
    return kept_model(write_gltf(
        "capture.gltf",
        NODES({"armature", .rotation = {PITCH(-90)}, .scale = {0.01f, 0.01f, 0.01f}, .is_plain = true},
              {"mixamorig:root", "armature", .rotation = {PITCH(90)}},
              {"mixamorig:hips", "mixamorig:root", .at = {0, 100, 0}},
              {"mixamorig:spine", "mixamorig:hips", .at = {0, 25, 0}},
              {"mixamorig:chest", "mixamorig:spine", .at = {0, 25, 0}},
              {"mixamorig:head", "mixamorig:chest", .at = {0, 50, 0}}),
        TAKES({"bow", CHANNELS({"mixamorig:root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, -300, 0)},
                               {"mixamorig:spine", FEINT_ROTATION, KEYS(0, PITCH(0), /**/ 1, PITCH(90))})})));
}

static void assert_bows(float size) {
    test_rig *posed = bake_rig(every_take(biped("biped.gltf", size), capture()));
    assert_point(posed, SAMPLES({0, 1}), "hat", origin, (feint_vec3){0, 2.25f * size, 0});
    assert_point(posed, SAMPLES({FEINT_SECOND, 1}), "hat", (feint_vec3){0, 1, 0},
                 (feint_vec3){0, 1.25f * size, 2 * size});
    feint_root_motion motion;
    cr_assert_eq(feint_pose_root_motion(&posed->pack, 0, FEINT_SECOND, &motion), FEINT_OK);
    cr_assert(fabsf(motion.z - 3 * size) < 1e-4f && fabsf(motion.x) < 1e-4f, "%g, %g", motion.x, motion.z);
}

Test(retarget, units_axes_namespaces_and_unmatched_joints) {
    assert_bows(1);
}

Test(retarget, a_rig_that_was_scaled_up_keeps_its_size_and_strides_farther) {
    assert_bows(3);
}

Test(retarget, a_file_with_no_joint_in_common_is_refused) {
    const feint_model *fish = kept_model(write_gltf(
        "fish.gltf", NODES({"armature", .is_plain = true}, {"fin", "armature"}),
        TAKES({"swim", CHANNELS({"armature", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(90))})})));
    rig_source source = every_take(biped("biped.gltf", 1), fish);
    baked_rig baked;
    feint_error error;
    cr_assert_eq(try_bake(&source, &baked, &error), FEINT_ERROR_DATA);
    cr_assert_eq(baked.failed_clip, 0);
    cr_assert(strstr(error.message, "no joint in the file of take `swim`"), "%s", error.message);
    source.model = NULL;
    cr_assert_eq(try_bake(&source, &baked, &error), FEINT_ERROR_DATA);
    cr_assert(strstr(error.message, "needs a rig"), "%s", error.message);
}

Test(retarget, captured_takes_play_on_another_files_character) {
    const feint_model *character = kept_model(corpus_path("rigs/ozz/arnaud.fbx"));
    static const struct {
        const char *file;
        float travel;
    } takes[] = {{"rigs/ozz/walk.fbx", 1.425f}, {"rigs/ozz/run.fbx", 3.346f}};
    for (size_t i = 0; i < sizeof takes / sizeof *takes; i++) {
        const feint_model *captured = kept_model(corpus_path(takes[i].file));
        test_rig *posed = bake_rig(every_take(character, captured));
        feint_root_motion motion;
        cr_assert_eq(feint_pose_root_motion(&posed->pack, 0, INT64_MAX, &motion), FEINT_OK);
        cr_expect(fabsf(motion.z - takes[i].travel) < 1e-3f, "%s travels %g", takes[i].file, motion.z);
        double error = farthest_from_model(posed, captured, 0, 0);
        cr_expect_lt(error, 2e-3, "%s is off by %g", takes[i].file, error);
    }
}
