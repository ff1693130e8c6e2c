// What body.yaml makes of a piece, and that sleeping it is the furniture.
#include "imported.h"
#include "model/geometry.h"
#include "model/sample.h"

#include <glob.h>
#include <string.h>

enum {
    TRAIT_COUNT = 13
};

TestSuite(mimic_life, .fini = imported_release);

/// Adds a triangle's area, and that times each of its place, facing, colour and glow. However a surface is
/// cut up, these come to the same.
static void add_triangle(const feint_vertex corners[3], double sums[TRAIT_COUNT]) {
    feint_vec3 face = vec3_cross(vec3_subtract(corners[1].position, corners[0].position),
                                 vec3_subtract(corners[2].position, corners[0].position));
    for (const feint_vertex *at = corners; at < corners + 3; at++) {
        const float traits[TRAIT_COUNT] = {1,
                                           at->position.x,
                                           at->position.y,
                                           at->position.z,
                                           at->normal.x,
                                           at->normal.y,
                                           at->normal.z,
                                           at->colour[0],
                                           at->colour[1],
                                           at->colour[2],
                                           at->emission[0],
                                           vec3_dot(vec3_direction(face), at->position),
                                           vec3_dot(at->normal, at->position)};
        for (int i = 0; i < TRAIT_COUNT; i++) {
            sums[i] += traits[i] * vec3_length(face) / 6;
        }
    }
}

static void add_mesh(const feint_mesh *mesh, feint_matrix world, double sums[TRAIT_COUNT]) {
    world = matrix_multiply(&world, &mesh->bones->offset);
    feint_matrix inverse = matrix_invert(&world);
    feint_vertex corners[3];
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        feint_vertex *at = &corners[i % 3];
        *at = mesh->vertices[mesh->indices[i]];
        at->position = matrix_point(&world, at->position);
        at->normal = vec3_direction((feint_vec3){vec3_dot(matrix_column(&inverse, 0), at->normal),
                                                 vec3_dot(matrix_column(&inverse, 1), at->normal),
                                                 vec3_dot(matrix_column(&inverse, 2), at->normal)});
        if (i % 3 == 2) {
            add_triangle(corners, sums);
        }
    }
}

static void assert_sleeps_as_furniture(const char *path) {
    const imported *piece = import_with(path, (feint_mimic_options){0});
    float scale = piece->mimic->scale;
    feint_matrix placement = matrix_from_transform(
        &(feint_transform){piece->mimic->offset, {YAW(piece->mimic->turn)}, {scale, scale, scale}});
    feint_model *model = NULL;
    cr_assert_eq(feint_model_load_textured(path, &model, NULL), FEINT_OK);
    double expected[TRAIT_COUNT] = {0};
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        feint_matrix world = node_world(model, FEINT_NONE, model->meshes[i].node, 0);
        add_mesh(&model->meshes[i], matrix_multiply(&placement, &world), expected);
    }
    feint_model_destroy(model);

    feint_matrix pose[MOST_JOINTS];
    imported_pose(piece, "asleep", 0.37, pose);
    double got[TRAIT_COUNT] = {0};
    for (const feint_part *each = piece->baked->parts; each < piece->baked->parts + piece->baked->part_count;
         each++) {
        if (each->mesh) {
            add_mesh(each->mesh, pose[each->joint], got);
        }
    }
    for (int i = 0; i < TRAIT_COUNT; i++) {
        cr_assert(fabs(got[i] - expected[i]) < 1e-5 * expected[0], "%s: trait %d is %.9g, not %.9g", path, i,
                  got[i], expected[i]);
    }
}

static void assert_all_sleep_as_furniture(const char *pattern) {
    glob_t found;
    cr_assert_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_sleeps_as_furniture(found.gl_pathv[i]);
    }
    globfree(&found);
}

Test(mimic_life, asleep_the_chunks_are_exactly_the_furniture) {
    assert_sleeps_as_furniture(write_furniture("cut.gltf", BOXES({"crate", {10, 10, 10}, {50, 90, 70}})));
    scratch_text("lamp.mtl", "newmtl wood\nKd 0.3 0.2 0.1\nnewmtl flame\nKd 1 1 0\nKe 3 2 0\n");
    assert_sleeps_as_furniture(
        scratch_text("lamp.obj", "mtllib lamp.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvn 0 1 0\n"
                                 "usemtl wood\nf 1//1 3//1 2//1\nusemtl flame\nf 2//1 3//1 4//1\n"));
    assert_all_sleep_as_furniture(PROJECT_FOLDER "/assets/models/furniture/[cw]*.fbx");
}

Test(mimic_life, and_so_are_those_of_the_corpus) {
    assert_all_sleep_as_furniture(text("%s/*/*.[fgo][bl]*", corpus_path("furniture")));
}

