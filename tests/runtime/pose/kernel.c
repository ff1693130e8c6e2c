#include "base/simd.h"
#include "pose/pose.h"
#include "support/rigs.h"

#include <stdlib.h>
#include <string.h>

RIG_SUITE(kernel);

enum {
    MOST_SAMPLES = 5
};

static uint32_t draw(uint64_t *state, uint32_t count) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % count;
}

static uint32_t draw_samples(uint64_t *state, const rig *skeleton, feint_sample *samples) {
    uint32_t count = skeleton->clip_count && skeleton->layer_count ? draw(state, MOST_SAMPLES + 1) : 0;
    uint32_t layer = 0;
    for (uint32_t i = 0; i < count; i++) {
        layer += layer + 1 < skeleton->layer_count && draw(state, 3) == 0;
        samples[i] = (feint_sample){draw(state, 2 * FEINT_SECOND), fminf((float)draw(state, 12) / 7, 1),
                                    (uint16_t)draw(state, skeleton->clip_count), (uint16_t)layer};
    }
    return count;
}

static test_rig *bake_with_layers(const feint_model *model) {
    float *mask = test_memory(model->node_count, sizeof *mask);
    for (uint32_t node = 0; node < model->node_count; node++) {
        mask[node] = (float)(node % 3) / 2;
    }
    rig_source source = every_take(model, model);
    source.layers = (rig_layer_source[]){{0}, {mask}, {mask, true}};
    source.layer_count = 3;
    return bake_rig(source);
}

/// Exactly the room that each pose needs, so that the sanitizers see any overrun.
typedef struct poses {
    feint_matrix *matrices;
    feint_transform *transforms;
} poses;

static poses pose_with(const rig *skeleton, feint_simd simd, const feint_sample *samples, uint32_t count) {
    poses made = {malloc(skeleton->joint_count * sizeof(feint_matrix)),
                  malloc(skeleton->joint_count * sizeof(feint_transform))};
    pose_model(skeleton, simd, samples, count, made.matrices);
    pose_local(skeleton, simd, samples, count, made.transforms);
    return made;
}

static void release(poses made) {
    free(made.matrices);
    free(made.transforms);
}

static bool same_bits(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size) == 0;
}

static void assert_widths_agree(const feint_model *model) {
    const rig *skeleton = &bake_with_layers(model)->pack.rig;
    uint64_t state = 1;
    for (int round = 0; round < 100; round++) {
        feint_sample samples[MOST_SAMPLES];
        uint32_t count = draw_samples(&state, skeleton, samples);
        poses plain = pose_with(skeleton, FEINT_SIMD_SCALAR, samples, count);
        for (feint_simd simd = FEINT_SIMD_SCALAR; simd <= FEINT_SIMD_NEON; simd++) {
            if (!feint_simd_available(simd)) {
                continue;
            }
            poses made = pose_with(skeleton, simd, samples, count);
            uint32_t joint = draw(&state, skeleton->joint_count);
            feint_matrix alone = pose_joint(skeleton, simd, samples, count, joint);
            cr_assert(
                same_bits(made.matrices, plain.matrices, skeleton->joint_count * sizeof(feint_matrix)) &&
                    same_bits(made.transforms, plain.transforms,
                              skeleton->joint_count * sizeof(feint_transform)) &&
                    same_bits(&alone, &plain.matrices[joint], sizeof alone),
                "the rig of %u joints differs with SIMD %d in round %d", skeleton->joint_count, simd, round);
            release(made);
        }
        release(plain);
    }
}

/// Has a bridge, scale, uneven frames, root motion, and keys of both sizes.
static const feint_model *small_rig(void) {
    return kept_model(write_gltf(
        "small.gltf",
        NODES({"root"}, {"gap", "root", .at = {0, 1, 0}, .is_plain = true}, {"arm", "gap"},
              {"hand", "arm", .at = {1, 0, 0}}),
        TAKES({"reach", CHANNELS({"arm", FEINT_ROTATION, KEYS(0, ROLL(0), /**/ 0.1, ROLL(-40))},
                                 {"hand", FEINT_SCALE, KEYS(0, 1, 1, 1, /**/ 1, 2, 1, -1)})},
              {"throw", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 2, 0, 0, 1)},
                                 {"hand", FEINT_TRANSLATION, KEYS(0, 1, 0, 0, /**/ 2, 90, 0, 0)})})));
}

