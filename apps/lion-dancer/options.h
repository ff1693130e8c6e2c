#ifndef LION_DANCER_OPTIONS_H
#define LION_DANCER_OPTIONS_H

#include "stage/duel/bot.h"

/// A bot then gets 0, and a person a new game each time.
#define ANY_SEED UINT64_MAX

typedef struct options {
    uint64_t seed;
    duel_skill skill;
    char **bosses;    ///< Paths that end in NULL; or NULL, for the game's own.
    char *screenshot; ///< NULL to play.
    double at;        ///< Seconds; negative for the title screen.
    uint32_t quality; ///< A view_quality, or FEINT_NONE for the settings'.
    int width, height;
    bool has_bot, is_headless, as_json, traces, inspects;
} options;

/// Says what is wrong if it returns false. Release the options either way.
bool options_read(options *self, int count, const char **arguments);
void options_release(options *self);

#endif
