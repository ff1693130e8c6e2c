#include "base/hash.h"
#include "base/matrix.h"
#include "support/fight.h"

#include <string.h>

#define UP ((feint_vec3){0, 1, 0})

/// Bones of 0.5 m that lie along +Z with the knee up.
static feint_limb limb_to(feint_vec3 target) {
    return (feint_limb){{0, 0, 0}, {0, 0.3f, 0.4f}, {0, 0, 0.8f}, target, UP};
}

static feint_solved_limb solve(feint_limb limb) {
    static const feint_ik *solver;
    solver = solver ? solver : feint_ik_solver(FEINT_SIMD_BEST);
    feint_solved_limb solved;
    if (feint_ik_limbs(solver, &limb, &solved, 1) != FEINT_OK) {
        cr_assert_fail("it was refused");
    }
    return solved;
}

static feint_vec3 turned(feint_quat turn, feint_vec3 vector) {
    feint_matrix matrix = matrix_from_rotation(turn);
    return matrix_direction(&matrix, vector);
}

/// How far the points are from where the rotations put them, which also keeps the bones' lengths.
static float disagreement(feint_limb limb, feint_solved_limb solved) {
    feint_vec3 knee = vec3_add(limb.hip, turned(solved.swing, vec3_subtract(limb.knee, limb.hip)));
    feint_vec3 shin = turned(solved.swing, turned(solved.bend, vec3_subtract(limb.tip, limb.knee)));
    return vec3_distance(knee, solved.knee) + vec3_distance(vec3_add(knee, shin), solved.tip);
}

static feint_vec3 draw_point(uint64_t *stream) {
    float parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = (float)(2 * random_fraction(random_next(stream)) - 1);
    }
    return (feint_vec3){parts[0], parts[1], parts[2]};
}

Test(ik, the_knee_points_to_the_pole) {
    feint_limb limb = limb_to((feint_vec3){0, 0, 0.6f});
    ASSERT_AT(solve(limb).knee, 0, 0.4, 0.3, 1e-4);
    limb.pole = (feint_vec3){-1, 0, 0};
    ASSERT_AT(solve(limb).knee, -0.4, 0, 0.3, 1e-4);
    limb.pole = (feint_vec3){0, -1, 0};
    ASSERT_AT(solve(limb).knee, 0, -0.4, 0.3, 1e-4);
    limb.pole = (feint_vec3){0, 0, 0};
    ASSERT_AT(solve(limb).knee, 0, 0.4, 0.3, 1e-4);
    ASSERT_AT(solve(limb).tip, 0, 0, 0.6, 1e-6);
}

Test(ik, the_knee_moves_continuously_as_the_target_passes_through_the_pole) {
    for (int sideways = 0; sideways < 2; sideways++) {
        feint_vec3 last = {0, 0, 0};
        for (int step = -500; step <= 500; step++) {
            float off = (float)step / 1000;
            feint_vec3 knee =
                solve(limb_to(sideways ? (feint_vec3){off, 0.7f, 0} : (feint_vec3){0, 0.7f, off})).knee;
            if (step > -500 && !(vec3_distance(knee, last) < 0.002f)) {
                cr_assert_fail("the knee jumps %g m at %g", vec3_distance(knee, last), off);
            }
            last = knee;
        }
    }
}

Test(ik, a_target_too_far_or_too_near_keeps_the_lengths) {
    static const feint_vec3 targets[] = {{0, -1.3f, 0}, {0, 0, 0}, {0, 0, -0.5f}, {1e9f, 0, 0}};
    static const feint_vec3 tips[] = {{0, -1, 0}, {0, 0, 0}, {0, 0, -0.5f}, {1, 0, 0}};
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        feint_solved_limb solved = solve(limb_to(targets[i]));
        ASSERT_AT(solved.tip, tips[i].x, tips[i].y, tips[i].z, 1e-5);
        ASSERT_NEAR(vec3_length(solved.knee), 0.5, 1e-5);
        ASSERT_NEAR(vec3_distance(solved.knee, solved.tip), 0.5, 1e-5);
        ASSERT_NEAR(disagreement(limb_to(targets[i]), solved), 0, 1e-4);
    }
    feint_limb uneven = {{0, 0, 0}, {0, 0.2f, 0}, {0, 0.2f, 0.7f}, {0.1f, 0, 0}, UP};
    ASSERT_AT(solve(uneven).tip, 0.5, 0, 0, 1e-5);
}

