#include "base/vector.h"
#include "imported.h"
#include "support/program.h"

#include <string.h>

#define POST(x, z)                                                                                           \
    {(x)-0.04F, 0, (z)-0.04F}, {                                                                             \
        (x) + 0.04F, 0.7F, (z) + 0.04F                                                                       \
    }
#define TABLE_TOP                                                                                            \
    {-0.7F, 0.71F, -0.4F}, {                                                                                 \
        0.7F, 0.77F, 0.4F                                                                                    \
    }
#define CABINET                                                                                              \
    {-0.5F, 0, -0.3F}, {                                                                                     \
        0.5F, 1.8F, 0.3F                                                                                     \
    }
#define DOOR(from, to)                                                                                       \
    {from, 0.1F, 0.31F}, {                                                                                   \
        to, 1.7F, 0.34F                                                                                      \
    }

TestSuite(mimic_guesses, .fini = imported_release);

/// How a point of a part has moved, as the mimic stands awake.
static feint_vec3 shift(const imported *piece, const char *joint, feint_vec3 point) {
    return vec3_subtract(imported_carry(piece, joint, point, "awake", 0), point);
}

Test(mimic_guesses, meshes_named_leg_leg_and_leg_001_are_three_chunks_each_with_its_role) {
    const imported *piece =
        IMPORT({"leg", POST(-0.5F, 0)}, {"leg", POST(0, 0.3F)}, {"Leg.001", POST(0.5F, 0)});
    cr_assert_str_eq(piece->roles, "leg leg, leg_2 leg, Leg.001 leg");
    cr_assert_eq(imported_count(piece, "leg"), 3);
    cr_assert_str_eq(piece->mimic->chunks[1].mesh, "leg");
    cr_assert_lt(shift(piece, "leg", (feint_vec3){-0.5F, 0, 0}).x, -0.05F);
    cr_assert_gt(shift(piece, "Leg.001", (feint_vec3){0.5F, 0, 0}).x, 0.05F);
}

Test(mimic_guesses, a_copy_does_not_take_a_name_that_the_artist_used) {
    cr_assert_str_eq(IMPORT({"leg", POST(-0.5F, 0)}, {"leg", POST(0, 0.3F)}, {"leg_2", POST(0.5F, 0)})->roles,
                     "leg leg, leg_3 leg, leg_2 leg");
}

Test(mimic_guesses, the_convention_wins_over_size_and_other_words) {
    const imported *piece =
        IMPORT({"chunk_door", CABINET}, {"Body", POST(0, 0)}, {"lid", CHEST_LID},
               {"JAW.001", DOOR(-0.5F, 0.5F)}, {"trim", POST(0.2F, 0)}, {"Teeth", POST(0.3F, 0)});
    cr_assert_str_eq(piece->roles,
                     "chunk_door chunk, Body body, lid chunk, JAW.001 jaw, trim trim, Teeth tooth");
    cr_assert_eq(imported_count(piece, "tooth"), 1);
    cr_assert_null(strstr(piece->notes, "Took"), "%s", piece->notes);
}

Test(mimic_guesses, words_are_found_in_any_style_but_not_inside_other_words) {
    const imported *piece =
        IMPORT({"cabinetDrawer", CABINET}, {"leftdoor", DOOR(-0.5F, 0)}, {"SM_Door_R", DOOR(0, 0.5F)},
               {"solid", POST(0, -0.2F)}, {"door_frame", POST(0.2F, -0.2F)}, {"bullsEye", POST(-0.2F, -0.2F)},
               {"Drawer1", {-0.4F, 0, -0.2F}, {0.4F, 0.1F, 0.33F}});
    cr_assert_str_eq(piece->roles, "cabinetDrawer body, leftdoor jaw, SM_Door_R jaw, solid chunk, "
                                   "door_frame chunk, bullsEye chunk, Drawer1 drawer");
    assert_holds(piece->notes, "Took `cabinetDrawer` as the body");
    assert_holds(piece->notes, "Took `leftdoor` as a jaw that swings about its -X edge");
}

