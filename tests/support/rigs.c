#include "support/rigs.h"

#include "base/matrix.h"
#include "base/simd.h"
#include "support/source_pose.h"

#include <string.h>

static arena *kept;

void release_rigs(void) {
    arena_destroy(kept);
    kept = NULL;
}

static arena *memory(void) {
    kept = kept ? kept : arena_create();
    return kept;
}

void *test_memory(size_t count, size_t item_size) {
    char *room = arena_allocate(memory(), count * item_size + RIG_ALIGNMENT, 1);
    return room + -(uintptr_t)room % RIG_ALIGNMENT;
}

static void destroy_model(void *model) {
    feint_model_destroy(model);
}

const feint_model *kept_model(const char *path) {
    feint_model *model = load_model(path);
    arena_defer(memory(), destroy_model, model);
    return model;
}

rig_source every_take(const feint_model *model, const feint_model *takes_from) {
    static const rig_layer_source base = {0};
    rig_clip_source *clips = test_memory(takes_from->take_count, sizeof *clips);
    for (uint32_t take = 0; take < takes_from->take_count; take++) {
        clips[take] = (rig_clip_source){takes_from, take};
    }
    return (rig_source){model, feint_model_root(model), clips, &base, takes_from->take_count, 1};
}

feint_status try_bake(const rig_source *source, baked_rig *baked, feint_error *error) {
    return rig_bake(memory(), source, baked, error);
}

test_rig *bake_rig(rig_source source) {
    test_rig *made = test_memory(1, sizeof *made);
    made->model = source.model;
    feint_error error;
    cr_assert_eq(try_bake(&source, &made->baked, &error), FEINT_OK, "%s", error.message);
    bytes contents = made->baked.contents;
    void *aligned = memcpy(test_memory(contents.size, 1), contents.data, contents.size);
    cr_assert_eq(rig_open(&made->pack.rig, aligned, contents.size, &error), FEINT_OK, "%s", error.message);
    made->pack.simd = simd_best();
    return made;
}

test_rig *bake_model(const char *path) {
    const feint_model *model = kept_model(path);
    return bake_rig(every_take(model, model));
}

const feint_matrix *pose_of(const test_rig *posed, const feint_sample *samples, uint32_t count) {
    static feint_matrix matrices[RIG_MAX_JOINTS];
    cr_assert_eq(feint_pose_model(&posed->pack, samples, count, matrices, RIG_MAX_JOINTS), FEINT_OK);
    return matrices;
}

uint32_t joint_named(const test_rig *posed, const char *name) {
    uint32_t joint = posed->baked.joint_of_node[node_named(posed->model, name)];
    cr_assert_neq(joint, FEINT_NONE, "%s is not a joint", name);
    return joint;
}

void assert_point(const test_rig *posed, const feint_sample *samples, uint32_t count, const char *joint,
                  feint_vec3 point, feint_vec3 expected) {
    feint_vec3 actual = matrix_point(&pose_of(posed, samples, count)[joint_named(posed, joint)], point);
    cr_assert(vec3_distance(actual, expected) < 0.5e-3f, "%s is at %g, %g, %g and not %g, %g, %g", joint,
              actual.x, actual.y, actual.z, expected.x, expected.y, expected.z);
}

static double farthest_point(const feint_matrix *world, const feint_matrix *joint, feint_root_motion motion,
                             float reach) {
    const feint_vec3 points[] = {{0, 0, 0}, {reach, 0, 0}, {0, reach, 0}, {0, 0, reach}};
    double farthest = 0;
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        feint_vec3 expected = matrix_point(world, points[i]);
        feint_vec3 actual = matrix_point(joint, points[i]);
        source_matrix wanted = {{{[3] = expected.x}, {[3] = expected.y}, {[3] = expected.z}}};
        feint_matrix got = {{{[3] = actual.x}, {[3] = actual.y}, {[3] = actual.z}}};
        farthest = fmax(farthest, source_error(&wanted, &got, motion));
    }
    return farthest;
}

static uint32_t namesake(const test_rig *posed, const feint_model *model, uint32_t joint) {
    if (model == posed->model) {
        return feint_pack_joint_node(&posed->pack, joint);
    }
    for (uint32_t node = 0; node < model->node_count; node++) {
        if (strcmp(model->nodes[node].name, rig_joint_name(&posed->pack.rig, joint)) == 0) {
            return node;
        }
    }
    return FEINT_NONE;
}

double farthest_from_model(const test_rig *posed, const feint_model *takes_from, uint32_t clip, float reach) {
    enum {
        STEPS = 331
    };
    feint_transform *locals = test_memory(takes_from->node_count, sizeof *locals);
    feint_matrix *worlds = test_memory(takes_from->node_count, sizeof *worlds);
    double farthest = 0;
    for (int step = 0; step <= STEPS; step++) {
        double seconds = takes_from->takes[clip].length * step / STEPS;
        feint_model_sample(takes_from, clip, seconds, locals);
        feint_model_compose(takes_from, locals, worlds);
        const feint_matrix *matrices = pose_of(posed, SAMPLES({SECONDS(seconds), 1, (uint16_t)clip}));
        feint_root_motion motion;
        cr_assert_eq(feint_pose_root_motion(&posed->pack, clip, SECONDS(seconds), &motion), FEINT_OK);
        for (uint32_t joint = 0; joint < posed->pack.rig.joint_count; joint++) {
            uint32_t node = namesake(posed, takes_from, joint);
            if (node != FEINT_NONE) {
                farthest = fmax(farthest, farthest_point(&worlds[node], &matrices[joint], motion, reach));
            }
        }
    }
    return farthest;
}
