// Which feet step, when and to where. There is no cycle: each foot answers to its own strain.
#include "legs/legs.h"

#define STILL_PACE 0.02f ///< Of the legs' reach, a second.
#define SCATTER 2        ///< Of `variety` times the stride: how far a hurrying foot may miss its ideal.
#define WIDEST_TURN 48   ///< Degrees by which a foothold may lead a turning body.
#define TIDY_STRAIN 0.4f ///< A body at rest tidies feet that are this far out.

/// How much of its reach a leg uses as it wants to step, cannot wait for its neighbours, and cannot wait at
/// all.
#define STRETCHED 0.9f
#define STRAINED 0.96f
#define BREAKING 0.995f

#define LAND_NOW 4

/// Where the body will be.
typedef struct forecast {
    feint_vec3 position;
    direction facing;
} forecast;

/// How fast the ideals move over the ground. A turn counts for less, since it barely stretches a leg.
static float pace_of(legs self) {
    const walker *state = self.state;
    feint_vec3 velocity = state->velocity;
    velocity.y = state->after.slope_x * velocity.x + state->after.slope_z * velocity.z;
    return vec3_length(velocity) +
           0.5f * fabsf(state->spin) * (float)RADIANS_PER_DEGREE * self.rules->legs->distance;
}

float gait_step_time(legs self) {
    float pace = pace_of(self);
    float slowest = self.rules->step_time;
    float length = 0.75f * self.rules->stride;
    return pace * slowest > length ? fmaxf(length / pace, 0.3f * slowest) : slowest;
}

/// How far ahead the ideals are, in time: a foot lands as far before its home as it will lift behind it.
static float lead_time(legs self) {
    float pace = pace_of(self);
    float stride = self.rules->stride;
    float lead = clamp(0.55f * pace * gait_step_time(self), 0.55f * stride, 0.9f * stride);
    return pace * 2 * self.rules->step_time > lead ? lead / pace : 2 * self.rules->step_time;
}

static forecast foresee(const walker *state, float seconds) {
    return (forecast){
        vec3_add(state->position, vec3_scale(state->velocity, seconds)),
        angle_direction(state->heading + clamp(state->spin * seconds, -WIDEST_TURN, WIDEST_TURN))};
}

static feint_matrix body_after(legs self, float seconds) {
    forecast then = foresee(self.state, seconds);
    ride sitting = self.state->after;
    sitting.height = ride_ground(self.state, then.position);
    sitting.out = 1;
    return ride_matrix(self.rules, sitting, then.position, then.facing);
}

feint_matrix gait_landing(legs self) {
    return body_after(self, gait_step_time(self));
}

// On a slope the ring of homes lies in the slope, square under the hips, or the downhill legs could not
// reach.
feint_vec3 gait_home(legs self, const foot *which, feint_vec3 position, direction facing) {
    feint_vec3 slope = {self.state->after.slope_x, 0, self.state->after.slope_z};
    feint_vec3 offset = {which->home_x * (float)facing.z + which->home_z * (float)facing.x, 0,
                         which->home_z * (float)facing.z - which->home_x * (float)facing.x};
    float squared_cosine = 1 / (1 + vec3_dot(slope, slope));
    float uphill = legs_hip_height(self.rules) - vec3_dot(slope, offset) / (1 + sqrtf(squared_cosine));
    feint_vec3 home = vec3_add(vec3_add(position, offset), vec3_scale(slope, uphill * squared_cosine));
    home.y = ride_ground(self.state, home);
    return home;
}

/// What every foot's choice depends on.
typedef struct outlook {
    forecast now, landed; ///< Whose homes are the ideals: at present, and when a step that starts now ends.
    feint_matrix body, next, soon;
    bool is_still;
} outlook;

static float stretch_of(legs self, uint32_t index, const feint_matrix *body) {
    const feint_leg_definition *leg = &self.rules->legs[index];
    const foot *which = &self.state->feet[index];
    return vec3_distance(matrix_point(body, leg->hip), which->held.point) / (leg_reach(leg) * which->size);
}

typedef struct need {
    float strain; ///< It wants to step from 1 on.
    float hurry;  ///< What it asks of the feet that keep it waiting.
    bool is_breaking;
} need;

