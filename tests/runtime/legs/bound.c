#include "ground.h"

#include "base/matrix.h"
#include "pack/pack.h"
#include "support/gltf_writer.h"

#include <string.h>

enum {
    MOST_NODES = 128
};

#define CRAB(keys)                                                                                           \
    "rig: crab.gltf\nroot: none\nclips: {bob: {take: bob, loop: true}}\nvars: {awake: true}\n"               \
    "tree: {play: bob, times: forever}\nlegs: {" keys "}\n"
#define OWN_LEGS "hips: [{from: left, to: left_toe}, {from: right}]"

/// Its right side is mirrored and scaled, and has a bone more.
static void write_crab(void) {
    write_gltf("crab.gltf",
               NODES({"body", .at = {0, 0.5f, 0}, .box = 0.4f},
                     {"left", "body", .at = {0.2f, 0, 0}, .rotation = {YAW(20)}},
                     {"left_knee", "left", .at = {0.4f, 0.3f, 0}},
                     {"left_toe", "left_knee", .at = {0.2f, -0.8f, 0}},
                     {"spur", "left_knee", .at = {0.1f, 0, 0}},
                     {"right", "body", .at = {-0.2f, 0, 0}, .scale = {-2, 2, 2}},
                     {"right_knee", "right", .at = {0.15f, 0.15f, 0}},
                     {"right_ankle", "right_knee", .at = {0.15f, -0.1f, 0}},
                     {"right_toe", "right_ankle", .at = {0, -0.3f, 0}, .is_plain = true}),
               TAKES({"bob", CHANNELS({"body", FEINT_TRANSLATION,
                                       KEYS(0, 0, 0.5, 0, /**/ 0.5, 0, 0.4, 0, /**/ 1, 0, 0.5, 0)})}));
}

TestSuite(bound, .init = write_crab);

static feint_vec3 in_world(const watch *self, const char *joint) {
    return matrix_point(&self->stance.body, fight_joint(self->fight, joint));
}

/// Composes the local pose as an engine would, and returns how far that is from the model-space pose.
static float local_pose_error(const fight *f, const feint_model *model) {
    feint_transform locals[MOST_NODES];
    feint_transform joints[MOST_NODES];
    feint_matrix worlds[MOST_NODES];
    feint_matrix pose[MOST_NODES];
    uint32_t count = feint_pack_count(f->pack, FEINT_JOINTS);
    cr_assert_leq(model->node_count, MOST_NODES);
    cr_assert_eq(feint_creature_local_pose(f->world, f->creature, joints, MOST_NODES), FEINT_OK);
    cr_assert_eq(feint_creature_pose(f->world, f->creature, pose, MOST_NODES), FEINT_OK);
    feint_model_sample(model, FEINT_NONE, 0, locals);
    for (uint32_t i = 0; i < count; i++) {
        locals[feint_pack_joint_node(f->pack, i)] = joints[i];
    }
    feint_model_compose(model, locals, worlds);
    float error = 0;
    for (uint32_t i = 0; i < count; i++) {
        error += vec3_distance(matrix_column(&worlds[feint_pack_joint_node(f->pack, i)], 3),
                               matrix_column(&pose[i], 3));
    }
    return error;
}

Test(bound, both_poses_show_the_legs_over_a_clip) {
    watch *w = WATCH(ground_of_stairs(0.1f, 0.3f, 9), CRAB(OWN_LEGS));
    feint_model *model = load_model(scratch_path("crab.gltf"));
    w->frame = 1.0 / 120;
    for (int look = 0; look < 20; look++) {
        watch_move(w, 19 * w->frame, (feint_vec3){0, 0, 1}, 10);
        ASSERT_NEAR(vec3_distance(in_world(w, "left_toe"), tip_of(&w->stance.legs[0])), 0, 1e-4);
        ASSERT_NEAR(vec3_distance(in_world(w, "right_toe"), tip_of(&w->stance.legs[1])), 0, 1e-4);
        ASSERT_NEAR(vec3_distance(in_world(w, "spur"), w->stance.legs[0].joints[1]), 0.1, 1e-4);
        ASSERT_NEAR(local_pose_error(w->fight, model), 0, 1e-3);
    }
    cr_assert_eq(w->stance.legs[1].bone_count, 3);
    cr_assert_gt(w->worst.steps, 8);
    assert_sure_footed(w, "bound");
    feint_model_destroy(model);
}

