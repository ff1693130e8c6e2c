#include "stage/bout.h"

#define SHOOTING(shot) DUMMY("[{shoot: dart, damage: 10, " shot "}, {wait: forever}]")

Test(projectiles, a_shot_flies_from_its_own_instant_and_hurts) {
    bout *b = bout_start(pack_of(DUMMY("[{wait: 0.105s}, {shoot: dart, damage: 10}, {wait: forever}]")), 1);
    bout_play(b, STAND, 30);
    cr_assert_eq(b->state->projectile_count, 1);
    cr_assert_str_eq(duel_projectile_name(b->fight, b->state->projectiles), "dart");
    ASSERT_NEAR(b->state->projectiles->position.z, -4 + 3.95, 1e-3);
    bout_play(b, STAND, 60);
    cr_assert_eq(b->state->player.health, 90);
    cr_assert_eq(b->state->projectile_count, 0);
}

Test(projectiles, no_shot_is_too_fast_to_hit) {
    const char *shooters[] = {SHOOTING("speed: 200"), SHOOTING("speed: 5000")};
    for (int i = 0; i < 2; i++) {
        bout *b = bout_start(pack_of(shooters[i]), 1);
        bout_play(b, STAND, 30);
        cr_assert_eq(b->state->player.health, 90, "%s", shooters[i]);
    }
}

Test(projectiles, a_dodge_passes_through_a_shot_which_bursts_on_the_wall) {
    bout *b = bout_start(pack_of(SHOOTING("speed: 10")), 1);
    bout_play(b, STAND, 60);
    bout_play(b, PRESS(DODGE), 30);
    cr_assert_eq(b->news[DUEL_PLAYER_EVADED], 1);
    cr_assert_eq(b->state->projectile_count, 1);
    bout_play(b, STAND, 30);
    cr_assert_eq(b->news[DUEL_PROJECTILE_BURST], 1);
    cr_assert_eq(b->state->player.health, 100);
}

Test(projectiles, the_oldest_make_way) {
    bout *b = bout_start(pack_of(SHOOTING("count: 200, arc: 360, speed: 0")), 1);
    bout_play(b, STAND, 60);
    cr_assert_eq(b->state->projectile_count, DUEL_MOST_PROJECTILES);
    bout_play(b, STAND, 480);
    cr_assert_eq(b->state->projectile_count, 0);
}

Test(projectiles, a_firecracker_is_seen_coming_and_hurts) {
    bout *b = bout_start(
        pack_of(DUMMY("[{wait: forever, until: incoming.impact < 0.3}, {emit: duck}, {wait: forever}]")), 1);
    bout_play(b, PRESS(THROW), 12);
    cr_assert_eq(b->state->projectile_count, 0);
    bout_play(b, STAND, 1);
    cr_assert_str_eq(duel_projectile_name(b->fight, b->state->projectiles), "firecracker");
    bout_play(b, STAND, 45);
    cr_assert_eq(bout_count(b, FEINT_EVENT_EMIT, "duck"), 1);
    cr_assert_eq(b->state->boss.health, 600);
    bout_play(b, PRESS(THROW), 60);
    cr_assert_eq(b->state->boss.health, 585);
    cr_assert_eq(b->news[DUEL_PLAYER_THREW], 1, "the next is not ready for 3 s");
}