static need need_of(legs self, uint32_t index, const outlook *ahead) {
    const foot *which = &self.state->feet[index];
    feint_vec3 ideal = gait_home(self, which, ahead->now.position, ahead->now.facing);
    feint_vec3 error = vec3_subtract(ideal, which->held.ideal);
    error.y = self.state->after.slope_x * error.x + self.state->after.slope_z * error.z;
    need found = {.strain = vec3_length(error) / (self.rules->stride * which->size)};
    if (ahead->is_still && !which->is_tidy) {
        found.strain /= TIDY_STRAIN;
    }
    float stretch = stretch_of(self, index, &ahead->body);
    float soon = stretch_of(self, index, &ahead->soon);
    if (stretch > BREAKING || (!ahead->is_still && soon > stretch)) {
        found.strain = fmaxf(found.strain, 1 + 10 * (fmaxf(soon, stretch) - STRETCHED));
        found.hurry = stretch_of(self, index, &ahead->next) > BREAKING ? LAND_NOW : (float)(soon > STRAINED);
        found.is_breaking = stretch > BREAKING;
    }
    return found;
}

static void seek(legs self, uint32_t index, const outlook *ahead) {
    foot *which = &self.state->feet[index];
    which->is_tidy = ahead->is_still;
    feint_vec3 ideal = gait_home(self, which, ahead->landed.position, ahead->landed.facing);
    float scatter = ahead->is_still ? 0 : SCATTER * self.rules->variety * self.rules->stride;
    ideal.x += scatter * walker_draw(self.state);
    ideal.z += scatter * walker_draw(self.state);
    survey_begin(self, which, ideal);
}

/// A step is aimed again if the body has so changed its course that the foot would land out of reach.
static void correct_step(legs self, uint32_t index, const outlook *ahead) {
    const foot *which = &self.state->feet[index];
    if (which->progress + 2 * which->advance < 1) {
        if (stretch_of(self, index, &ahead->soon) <= fmaxf(1, stretch_of(self, index, &ahead->body))) {
            return;
        }
    } else if (stretch_of(self, index, &ahead->next) <= 1) {
        return;
    }
    seek(self, index, ahead);
}

/// `among` has a bit set.
static uint32_t most_strained(const need *needs, uint32_t count, uint32_t among) {
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (among >> i & 1 && (!(among >> chosen & 1) || needs[i].strain > needs[chosen].strain)) {
            chosen = i;
        }
    }
    return chosen;
}

/// The most strained go first. A foot gives way to a neighbour that is up, or that is waiting ahead of it.
static void take_turns(legs self, const outlook *ahead, const need *needs, uint32_t wanting, uint32_t busy) {
    uint32_t standing = 0;
    for (uint32_t i = 0; i < self.rules->count; i++) {
        standing += !(busy >> i & 1) && self.state->feet[i].has_ground;
    }
    while (wanting) {
        uint32_t index = most_strained(needs, self.rules->count, wanting);
        const foot *which = &self.state->feet[index];
        bool is_spare =
            standing > self.rules->planted && (needs[index].hurry > 0 || !(busy & which->neighbours));
        if (is_spare || !self.rules->planted || !which->has_ground || needs[index].is_breaking) {
            standing -= which->has_ground;
            seek(self, index, ahead);
        } else {
            self.state->hurry = fmaxf(self.state->hurry, needs[index].hurry);
        }
        wanting &= ~(1U << index);
        busy |= 1U << index;
    }
}

void gait_choose(legs self, float seconds) {
    walker *state = self.state;
    float step_time = gait_step_time(self);
    float lead = lead_time(self);
    outlook ahead = {.now = foresee(state, lead),
                     .landed = foresee(state, lead + step_time),
                     .body = body_after(self, 0),
                     .next = body_after(self, seconds),
                     .soon = body_after(self, 0.5f * step_time + seconds),
                     .is_still = pace_of(self) < STILL_PACE * legs_reach(self.rules)};
    need needs[FEINT_MAX_LEGS];
    uint32_t wanting = 0;
    uint32_t busy = 0;
    state->hurry = 0;
    for (uint32_t i = 0; i < self.rules->count; i++) {
        foot *each = &state->feet[i];
        needs[i] = need_of(self, i, &ahead);
        each->is_tidy &= ahead.is_still;
        busy |= (uint32_t)(foot_is_seeking(each) || !foot_is_down(each)) << i;
        if (foot_is_seeking(each)) {
            if (needs[i].is_breaking && foot_is_down(each)) {
                survey_abandon(self, each);
            }
        } else if (!foot_is_down(each)) {
            correct_step(self, i, &ahead);
        } else if (needs[i].strain >= 1) {
            wanting |= 1U << i;
        }
    }
    take_turns(self, &ahead, needs, wanting, busy);
}
