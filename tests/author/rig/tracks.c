#include "support/rigs.h"
#include "support/source_pose.h"

#include <string.h>

RIG_SUITE(tracks);

/// Plays each take alone and, where neither has root motion, blended with the next.
static double worst_error(const test_rig *posed) {
    const feint_model *model = posed->model;
    const rig *skeleton = &posed->pack.rig;
    source_matrix *worlds = test_memory(model->node_count, sizeof *worlds);
    double worst = 0;
    for (uint32_t i = 0; i < skeleton->clip_count * 48; i++) {
        uint16_t takes[2] = {(uint16_t)(i / 48), (uint16_t)((i / 48 + 1) % skeleton->clip_count)};
        bool blends =
            i % 3 == 0 && !rig_clip_moves(skeleton, takes[0]) && !rig_clip_moves(skeleton, takes[1]);
        source_sample wanted[2];
        feint_sample samples[2];
        for (int side = 0; side < 2; side++) {
            float weight = blends ? 0.3f + 0.4f * (float)side : 1;
            wanted[side] =
                (source_sample){takes[side], model->takes[takes[side]].length * (i % 48) / 47, weight};
            samples[side] = (feint_sample){SECONDS(wanted[side].seconds), weight, takes[side]};
        }
        source_pose(model, wanted, 1 + blends, worlds);
        const feint_matrix *matrices = pose_of(posed, samples, 1 + blends);
        feint_root_motion motion;
        cr_assert_eq(feint_pose_root_motion(&posed->pack, takes[0], samples[0].time, &motion), FEINT_OK);
        for (uint32_t joint = 0; joint < skeleton->joint_count; joint++) {
            uint32_t node = feint_pack_joint_node(&posed->pack, joint);
            worst = fmax(worst, source_error(&worlds[node], &matrices[joint], motion));
        }
    }
    return worst;
}

Test(tracks, real_rigs_stay_within_half_a_millimetre_of_their_keys) {
    static const char *const names[] = {
        "quaternius/Wolf.gltf",  "mesh2motion/kaiju-animations.glb",
        "kaykit/Knight.glb",     "mesh2motion/human-base-animations.glb",
        "quaternius/Spider.glb", "godot/enemy.glb",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        test_rig *posed = bake_model(corpus_path(text("rigs/%s", names[i])));
        double error = worst_error(posed);
        cr_expect(error <= 0.5e-3, "%s is off by %g mm", names[i], error * 1000);
    }
}

Test(tracks, so_does_a_rig_155_metres_long) {
    const feint_model *fox = kept_model(corpus_path("rigs/khronos/Fox.glb"));
    rig_source source = every_take(fox, fox);
    // Its last take has a gap between keys, over which the bake follows the true arc and nlerp does not.
    source.clip_count--;
    cr_assert_leq(worst_error(bake_rig(source)), 0.5e-3);
}

Test(tracks, travel_too_long_for_16_bits_stays_accurate) {
    const feint_model *model = kept_model(write_gltf(
        "flier.gltf", NODES({"hips", .at = {0, 1, 0}}, {"head", "hips", .at = {0, 0.5f, 0}}),
        TAKES({"fly", CHANNELS({"hips", FEINT_TRANSLATION,
                                KEYS(0, 0, 1, 0, /**/ 1, 0.123, 77.7, 31.4, /**/ 2, 3, 300, 400)})})));
    rig_source source = every_take(model, model);
    cr_assert_lt(farthest_from_model(bake_rig(source), model, 0, 0), 0.5e-3);
    source.root = FEINT_NONE;
    cr_assert_lt(farthest_from_model(bake_rig(source), model, 0, 0), 0.5e-3);
}

Test(tracks, uneven_scale_shears_what_hangs_below) {
    test_rig *posed = bake_model(write_gltf(
        "squash.gltf",
        NODES({"base"}, {"arm", "base", .at = {0, 1, 0}, .rotation = {ROLL(45)}, .scale = {1, 2, 1}}),
        TAKES({"squash", CHANNELS({"base", FEINT_SCALE, KEYS(0, 1, 1, 1, /**/ 1, 3, 0, 1)})})));
    float side = sqrtf(2);
    assert_point(posed, SAMPLES({SECONDS(0.5), 1}), "arm", (feint_vec3){0, 1, 0},
                 (feint_vec3){-2 * side, (1 + side) / 2, 0});
}

Test(tracks, an_exporters_dust_becomes_zero) {
    test_rig *posed = bake_model(
        write_gltf("dust.gltf", NODES({"base", .at = {1e-20f, 1, 0}, .rotation = {1e-20f, 0, 0, 1}}), NULL));
    const feint_matrix *matrix = pose_of(posed, NULL, 0);
    cr_assert(matrix->m[0][3] == 0 && matrix->m[2][1] == 0 && matrix->m[1][3] == 1);
}

Test(tracks, a_joint_that_holds_still_takes_no_keys) {
    enum {
        KEY_COUNT = 300
    };
    double still[KEY_COUNT][4];
    for (int key = 0; key < KEY_COUNT; key++) {
        memcpy(still[key], (double[]){key / 30.0, 0, 2, 1e-7 * (key % 2)}, sizeof still[key]);
    }
    written_keys keys = {(const double *)still, sizeof still / sizeof(double)};
    test_rig *posed = bake_model(write_gltf("still.gltf", NODES({"base"}, {"arm", "base"}),
                                            TAKES({"hold", CHANNELS({"arm", FEINT_TRANSLATION, keys})})));

    cr_assert_eq(posed->pack.rig.tracks[posed->pack.rig.clips[0].tracks + RIG_TRANSLATION].moving, 0);
    assert_point(posed, SAMPLES({SECONDS(5), 1}), "arm", (feint_vec3){0}, (feint_vec3){0, 2, 0});
}
