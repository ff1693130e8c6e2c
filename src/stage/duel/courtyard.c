#include "stage/duel/courtyard.h"

#include "stage/floor.h"

/// A touch within 45 degrees of square on is head on, so any run into a corner is.
#define HEAD_ON_COSINE 0.7f

static feint_vec3 nearest_pillar(feint_vec3 position) {
    return (feint_vec3){copysignf(COURTYARD_PILLAR, position.x), position.y,
                        copysignf(COURTYARD_PILLAR, position.z)};
}

/// Returns how fast it was going into the wall that stopped it, or 0.
static float stop_at_walls(float from, float *to, float limit) {
    float wanted = *to;
    *to = within(wanted, from < -limit ? from : -limit, from > limit ? from : limit);
    return *to == wanted ? 0 : fabsf(wanted - from);
}

static float slide_round_pillar(feint_vec3 from, feint_vec3 *to, float radius) {
    feint_vec3 way = floor_between(from, *to);
    feint_vec3 pillar = nearest_pillar(*to);
    float touch = floor_meeting(from, way, pillar, radius + COURTYARD_PILLAR_RADIUS);
    if (touch >= 1) {
        return 0;
    }
    feint_vec3 inward = floor_unit(floor_between(floor_along(from, way, touch), pillar), way);
    float closing = floor_dot(way, inward);
    *to = floor_along(*to, inward, -closing * (1 - touch));
    return closing;
}

bool courtyard_move(feint_vec3 from, feint_vec3 *to, float radius) {
    float head_on = HEAD_ON_COSINE * floor_distance(from, *to);
    float into_pillar = slide_round_pillar(from, to, radius);
    float across = stop_at_walls(from.x, &to->x, COURTYARD_WALL - radius);
    float along = stop_at_walls(from.z, &to->z, COURTYARD_WALL - radius);
    return into_pillar > head_on || across > head_on || along > head_on;
}

bool courtyard_has_room(feint_vec3 position, float radius) {
    return fabsf(position.x) <= COURTYARD_WALL - radius && fabsf(position.z) <= COURTYARD_WALL - radius &&
           floor_distance(position, nearest_pillar(position)) >= radius + COURTYARD_PILLAR_RADIUS;
}

static float clearance_of_walls(float from, float to, float limit) {
    return fabsf(to) > limit && (to - from) * to > 0 ? (copysignf(limit, to) - from) / (to - from) : 1;
}

float courtyard_clearance(feint_vec3 from, feint_vec3 to, float radius) {
    float clear = within(clearance_of_walls(from.x, to.x, COURTYARD_WALL - radius), 0, 1);
    clear = within(clearance_of_walls(from.z, to.z, COURTYARD_WALL - radius), 0, clear);
    for (int corner = 0; corner < 4; corner++) {
        feint_vec3 pillar = nearest_pillar((feint_vec3){corner & 1 ? 1 : -1, 0, corner & 2 ? 1 : -1});
        float touch = floor_meeting(from, floor_between(from, to), pillar, radius + COURTYARD_PILLAR_RADIUS);
        clear = within(touch, 0, clear);
    }
    return clear;
}
