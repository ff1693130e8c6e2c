#include "support/fight.h"
#include "support/gltf_writer.h"

/// The neck's axes are awry, as an artist's are. At rest the nose is 1 m straight ahead of the head.
static void write_rig(void) {
    write_gltf("rig.gltf",
               NODES({"root", .box = 1}, {"neck", "root", .at = {0, 1, 0}, .rotation = {ROLL(90)}},
                     {"head", "neck", .at = {0.5f, 0, 0}, .rotation = {PITCH(90)}},
                     {"nose", "head", .at = {0, 1, 0}}),
               NULL);
}

TestSuite(look, .init = write_rig);

// The body is as tall as the target, so their eyes are level.
#define LOOKER                                                                                               \
    "rig: rig.gltf\nbody: {height: 1.8}\nlook: {bone: [neck, head], limit: 60, turn: 90}\n"                  \
    "clips: {a: {length: 9s}}\n"

static fight *looking(const char *node, feint_vec3 target, double seconds) {
    fight *f = FIGHT(text(LOOKER ONCE("%s"), node));
    post_target(f, 0, target);
    fight_to(f, seconds);
    return f;
}

static double yaw_of(const fight *f) {
    return atan2f(fight_joint(f, "nose").x, fight_joint(f, "nose").z) * 180 / M_PI;
}

Test(look, the_head_turns_to_the_target_at_its_rate_and_no_further_than_its_limit) {
    ASSERT_AT(fight_joint(looking("{wait: 9s}", (feint_vec3){5, 0, 5}, 3), "nose"), M_SQRT1_2, 1.5, M_SQRT1_2,
              2e-3);
    ASSERT_NEAR(yaw_of(looking("{wait: 9s}", (feint_vec3){-5, 0, 0}, 0.208)), -18.72, 0.05);
    ASSERT_NEAR(yaw_of(looking("{wait: 9s}", (feint_vec3){-5, 0, 0}, 3)), -60, 0.05);
    ASSERT_NEAR(yaw_of(looking("{wait: 9s}", (feint_vec3){1, 0, -5}, 3)), 0, 0.05);
}

Test(look, it_looks_up_by_at_most_half_its_limit) {
    fight *f = looking("{wait: 9s}", (feint_vec3){0, 50, 5}, 3);
    ASSERT_NEAR(fight_joint(f, "nose").y - fight_joint(f, "head").y, 0.5, 2e-3);
}

Test(look, a_play_takes_the_head_back_unless_it_lets_it_look) {
    ASSERT_NEAR(yaw_of(looking("{wait: 2s}, {play: a}", (feint_vec3){5, 0, 5}, 5)), 0, 0.05);
    ASSERT_NEAR(yaw_of(looking("{play: a, look: true}", (feint_vec3){5, 0, 5}, 5)), 45, 0.05);
    ASSERT_NEAR(yaw_of(looking("{play: a, to: 1s, hold: true}", (feint_vec3){5, 0, 5}, 5)), 0, 0.05);
}

static feint_vec3 cross(feint_vec3 a, feint_vec3 b) {
    return (feint_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static feint_vec3 in_parent(const feint_transform *local, feint_vec3 point) {
    feint_vec3 axis = {local->rotation.x, local->rotation.y, local->rotation.z};
    feint_vec3 once = cross(axis, point);
    feint_vec3 twice = cross(axis, once);
    float w = local->rotation.w;
    return (feint_vec3){local->translation.x + point.x + 2 * (w * once.x + twice.x),
                        local->translation.y + point.y + 2 * (w * once.y + twice.y),
                        local->translation.z + point.z + 2 * (w * once.z + twice.z)};
}

Test(look, the_local_pose_composes_to_the_model_pose) {
    fight *f = looking("{wait: 9s}", (feint_vec3){4, 2, 5}, 0.308);
    feint_transform local[4];
    cr_assert_eq(feint_creature_local_pose(f->world, f->creature, local, 4), FEINT_OK);
    feint_vec3 nose = {0, 0, 0};
    for (uint32_t joint = fight_index(f, FEINT_JOINTS, "nose"); joint != FEINT_NONE;
         joint = feint_pack_joint_parent(f->pack, joint)) {
        nose = in_parent(&local[joint], nose);
    }
    cr_assert(nose.x > 0.3 && nose.y > 1.6);
    ASSERT_AT(fight_joint(f, "nose"), nose.x, nose.y, nose.z, 1e-4);
}

Test(look, hit_volumes_and_shots_follow_it) {
    fight *f = looking("{wait: 3s}, {shoot: ball, from: nose}, {play: a, look: true, hit: {bone: nose}}",
                       (feint_vec3){5, 0, 5}, 4);
    ASSERT_AT(fight_event(f, FEINT_EVENT_SHOT, 0)->shot.position, M_SQRT1_2, 1.5, M_SQRT1_2, 2e-3);
    ASSERT_AT(fight_activity(f, 0).hit_from, M_SQRT1_2, 1.5, M_SQRT1_2, 2e-3);
}
