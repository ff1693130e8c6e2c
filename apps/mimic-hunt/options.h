#ifndef MIMIC_HUNT_OPTIONS_H
#define MIMIC_HUNT_OPTIONS_H

#include "coop_options.h"

typedef struct options {
    hunt_settings settings;
    coop_options coop;
    bool is_headless; ///< Also for a dedicated host.
    bool as_json;
} options;

/// Returns false, having said why, for a bad command line.
bool options_read(options *self, int count, const char **arguments);

#endif
