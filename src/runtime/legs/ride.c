// The body rides on the plane that best fits its footholds, through springs.
#include "host/body.h"
#include "legs/legs.h"

#define HEIGHT_STIFFNESS 14.0f ///< Radians a second.
#define SLOPE_STIFFNESS 12.0f
#define STEEPEST_SLOPE 1.2f
#define SAG 0.3f ///< Of a step's lift: how the body dips toward a leg that no longer bears it.
#define LEASH                                                                                                \
    0.5f ///< Of the legs' reach: how far it may ride from where the game has put it. It aims for half.

/// Least squares, leaning toward level so that feet in a row still give a plane. A foot in the air counts
/// where it will land, so the body starts up a stair as its foot does.
static ride fit_plane(legs self) {
    const walker *state = self.state;
    feint_vec3 points[FEINT_MAX_LEGS];
    feint_vec3 mean = {0, 0, 0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < self.rules->count; i++) {
        const foot *each = &state->feet[i];
        if (each->has_ground) {
            points[count] = vec3_subtract(each->held.point, state->position);
            points[count].y -= foot_is_down(each) ? 0 : SAG * each->lift;
            mean = vec3_add(mean, points[count++]);
        }
    }
    if (count == 0) {
        return (ride){.height = state->position.y};
    }
    mean = vec3_scale(mean, 1 / (float)count);
    float reach = legs_reach(self.rules);
    feint_vec3 by_x = {0.05f * reach * reach, 0, 0};
    feint_vec3 by_z = {0, 0, by_x.x};
    for (uint32_t i = 0; i < count; i++) {
        feint_vec3 offset = vec3_subtract(points[i], mean);
        by_x = vec3_add(by_x, vec3_scale(offset, offset.x));
        by_z = vec3_add(by_z, vec3_scale(offset, offset.z));
    }
    feint_vec3 normal = vec3_cross(by_z, by_x);
    float run = fmaxf(normal.y, vec3_length((feint_vec3){normal.x, 0, normal.z}) / STEEPEST_SLOPE);
    feint_vec3 slope = run > 0 ? (feint_vec3){-normal.x / run, 0, -normal.z / run} : (feint_vec3){0, 0, 0};
    return (ride){state->position.y + mean.y - vec3_dot(slope, mean), slope.x, slope.z, 0};
}

/// Critically damped, and stable over any time.
static void spring(float *value, float *rate, float wanted, float stiffness, float seconds) {
    float damping = 1 + stiffness * seconds;
    *rate = settle((*rate + stiffness * stiffness * seconds * (wanted - *value)) / (damping * damping));
    *value += *rate * seconds;
}

void ride_follow(legs self, float seconds) {
    walker *state = self.state;
    ride *now = &state->after;
    ride wanted = fit_plane(self);
    float leash = LEASH * legs_reach(self.rules);
    wanted.height = clamp(wanted.height, state->position.y - leash / 2, state->position.y + leash / 2);
    spring(&now->height, &state->height_rate, wanted.height, HEIGHT_STIFFNESS, seconds);
    spring(&now->slope_x, &state->slope_x_rate, wanted.slope_x, SLOPE_STIFFNESS, seconds);
    spring(&now->slope_z, &state->slope_z_rate, wanted.slope_z, SLOPE_STIFFNESS, seconds);
    now->height = clamp(now->height, state->position.y - leash, state->position.y + leash);
}

// The legs come out first and then push the body up, which tilts about its hips.
feint_matrix ride_matrix(const feint_legs_definition *rules, ride sitting, feint_vec3 position,
                         direction facing) {
    float risen = ease((sitting.out - 0.35f) / 0.65f);
    if (risen == 0) {
        return body_matrix(position, facing);
    }
    feint_vec3 slope = {sitting.slope_x, 0, sitting.slope_z};
    float steepness = vec3_length(slope);
    direction steepest = angle_direction(rules->tilt);
    float limit = (float)(steepest.x / steepest.z);
    // The limit is neared smoothly, so that the body does not knock against it.
    float excess = limit > 0 ? steepness * steepness / (limit * limit) : 0;
    slope = vec3_scale(slope, limit > 0 ? risen / sqrtf(sqrtf(1 + excess * excess)) : 0);

    feint_vec3 half = vec3_unit((feint_vec3){-slope.x, 1 + sqrtf(1 + vec3_dot(slope, slope)), -slope.z});
    feint_matrix tilt = matrix_from_rotation((feint_quat){half.z, 0, -half.x, half.y});
    float hips = legs_hip_height(rules) - rules->rise;
    tilt.m[0][3] = position.x;
    tilt.m[1][3] = position.y + hips + (sitting.height - position.y + rules->rise) * risen;
    tilt.m[2][3] = position.z;
    feint_matrix upright = body_matrix((feint_vec3){0, -hips, 0}, facing);
    return matrix_multiply(&tilt, &upright);
}

feint_matrix ride_over_body(legs self) {
    const walker *state = self.state;
    direction facing = angle_direction(state->heading);
    ride sitting = {state->after.height - state->position.y,
                    state->after.slope_x * (float)facing.z - state->after.slope_z * (float)facing.x,
                    state->after.slope_x * (float)facing.x + state->after.slope_z * (float)facing.z,
                    state->after.out};
    return ride_matrix(self.rules, sitting, (feint_vec3){0, 0, 0}, (direction){0, 1});
}