Test(kernel, every_width_gives_the_same_bits) {
    assert_widths_agree(small_rig());
}

/// Spans three blocks, with a still node after every tenth joint and a bend at every seventh.
static const feint_model *long_tail(void) {
    enum {
        NODE_COUNT = 330
    };
    static const double times[] = {0, 0.1};
    static const float bend[] = {0, 0, 0, 1, /**/ 0.02f, 0, 0, 1};
    static feint_node nodes[NODE_COUNT];
    static feint_channel channels[NODE_COUNT];
    static feint_take take = {"curl", 0.1, 10, channels};
    static const feint_model model = {
        .nodes = nodes, .takes = &take, .node_count = NODE_COUNT, .take_count = 1, .upper.z = 6.6f};
    for (uint32_t i = 0; i < NODE_COUNT; i++) {
        nodes[i] = (feint_node){
            "link", i ? i - 1 : FEINT_NONE, i % 11 != 0, {{0, 0, 0.02f}, {0, 0, 0, 1}, {1, 1, 1}}};
        if (i % 7 == 2) {
            channels[take.channel_count++] = (feint_channel){i, FEINT_ROTATION, FEINT_LINEAR, 2, times, bend};
        }
    }
    return &model;
}

Test(kernel, a_chain_carries_on_from_block_to_block) {
    const feint_model *tail = long_tail();
    test_rig *posed = bake_rig(every_take(tail, tail));
    cr_assert_gt(posed->pack.rig.joint_count, 2 * RIG_BLOCK_JOINTS);
    cr_assert_lt(farthest_from_model(posed, tail, 0, 0), 0.5e-3);
    assert_widths_agree(tail);
}

Test(kernel, every_width_gives_the_same_bits_on_real_rigs) {
    static const char *const names[] = {
        "rigs/quaternius/Wolf.gltf",
        "rigs/mesh2motion/kaiju-animations.glb",
        "rigs/kaykit/Knight.glb",
        "rigs/khronos/Fox.glb",
        "rigs/quaternius/Spider.glb",
        "conformance/khronos/InterpolationTest.glb",
        "conformance/khronos/RecursiveSkeletons.glb",
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        assert_widths_agree(kept_model(corpus_path(names[i])));
    }
}

static void use_all_of(const rig *skeleton, feint_simd simd, uint64_t *state) {
    for (uint32_t joint = 0; joint < skeleton->joint_count; joint++) {
        feint_sample samples[MOST_SAMPLES];
        uint32_t count = draw_samples(state, skeleton, samples);
        release(pose_with(skeleton, simd, samples, count));
        pose_joint(skeleton, simd, samples, count, joint);
        cr_assert_lt(strlen(rig_joint_name(skeleton, joint)), 100);
        cr_assert_leq(rig_joint_parent(skeleton, joint) + 1, joint);
    }
    for (uint32_t clip = 0; clip < skeleton->clip_count; clip++) {
        cr_assert(isfinite(pose_root_motion(skeleton, clip, draw(state, 3 * FEINT_SECOND / 2)).z));
    }
}

Test(kernel, a_damaged_rig_is_refused_or_safe_to_run) {
    bytes whole = bake_with_layers(small_rig())->baked.contents;
    void *memory = NULL;
    cr_assert_eq(posix_memalign(&memory, RIG_ALIGNMENT, whole.size), 0);
    unsigned char *copy = memcpy(memory, whole.data, whole.size);
    uint64_t state = 1;
    size_t refused = 0;
    feint_simd widest = simd_best();
    for (size_t at = 0; at < whole.size; at++) {
        rig skeleton;
        cr_assert_eq(rig_open(&skeleton, copy, at, NULL), FEINT_ERROR_DATA);
        const unsigned char values[] = {0, 0xff, (unsigned char)(copy[at] + 1), copy[at] ^ 0x80};
        for (size_t i = 0; i < sizeof values; i++) {
            copy[at] = values[i];
            if (rig_open(&skeleton, copy, whole.size, NULL) == FEINT_OK) {
                use_all_of(&skeleton, FEINT_SIMD_SCALAR, &state);
                use_all_of(&skeleton, widest, &state);
            } else {
                refused++;
            }
        }
        copy[at] = (unsigned char)whole.data[at];
    }
    cr_assert_gt(refused, 0);
    free(copy);
}
