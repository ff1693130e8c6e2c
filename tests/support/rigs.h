/// Bakes rigs for tests, without a creature file. RIG_SUITE frees them.
#ifndef FEINT_TESTS_RIGS_H
#define FEINT_TESTS_RIGS_H

#include "pack/pack.h"
#include "rig/rig_bake.h"
#include "support/gltf_writer.h"

#define RIG_SUITE(name) TestSuite(name, .fini = release_rigs)

#define SAMPLES(...)                                                                                         \
    (const feint_sample[]){__VA_ARGS__}, sizeof((const feint_sample[]){__VA_ARGS__}) / sizeof(feint_sample)
#define SECONDS(seconds) feint_time_from_seconds(seconds)

typedef struct test_rig {
    const feint_model *model;
    baked_rig baked;
    feint_pack pack; ///< Enough of one for the pose functions.
} test_rig;

/// Frees all that the functions below have returned.
void release_rigs(void);

void *test_memory(size_t count, size_t item_size);
const feint_model *kept_model(const char *path);

/// One base layer, the model's own root, and a clip for each take of `takes_from`.
rig_source every_take(const feint_model *model, const feint_model *takes_from);

feint_status try_bake(const rig_source *source, baked_rig *baked, feint_error *error);

/// Each fails the test unless the rig bakes and opens.
test_rig *bake_rig(rig_source source);
test_rig *bake_model(const char *path);

/// Every joint's matrix, until the next call.
const feint_matrix *pose_of(const test_rig *posed, const feint_sample *samples, uint32_t count);

uint32_t joint_named(const test_rig *posed, const char *name);

/// Fails unless a point in a joint's own space is within half a millimetre of `expected`.
void assert_point(const test_rig *posed, const feint_sample *samples, uint32_t count, const char *joint,
                  feint_vec3 point, feint_vec3 expected);

/// The farthest that a joint, or a point `reach` of its own units along an axis, strays from
/// feint_model_sample over a clip, with root motion put back. The clip's take is in `takes_from`.
double farthest_from_model(const test_rig *posed, const feint_model *takes_from, uint32_t clip, float reach);

#endif