Test(ik, a_limb_that_is_straight_or_doubled_or_has_a_bone_of_no_length_still_solves) {
    static const feint_limb limbs[] = {
        {{0, 0, 0}, {0, -0.5f, 0}, {0, -1, 0}, {0, -0.6f, 0}, {0, 0, 1}},
        {{0, 0, 0}, {0, -0.5f, 0}, {0, -1, 0}, {0, -0.6f, 0}, {0, 1, 0}},
        {{0, 0, 0}, {0.3f, 0.3f, 0.3f}, {0.6f, 0.6f, 0.6f}, {0, -0.6f, 0}, {0, 0, 0}},
        {{0, 0, 0}, {0, 0, 0.5f}, {0, 0, 0}, {0, -0.6f, 0}, {0, 0, 0}},
        {{0, 0, 0}, {0, 0, 0}, {0, 0, 0.6f}, {0, -0.6f, 0}, {0, 1, 0}},
        {{0, 0, 0}, {0, 0, 0.6f}, {0, 0, 0.6f}, {0, -0.6f, 0}, {0, 1, 0}},
    };
    for (size_t i = 0; i < sizeof limbs / sizeof *limbs; i++) {
        ASSERT_AT(solve(limbs[i]).tip, 0, -0.6, 0, 1e-5);
        cr_assert(disagreement(limbs[i], solve(limbs[i])) < 1e-4f, "limb %zu", i);
    }
    ASSERT_AT(solve(limbs[0]).knee, 0, -0.3, 0.4, 1e-4);
}

Test(ik, every_width_gives_the_same_bits_for_any_count) {
    enum {
        COUNT = 203
    };
    feint_limb *limbs = keep(COUNT * sizeof *limbs);
    uint64_t stream = 1;
    for (int i = 0; i < COUNT; i++) {
        feint_vec3 *points[] = {&limbs[i].hip, &limbs[i].knee, &limbs[i].tip, &limbs[i].target,
                                &limbs[i].pole};
        for (int point = 0; point < 5; point++) {
            *points[point] = draw_point(&stream);
        }
    }
    for (feint_simd simd = FEINT_SIMD_SCALAR; simd <= FEINT_SIMD_NEON; simd++) {
        const feint_ik *solver = feint_ik_solver(simd);
        feint_solved_limb *solved = keep(COUNT * sizeof *solved);
        cr_assert_eq(solver != NULL, feint_simd_available(simd));
        cr_assert_eq(feint_ik_limbs(solver, limbs, solved, COUNT), solver ? FEINT_OK : FEINT_ERROR_ARGUMENT);
        for (int i = 0; solver && i < COUNT; i++) {
            feint_solved_limb alone = solve(limbs[i]);
            if (hash_bytes(0, &alone, sizeof alone) != hash_bytes(0, &solved[i], sizeof alone) ||
                !(disagreement(limbs[i], alone) < 1e-4f)) {
                cr_assert_fail("limb %d at width %d", i, simd);
            }
        }
    }
}