Test(bound, folded_legs_leave_the_pose_to_the_clips) {
    watch *w = WATCH(FLAT_GROUND, CRAB("out: awake, " OWN_LEGS));
    ASSERT_NEAR(fight_joint(w->fight, "left_toe").y, 0, 1e-4);
    post_set(w->fight, 0, "awake", 0);
    watch_wait(w, 1);
    ASSERT_NEAR(fight_joint(w->fight, "left_toe").y, -0.1, 1e-3);
}

Test(bound, a_leg_of_its_own_follows_the_bone_that_it_grows_from) {
    watch *w = WATCH(FLAT_GROUND, CRAB("reach: 1.3, hips: [left, {at: right, bones: 3}]"));
    for (int look = 0; look < 4; look++) {
        watch_wait(w, 0.2);
        ASSERT_NEAR(vec3_distance(in_world(w, "right"), w->stance.legs[1].joints[0]), 0, 1e-5);
    }
    assert_sure_footed(w, "socketed");
    cr_assert_eq(w->worst.fewest_planted, 2);
}

Test(bound, what_leaves_a_bone_leaves_it_where_the_legs_carry_it) {
    fight *f = FIGHT("rig: crab.gltf\nlegs: {reach: 1, rise: 0.3}\n"
                     "tree: [{wait: 1}, {shoot: spit, from: body}, {wait: forever}]");
    fight_to(f, 2);
    ASSERT_AT(fight_event(f, FEINT_EVENT_SHOT, 0)->shot.position, 0, 0.8, 0, 1e-4);
}

Test(bound, a_pack_whose_legs_are_not_sound_is_refused) {
    const feint_pack *pack = pack_of(CRAB(OWN_LEGS));
    static const size_t words[] = {offsetof(pack_legs, rules.count),
                                   offsetof(pack_legs, rules.legs[1].bone_count), offsetof(pack_legs, out),
                                   offsetof(pack_legs, joints[1][3])};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        pack_header *copy = memcpy(keep(pack->header->size), pack->header, pack->header->size);
        memcpy((char *)copy + copy->tables[TABLE_LEGS].offset + words[i], &(uint32_t){99}, sizeof(uint32_t));
        copy->checksum = pack_checksum(copy);
        feint_pack *loaded = NULL;
        feint_error error;
        cr_assert_eq(feint_pack_load(copy, copy->size, NULL, &loaded, &error), FEINT_ERROR_DATA);
        cr_assert_not_null(strstr(error.message, "in its legs"));
    }
}

Test(bound, the_spider_climbs_on_its_own_eight_legs) {
    const char *path = corpus_path("rigs/quaternius/Spider.glb");
    watch *w =
        WATCH(ground_of_stairs(0.22f, 0.5f, 30),
              text("rig: %s\n" STANDING "legs: {hips: [{from: FrontLeg.L}, {from: MidFrontLeg.L}, {from: "
                   "MidBackLeg.L}, {from: BackLeg.L},"
                   "{from: FrontLeg.R}, {from: MidFrontLeg.R}, {from: MidBackLeg.R}, {from: BackLeg.R}]}",
                   path));
    watch_move(w, 4, (feint_vec3){0, 0, 3}, 0);
    assert_sure_footed(w, "the spider");
    cr_assert_eq(w->worst.fewest_planted, 4);
    ASSERT_NEAR(in_world(w, "BackLeg3.R_end").y, 2.2 + 0.25, 0.251);
    feint_model *model = load_model(path);
    ASSERT_NEAR(local_pose_error(w->fight, model), 0, 2e-3);
    feint_model_destroy(model);
}
