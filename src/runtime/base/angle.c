#include "base/angle.h"

#include <math.h>

#define DEGREES_PER_RADIAN 57.29577951308232
#define TANGENT_15 0.2679491924311227
#define TANGENT_30 0.5773502691896258

double angle_wrap(double degrees) {
    if (degrees > -180 && degrees <= 180) {
        return degrees;
    }
    if (!isfinite(degrees)) {
        return 0;
    }
    double turn = fmod(degrees, 360);
    if (turn > 180) {
        return turn - 360;
    }
    return turn <= -180 ? turn + 360 : turn;
}

direction angle_direction(double degrees) {
    double wrapped = angle_wrap(degrees);
    int quarter = (int)(wrapped * (1.0 / 90) + 4.5) - 4;
    double x = (wrapped - 90.0 * quarter) * RADIANS_PER_DEGREE;
    double xx = x * x;
    double x4 = xx * xx;
    // Taylor series, paired so that their terms are computed side by side.
    double sine = x * ((1 - xx * (1.0 / 6)) +
                       x4 * ((1.0 / 120 - xx * (1.0 / 5040)) + x4 * (1.0 / 362880 - xx * (1.0 / 39916800))));
    double cosine =
        (1 - xx * 0.5) + x4 * ((1.0 / 24 - xx * (1.0 / 720)) + x4 * (1.0 / 40320 - xx * (1.0 / 3628800)));
    switch ((quarter + 4) % 4) {
    case 0:
        return (direction){sine, cosine};
    case 1:
        return (direction){cosine, 0 - sine};
    case 2:
        return (direction){0 - sine, -cosine};
    default:
        return (direction){-cosine, sine};
    }
}

/// The angle whose tangent is `rise / run`, where 0 <= rise <= run.
static double shallow_angle(double rise, double run) {
    double base = 0;
    double t = 0;
    if (rise > run * TANGENT_15) {
        base = 30;
        t = (rise - run * TANGENT_30) / (run + rise * TANGENT_30);
    } else {
        t = rise / run;
    }
    double tt = t * t;
    double t4 = tt * tt;
    double series =
        (1 - tt * (1.0 / 3)) + t4 * ((1.0 / 5 - tt * (1.0 / 7)) +
                                     t4 * ((1.0 / 9 - tt * (1.0 / 11)) + t4 * (1.0 / 13 - tt * (1.0 / 15))));
    return base + t * series * DEGREES_PER_RADIAN;
}

double angle_of(double x, double z) {
    double across = fabs(x);
    double along = fabs(z);
    if (!(across + along > 0 && isfinite(across + along))) {
        return 0;
    }
    double angle = across <= along ? shallow_angle(across, along) : 90 - shallow_angle(along, across);
    if (z < 0) {
        angle = 180 - angle;
    }
    return x < 0 ? -angle : angle;
}
