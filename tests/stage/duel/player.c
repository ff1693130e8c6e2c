#include "feint/model.h"
#include "stage/bout.h"

#include <string.h>

/// From 2 s on, the whole courtyard is struck for one tick in every `period`.
#define SMITING(period)                                                                                      \
    "clips: {blow: {length: 0.01s}}\n" DUMMY("[{wait: 2s}, {times: forever, sequence: [{play: blow, hit: "   \
                                             "{radius: 50, damage: 30}}, {wait: " period "}]}]")

Test(player, runs_at_its_speed_however_hard_the_stick_is_pushed) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_play(b, RUN_TO(30, 40), 20);
    const duel_player *player = &b->state->player;
    cr_assert_eq(player->action, DUEL_RUN);
    ASSERT_AT(player->velocity, 3.9, 0, 5.2, 1e-4);
    ASSERT_AT(player->facing, 0.6, 0, 0.8, 1e-4);
    ASSERT_NEAR(player->position.x - player->previous.x, 3.9 / 60, 1e-5);
    bout_play(b, RUN_TO(NAN, INFINITY), 20);
    cr_assert_eq(player->action, DUEL_IDLE);
    ASSERT_AT(player->velocity, 0, 0, 0, 0);
}

Test(player, actions_last_as_long_as_their_takes) {
    feint_model **model = keep(sizeof(feint_model *));
    cr_assert_eq(feint_model_load(PROJECT_FOLDER "/assets/models/lion_dancer.glb", model, NULL), FEINT_OK);
    bout *b = bout_start(pack_of(SMITING("100s")), 1);
    uint32_t lasted[DUEL_ACTION_COUNT] = {0};
    const duel_button presses[] = {0, 0, DUEL_JUMP_BUTTON, DUEL_DODGE_BUTTON, DUEL_THROW_BUTTON};
    for (uint32_t tick = 0; tick < 700; tick++) {
        // Three presses make the combo, and the last of them lets it finish.
        bool attacks = tick == 500 || tick == 529 || tick == 558;
        duel_button button = tick % 100 == 0 && tick < 500 ? presses[tick / 100] : DUEL_NO_BUTTON;
        bout_play(b, (duel_command){.button = attacks ? DUEL_ATTACK_BUTTON : button}, 1);
        lasted[b->state->player.action]++;
    }
    for (duel_action action = DUEL_JUMP; action <= DUEL_HURT; action++) {
        const feint_take *take = (*model)->takes;
        while (strcmp(take->name, duel_action_name(action)) != 0) {
            cr_assert_lt(++take, (*model)->takes + (*model)->take_count);
        }
        ASSERT_NEAR(lasted[action], take->length * 60, 1.01);
    }
}

Test(player, a_swing_lands_once_and_not_before_its_strike) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_play(b, PRESS(ATTACK), 30);
    cr_assert_eq(b->news[DUEL_PLAYER_SWUNG], 1);
    cr_assert_eq(b->news[DUEL_BOSS_HIT], 0);
    bout_approach(b);
    bout_play(b, PRESS(ATTACK), 10);
    cr_assert_eq(b->state->boss.health, 600);
    bout_play(b, STAND, 1);
    cr_assert_eq(b->state->boss.health, 590);
    bout_play(b, STAND, 30);
    cr_assert_eq(b->state->boss.health, 590);
}

Test(player, early_presses_are_buffered_into_a_combo) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_approach(b);
    bout_play(b, PRESS(ATTACK), 12);
    bout_play(b, PRESS(ATTACK), 26);
    cr_assert_eq(b->state->player.action, DUEL_ATTACK_2);
    bout_play(b, PRESS(ATTACK), 60);
    cr_assert_eq(b->state->boss.health, 555);
}

Test(player, a_press_that_is_too_early_is_forgotten) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_play(b, PRESS(JUMP), 5);
    bout_play(b, PRESS(DODGE), 80);
    cr_assert_eq(b->news[DUEL_PLAYER_ACTED], 2, "a jump and a landing");
}

Test(player, a_dodge_cuts_short_an_attack_only_after_its_strike) {
    bout *b = bout_start(pack_of(STATUE), 1);
    bout_play(b, PRESS(ATTACK), 5);
    bout_play(b, PRESS(DODGE), 11);
    cr_assert_eq(b->state->player.action, DUEL_ATTACK_1);
    bout_play(b, STAND, 1);
    cr_assert_eq(b->state->player.action, DUEL_DODGE);
}

static float health_after_dodge_at(uint32_t tick) {
    bout *b = bout_start(pack_of(SMITING("100s")), 1);
    bout_play(b, STAND, tick);
    bout_play(b, PRESS(DODGE), 60);
    cr_assert_eq(b->news[DUEL_PLAYER_EVADED] + b->news[DUEL_PLAYER_HIT], 1);
    return b->state->player.health;
}

Test(player, a_dodge_is_safe_for_a_third_of_a_second) {
    cr_assert_eq(health_after_dodge_at(100), 70);
    cr_assert_eq(health_after_dodge_at(101), 100);
    cr_assert_eq(health_after_dodge_at(120), 100);
    cr_assert_eq(health_after_dodge_at(121), 70);
}

Test(player, is_safe_for_a_second_after_a_blow_and_dies_at_zero) {
    bout *b = bout_start(pack_of(SMITING("0.09s")), 1);
    bout_play(b, STAND, 180);
    cr_assert_eq(b->state->player.health, 70);
    cr_assert_gt(b->state->player.position.z, 10, "it is knocked back");
    bout_play(b, STAND, 200);
    cr_assert_eq(b->state->player.health, 0);
    cr_assert_eq(b->state->player.action, DUEL_DEATH);
    cr_assert_eq(b->state->winner, DUEL_BOSS_WON);
    cr_assert_eq(b->news[DUEL_PLAYER_HIT], 4);
    cr_assert_eq(b->news[DUEL_DECIDED], 1);
}