Test(mimic_guesses, any_name_survives_the_creature_file) {
    const imported *piece =
        IMPORT({"null", CHEST_BODY}, {"it's: a {lid}, #1", CHEST_LID}, {"whole", POST(0, 0)},
               {"\xe7\xae\xb1\xc2\x85", POST(0.1F, 0)}, {"~", POST(0.2F, 0)},
               {text("%0900d", 0), POST(0.3F, 0)}, {"mouth", POST(0.4F, 0)});
    assert_holds(piece->roles,
                 "null body, it's: a {lid}, #1 jaw, whole_2 chunk, \xe7\xae\xb1__ chunk, ~ chunk");
}

Test(mimic_guesses, a_lid_lifts_about_its_back_edge_or_its_origin) {
    const imported *piece = IMPORT({"Cube", CHEST_BODY}, {"Cube.001", CHEST_LID});
    cr_assert_str_eq(piece->roles, "Cube body, Cube.001 jaw");
    ASSERT_AT(shift(piece, "Cube.001", (feint_vec3){0.2F, 0.5F, -0.3F}), 0, 0, 0, 1e-3);
    ASSERT_NEAR(shift(piece, "Cube.001", (feint_vec3){0, 0.5F, 0.3F}).y, 0.3, 1e-3);

    piece = IMPORT({"body", CHEST_BODY}, {"jaw", CHEST_LID, .origin = {0, 0.55F, -0.25F}});
    ASSERT_AT(shift(piece, "jaw", (feint_vec3){0.2F, 0.55F, -0.25F}), 0, 0, 0, 1e-3);
}

Test(mimic_guesses, a_shelf_under_the_body_is_no_lid) {
    assert_holds(IMPORT({"Cube", {-0.5F, 0.3F, -0.3F}, {0.5F, 1.8F, 0.3F}},
                        {"", {-0.45F, 0.2F, -0.25F}, {0.45F, 0.28F, 0.25F}}, {"", POST(0, 0)})
                     ->notes,
                 "the jaw was cut from the body");
}

Test(mimic_guesses, a_pair_of_doors_opens_outward_and_takes_its_handles) {
    const imported *piece = IMPORT({"a", CABINET}, {"b", DOOR(-0.5F, 0)}, {"c", DOOR(0, 0.5F)},
                                   {"d", {0.04F, 0.9F, 0.34F}, {0.08F, 1, 0.37F}});
    cr_assert_str_eq(piece->roles, "a body, b jaw, c jaw, d trim");
    feint_vec3 left = shift(piece, "b", (feint_vec3){0, 1, 0.32F});
    feint_vec3 right = shift(piece, "c", (feint_vec3){0, 1, 0.32F});
    cr_assert(left.z > 0.3F && left.x < -0.1F);
    ASSERT_AT(right, -left.x, 0, left.z, 1e-3);
    ASSERT_AT(shift(piece, "d", (feint_vec3){0, 1, 0.32F}), right.x, 0, right.z, 1e-3);
}

Test(mimic_guesses, a_single_door_hangs_away_from_its_handle_unless_its_origin_says) {
    const feint_vec3 handle = {-0.5F, 1, 0.32F};
    const imported *piece =
        IMPORT({"a", CABINET}, {"door", DOOR(-0.5F, 0.5F)}, {"", {-0.45F, 0.9F, 0.34F}, {-0.4F, 1, 0.4F}});
    cr_assert_gt(shift(piece, "door", handle).z, 0.5F);
    piece = IMPORT({"a", CABINET}, {"door", DOOR(-0.5F, 0.5F), .origin = handle});
    ASSERT_AT(shift(piece, "door", handle), 0, 0, 0, 1e-3);
    piece = IMPORT({"a", CHEST_BODY}, {"door", {-0.4F, 0.1F, 0.3F}, {0.4F, 0.4F, 0.32F}, {0, 0.1F, 0.31F}});
    feint_vec3 top = shift(piece, "door", (feint_vec3){0, 0.4F, 0.31F});
    cr_assert(top.z > 0.15F && top.y < -0.05F);
}

