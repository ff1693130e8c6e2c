#include "base/matrix.h"
#include "support/findings.h"
#include "support/furniture.h"

#define RIG "rig: chest.gltf\n"
#define PARTS                                                                                                \
    RIG "parts: {lid: {role: jaw, hinge: [0, 0.5, -0.3]}, left: {role: chunk}, right: {role: chunk}, eye: "  \
        "{}}\n"
#define CLIP(tracks) "clips: {c: {length: 1s, markers: {snap: 0.25s}, tracks: " tracks "}}\ntree: {play: c}\n"

static void write_chest(void) {
    write_furniture("chest.gltf",
                    BOXES({"body", CHEST_BODY}, {"lid", CHEST_LID, .origin = {0, 0.5F, 0.3F}},
                          {"left", {0.3F, 0.2F, -0.1F}, {0.5F, 0.5F, 0.1F}, {0.4F, 0.35F, 0}},
                          {"right", {-0.5F, 0.2F, -0.1F}, {-0.3F, 0.5F, 0.1F}, {-0.4F, 0.35F, 0}},
                          {"eye", .origin = {0, 0.5F, 0.1F}, .parent = 2}));
}

TestSuite(part_tracks, .init = write_chest);

static feint_matrix matrix_at(const feint_pack *pack, const char *joint, double seconds) {
    feint_matrix pose[8];
    feint_sample sample = {(feint_time)(seconds * FEINT_SECOND), 1, 0, 0};
    cr_assert_eq(feint_pose_model(pack, &sample, 1, pose, 8), FEINT_OK);
    return pose[feint_pack_find(pack, FEINT_JOINTS, joint)];
}

static feint_vec3 place_at(const feint_pack *pack, const char *joint, double seconds) {
    feint_matrix matrix = matrix_at(pack, joint, seconds);
    return matrix_column(&matrix, 3);
}

Test(part_tracks, pitch_raises_a_part_about_its_hinge_and_carries_what_hangs_from_it) {
    const feint_pack *pack = pack_of(PARTS CLIP("{jaw: {pitch: [0, 90, 0]}}"));
    ASSERT_AT(place_at(pack, "lid", 0), 0, 0.5, 0.3, 1e-3);
    ASSERT_AT(place_at(pack, "lid", 0.25), 0, 0.5 + 0.6 * M_SQRT1_2, -0.3 + 0.6 * M_SQRT1_2, 1e-3);
    ASSERT_AT(place_at(pack, "lid", 0.5), 0, 1.1, -0.3, 1e-3);
    ASSERT_AT(place_at(pack, "eye", 0.5), 0, 0.9, -0.3, 1e-3);
    ASSERT_AT(place_at(pack, "lid", 1), 0, 0.5, 0.3, 1e-3);
    ASSERT_AT(place_at(pack, "left", 0.5), 0.4, 0.35, 0, 1e-6);
}

Test(part_tracks, each_curve_moves_a_part_its_own_way) {
    ASSERT_AT(place_at(pack_of(PARTS CLIP("{jaw: {yaw: 90}}")), "lid", 0), 0.6, 0.5, -0.3, 1e-3);
    ASSERT_AT(place_at(pack_of(PARTS CLIP("{jaw: {pitch: 90, roll: 90}}")), "lid", 0), -0.6, 0.5, -0.3, 1e-3);
    ASSERT_AT(place_at(pack_of(PARTS CLIP("{jaw: {x: 1, y: 2, z: -3}}")), "lid", 0), 1, 2.5, -2.7, 1e-3);
    ASSERT_AT(place_at(pack_of(PARTS CLIP("{jaw: {scale: 2}}")), "eye", 0), 0, 0.5, 0.5, 1e-3);
    const feint_pack *parted = pack_of(PARTS CLIP("{chunk: {out: 0.5}}"));
    ASSERT_AT(place_at(parted, "left", 0), 0.6, 0.35, 0, 1e-3);
    ASSERT_AT(place_at(parted, "right", 0), -0.6, 0.35, 0, 1e-3);
}

Test(part_tracks, a_part_may_slide_or_swing_about_another_axis) {
    const feint_pack *pack =
        pack_of(RIG "parts: {left: {swing: 0, slide: [0, 0, 1]}, lid: {hinge: [0, 0, 0], axis: [0, 3, 0], "
                    "swing: 2}}\n" CLIP("{left: {pitch: 45}, lid: {pitch: 45}}"));
    ASSERT_AT(place_at(pack, "left", 0), 0.4, 0.35, 0.5, 1e-3);
    ASSERT_NEAR(matrix_at(pack, "left", 0).m[1][1], 1, 1e-4);
    ASSERT_AT(place_at(pack, "lid", 0), 0.3, 0.5, 0, 1e-3);
}

