#include "options.h"

#include "cli/parse.h"

#include <inttypes.h>
#include <popt.h>
#include <stdlib.h>
#include <sys/random.h>

enum {
    OPTION_BOTS = 1,
    OPTION_SEED,
    OPTION_SECONDS,
};

/// Marks what the command line has not given.
#define UNSET UINT64_MAX

typedef struct numbers {
    uint64_t bots, seed, seconds;
} numbers;

static bool read_whole(const char *option, const char *text, uint64_t least, uint64_t most,
                       uint64_t *number) {
    bool is_read = parse_whole(text, least, most, number);
    if (!is_read) {
        (void)fprintf(stderr,
                      "mimic-hunt: --%s: `%s` is not a whole number from %" PRIu64 " to %" PRIu64 "\n",
                      option, text, least, most);
    }
    return is_read;
}

static bool read_value(options *self, numbers *given, int option, const char *text) {
    switch (option) {
    case OPTION_BOTS:
        return read_whole("bots", text, 1, HUNT_MOST_HUNTERS, &given->bots);
    case OPTION_SEED:
        return read_whole("seed", text, 0, INT64_MAX, &given->seed);
    case OPTION_SECONDS:
        return read_whole("seconds", text, 1, 3600, &given->seconds);
    default:
        return coop_options_read(&self->coop, option, text);
    }
}

static void settle(options *self, numbers given) {
    self->settings = hunt_defaults((uint32_t)given.bots);
    self->settings.seconds = given.seconds == UNSET ? self->settings.seconds : (uint32_t)given.seconds;
    // A guest who knew the seed would know where every mimic sleeps.
    uint64_t secret = 0;
    if (self->coop.hosts) {
        (void)getentropy(&secret, sizeof secret);
    }
    self->settings.seed = given.seed == UNSET ? secret >> 1 : given.seed;
}

static bool read_all(options *self, poptContext parser) {
    numbers given = {HUNT_MOST_HUNTERS, UNSET, UNSET};
    int option = 0;
    while ((option = poptGetNextOpt(parser)) > 0) {
        char *text = poptGetOptArg(parser);
        bool is_read = read_value(self, &given, option, text);
        free(text);
        if (!is_read) {
            return false;
        }
    }
    if (option < -1 || poptPeekArg(parser)) {
        (void)fprintf(stderr, "mimic-hunt: %s: %s\n",
                      option < -1 ? poptBadOption(parser, 0) : poptPeekArg(parser),
                      poptStrerror(option < -1 ? option : POPT_ERROR_BADOPT));
        return false;
    }
    settle(self, given);
    return coop_options_agree(&self->coop);
}

bool options_read(options *self, int count, const char **arguments) {
    *self = (options){0};
    int headless = 0;
    int json = 0;
    const struct poptOption table[] = {
        {"bots", 0, POPT_ARG_STRING, NULL, OPTION_BOTS, "how many bots hunt (4)", "N"},
        {"seed", 0, POPT_ARG_STRING, NULL, OPTION_SEED, "the seed of every random choice", "N"},
        {"seconds", 0, POPT_ARG_STRING, NULL, OPTION_SECONDS, "the time on the clock (240 for four)", "N"},
        {"headless", 0, POPT_ARG_NONE, &headless, 0, "print a bot's hunt, with no window", NULL},
        {"json", 0, POPT_ARG_NONE, &json, 0, "print JSON, of which the last line is a summary", NULL},
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, coop_option_table, 0, "With others:", NULL},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext parser = poptGetContext(NULL, count, arguments, table, 0);
    bool is_sound = read_all(self, parser);
    poptFreeContext(parser);
    self->is_headless = headless || self->coop.is_dedicated;
    self->as_json = json;
    return is_sound;
}
