#include "headless.h"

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

int main(int count, const char **arguments) {
    options chosen;
    if (!options_read(&chosen, count, arguments)) {
        return 2;
    }
    house *home = NULL;
    feint_error error = {FEINT_OK, ""};
    feint_status status = load_house(&home, &error);
    status = status == FEINT_OK ? headless_play(&chosen, home, &error) : status;
    if (status != FEINT_OK) {
        (void)fprintf(stderr, "mimic-hunt: %s\n", *error.message ? error.message : feint_status_text(status));
    }
    house_destroy(home);
    return status != FEINT_OK;
}
