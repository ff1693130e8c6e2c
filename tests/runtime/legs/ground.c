#include "ground.h"

#include "base/hash.h"
#include "base/matrix.h"

#define SETTLING_SECONDS 0.5

static float along(feint_vec3 vector, int axis) {
    return (const float[]){vector.x, vector.y, vector.z}[axis];
}

box *ground_add(ground *self, feint_vec3 lower, feint_vec3 upper) {
    cr_assert_lt(self->count, MOST_BOXES);
    self->boxes[self->count] = (box){.lower = lower, .upper = upper};
    return &self->boxes[self->count++];
}

ground *ground_until(float edge) {
    ground *self = keep(sizeof *self);
    ground_add(self, (feint_vec3){-100, -2, -100}, (feint_vec3){edge, 0, 100});
    ground_add(self, (feint_vec3){-100, -3, -100}, (feint_vec3){100, -2, 100});
    return self;
}

ground *ground_of_stairs(float riser, float tread, float width) {
    ground *self = FLAT_GROUND;
    for (int step = 0; step < 10; step++) {
        ground_add(self, (feint_vec3){-width / 2, -1, 2 + tread * (float)step},
                   (feint_vec3){width / 2, riser * (float)(step + 1), 100});
    }
    return self;
}

/// The fraction of the way at which a ray enters a box; more than 1 if it does not.
static float enter(const box *solid, const feint_ray_request *ray, feint_vec3 *normal) {
    float first = -INFINITY;
    float last = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        float run = along(ray->to, axis) - along(ray->from, axis);
        float lower = (along(solid->lower, axis) - along(ray->from, axis)) / run;
        float upper = (along(solid->upper, axis) - along(ray->from, axis)) / run;
        if (fminf(lower, upper) > first) {
            first = fminf(lower, upper);
            *normal = vec3_scale((feint_vec3){(float)(axis == 0), (float)(axis == 1), (float)(axis == 2)},
                                 -copysignf(1, run));
        }
        last = fminf(last, fmaxf(lower, upper));
    }
    return first >= 0 && first <= last ? first : 2;
}

static void cast(const ground *self, feint_ray_request *ray) {
    float nearest = 1;
    ray->answer = FEINT_CLEAR;
    for (const box *each = self->boxes; each < self->boxes + self->count; each++) {
        feint_vec3 normal = {0, 0, 0};
        float fraction = enter(each, ray, &normal);
        if (fraction <= nearest) {
            nearest = fraction;
            ray->answer = FEINT_BLOCKED;
            ray->point = vec3_mix(ray->from, ray->to, fraction);
            ray->normal = normal;
            ray->velocity = each->velocity;
        }
    }
}

static feint_ray_request look_down(const ground *self, feint_vec3 point, float from_above) {
    feint_ray_request ray = {.from = {point.x, point.y + from_above, point.z},
                             .to = {point.x, point.y - 5, point.z}};
    cast(self, &ray);
    return ray;
}

static void cast_rays(void *context, feint_ray_request *requests, uint32_t count) {
    ground *self = context;
    self->rays += count;
    self->batches++;
    for (uint32_t i = 0; i < count; i++) {
        if (random_fraction(random_next(&self->random)) < self->silence) {
            requests[i].answer = FEINT_NOT_YET;
        } else {
            cast(self, &requests[i]);
        }
    }
}

static void move_bodies(void *context, feint_body_request *requests, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        requests[i].to.y = look_down(context, requests[i].to, 0.4f).point.y;
    }
}

feint_host ground_host(ground *self) {
    return (feint_host){.context = self, .move_bodies = move_bodies, .cast_rays = cast_rays};
}

static float depth_in(const ground *self, feint_vec3 point) {
    float deepest = 0;
    for (const box *each = self->boxes; each < self->boxes + self->count; each++) {
        float depth = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            depth = fminf(depth, fminf(along(point, axis) - along(each->lower, axis),
                                       along(each->upper, axis) - along(point, axis)));
        }
        deepest = fmaxf(deepest, depth);
    }
    return deepest;
}

feint_stance stance_of(const fight *self) {
    feint_stance stance;
    if (feint_creature_legs(self->world, self->creature, &stance) != FEINT_OK) {
        cr_assert_fail("it has no stance");
    }
    return stance;
}

/// Unlike fmaxf, it keeps a NaN.
static void note(float *worst, float seen) {
    *worst = isnan(*worst) || seen <= *worst ? *worst : seen;
}

