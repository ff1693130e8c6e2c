#include "stage/bout.h"
#include "stage/floor.h"

/// The Yearling's art on a boss that does nothing but this.
static const feint_pack *long_beast(const char *tree) {
    return pack_of(text("extends: " PROJECT_FOLDER "/assets/bosses/yearling.clips.yaml\n"
                        "body: {radius: 1.1, height: 2.4}\nvars: {health: 600}\ntree: %s",
                        tree));
}

Test(body, the_player_stops_at_the_boss) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_approach(b);
    ASSERT_AT(b->state->player.position, 0, 0, -3.5, 1e-4);
}

Test(body, a_long_beast_is_solid_and_can_be_hit_as_far_as_its_nose) {
    bout *b = bout_start(long_beast("{wait: forever}"), 1);
    while (b->state->player.position.z > -0.8f) {
        bout_play(b, RUN_TO(0, -0.2f), 1);
    }
    // From here the swing falls 0.8 m short of the body's own capsule.
    bout_play(b, PRESS(ATTACK), 30);
    cr_assert_eq(b->news[DUEL_BOSS_HIT], 1);
    bout_approach(b);
    cr_assert_gt(b->state->player.position.z, -5 + 2.2f);
}

Test(body, a_long_beast_is_blocked_when_its_head_meets_the_wall) {
    bout *b = bout_start(
        long_beast("[{play: gallop, times: forever, until: blocked}, {emit: bump}, {wait: forever}]"), 1);
    bout_play(b, RUN_TO(1, 0), 180);
    cr_assert_eq(bout_count(b, FEINT_EVENT_EMIT, "bump"), 1);
    ASSERT_NEAR(b->state->boss.position.z, 13.2, 0.15);
}

Test(body, a_player_pinned_to_a_wall_is_squeezed_out) {
    bout *b = bout_start(pack_of("clips: {run: {length: 1s}}\n" DUMMY("{play: run, drive: 10}")), 1);
    for (int tick = 0; tick < 240; tick++) {
        bout_play(b, RUN_TO(0, 1), 1);
        REQUIRE(floor_distance(b->state->player.position, b->state->boss.position) > 1.499f,
                "inside the boss");
        REQUIRE(courtyard_has_room(b->state->player.position, 0.499f), "inside the wall");
    }
    ASSERT_AT(b->state->boss.position, 0, 0, 14, 1e-4);
}

Test(body, a_pillar_hides_the_player) {
    bout *b = bout_start(
        pack_of(DUMMY("[{wait: forever, until: not target.visible}, {emit: lost}, {wait: forever}]")), 1);
    bout_play(b, RUN_TO(1, 0), 60);
    cr_assert_eq(bout_count(b, FEINT_EVENT_EMIT, "lost"), 0);
    bout_play(b, RUN_TO(1, 0), 40);
    cr_assert_eq(bout_count(b, FEINT_EVENT_EMIT, "lost"), 1);
}
