#include "options.h"

#include "cli/parse.h"

#include <inttypes.h>
#include <popt.h>
#include <stdlib.h>

enum {
    OPTION_BOTS = 1,
    OPTION_SEED,
};

static bool read_whole(poptContext parser, const char *option, uint64_t least, uint64_t most,
                       uint64_t *number) {
    char *text = poptGetOptArg(parser);
    bool is_read = parse_whole(text, least, most, number);
    if (!is_read) {
        (void)fprintf(stderr,
                      "mimic-hunt: --%s: `%s` is not a whole number from %" PRIu64 " to %" PRIu64 "\n",
                      option, text, least, most);
    }
    free(text);
    return is_read;
}

static bool read_all(poptContext parser, hunt_settings *settings) {
    uint64_t bots = HUNT_MOST_HUNTERS;
    uint64_t seed = 0;
    int option = 0;
    while ((option = poptGetNextOpt(parser)) > 0) {
        if (option == OPTION_BOTS ? !read_whole(parser, "bots", 1, HUNT_MOST_HUNTERS, &bots)
                                  : !read_whole(parser, "seed", 0, INT64_MAX, &seed)) {
            return false;
        }
    }
    if (option < -1 || poptPeekArg(parser)) {
        (void)fprintf(stderr, "mimic-hunt: %s: %s\n",
                      option < -1 ? poptBadOption(parser, 0) : poptPeekArg(parser),
                      poptStrerror(option < -1 ? option : POPT_ERROR_BADOPT));
        return false;
    }
    *settings = hunt_defaults((uint32_t)bots);
    settings->seed = seed;
    return true;
}

bool options_read(options *self, int count, const char **arguments) {
    int json = 0;
    const struct poptOption table[] = {
        {"bots", 0, POPT_ARG_STRING, NULL, OPTION_BOTS, "how many bots hunt (4)", "N"},
        {"seed", 0, POPT_ARG_STRING, NULL, OPTION_SEED, "the seed of every random choice (0)", "N"},
        {"headless", 0, POPT_ARG_NONE, NULL, 0, "print the hunt, with no window; there is no other way yet",
         NULL},
        {"json", 0, POPT_ARG_NONE, &json, 0, "print JSON, of which the last line is a summary", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext parser = poptGetContext(NULL, count, arguments, table, 0);
    bool is_sound = read_all(parser, &self->settings);
    poptFreeContext(parser);
    self->as_json = json;
    return is_sound;
}
