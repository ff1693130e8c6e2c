#include "base/capsule.h"

#define TOUCHING 1e-4f

/// A sweep that only grazes would otherwise creep along for ever.
#define LEAST_ADVANCE (1.0f / 128)

/// How far along `line` the point nearest to `offset` lies, from 0 to 1.
static float along(feint_vec3 line, feint_vec3 offset) {
    float squared = vec3_dot(line, line);
    return squared > 0 ? clamp(vec3_dot(line, offset) / squared, 0, 1) : 0;
}

static feint_vec3 on_axis(const upright *target, feint_vec3 point) {
    float cap = target->radius < target->height / 2 ? target->radius : target->height / 2;
    return (feint_vec3){target->feet.x,
                        target->feet.y + clamp(point.y - target->feet.y, cap, target->height - cap),
                        target->feet.z};
}

/// From the nearest point of the target's axis to the nearest point of `moving`.
static segment shortest_line(segment moving, const upright *target) {
    feint_vec3 line = vec3_subtract(moving.to, moving.from);
    float from_above = along((feint_vec3){line.x, 0, line.z}, vec3_subtract(target->feet, moving.from));
    feint_vec3 axis = on_axis(target, vec3_mix(moving.from, moving.to, from_above));
    feint_vec3 nearest = vec3_mix(moving.from, moving.to, along(line, vec3_subtract(axis, moving.from)));
    return (segment){on_axis(target, nearest), nearest};
}

// No point closes faster than the faster end moves, so it is safe to advance by the gap at that speed.
bool capsule_sweep(segment before, segment after, float radius, const upright *target, contact *first) {
    float one = vec3_distance(before.from, after.from);
    float other = vec3_distance(before.to, after.to);
    float speed = one > other ? one : other;
    for (float fraction = 0;;) {
        segment moving = {vec3_mix(before.from, after.from, fraction),
                          vec3_mix(before.to, after.to, fraction)};
        segment line = shortest_line(moving, target);
        float distance = vec3_distance(line.from, line.to);
        float gap = distance - radius - target->radius;
        if (gap <= TOUCHING) {
            float to_surface = distance > target->radius ? target->radius / distance : 1;
            *first = (contact){fraction, vec3_mix(line.from, line.to, to_surface)};
            return true;
        }
        if (!(gap <= speed * (1 - fraction)) || fraction >= 1) {
            return false;
        }
        fraction = clamp(fraction + clamp(gap / speed, LEAST_ADVANCE, 1), 0, 1);
    }
}
