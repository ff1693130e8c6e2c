/// Prints a hunt, as a story or as JSON.
#ifndef MIMIC_HUNT_REPORT_H
#define MIMIC_HUNT_REPORT_H

#include "options.h"

void report_start(const options *chosen, const house *home, const hunt *match);
void report_step(const options *chosen, const house *home, const hunt *match);
void report_summary(const options *chosen, const hunt *match);

#endif