Test(mimic_guesses, with_no_lid_or_door_a_drawer_is_the_jaw) {
    const imported *piece =
        IMPORT({"desk", CHEST_BODY}, {"drawer", {-0.4F, 0.3F, -0.2F}, {0.4F, 0.4F, 0.32F}});
    cr_assert_str_eq(piece->roles, "desk body, drawer jaw");
    ASSERT_AT(shift(piece, "drawer", (feint_vec3){0, 0.35F, 0.06F}), 0, 0, 0.208, 1e-3);
}

Test(mimic_guesses, a_group_gives_its_name_to_the_meshes_below_it) {
    cr_assert_str_eq(IMPORT({"Lid"}, {"Object_1", CHEST_LID, .parent = 1},
                            {"Lid_Metal_0", POST(0, 0), .parent = 1}, {"Object_2", CHEST_BODY})
                         ->roles,
                     "Lid jaw, Object_2 body");
}

Test(mimic_guesses, a_skin_gives_a_chunk_for_each_bone) {
    const char *path = write_gltf(
        "piece.gltf",
        NODES({"base", .at = {0, 0.5F, 0}, .box = 1}, {"lid", "base", .at = {0, 0.9F, 0}, .box = 0.8F}),
        NULL);
    cr_assert_str_eq(import_with(path, (feint_mimic_options){0})->roles, "base body, lid jaw");
}

Test(mimic_guesses, one_mesh_is_split_into_its_pieces_and_cut_where_it_is_most_solid) {
    const imported *piece = IMPORT({"table", TABLE_TOP}, {"", POST(-0.6F, 0)}, {"", POST(0.6F, 0)},
                                   {"", {0.64F, 0.2F, 0}, {0.65F, 0.21F, 0.01F}});
    cr_assert_str_eq(piece->roles, "body body, chunk chunk, chunk_2 chunk, jaw jaw");
    assert_holds(piece->notes, "`table` is the only mesh, so its 4 connected pieces became 3 chunks");
    assert_holds(piece->notes, "the jaw was cut from the body, 0.75 m up");

    piece = IMPORT({"crate", CHEST_BODY});
    cr_assert_str_eq(piece->roles, "body body, jaw jaw");
    assert_holds(piece->notes, "the jaw was cut from the body, 0.30 m up");
}

Test(mimic_guesses, an_artists_meshes_are_never_cut) {
    cr_assert_str_eq(IMPORT({"a", TABLE_TOP}, {"leg", POST(0, 0)})->roles, "a jaw, leg leg");
    assert_holds(IMPORT({"body", TABLE_TOP}, {"leg", POST(0, 0)})->notes, "so it has no jaw");
}

Test(mimic_guesses, flat_and_thin_things_still_make_mimics) {
    cr_assert_str_eq(IMPORT({"rug", {-1, 0, -1}, {1, 0, 1}})->roles, "body body");
    cr_assert_str_eq(IMPORT({"picture", {-1, 0, 0}, {1, 1, 0}})->roles, "body body, jaw jaw");
    cr_assert_str_eq(IMPORT({"wire", {0, 0, 0}, {0, 1, 0}})->roles, "body body, jaw jaw");
}

Test(mimic_guesses, too_many_meshes_are_joined_but_the_jaw_is_kept) {
    written_box boxes[302] = {{"lid", {0, 1, 0}, {0.01F, 1.01F, 0.01F}}};
    for (int i = 1; i <= 300; i++) {
        boxes[i] = (written_box){"slat", POST(0.005F * (float)i, 0)};
    }
    feint_mimic *mimic = NULL;
    cr_assert_eq(feint_mimic_import(write_furniture("slats.gltf", boxes),
                                    &(feint_mimic_options){.name = "slats"}, &mimic, NULL),
                 FEINT_OK);
    cr_assert_eq(mimic->chunk_count, 256);
    cr_assert_str_eq(mimic->chunks->role, "jaw");
    feint_mimic_destroy(mimic);
}