static void watch_leg(watch *self, const feint_stance *now, uint32_t index) {
    const feint_leg *leg = &now->legs[index];
    const feint_leg *before = &self->stance.legs[index];
    findings *worst = &self->worst;
    feint_vec3 tip = tip_of(leg);
    if (leg->planted) {
        feint_ray_request under = look_down(self->ground, tip, 0.05f);
        feint_vec3 *landed = &self->landed[index];
        *landed = before->planted ? vec3_add(*landed, vec3_scale(under.velocity, (float)self->frame)) : tip;
        note(&worst->slide, vec3_distance(tip, *landed));
        note(&worst->hover, fabsf(tip.y - under.point.y));
    }
    worst->steps += before->planted && !leg->planted;
    for (int part = 0; part < 4; part++) {
        // A surface that moves was elsewhere when the tip set out.
        float back = vec3_length(self->ground->boxes->velocity) > 0 ? 0 : (float)part / 4;
        note(&worst->depth, depth_in(self->ground, vec3_mix(tip, tip_of(before), back)));
    }
    feint_vec3 out = vec3_subtract(tip, matrix_column(&now->body, 3));
    note(&worst->spread, hypotf(out.x, out.z));
    note(&worst->knee_speed, vec3_distance(leg->joints[1], before->joints[1]) / (float)self->frame);
    for (uint32_t bone = 0; bone < leg->bone_count; bone++) {
        note(&worst->stretch, fabsf(vec3_distance(leg->joints[bone], leg->joints[bone + 1]) -
                                    vec3_distance(before->joints[bone], before->joints[bone + 1])));
    }
}

static void watch_frame(watch *self) {
    for (box *each = self->ground->boxes; each < self->ground->boxes + self->ground->count; each++) {
        each->lower = vec3_add(each->lower, vec3_scale(each->velocity, (float)self->frame));
        each->upper = vec3_add(each->upper, vec3_scale(each->velocity, (float)self->frame));
    }
    self->time += self->frame;
    feint_world_advance(self->fight->world, self->frame);
    feint_stance now = stance_of(self->fight);
    uint32_t planted = 0;
    for (uint32_t i = 0; i < now.count; i++) {
        watch_leg(self, &now, i);
        planted += now.legs[i].planted;
    }
    self->worst.fewest_planted = planted < self->worst.fewest_planted ? planted : self->worst.fewest_planted;
    float climb = (now.body.m[1][3] - self->stance.body.m[1][3]) / (float)self->frame;
    note(&self->worst.jolt, fabsf(climb - self->climb) / (float)self->frame);
    self->climb = climb;
    self->stance = now;
}

void watch_afresh(watch *self) {
    self->stance = stance_of(self->fight);
    self->worst = (findings){.fewest_planted = FEINT_MAX_LEGS};
    self->ground->rays = self->ground->batches = 0;
    for (uint32_t i = 0; i < self->stance.count; i++) {
        self->landed[i] = tip_of(&self->stance.legs[i]);
    }
}

watch *watch_start(ground *under, const fight_options *options) {
    fight_options hosted = *options;
    hosted.host = ground_host(under);
    watch *self = keep(sizeof *self);
    *self = (watch){.fight = fight_start(&hosted), .ground = under};
    self->frame = feint_time_to_seconds(feint_world_tick(self->fight->world));
    watch_afresh(self);
    watch_wait(self, SETTLING_SECONDS);
    watch_afresh(self);
    return self;
}

void watch_move(watch *self, double seconds, feint_vec3 velocity, float spin) {
    feint_time tick = feint_world_tick(self->fight->world);
    double tick_seconds = feint_time_to_seconds(tick);
    for (long frames = lround(seconds / self->frame); frames > 0; frames--) {
        if (feint_world_time(self->fight->world) % tick == 0 && (spin != 0 || vec3_length(velocity) > 0)) {
            feint_input move = {.type = FEINT_INPUT_MOVE,
                                .creature = self->fight->creature,
                                .vector = vec3_scale(velocity, (float)tick_seconds),
                                .value = spin * tick_seconds};
            feint_world_post(self->fight->world, &move);
        }
        watch_frame(self);
    }
}

void watch_wait(watch *self, double seconds) {
    watch_move(self, seconds, (feint_vec3){0, 0, 0}, 0);
}

void watch_teleport(watch *self, feint_vec3 position, float heading) {
    post(self->fight, 0, (feint_input){.type = FEINT_INPUT_TELEPORT, .vector = position, .value = heading});
    watch_frame(self);
    self->climb = 0;
    watch_afresh(self);
}

void assert_sure_footed(const watch *self, const char *what) {
    const findings *worst = &self->worst;
    cr_assert(worst->slide < 1e-3f && worst->hover < 1e-3f && worst->depth < 1e-3f && worst->stretch < 1e-4f,
              "%s: slid %g, hovered %g, sank %g, stretched %g", what, worst->slide, worst->hover,
              worst->depth, worst->stretch);
}
