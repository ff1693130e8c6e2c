#include "base/time.h"

feint_time feint_time_from_seconds(double seconds) {
    return time_from_seconds(seconds);
}

double feint_time_to_seconds(feint_time time) {
    return time_to_seconds(time);
}
