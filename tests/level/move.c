#include "site.h"

LEVEL_SUITE(move);

static feint_body_request moved(feint_level *level, feint_vec3 from, feint_vec3 to) {
    feint_body_request request = {.from = from, .to = to};
    feint_level_host(level).move_bodies(level, &request, 1);
    return request;
}

Test(move, a_free_body_gets_exactly_where_it_asked) {
    ground(5);
    feint_body_request free = moved(bake_site(), AT(0.1, 0, 0.2), AT(1.7, 0, -2.9));
    ASSERT_AT(free.to, 1.7f, 0, -2.9f, 0);
    cr_assert_not(free.blocked);
}

Test(move, slides_along_a_wall_and_is_blocked_only_when_stopped) {
    ground(5);
    block(-5, 0, 2, /**/ 5, 3, 2.05);
    feint_level *level = bake_site();
    feint_vec3 at = moved(level, AT(0, 0, 0), AT(0, 0, 1e6)).to;
    ASSERT_AT(at, 0, 0, 1.57, 0.04);
    feint_body_request aslant = moved(level, at, AT(0.02, 0, at.z + 0.02));
    ASSERT_AT(aslant.to, 0.02, 0, at.z, 1e-4);
    cr_assert_not(aslant.blocked);
    feint_body_request head_on = moved(level, at, AT(0, 0, at.z + 0.02));
    ASSERT_AT(head_on.to, 0, 0, at.z, 1e-4);
    cr_assert(head_on.blocked);
}

Test(move, never_leaves_its_floor) {
    ground(5);
    block(-2, 2.8, -2, /**/ 2, 3, 2);
    feint_level *level = bake_site();
    ASSERT_AT(moved(level, AT(0, 3, 0), AT(4, 0, 0)).to, 1.55, 3, 0, 0.1);
    ASSERT_AT(moved(level, AT(4, 0, 0), AT(0, 3, 0)).to, 0, 0, 0, 0);
}

Test(move, takes_stairs_as_a_ramp) {
    ground(9);
    feint_vec3 top = stairs(0.18, 0.25, 12);
    feint_level *level = bake_site();
    feint_vec3 at = AT(0, 0, -1);
    while (at.z < top.z) {
        feint_body_request stride = moved(level, at, AT(0, at.y, at.z + 0.025));
        cr_assert_not(stride.blocked);
        cr_assert(stride.to.y >= at.y && stride.to.y < at.y + 0.025, "rose %g at %g", stride.to.y - at.y,
                  at.z);
        at = stride.to;
        ASSERT_NEAR(at.y, fmin(fmax(0.09 + at.z * 0.72, 0), top.y), 0.01);
    }
    cr_assert_eq(at.y, top.y);
}

Test(move, walks_out_of_an_obstacle) {
    ground(5);
    obstacle(AT(0, 0, 0), AT(4, 2, 1), 0);
    feint_level *level = bake_site();
    feint_vec3 at = AT(0, 0, 0.1);
    for (int i = 1; i <= 20; i++) {
        at = moved(level, at, AT(0, 0, at.z + 0.1)).to;
        ASSERT_NEAR(at.z, 0.1 + 0.1 * i, 0.1);
    }
}

Test(move, a_body_off_the_level_stays_where_it_is) {
    ground(5);
    feint_level *level = bake_site();
    feint_body_request lost = moved(level, AT(50, 0, 0), AT(49, 0, 0));
    ASSERT_AT(lost.to, 50, 0, 0, 0);
    cr_assert(lost.blocked);
    ASSERT_AT(moved(level, AT(1, 0, 0), AT(NAN, 0, 0)).to, 1, 0, 0, 0);
}

static feint_vec3 on_hills(double x, double z) {
    return AT(x, 3 * sin(x / 5) * cos(z / 7) + 0.5 * sin(0.9 * x + z), z);
}

/// Far from any wall, a polygon's sides say little about the ground between them.
Test(move, keeps_to_rolling_ground) {
    for (int x = 30; x < 60; x++) {
        for (int z = 0; z < 30; z++) {
            quad(on_hills(x, z), on_hills(x, z + 1), on_hills(x + 1, z + 1), on_hills(x + 1, z));
        }
    }
    const feint_level *level = bake_site();
    uint64_t state = 1;
    for (int i = 0; i < 2000; i++) {
        feint_vec3 at = feint_level_random_point(level, &state);
        at = feint_level_move(level, at, AT(at.x + 0.5, at.y, at.z + 0.5), NULL);
        ASSERT_NEAR(at.y, on_hills(at.x, at.z).y, 0.25);
    }
}