static const imported *dresser(void) {
    return IMPORT({"body", CHEST_BODY}, {"jaw", CHEST_LID}, {"leg", {0.3F, 0, 0}, {0.4F, 0.2F, 0.1F}},
                  {"chunk", {-0.55F, 0, -0.3F}, {-0.5F, 0.4F, 0.3F}},
                  {"drawer", {-0.4F, 0.1F, 0}, {0.4F, 0.2F, 0.3F}});
}

/// The most that any number of any joint's matrix differs.
static float difference(const imported *piece, const char *one, double seconds, const char *other,
                        double later) {
    feint_matrix poses[2][MOST_JOINTS];
    imported_pose(piece, one, seconds, poses[0]);
    imported_pose(piece, other, later, poses[1]);
    float most = 0;
    for (uint32_t joint = 0; joint < feint_pack_count(piece->pack, FEINT_JOINTS); joint++) {
        for (int i = 0; i < 12; i++) {
            most = fmaxf(most, fabsf(poses[0][joint].m[i / 4][i % 4] - poses[1][joint].m[i / 4][i % 4]));
        }
    }
    return most;
}

Test(mimic_life, asleep_it_is_still_and_each_stirring_moves_it_and_leaves_no_trace) {
    const imported *piece = dresser();
    cr_assert_eq(difference(piece, "asleep", 0, "asleep", 0.61), 0);
    for (const char *const *clip = (const char *const[]){"shiver", "answer", NULL}; *clip; clip++) {
        cr_assert_lt(difference(piece, "asleep", 0, *clip, 0), 1e-3F, "%s", *clip);
        cr_assert_gt(difference(piece, "asleep", 0, *clip, 0.16), 0.01F, "%s", *clip);
        cr_assert_lt(difference(piece, "asleep", 0, *clip, 9), 1e-3F, "%s", *clip);
    }
}

Test(mimic_life, each_clip_starts_as_the_one_before_ends) {
    const imported *piece = dresser();
    cr_assert_lt(difference(piece, "asleep", 0, "wake", 0), 1e-3F);
    cr_assert_lt(difference(piece, "awake", 0, "awake", 9), 1e-3F);
    // In `awake` the chunks lag, and a fade covers that much.
    cr_assert_lt(difference(piece, "wake", 9, "awake", 0), 0.12F);
    for (const char *const *clip = (const char *const[]){"bite", "flinch", "collapse", NULL}; *clip; clip++) {
        cr_assert_lt(difference(piece, "wake", 9, *clip, 0), 1e-3F, "%s", *clip);
    }
    cr_assert_lt(difference(piece, "bite", 0, "bite", 9), 1e-3F);
    cr_assert_lt(difference(piece, "flinch", 0, "flinch", 9), 1e-3F);
}

static uint32_t organs_showing(const imported *piece, const char *clip, double seconds) {
    feint_matrix pose[MOST_JOINTS];
    imported_pose(piece, clip, seconds, pose);
    uint32_t count = 0;
    for (uint32_t i = 0; i < piece->baked->part_count; i++) {
        const feint_part *each = &piece->baked->parts[i];
        count += strstr("eye tooth tongue", each->role) &&
                 vec3_length(matrix_column(&pose[each->joint], 0)) > 1e-4F;
    }
    return count;
}

Test(mimic_life, awake_the_chunks_part_and_the_organs_show) {
    const imported *piece = dresser();
    cr_assert_eq(organs_showing(piece, "asleep", 0) + organs_showing(piece, "answer", 0.16), 0);
    cr_assert_eq(organs_showing(piece, "awake", 0), 3 + imported_count(piece, "tooth"));
    cr_assert_eq(organs_showing(piece, "collapse", 0.5), 0);
    cr_assert_lt(imported_carry(piece, "chunk", (feint_vec3){-0.525F, 0.2F, 0}, "awake", 0).x, -0.56F);
}

static feint_stance stance_at(fight *f, double seconds) {
    fight_to(f, seconds);
    feint_stance stance;
    cr_assert_eq(feint_creature_legs(f->world, f->creature, &stance), FEINT_OK);
    return stance;
}

Test(mimic_life, the_variable_awake_unfolds_the_legs) {
    fight *f = fight_with(dresser()->pack, &(fight_options){0});
    post_set(f, 1, "awake", 1);
    cr_assert_eq(stance_at(f, 0.9).extension, 0);
    feint_stance standing = stance_at(f, 2);
    cr_assert_eq(standing.extension, 1);
    cr_assert_eq(standing.count, 6);
    cr_assert_gt(standing.body.m[1][3], 0.1F);
}
