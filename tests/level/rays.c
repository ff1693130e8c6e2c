#include "base/hash.h"
#include "site.h"

LEVEL_SUITE(rays);

Test(rays, give_the_first_point_and_a_normal_that_faces_them) {
    ground(5);
    block(-1, 0, 2, /**/ 1, 3, 2.5);
    block(-1, 0, 3, /**/ 1, 3, 3.5);
    feint_host host = feint_level_host(bake_site());
    feint_ray_request rays[] = {{.from = {0, 1, 0}, .to = {1, 1, 4}},
                                {.from = {0, 1, 2.25f}, .to = {0, 1, 0}},
                                {.from = {0.3f, 7.1f, 0}, .to = {-0.7f, -3, 0}},
                                {.from = {0, 1, 0}, .to = {0, 1, 1.999f}},
                                {.from = {0, 1, 0}, .to = {0, 1, 0}},
                                {.from = {0, 1, 0}, .to = {NAN, 1, 4}}};
    host.cast_rays(host.context, rays, 6);
    for (int i = 0; i < 6; i++) {
        cr_assert_eq(rays[i].answer, i < 3 ? FEINT_BLOCKED : FEINT_CLEAR, "ray %d", i);
    }
    ASSERT_AT(rays[0].point, 0.5, 1, 2, 0);
    ASSERT_AT(rays[0].normal, 0, 0, -1, 0);
    ASSERT_AT(rays[1].normal, 0, 0, 1, 0);
    cr_assert_eq(rays[2].point.y, 0);
}

Test(rays, never_slip_between_two_triangles) {
    quad(AT(-5, 0, -5), AT(-5, 0, 5), AT(5, 0, 5), AT(5, 0, -5));
    const feint_level *level = bake_site();
    uint64_t state = 1;
    for (int i = 0; i < 2000; i++) {
        double along = 8 * random_fraction(random_next(&state)) - 4;
        double lean = random_fraction(random_next(&state));
        cr_assert(feint_level_cast(level, AT(along + lean, 1, along + lean),
                                   AT(along - lean, -1, along - lean), NULL));
    }
}

Test(rays, stop_at_an_obstacle_unless_it_holds_an_end_or_is_hidden) {
    ground(5);
    obstacle(AT(4, 0, 4), AT(1, 1, 1), 0);
    obstacle(AT(0, 0, 0), AT(1, 2, 4), 90);
    feint_level *level = bake_site();
    feint_level_hit hit;
    cr_assert(feint_level_cast(level, AT(1.5, 1, -3), AT(1.5, 1, 3), &hit));
    ASSERT_AT(hit.point, 1.5, 1, -0.5, 1e-6);
    ASSERT_AT(hit.normal, 0, 0, -1, 1e-6);
    ASSERT_NEAR(hit.distance, 2.5, 1e-6);
    cr_assert_eq(hit.obstacle, 1);
    cr_assert_not(feint_level_cast(level, AT(0, 2.1, -3), AT(0, 2.1, 3), NULL));
    cr_assert_not(feint_level_cast(level, AT(0, 1, -3), AT(0, 1, 0), NULL));
    cr_assert_not(feint_level_cast(level, AT(0, 1, 0), AT(0, 1, 3), NULL));
    cr_assert_eq(feint_level_hide_obstacle(level, 1, true), FEINT_OK);
    cr_assert_not(feint_level_cast(level, AT(1.5, 1, -3), AT(1.5, 1, 3), NULL));
    cr_assert_eq(feint_level_hide_obstacle(level, 2, true), FEINT_ERROR_ARGUMENT);
}
