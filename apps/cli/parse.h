/// Reads the values that options take.
#ifndef FEINT_CLI_PARSE_H
#define FEINT_CLI_PARSE_H

#include <stdbool.h>

/// Reads a finite time of zero or more: `1.5`, `1.5s`, `1500ms` or `45f`.
/// @param frame_rate  0 where there is none, and then frames are refused.
bool parse_time(const char *text, double frame_rate, double *seconds);

#endif
