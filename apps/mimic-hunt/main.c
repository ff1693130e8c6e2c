#include "report.h"
#include "stage/hunt/bot.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>

/// The house is in `share`, beside the folder that holds the program.
static feint_status load_house(house **home, feint_error *error) {
    char *program = realpath("/proc/self/exe", NULL);
    char folder[4096];
    (void)snprintf(folder, sizeof folder, "%s/../share/mimic-hunt", dirname(program));
    free(program);
    return house_load(folder, home, error);
}

static feint_status play(const options *chosen, const house *home, hunt *match) {
    hunt_bot bots[HUNT_MOST_HUNTERS];
    for (uint32_t i = 0; i < chosen->settings.hunter_count; i++) {
        bots[i] = hunt_bot_start(chosen->settings.seed, i);
    }
    report_start(chosen, home, match);
    while (hunt_get_state(match)->winner == HUNT_UNDECIDED) {
        hunt_command commands[HUNT_MOST_HUNTERS];
        for (uint32_t i = 0; i < chosen->settings.hunter_count; i++) {
            hunt_view view = hunt_look(match, i);
            commands[i] = hunt_bot_command(&bots[i], home, &view);
        }
        feint_status status = hunt_step(match, commands);
        if (status != FEINT_OK) {
            return status;
        }
        report_step(chosen, home, match);
    }
    report_summary(chosen, match);
    return FEINT_OK;
}

int main(int count, const char **arguments) {
    options chosen;
    if (!options_read(&chosen, count, arguments)) {
        return 2;
    }
    house *home = NULL;
    hunt *match = NULL;
    feint_error error = {FEINT_OK, ""};
    feint_status status = load_house(&home, &error);
    status = status == FEINT_OK ? hunt_create(home, &chosen.settings, &match, &error) : status;
    status = status == FEINT_OK ? play(&chosen, home, match) : status;
    if (status != FEINT_OK) {
        (void)fprintf(stderr, "mimic-hunt: %s\n", *error.message ? error.message : feint_status_text(status));
    }
    hunt_destroy(match);
    house_destroy(home);
    return status != FEINT_OK;
}
