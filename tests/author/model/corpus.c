/// Other people's files, against the reference poses and figures that come with them.
#include "checks.h"

#include "base/vector.h"

#include <string.h>

TestSuite(model_corpus, .fini = close_model);

/// Cuts the next field off a text, which becomes NULL after its last.
static char *cut(char **rest, const char *separator) {
    char *field = *rest;
    cr_assert_not_null(field);
    char *end = strstr(field, separator);
    *rest = end ? end + strlen(separator) : NULL;
    if (end) {
        *end = '\0';
    }
    return field;
}

/// The farthest that a reference vertex is from a posed one, over the reference's diagonal.
static double pose_error(char *reference, float unit, bool is_z_up, const feint_vec3 *posed, size_t count) {
    feint_vec3 lower = {INFINITY, INFINITY, INFINITY};
    feint_vec3 upper = vec3_scale(lower, -1);
    float worst = 0;
    while (reference) {
        char *line = cut(&reference, "\n");
        if (strncmp(line, "v ", 2) != 0) {
            continue;
        }
        float x = strtof(line + 2, &line);
        float y = strtof(line, &line);
        float z = strtof(line, &line);
        feint_vec3 at = vec3_scale(is_z_up ? (feint_vec3){x, z, -y} : (feint_vec3){x, y, z}, unit);
        lower = (feint_vec3){fminf(lower.x, at.x), fminf(lower.y, at.y), fminf(lower.z, at.z)};
        upper = (feint_vec3){fmaxf(upper.x, at.x), fmaxf(upper.y, at.y), fmaxf(upper.z, at.z)};
        float nearest = INFINITY;
        for (size_t i = 0; i < count; i++) {
            nearest = fminf(nearest, vec3_distance(at, posed[i]));
        }
        worst = fmaxf(worst, nearest);
    }
    cr_assert_leq(lower.x, upper.x, "the reference has no vertices");
    return worst / vec3_distance(lower, upper);
}

Test(model_corpus, poses_match_their_references) {
    int matched = 0;
    for (char *rows = strchr(read_whole(corpus_path("POSES.tsv"), NULL), '\n') + 1; rows && *rows;) {
        char *row = cut(&rows, "\n");
        const char *path = corpus_path(cut(&row, "\t"));
        const char *reference = corpus_path(cut(&row, "\t"));
        const char *take = cut(&row, "\t");
        double seconds = strtod(cut(&row, "\t"), NULL);
        float unit = strtof(cut(&row, "\t"), NULL);
        bool is_z_up = strcmp(cut(&row, "\t"), "x z -y") == 0;
        if (strcmp(row, "unreadable") == 0) {
            assert_refused(path, "export it again as FBX 7");
        } else if (strcmp(row, "ok") == 0 || strcmp(row, "unbaked") == 0) {
            open_model(path);
            size_t count = 0;
            feint_vec3 *posed = posed_vertices(strcmp(take, "-") == 0 ? NULL : take, seconds, &count);
            double error = pose_error(read_whole(reference, NULL), unit, is_z_up, posed, count);
            cr_expect(error <= 0.001, "%s is off by %g", reference, error);
            free(posed);
            matched++;
        }
    }
    cr_assert_gt(matched, 0);
}

/// A cell is `-`, or `distance (x, y, z)`.
static void check_travel(uint32_t take, const char *joint, char *cell) {
    feint_vec3 travel = feint_model_travel(model, take, node_named(model, joint));
    const char *label = text("%s in %s", joint, model->takes[take].name);
    if (*cell == '-') {
        assert_close(hypotf(travel.x, travel.z), 0, 0.05, label, __LINE__);
        return;
    }
    cut(&cell, "(");
    assert_close(travel.x, strtod(cut(&cell, ","), NULL), 0.001, label, __LINE__);
    assert_close(travel.y, strtod(cut(&cell, ","), NULL), 0.001, label, __LINE__);
    assert_close(travel.z, strtod(cell, NULL), 0.001, label, __LINE__);
}

