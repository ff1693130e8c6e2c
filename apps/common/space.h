/// Places, headings and easing.
#ifndef GAMES_SPACE_H
#define GAMES_SPACE_H

#include "feint/base.h"

#include <math.h>

#define DEGREE 0.017453293F

static inline feint_vec3 along(feint_vec3 from, feint_vec3 way, float times) {
    return (feint_vec3){from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}

static inline feint_vec3 way_between(feint_vec3 from, feint_vec3 to) {
    return along(to, from, -1);
}

static inline feint_vec3 between(feint_vec3 from, feint_vec3 to, float fraction) {
    return along(from, way_between(from, to), fraction);
}

static inline feint_vec3 at_height(feint_vec3 place, float height) {
    return (feint_vec3){place.x, height, place.z};
}

static inline feint_vec3 raised(feint_vec3 place, float by) {
    return at_height(place, place.y + by);
}

static inline float dot(feint_vec3 a, feint_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline float distance_between(feint_vec3 a, feint_vec3 b) {
    feint_vec3 way = way_between(a, b);
    return sqrtf(dot(way, way));
}

static inline float level_distance(feint_vec3 a, feint_vec3 b) {
    return hypotf(a.x - b.x, a.z - b.z);
}

static inline feint_vec3 way_of(float heading, float elevation) {
    float level = cosf(elevation * DEGREE);
    return (feint_vec3){sinf(heading * DEGREE) * level, sinf(elevation * DEGREE),
                        cosf(heading * DEGREE) * level};
}

static inline float heading_of(feint_vec3 way) {
    return atan2f(way.x, way.z) / DEGREE;
}

static inline float elevation_of(feint_vec3 way) {
    return atan2f(way.y, hypotf(way.x, way.z)) / DEGREE;
}

/// The point at a heading and a distance from another, on its level.
static inline feint_vec3 around(feint_vec3 centre, float heading, float distance) {
    return along(centre, way_of(heading, 0), distance);
}

/// The shorter way round.
static inline float turn_between(float from, float to) {
    return remainderf(to - from, 360);
}

static inline float clamped(float value, float least, float most) {
    return fminf(fmaxf(value, least), most);
}

static inline float mixed(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

/// Rises smoothly from 0 to 1 as the value goes from one edge to the other, in either order.
static inline float ramp(float value, float from, float to) {
    float share = clamped((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/// The share of a gap to close in a frame, so that it closes alike at any frame rate.
static inline float easing(float rate, float seconds) {
    return 1 - expf(-rate * seconds);
}

#endif
