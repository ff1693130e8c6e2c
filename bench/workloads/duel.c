/// Whole games of Lion Dancer, played by the best bot with no window. A step is a minute of play, and the
/// baseline is the time that its ticks would take at `size` times real time.
#include "feint/author.h"
#include "stage/duel/bot.h"
#include "stage/duel/rush.h"
#include "workloads/workloads.h"

#include <stdio.h>

enum {
    BOSS_COUNT = 3,
    STEP_TICKS = 60 * DUEL_TICK_RATE
};

typedef struct arcade {
    feint_pack *bosses[BOSS_COUNT];
    duel_rush *rush;
    duel_bot *bot;
    uint32_t games;
} arcade;

static void play_minute(void *state) {
    arcade *self = state;
    for (int tick = 0; tick < STEP_TICKS; tick++) {
        if (!self->rush || duel_rush_summary(self->rush).is_over) {
            duel_rush_destroy(self->rush);
            require(duel_rush_create((const feint_pack *const *)self->bosses, BOSS_COUNT, ++self->games,
                                     &self->rush, NULL),
                    "starting a rush");
        }
        require(duel_rush_step(self->rush, duel_bot_command(self->bot, duel_rush_duel(self->rush))),
                "stepping");
    }
}

result run_duel(const bench_settings *settings, uint32_t size) {
    static const char *const paths[BOSS_COUNT] = {BOSS_FOLDER "/yearling.yaml", BOSS_FOLDER "/crane.yaml",
                                                  BOSS_FOLDER "/toad.yaml"};
    arcade self = {.bot = duel_bot_create(DUEL_EXPERT, 1)};
    require(self.bot ? FEINT_OK : FEINT_ERROR_MEMORY, "making a bot");
    for (int i = 0; i < BOSS_COUNT; i++) {
        require(feint_pack_open(paths[i], &settings->pack_options, &self.bosses[i], NULL), paths[i]);
    }
    double tick_ns = 1e9 / DUEL_TICK_RATE;
    result measured = race((runner){play_minute, &self}, (runner){0}, STEP_TICKS);
    measured.baseline = tick_ns / size;
    (void)snprintf(measured.detail, sizeof measured.detail, "%.0f times real time, over %u games",
                   tick_ns / measured.value, self.games);
    duel_rush_destroy(self.rush);
    duel_bot_destroy(self.bot);
    for (int i = 0; i < BOSS_COUNT; i++) {
        feint_pack_destroy(self.bosses[i]);
    }
    return measured;
}
