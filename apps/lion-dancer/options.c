#include "options.h"

#include "cli/parse.h"
#include "view/view.h"

#include <popt.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_SIDE 8192

/// The options whose values have to be made sense of.
enum {
    OPTION_SEED = 1,
    OPTION_SKILL,
    OPTION_SCREENSHOT,
    OPTION_AT,
    OPTION_QUALITY,
    OPTION_SIZE,
};

static bool refuse(const char *option, const char *text, const char *wanted) {
    (void)fprintf(stderr, "lion-dancer: --%s: `%s` is not %s\n", option, text, wanted);
    return false;
}

static bool read_skill(options *self, const char *text) {
    self->has_bot = true;
    for (self->skill = 0; self->skill < DUEL_SKILL_COUNT; self->skill++) {
        if (strcmp(text, duel_skill_name(self->skill)) == 0) {
            return true;
        }
    }
    return refuse("skill", text, "novice, regular or expert");
}

static bool read_size(options *self, const char *text) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    uint64_t height = 0;
    if (width < 1 || width > LONGEST_SIDE || *end != 'x' || !parse_whole(end + 1, 1, LONGEST_SIDE, &height)) {
        return refuse("size", text, "a size such as 1280x720, up to 8192 a side");
    }
    self->width = (int)width;
    self->height = (int)height;
    return true;
}

static bool read_value(options *self, int option, const char *text) {
    switch (option) {
    case OPTION_SEED:
        return parse_whole(text, 0, INT64_MAX, &self->seed) ||
               refuse("seed", text, "a whole number below 2^63");
    case OPTION_SKILL:
        return read_skill(self, text);
    case OPTION_SCREENSHOT:
        free(self->screenshot);
        self->screenshot = strdup(text);
        return self->screenshot;
    case OPTION_AT:
        return parse_time(text, 0, &self->at) || refuse("at", text, "a time such as 20s or 500ms");
    case OPTION_QUALITY:
        self->quality = strcmp(text, "low") == 0 ? VIEW_LOW : VIEW_HIGH;
        return self->quality == VIEW_LOW || strcmp(text, "high") == 0 ||
               refuse("quality", text, "low or high");
    default:
        return read_size(self, text);
    }
}

static bool read_all(options *self, poptContext parser) {
    int option = 0;
    while ((option = poptGetNextOpt(parser)) > 0) {
        char *text = poptGetOptArg(parser);
        bool is_read = read_value(self, option, text);
        free(text);
        if (!is_read) {
            return false;
        }
    }
    if (option < -1) {
        (void)fprintf(stderr, "lion-dancer: %s: %s\n", poptBadOption(parser, 0), poptStrerror(option));
    } else if (poptPeekArg(parser)) {
        (void)fprintf(stderr, "lion-dancer: `%s` is not an option; --boss names a creature file\n",
                      poptPeekArg(parser));
    } else if (self->at >= 0 && !self->screenshot) {
        (void)fputs("lion-dancer: --at needs --screenshot\n", stderr);
    } else {
        return true;
    }
    return false;
}

bool options_read(options *self, int count, const char **arguments) {
    *self = (options){.seed = ANY_SEED,
                      .skill = DUEL_EXPERT,
                      .at = -1,
                      .quality = FEINT_NONE,
                      .width = 1280,
                      .height = 720};
    int bot = 0;
    int headless = 0;
    int json = 0;
    int trace = 0;
    int inspect = 0;
    const struct poptOption table[] = {
        {"boss", 0, POPT_ARG_ARGV, &self->bosses, 0, "fight this creature file or pack; may be repeated",
         "FILE"},
        {"seed", 0, POPT_ARG_STRING, NULL, OPTION_SEED, "the seed of every random choice", "N"},
        {"bot", 0, POPT_ARG_NONE, &bot, 0, "let a bot play", NULL},
        {"skill", 0, POPT_ARG_STRING, NULL, OPTION_SKILL, "the bot's: novice, regular or expert (expert)",
         "SKILL"},
        {"headless", 0, POPT_ARG_NONE, &headless, 0, "print a bot's game, with no window", NULL},
        {"json", 0, POPT_ARG_NONE, &json, 0, "print JSON, of which the last line is a summary", NULL},
        {"trace", 0, POPT_ARG_NONE, &trace, 0, "also print each screen, move and action", NULL},
        {"screenshot", 0, POPT_ARG_STRING, NULL, OPTION_SCREENSHOT, "write a PNG of the title screen",
         "FILE"},
        {"at", 0, POPT_ARG_STRING, NULL, OPTION_AT, "or of a bot's game at this time", "TIME"},
        {"inspect", 0, POPT_ARG_NONE, &inspect, 0, "start with hit volumes shown, as F1 does", NULL},
        {"quality", 0, POPT_ARG_STRING, NULL, OPTION_QUALITY, "low or high, in place of the setting",
         "QUALITY"},
        {"size", 0, POPT_ARG_STRING, NULL, OPTION_SIZE, "of the window or screenshot (1280x720)", "WxH"},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext parser = poptGetContext(NULL, count, arguments, table, 0);
    bool is_sound = read_all(self, parser);
    poptFreeContext(parser);

    self->has_bot |= bot || headless || self->screenshot;
    self->is_headless = headless && !self->screenshot;
    self->as_json = json;
    self->traces = trace;
    self->inspects = inspect;
    return is_sound;
}

void options_release(options *self) {
    for (char **path = self->bosses; path && *path; path++) {
        free(*path);
    }
    free(self->bosses);
    free(self->screenshot);
}