static void check_take(const char *top, const char *child, char *row) {
    char *name = cut(&row, " | ") + strlen("| ");
    for (char *escape = strchr(name, '\\'); escape; escape = strchr(escape, '\\')) {
        memmove(escape, escape + 1, strlen(escape));
    }
    uint32_t take = take_named(model, name);
    cut(&row, " | ");
    assert_close(model->takes[take].length, strtod(cut(&row, " | "), NULL), 0.00051, name, __LINE__);
    double frames = model->takes[take].length * model->takes[take].frame_rate;
    assert_close(frames, round(frames), 1e-12, name, __LINE__);

    char *of_top = cut(&row, " | ");
    feint_root_motion motion;
    cr_assert_eq(feint_model_motion(model, take, feint_model_root(model), &motion, NULL), FEINT_OK);
    // The Wolf's root is its hips, and its death is a fall: no travel and no turn.
    if (strcmp(top, "Body") == 0) {
        assert_at((feint_vec3){motion.x, motion.yaw, motion.z}, (feint_vec3){0}, name, __LINE__);
    } else {
        assert_close(hypotf(motion.x, motion.z), strtod(of_top, NULL), 0.001, name, __LINE__);
    }
    check_travel(take, top, of_top);
    check_travel(take, child, row);
}

static void check_rig(char *section) {
    const char *path = cut(&section, "\n\n");
    open_model(corpus_path(path));
    long joints = 0;
    for (uint32_t node = 0; node < model->node_count; node++) {
        joints += model->nodes[node].is_joint;
    }
    cr_assert_eq(joints, strtol(cut(&section, ", "), NULL, 10), "%s has %ld joints", path, joints);
    cr_assert_eq(model->mesh_count, strtol(cut(&section, ", "), NULL, 10), "%s: meshes", path);
    cr_assert_eq(model->take_count, strtol(cut(&section, "travel of "), NULL, 10), "%s: takes", path);
    const char *top = cut(&section, " | travel of ");
    const char *child = cut(&section, " |\n");
    cr_assert_str_eq(model->nodes[feint_model_root(model)].name,
                     strcmp(top, "_rootJoint") == 0 ? child : top);
    cut(&section, "\n");
    for (uint32_t i = 0; i < model->take_count; i++) {
        check_take(top, child, cut(&section, "\n"));
    }
}

Test(model_corpus, rigs_have_their_listed_joints_lengths_and_travel) {
    char *sections = read_whole(corpus_path("RIGS.md"), NULL);
    cut(&sections, "\n## ");
    do {
        check_rig(cut(&sections, "\n## "));
    } while (sections);
}

Test(model_corpus, every_listed_model_loads_or_says_why_not) {
    int loaded = 0;
    for (char *lines = read_whole(corpus_path("SOURCES.md"), NULL); lines;) {
        char *line = cut(&lines, "\n");
        const char *name = strncmp(line, "| ", 2) == 0 ? cut(&line, " | ") + 2 : "";
        if (strstr(name, "tower-small")) {
            assert_refused(corpus_path(name), "EXT_meshopt_compression");
        } else if (strchr(name, '/') && !strstr(name, "_6100_")) {
            open_model(corpus_path(name));
            cr_assert_gt(feint_model_size(model), 0, "%s", name);
            loaded++;
        }
    }
    cr_assert_gt(loaded, 0);
}

Test(model_corpus, one_fridge_is_the_same_in_three_formats) {
    feint_model *first = load_model(corpus_path("furniture/kenney/kitchenFridge.glb"));
    for (int i = 0; i < 2; i++) {
        feint_model *other =
            load_model(corpus_path(text("furniture/kenney/kitchenFridge.%s", i ? "obj" : "fbx")));
        cr_assert_eq(other->mesh_count, first->mesh_count);
        ASSERT_CLOSE((other->upper.x - other->lower.x) / (other->upper.y - other->lower.y),
                     (first->upper.x - first->lower.x) / (first->upper.y - first->lower.y), 1e-4);
        feint_model_destroy(other);
    }
    feint_model_destroy(first);
}

static feint_transform local_at(const char *take, const char *node, double seconds) {
    feint_transform locals[16];
    feint_model_sample(model, take_named(model, take), seconds, locals);
    return locals[node_named(model, node)];
}

static double roll_at(const char *take, const char *node, double seconds) {
    feint_quat q = local_at(take, node, seconds).rotation;
    ASSERT_CLOSE(hypotf(q.z, q.w), 1, 1e-6);
    return 2 * atan2f(q.z, q.w) * 180 / M_PI;
}