Test(part_tracks, tracks_are_in_model_space_under_a_turned_scaled_and_mirrored_parent) {
    write_gltf("odd.gltf",
               NODES({"top", .rotation = {PITCH(-90)}, .scale = {-0.01F, 0.01F, 0.01F}, .is_plain = true},
                     {"lid", "top", .at = {0, -100, 0}, .is_plain = true}),
               NULL);
    const feint_pack *pack = pack_of(
        "rig: odd.gltf\nparts: {lid: {hinge: [0, 0, 0]}}\n" CLIP("{lid: {pitch: [0, 90], x: [0, 2]}}"));
    ASSERT_AT(place_at(pack, "lid", 0), 0, 0, 1, 1e-3);
    ASSERT_AT(place_at(pack, "lid", 1), 2, 1, 0, 1e-3);
}

Test(part_tracks, keys_may_be_at_times_and_markers_and_use_tuning) {
    const feint_pack *pack =
        pack_of(PARTS "tuning: {hop: 0.5}\n" CLIP("{jaw: {y: {snap: hop, 0.75s: 2 * hop, end: 0}}}"));
    const double expected[][2] = {{0, 0.5}, {0.25, 0.5}, {0.35, 0.552}, {0.5, 0.75}, {0.75, 1}, {1, 0}};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        ASSERT_NEAR(place_at(pack, "lid", expected[i][0]).y - 0.5, expected[i][1], 1e-3);
    }
}

Test(part_tracks, a_parts_own_curve_wins_over_its_roles) {
    const feint_pack *pack = pack_of(PARTS CLIP("{left: {y: 2}, chunk: {y: 1, z: 1}}"));
    ASSERT_AT(place_at(pack, "left", 0), 0.4, 2.35, 1, 1e-3);
    ASSERT_AT(place_at(pack, "right", 0), -0.4, 1.35, 1, 1e-3);
}

Test(part_tracks, a_part_that_is_named_like_another_role_is_not_keyed_by_it) {
    const feint_pack *pack =
        pack_of(RIG "parts: {lid: {role: jaw}, left: {role: lid}}\n" CLIP("{lid: {y: 1}}"));
    ASSERT_AT(place_at(pack, "left", 0), 0.4, 1.35, 0, 1e-3);
    ASSERT_AT(place_at(pack, "lid", 0), 0, 0.5, 0.3, 1e-3);
}

Test(part_tracks, parts_of_one_role_vary_lag_and_mirror) {
    const feint_pack *varied = pack_of(PARTS CLIP("{chunk: {z: 1, vary: 0.3}}"));
    ASSERT_NEAR(place_at(varied, "left", 0).z, 1, 0.3);
    ASSERT_NEAR(place_at(varied, "right", 0).z, 1, 0.3);
    cr_assert_gt(fabsf(place_at(varied, "left", 0).z - place_at(varied, "right", 0).z), 0.01F);

    const feint_pack *late = pack_of(PARTS CLIP("{chunk: {z: [0, 1], lag: 0.5s}}"));
    cr_assert_lt(place_at(late, "left", 0.5).z, 0.5F);
    cr_assert_gt(fabsf(place_at(late, "left", 0.5).z - place_at(late, "right", 0.5).z), 0.01F);
    ASSERT_NEAR(place_at(late, "left", 1).z, 1, 1e-3);

    const feint_pack *mirrored = pack_of(PARTS CLIP("{chunk: {x: 1, z: 1, mirror: true}}"));
    ASSERT_AT(place_at(mirrored, "left", 0), 1.4, 0.35, 1, 1e-3);
    ASSERT_AT(place_at(mirrored, "right", 0), -1.4, 0.35, 1, 1e-3);
}

Test(part_tracks, a_lagging_loop_has_no_seam) {
    const feint_pack *pack = pack_of(
        PARTS
        "clips: {c: {length: 1s, loop: true, tracks: {chunk: {z: [0, 1, 0], lag: 0.9s}}}}\ntree: {play: c}");
    cr_assert_gt(place_at(pack, "left", 0).z, 0.01F);
    ASSERT_NEAR(place_at(pack, "left", 0).z, place_at(pack, "left", 1).z, 1e-3);
}

