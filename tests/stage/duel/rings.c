#include "stage/bout.h"

/// It starts 13 m from the player.
#define RINGING DUMMY("[{ring: quake, speed: 10, reach: 20, damage: 10}, {wait: forever}]")

Test(rings, one_is_kept_for_drawing_while_it_spreads) {
    bout *b = bout_start(pack_of(RINGING), 1);
    bout_play(b, STAND, 30);
    cr_assert_eq(b->state->ring_count, 1);
    ASSERT_NEAR(b->state->rings->radius, 5, 1e-4);
    ASSERT_NEAR(b->state->rings->previous_radius, 5 - 10.0 / 60, 1e-4);
    bout_play(b, STAND, 100);
    cr_assert_eq(b->state->ring_count, 0);
    cr_assert_eq(b->state->player.health, 90);
}
