#include "parse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool parse_time(const char *text, double frame_rate, double *seconds) {
    char *unit = NULL;
    double number = strtod(text, &unit);
    double per_second = 0;
    if (strcmp(unit, "") == 0 || strcmp(unit, "s") == 0) {
        per_second = 1;
    } else if (strcmp(unit, "ms") == 0) {
        per_second = 1000;
    } else if (strcmp(unit, "f") == 0) {
        per_second = frame_rate;
    }
    // strtod also reads hexadecimal, where `f` is a digit.
    if (unit == text || strpbrk(text, "xX") || per_second <= 0 || number < 0 || !isfinite(number)) {
        return false;
    }
    *seconds = number / per_second;
    return true;
}
