#ifndef FEINT_BASE_TIME_H
#define FEINT_BASE_TIME_H

#include "feint/base.h"

/// About a century. Clocks and durations stay within it, so that sums of a few cannot overflow.
#define TIME_LIMIT (INT64_C(1) << 61)
#define TIME_NEVER (3 * TIME_LIMIT)

/// The nearest time to a count of time units.
static inline feint_time time_round(double units) {
    if (units >= 0) {
        return units < (double)TIME_LIMIT ? (feint_time)(units + 0.5) : TIME_LIMIT;
    }
    if (units < 0) {
        return units > -(double)TIME_LIMIT ? (feint_time)(units - 0.5) : -TIME_LIMIT;
    }
    return 0;
}

static inline feint_time time_from_seconds(double seconds) {
    return time_round(seconds * (double)FEINT_SECOND);
}

static inline double time_to_seconds(feint_time time) {
    return (double)time / (double)FEINT_SECOND;
}

static inline feint_time time_min(feint_time a, feint_time b) {
    return a < b ? a : b;
}

static inline feint_time time_max(feint_time a, feint_time b) {
    return a > b ? a : b;
}

static inline feint_time time_clamp(feint_time time, feint_time lowest, feint_time highest) {
    return time_min(time_max(time, lowest), highest);
}

#endif
