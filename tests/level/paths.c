#include "base/vector.h"
#include "site.h"

LEVEL_SUITE(paths);

Test(paths, give_the_first_corners_and_then_the_end) {
    ground(6);
    block(-6, 0, -2.1, /**/ 2, 3, -1.9);
    block(-2, 0, 1.9, /**/ 6, 3, 2.1);
    feint_level *level = bake_site();
    feint_path_request requests[] = {{.from = {0, 0, -4}, .to = {0, 0, 4}, .wants_corners = true},
                                     {.from = {0, 0, -4}, .to = {3, 0, -4}, .wants_corners = true},
                                     {.from = {0, 0, -4}, .to = {0, 3, 4}, .wants_corners = true}};
    feint_level_host(level).find_paths(level, requests, 3);
    cr_assert_eq(requests[0].answer, FEINT_CLEAR);
    // Taut round four ends of a wall, with a radius of 0.4.
    ASSERT_NEAR(requests[0].length, 2 * hypot(2.3, 1.65) + 2 * 0.7 + hypot(4.6, 3.3), 0.3);
    cr_assert_eq(requests[0].corner_count, FEINT_MAX_CORNERS);
    ASSERT_AT(requests[0].corners[0], 2.3, 0, -2.3, 0.35);
    cr_assert_eq(requests[1].corner_count, 1);
    ASSERT_AT(requests[1].corners[0], 3, 0, -4, 1e-5);
    cr_assert_eq(requests[2].answer, FEINT_BLOCKED);
    cr_assert_eq(requests[2].corner_count, 0);
    feint_vec3 next;
    feint_level_path rest;
    cr_assert(feint_level_find_path(level, requests[0].corners[0], AT(0, 0, 4), &next, 1, &rest));
    ASSERT_AT(next, requests[0].corners[1].x, 0, requests[0].corners[1].z, 0);
}

Test(paths, count_the_climb) {
    ground(9);
    feint_vec3 top = stairs(0.2, 0.25, 15);
    ASSERT_NEAR(path_length(bake_site(), AT(0, 0, -1), top), hypot(6.5, 3), 0.05);
}

static feint_level *forest(void) {
    ground(10);
    for (int i = 0; i < 49; i++) {
        int row = i / 7;
        // Half of them stand square in rows, so that many corners are in line.
        obstacle(AT(2.5 * (i % 7) - 7.5, 0, 2.5 * row - 7.5), AT(0.8, 2, 0.8), row < 4 ? 0 : (float)i * 17);
    }
    site.cell = 0.1f;
    return bake_site();
}

/// No way through a third point is shorter, and none is missed.
Test(paths, are_the_shortest) {
    enum {
        COUNT = 60
    };
    feint_level *level = forest();
    feint_vec3 points[COUNT];
    float lengths[COUNT][COUNT];
    uint64_t state = 1;
    for (int i = 0; i < COUNT; i++) {
        points[i] = feint_level_random_point(level, &state);
    }
    for (int i = 0; i < COUNT * COUNT; i++) {
        lengths[i / COUNT][i % COUNT] = path_length(level, points[i / COUNT], points[i % COUNT]);
    }
    for (int from = 0; from < COUNT; from++) {
        for (int to = 0; to < COUNT; to++) {
            float by_another = lengths[to][from];
            for (int via = 0; via < COUNT; via++) {
                by_another = fminf(by_another, lengths[from][via] + lengths[via][to]);
            }
            ASSERT_NEAR(lengths[from][to], by_another, 1e-3);
        }
    }
}

Test(paths, in_a_run_are_as_long_as_alone) {
    enum {
        COUNT = 1300
    };
    feint_level *level = forest();
    static feint_path_request requests[COUNT];
    uint64_t state = 2;
    for (int i = 0; i < COUNT; i++) {
        requests[i].from = i < 1200 ? AT(-9, 0, 1) : AT(6, 0, 6.2);
        requests[i].to = i % 7 ? feint_level_random_point(level, &state) : AT(0, 9, 0);
    }
    feint_level_host(level).find_paths(level, requests, COUNT);
    for (int i = 0; i < COUNT; i++) {
        cr_assert_eq(requests[i].answer, i % 7 ? FEINT_CLEAR : FEINT_BLOCKED);
        if (i % 7) {
            ASSERT_NEAR(requests[i].length, path_length(level, requests[i].from, requests[i].to), 1e-3);
        }
    }
}

static void assert_can_be_walked(feint_level *level) {
    uint64_t state = 3;
    for (int i = 0; i < 100; i++) {
        feint_vec3 at;
        feint_vec3 end;
        connected_pair(level, &state, &at, &end);
        feint_vec3 corners[256];
        feint_level_path path;
        cr_assert(feint_level_find_path(level, at, end, corners, 256, &path));
        double length = 0;
        for (uint32_t k = 0; k < path.corner_count; k++) {
            length += vec3_distance(k ? corners[k - 1] : at, corners[k]);
            at = feint_level_move(level, at, corners[k], NULL);
            ASSERT_NEAR(hypotf(at.x - corners[k].x, at.z - corners[k].z), 0, 1e-3);
        }
        ASSERT_AT(at, end.x, end.y, end.z, site.step);
        ASSERT_NEAR(path.length, length, 0.02 * length + site.step);
    }
}

Test(paths, can_be_walked_among_obstacles) {
    assert_can_be_walked(forest());
}

Test(paths, can_be_walked_up_a_spiral_tower) {
    use_model(corpus_path("levels/navcat/tower-big.glb"));
    site.left_out = (const char *[]){"navmesh"};
    site.left_out_count = 1;
    site.radius = 0.1f;
    site.height = 0.4f;
    site.step = 0.2f;
    assert_can_be_walked(bake_site());
}

Test(paths, can_be_walked_over_ramps_and_bridges) {
    use_model(corpus_path("levels/recast/nav_test.obj"));
    assert_can_be_walked(bake_site());
}