Test(part_tracks, a_hidden_part_has_no_size_unless_that_is_keyed) {
    const char *roles = "roles: {eye: {hidden: true}}\n";
    ASSERT_NEAR(matrix_at(pack_of(text("%s" PARTS CLIP("{}"), roles)), "eye", 0).m[0][0], 0, 0);
    ASSERT_NEAR(matrix_at(pack_of(text("%s" PARTS CLIP("{eye: {scale: 1}}"), roles)), "eye", 0).m[0][0], 1,
                1e-4);
}

Test(part_tracks, a_role_that_is_declared_may_be_absent_and_so_may_the_rig) {
    SOUND(PARTS "roles: {drawer: {}}\n" CLIP("{drawer: {z: 1}}"));
    SOUND("roles: {drawer: {}}\n" CLIP("{drawer: {z: 1}}"));
}

Test(part_tracks, a_take_plays_beside_tracks_and_can_replace_them) {
    write_gltf("rigged.gltf", NODES({"root"}, {"lid", "root"}),
               TAKES({"rise", CHANNELS({"lid", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 3, 0)})}));
    scratch_text("base.yaml", "rig: rigged.gltf\nparts: {lid: {}}\n" CLIP("{lid: {x: 1}}"));
    ASSERT_AT(place_at(pack_of("extends: base.yaml"), "lid", 1), 1, 0, 0, 1e-3);
    ASSERT_AT(place_at(pack_of("extends: base.yaml\nclips: {c: {take: rise}}"), "lid", 1), 0, 3, 0, 1e-3);
    FINDS("rig: rigged.gltf\nclips: {c: {take: rise, tracks: {}}}\ntree: {play: c}",
          "2:33: give `take` or `tracks`, not both");
}

Test(part_tracks, mistakes_are_reported_where_they_are) {
    FINDS(PARTS CLIP("{jwa: {pitch: 1}}"), "3:58: unknown role or part `jwa`; did you mean `jaw`?");
    FINDS(PARTS CLIP("{jaw: {pich: 1}}"), "3:64: unknown key `pich`; did you mean `pitch`?");
    FINDS(PARTS CLIP("{jaw: {y: []}}"), "3:67: expected keys");
    FINDS(PARTS CLIP("{jaw: {y: {0.5s: 1, 0.2s: 2}}}"), "3:83: each key must come at least 1/60 s after");
    FINDS(PARTS CLIP("{jaw: {y: {2s: 1}}}"), "3:68: 2 s is outside the clip");
    FINDS(PARTS CLIP("{jaw: {y: 1e9}}"), "3:67: expected from");
    FINDS(PARTS CLIP("{jaw: {y: 1, vary: 2}}"), "3:76: `vary` is from 0 to 1");
    FINDS(PARTS CLIP("{jaw: {y: 1, lag: 1s}}"), "3:75: `lag` must be shorter");
    FINDS(RIG "parts: {lod: {}}\n" CLIP("{}"), "2:9: unknown bone `lod`; did you mean `lid`?");
    FINDS(RIG "parts: {lid: {axis: [0, 0, 0]}}\n" CLIP("{}"), "2:21: an axis needs a direction");
    FINDS(RIG "parts: {lid: {hinge: [0, 1]}}\n" CLIP("{}"), "2:22: expected three numbers");
    FINDS("parts: {lid: {}}\n" CLIP("{}"), "1:9: this names a bone, but the file has no `rig`");
    FINDS(PARTS "clips: {c: {length: 3600s, tracks: {}}, d: {length: 3600s, tracks: {}}}\ntree: {play: c}",
          "3:68: the seconds of all the clips");
}

Test(part_tracks, a_bake_gives_each_parts_joint_mesh_and_bounds) {
    feint_bake *baked = NULL;
    cr_assert_eq(feint_bake_file(scratch_text("c.yaml", "feint: 1\n" PARTS CLIP("{}")), &baked), FEINT_OK);
    const feint_pack *pack = pack_of(PARTS CLIP("{}"));
    cr_assert_eq(baked->part_count, 4);
    for (uint32_t i = 0; i < baked->part_count; i++) {
        cr_assert_str_eq(feint_pack_name(pack, FEINT_JOINTS, baked->parts[i].joint), baked->parts[i].name);
    }
    const feint_part *lid = baked->parts;
    cr_assert_str_eq(lid->role, "jaw");
    cr_assert_str_eq(baked->model->nodes[lid->mesh->node].name, "lid");
    ASSERT_AT(lid->lower, -0.5, 0, -0.6, 1e-6);
    ASSERT_AT(lid->upper, 0.5, 0.2, 0, 1e-6);
    cr_assert_str_eq(baked->parts[3].role, "eye");
    cr_assert_null(baked->parts[3].mesh);
    feint_bake_destroy(baked);
}