Test(ik, numbers_that_are_not_finite_are_refused) {
    const feint_ik *solver = feint_ik_solver(FEINT_SIMD_BEST);
    for (size_t i = 0; i < 2 * sizeof(feint_limb) / sizeof(float); i++) {
        feint_limb limb = limb_to((feint_vec3){0.2f, 0.1f, 0.5f});
        feint_solved_limb solved;
        memcpy((char *)&limb + i / 2 * sizeof(float), &(float){i % 2 ? NAN : INFINITY}, sizeof(float));
        cr_assert_eq(feint_ik_limbs(solver, &limb, &solved, 1), FEINT_ERROR_ARGUMENT, "number %zu", i / 2);
    }
    feint_vec3 joints[3] = {{0, 0, 0}, {0, 1, 0}, {0, NAN, 0}};
    feint_quat turns[2];
    cr_assert_eq(feint_ik_chain(solver, joints, turns, 2, UP, UP), FEINT_ERROR_ARGUMENT);
    cr_assert_eq(feint_ik_chain(solver, joints, turns, 1, UP, UP), FEINT_ERROR_ARGUMENT);
}

enum {
    MOST_BONES = 9
};

/// Returns how far the tip is from its target, or any bone from what its turn makes of it.
static float solve_chain(const feint_ik *solver, const feint_vec3 *given, feint_vec3 *joints, uint32_t count,
                         feint_vec3 target) {
    feint_quat turns[MOST_BONES];
    memcpy(joints, given, (count + 1) * sizeof *joints);
    float error = feint_ik_chain(solver, joints, turns, count, target, UP) == FEINT_OK ? 0 : INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        error += vec3_distance(turned(turns[i], vec3_subtract(given[i + 1], given[i])),
                               vec3_subtract(joints[i + 1], joints[i]));
    }
    return error + vec3_distance(joints[0], given[0]) + vec3_distance(joints[count], target);
}

Test(ik, a_chain_of_any_shape_reaches_whatever_it_can) {
    const feint_ik *solver = feint_ik_solver(FEINT_SIMD_BEST);
    uint64_t stream = 2;
    for (uint32_t trial = 0; trial < 700; trial++) {
        uint32_t count = 3 + trial % (MOST_BONES - 2);
        feint_vec3 given[MOST_BONES + 1] = {draw_point(&stream)};
        feint_vec3 joints[MOST_BONES + 1];
        feint_vec3 target = given[0];
        for (uint32_t i = 0; i < count; i++) {
            feint_vec3 bone = draw_point(&stream);
            given[i + 1] = vec3_add(given[i], bone);
            target = vec3_add(target, vec3_scale(vec3_unit(draw_point(&stream)), vec3_length(bone)));
        }
        float error = solve_chain(solver, given, joints, count, target);
        if (!(error < 1e-3f)) {
            cr_assert_fail("chain %u is out by %g", trial, error);
        }
    }
}

Test(ik, a_chain_bends_continuously_and_straightens_toward_what_it_cannot_reach) {
    const feint_ik *solver = feint_ik_solver(FEINT_SIMD_BEST);
    static const feint_vec3 given[] = {{0, 0, 0}, {0, 0, 0.25f}, {0, 0, 0.5f}, {0, 0, 0.75f}, {0, 0, 1}};
    feint_vec3 joints[5];
    feint_vec3 last[5];
    for (int step = 0; step <= 1400; step++) {
        float error = solve_chain(solver, given, joints, 4, (feint_vec3){0, 0.5f, 0.7f - (float)step / 1000});
        for (int i = 0; step && i < 5; i++) {
            if (!(error < 1e-4f && vec3_distance(joints[i], last[i]) < 0.003f)) {
                cr_assert_fail("joint %d jumps at step %d", i, step);
            }
        }
        memcpy(last, joints, sizeof last);
    }
    solve_chain(solver, given, joints, 4, (feint_vec3){0, 0, 0.6f});
    cr_assert(joints[1].y > 0.1f && joints[2].y > joints[1].y && joints[3].y > 0.1f);
    ASSERT_NEAR(solve_chain(solver, given, joints, 4, (feint_vec3){3, 0, 0}), 2, 1e-3);
    ASSERT_AT(joints[2], 0.5, 0, 0, 1e-3);
}
