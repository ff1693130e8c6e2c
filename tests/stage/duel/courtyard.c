#include "stage/bout.h"

static feint_vec3 reached;

static bool is_blocked(float x, float z, float across, float along) {
    reached = (feint_vec3){x + across, 0, z + along};
    return courtyard_move((feint_vec3){x, 0, z}, &reached, 1);
}

Test(courtyard, a_wall_stops_a_body_head_on_and_slides_one_that_glances) {
    cr_assert(is_blocked(13.9f, 0, 0.5f, 0.1f));
    ASSERT_AT(reached, 14, 0, 0.1, 1e-5);
    cr_assert_not(is_blocked(0, -14, 0.5f, -0.1f));
    ASSERT_AT(reached, 0.5, 0, -14, 1e-5);
    cr_assert(is_blocked(14, 14, 0.2f, 0.2f));
    ASSERT_AT(reached, 14, 0, 14, 1e-5);
}

Test(courtyard, so_does_a_pillar) {
    cr_assert(is_blocked(-7.5f, 5.5f, 0, 0.5f));
    ASSERT_AT(reached, -7.5, 0, 5.8, 1e-5);
    cr_assert_not(is_blocked(9.1f, -8.2f, 0, 0.5f));
    cr_assert_gt(reached.x, 9.1f);
    cr_assert_gt(reached.z, -7.8f);
    cr_assert(courtyard_has_room(reached, 1));
}

Test(courtyard, a_body_that_starts_in_stone_can_only_come_out) {
    cr_assert(is_blocked(14.5f, 0, 0.2f, 0));
    ASSERT_AT(reached, 14.5, 0, 0, 0);
    cr_assert_not(is_blocked(14.5f, 0, -0.2f, 0));
    ASSERT_AT(reached, 14.3, 0, 0, 1e-5);
    cr_assert(is_blocked(7.5f, 6.5f, 0, 0.2f));
    ASSERT_AT(reached, 7.5, 0, 6.5, 1e-5);
}

Test(courtyard, clearance_is_the_share_of_a_line_before_stone) {
    ASSERT_NEAR(courtyard_clearance((feint_vec3){0, 1, 0}, (feint_vec3){0, 1, -20}, 1), 0.7, 1e-6);
    ASSERT_NEAR(courtyard_clearance((feint_vec3){0, 1, 7.5f}, (feint_vec3){10, 1, 7.5f}, 0), 0.68, 1e-5);
    ASSERT_NEAR(courtyard_clearance((feint_vec3){-14, 1, 0}, (feint_vec3){14, 1, 0}, 0), 1, 0);
}