/// Each is sampled a quarter of the way between two keys, where the specification's Hermite basis gives the
/// values weights of 27/32 and 5/32, and the tangents 9/64 and -3/64 of the gap.
Test(model_corpus, the_khronos_interpolation_test_plays_all_three_modes) {
    open_model(corpus_path("conformance/khronos/InterpolationTest.glb"));
    // From 1 to 0.5, over the take's first 9 frames.
    ASSERT_CLOSE(local_at("Step Scale", "Cube", 2.25 / 24).scale.x, 1, 1e-6);
    ASSERT_CLOSE(local_at("Step Scale", "Cube", 9.0 / 24).scale.x, 0.5, 1e-6);
    ASSERT_CLOSE(local_at("Linear Scale", "Cube.001", 2.25 / 24).scale.x, 0.875, 1e-6);
    ASSERT_CLOSE(local_at("CubicSpline Scale", "Cube.002", 2.25 / 24).scale.x, 1 - 0.5 * 5 / 32, 1e-6);

    // From 10 to 6, between frames 10 and 20; the step is from frame 11.
    ASSERT_CLOSE(local_at("Step Translation", "Cube.006", 12.5 / 24).translation.y, 10, 1e-5);
    ASSERT_CLOSE(local_at("Linear Translation", "Cube.009", 12.5 / 24).translation.y, 9, 1e-5);
    ASSERT_CLOSE(local_at("CubicSpline Translation", "Cube.008", 12.5 / 24).translation.y, 10 - 4.0 * 5 / 32,
                 1e-5);

    // From -45 to -90 degrees, between frames 10 and 21.
    ASSERT_CLOSE(roll_at("Step Rotation", "Cube.003", 12.75 / 24), -45, 1e-3);
    ASSERT_CLOSE(roll_at("Linear Rotation", "Cube.005", 12.75 / 24), -56.25, 1e-3);
    double gap = 11.0 / 24;
    double z = (27 * -0.38268 + 5 * -0.70711) / 32 + gap * (9 * -0.04789 - 3 * -0.03546) / 64;
    double w = (27 * 0.92388 + 5 * 0.70711) / 32 + gap * (9 * 0.99885 - 3 * 0.99937) / 64;
    ASSERT_CLOSE(roll_at("CubicSpline Rotation", "Cube.004", 12.75 / 24), 2 * atan2(z, w) * 180 / M_PI, 2e-3);
}

/// The values are Maya's own, as ufbx's tests record them.
Test(model_corpus, the_maya_interpolation_test_plays_every_mode) {
    open_model(corpus_path("conformance/ufbx/maya_interpolation_modes_7500_binary.fbx"));
    static const double by_frame[][2] = {{4, -8.257528},  {15, -6.194710}, {28, -5.107491}, {48, -5.315578},
                                         {56, -4.865979}, {66, -5.285445}, {79, -3.875225}, {80, -2.942738},
                                         {88, -2.942738}, {89, -1.927362}, {90, -1.243537}, {97, 5.603338}};
    for (size_t i = 0; i < sizeof by_frame / sizeof *by_frame; i++) {
        // The take starts on frame 1.
        ASSERT_CLOSE(local_at("Take 001", "pCube1", (by_frame[i][0] - 1) / 24).translation.x, by_frame[i][1],
                     2e-3);
    }
}

Test(model_corpus, a_baked_take_has_keys_on_its_frames_alone) {
    open_model(corpus_path("rigs/ozz/run.fbx"));
    const feint_take *take = model->takes;
    uint32_t most = 0;
    for (const feint_channel *channel = take->channels; channel < take->channels + take->channel_count;
         channel++) {
        most = channel->key_count > most ? channel->key_count : most;
        for (uint32_t key = 0; key < channel->key_count; key++) {
            ASSERT_CLOSE(remainder(channel->times[key] * 30, 1), 0, 1e-9);
        }
    }
    cr_assert_eq(most, 21);
}

Test(model_corpus, an_fbx_array_is_not_taken_at_its_word) {
    size_t size = 0;
    char *whole = read_whole(corpus_path("conformance/ufbx/maya_interpolation_modes_7500_binary.fbx"), &size);
    char *header = whole;
    while (memcmp(header, "KeyTimel", 8) != 0) {
        cr_assert_lt(++header, whole + size - 8);
    }
    // Its type, count, encoding and length.
    for (char *byte = header + 7; byte < header + 20; byte++) {
        *byte ^= 0x11;
        assert_refused(scratch_bytes("lying.fbx", whole, size), "damaged");
        *byte ^= 0x11;
    }
}

Test(model_corpus, binary_files_that_are_cut_short_are_refused) {
    const char *names[] = {"conformance/khronos/RiggedSimple.glb", "furniture/quaternius/Chair.fbx"};
    for (int i = 0; i < 2; i++) {
        size_t size = 0;
        const char *whole = read_whole(corpus_path(names[i]), &size);
        // An FBX ends with a footer that holds nothing.
        for (size_t kept = 30; kept < size - 200; kept += 97) {
            assert_refused(scratch_bytes(strrchr(names[i], '/') + 1, whole, kept), "cut short");
        }
    }
}
