#ifndef MIMIC_HUNT_OPTIONS_H
#define MIMIC_HUNT_OPTIONS_H

#include "stage/hunt/hunt.h"

typedef struct options {
    hunt_settings settings;
    bool as_json;
} options;

/// Returns false, having said why, for a bad command line.
bool options_read(options *self, int count, const char **arguments);

#endif
