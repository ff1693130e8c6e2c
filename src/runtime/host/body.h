/// Where a creature is, and what the game has told it about its surroundings.
#ifndef FEINT_HOST_BODY_H
#define FEINT_HOST_BODY_H

#include "base/angle.h"
#include "base/vector.h"
#include "feint/host.h"

/// Places are doubles, so that a long walk in small steps ends where a few large steps would.
typedef struct place {
    double x, y, z;
} place;

typedef struct body {
    place position;
    double heading;
    direction facing;
    feint_vec3 moved; ///< Over the last tick, as are the next three.
    float turned;
    float walked; ///< The metres of it that locomotion should show.
    uint32_t blocked;
} body;

/// The host's last answers about the target.
typedef struct awareness {
    feint_time path_due;
    float path;
    uint32_t visible;
} awareness;

static inline place place_from(feint_vec3 point) {
    return (place){point.x, point.y, point.z};
}

static inline feint_vec3 place_narrow(place point) {
    return (feint_vec3){(float)point.x, (float)point.y, (float)point.z};
}

/// Nowhere is infinitely far from everywhere. It stands for an actor that is not there.
#define NOWHERE ((place){INFINITY, INFINITY, INFINITY})

static inline bool place_exists(place point) {
    return isfinite(point.x + point.y + point.z);
}

/// Whether it is near enough to do sums with in floats.
static inline bool place_is_near(place point) {
    return fabs(point.x) + fabs(point.y) + fabs(point.z) < 1e12;
}

static inline double place_distance(place a, place b) {
    double x = a.x - b.x;
    double y = a.y - b.y;
    double z = a.z - b.z;
    double squared = x * x + y * y + z * z;
    return squared < INFINITY ? sqrt(squared) : INFINITY;
}

void body_place(body *self, feint_vec3 position, double heading);
void body_turn(body *self, double degrees);

/// Moves over the floor, along the world's axes.
static inline void body_shift(body *self, double x, double z) {
    self->position.x += x;
    self->position.z += z;
}

/// Moves in a space whose +Z points along `facing`.
static inline void body_step(body *self, direction facing, double aside, double ahead) {
    body_shift(self, aside * facing.z + ahead * facing.x, ahead * facing.z - aside * facing.x);
}

/// The turn that would face a place, from -180 to 180. Zero for nowhere.
static inline double body_bearing(const body *self, place point) {
    double x = point.x - self->position.x;
    double z = point.z - self->position.z;
    return angle_of(x * self->facing.z - z * self->facing.x, x * self->facing.x + z * self->facing.z);
}

/// Turns toward a place by up to `degrees`, and returns the turn that is still needed.
double body_steer(body *self, place point, double degrees);

/// From the space of a body that stands at `position` to the world.
feint_matrix body_matrix(feint_vec3 position, direction facing);

static inline feint_matrix body_space(const body *self) {
    return body_matrix(place_narrow(self->position), self->facing);
}

/// A path is worth asking for less often than a ray.
#define PATH_INTERVAL (FEINT_SECOND / 4)

/// Holding the flat floor's answer.
static inline feint_path_request path_request(feint_vec3 from, feint_vec3 to, float radius) {
    return (feint_path_request){.from = from, .to = to, .radius = radius, .length = vec3_distance(from, to)};
}

/// Infinite if there is no way, or if the answer makes no sense.
static inline float path_length(const feint_path_request *answered) {
    return answered->answer == FEINT_CLEAR && answered->length >= 0 ? answered->length : INFINITY;
}

#endif