Test(mimic_guesses, the_front_is_where_the_doors_are_or_away_from_the_back) {
    const imported *piece = IMPORT({"a", CABINET}, {"door", {0.5F, 0, -0.3F}, {0.53F, 1.8F, 0.3F}});
    cr_assert_eq(piece->mimic->turn, -90);
    ASSERT_AT(piece->baked->model->upper, 0.3, 1.8, 0.53, 1e-6);
    assert_holds(piece->notes, "Took +X as its front");

    piece = IMPORT({"seat", CHEST_BODY}, {"back", {-0.5F, 0.5F, 0.2F}, {0.5F, 1, 0.3F}});
    cr_assert_eq(piece->mimic->turn, 180);
    piece = import_with(scratch_path("piece.gltf"), (feint_mimic_options){.front = FEINT_FRONT_MINUS_X});
    cr_assert_eq(piece->mimic->turn, 90);
}

Test(mimic_guesses, an_origin_is_moved_only_if_it_is_far_off) {
    ASSERT_AT(IMPORT({"a", {-0.5F, 0, -0.3F}, {0.5F, 1, 0.4F}})->mimic->offset, 0, 0, 0, 0);
    ASSERT_AT(IMPORT({"a", {0, -1, 0}, {1, 0, 2}})->mimic->offset, -0.5, 1, -1, 0);
}

Test(mimic_guesses, a_slip_of_units_is_corrected_and_said) {
    const float cases[][2] = {{0.26F, 1},   {4.9F, 1},      {9.2F, 0.1F},
                              {180, 0.01F}, {1800, 0.001F}, {0.018F, 100}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        float size = cases[i][0];
        const imported *piece = IMPORT({"a", {0, 0, 0}, {size / 2, size, size / 2}});
        cr_assert_eq(piece->mimic->scale, cases[i][1]);
        ASSERT_NEAR(feint_pack_describe(piece->pack).height, size * cases[i][1], 0.01);
        cr_assert_eq(strstr(piece->notes, text("Applied --scale %g,", cases[i][1])) != NULL,
                     cases[i][1] != 1);
    }
}

Test(mimic_guesses, the_artists_sockets_are_used_and_the_rest_are_added) {
    const imported *piece = IMPORT(
        {"body", CHEST_BODY}, {"jaw", CHEST_LID}, {"socket_eye", .origin = {0, 0.1F, 0.3F}, .parent = 2},
        {"socket_leg", .origin = {0.4F, 0.1F, 0}}, {"Socket.Leg.001", .origin = {-0.4F, 0.1F, 0}},
        {"socket_horn", .origin = {0, 0.7F, 0}});
    cr_assert_eq(imported_count(piece, "eye"), 1);
    cr_assert_eq(imported_count(piece, "hip"), 2);
    cr_assert_eq(imported_count(piece, "horn"), 1);
    cr_assert_eq(imported_count(piece, "tongue"), 1);
    cr_assert_gt(imported_count(piece, "tooth"), 4);
    const char *parents[][2] = {{"socket_eye", "jaw"}, {"socket_horn", "jaw"}, {"socket_leg", "body"}};
    for (int i = 0; i < 3; i++) {
        uint32_t joint = feint_pack_find(piece->pack, FEINT_JOINTS, parents[i][0]);
        cr_assert_str_eq(
            feint_pack_name(piece->pack, FEINT_JOINTS, feint_pack_joint_parent(piece->pack, joint)),
            parents[i][1]);
    }
    piece = IMPORT({"body", CHEST_BODY}, {"socket_leg", .origin = {0.4F, 0.1F, 0}});
    cr_assert_eq(imported_count(piece, "hip"), 7);
    assert_holds(piece->notes, "more were added");
}
