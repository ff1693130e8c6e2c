// What legs are like unless their definition says otherwise, and what it may say.
#include "legs/legs.h"

/// Fractions of a leg's reach.
#define HIP_HEIGHT 0.42f
#define LOW_HIP 0.1f
#define SPAN_AT_EASE 0.66f
#define LEAST_SPREAD 0.15f

#define SHORTEST 1e-3f
#define LONGEST 1e3f

float legs_reach(const feint_legs_definition *rules) {
    float sum = 0;
    for (uint32_t i = 0; i < rules->count; i++) {
        sum += leg_reach(&rules->legs[i]);
    }
    return sum / (float)rules->count;
}

float legs_hip_height(const feint_legs_definition *rules) {
    float sum = 0;
    for (uint32_t i = 0; i < rules->count; i++) {
        sum += rules->legs[i].hip.y;
    }
    return sum / (float)rules->count + rules->rise;
}

float legs_natural_rise(float lowest_hip, float reach) {
    return fmaxf(HIP_HEIGHT * reach - lowest_hip, LOW_HIP * reach);
}

/// How far over the floor a span goes from a hip at this height.
static float spread_of(float span, float height) {
    return sqrtf(fmaxf(span * span - height * height, 0));
}

feint_leg_definition feint_leg_defaults(feint_vec3 hip, float reach, uint32_t bone_count, float rise) {
    feint_leg_definition leg = {.hip = hip, .angle = (float)angle_of(hip.x, hip.z), .bone_count = bone_count};
    direction out = angle_direction(leg.angle);
    leg.pole = vec3_unit((feint_vec3){(float)out.x, 1, (float)out.z});
    leg.distance = vec3_length((feint_vec3){hip.x, 0, hip.z}) +
                   fmaxf(spread_of(SPAN_AT_EASE * reach, hip.y + rise), LEAST_SPREAD * reach);
    // Bones lengthen toward the tip, which holds the knees high.
    for (uint32_t i = 0; i < bone_count && i < FEINT_MAX_LEG_BONES; i++) {
        leg.lengths[i] = reach / (float)bone_count * (0.9f + 0.2f * (float)i / (float)(bone_count - 1));
    }
    return leg;
}

feint_vec3 leg_to_home(const feint_legs_definition *rules, uint32_t index) {
    const feint_leg_definition *leg = &rules->legs[index];
    direction out = angle_direction(leg->angle);
    feint_vec3 home = {(float)out.x * leg->distance, -rules->rise, (float)out.z * leg->distance};
    return vec3_subtract(home, leg->hip);
}

void legs_suit(feint_legs_definition *rules) {
    float reach = legs_reach(rules);
    float slack = reach;
    for (uint32_t i = 0; i < rules->count; i++) {
        feint_vec3 home = leg_to_home(rules, i);
        slack = fminf(slack,
                      spread_of(leg_reach(&rules->legs[i]), home.y) - spread_of(vec3_length(home), home.y));
    }
    rules->planted = (rules->count + 1) / 2;
    rules->tilt = 30;
    rules->stride = clamp(0.8f * slack, 0.12f * reach, 0.4f * reach);
    rules->lift = 0.14f * reach;
    rules->step_time = fminf(0.2f * sqrtf(reach), 1);
    rules->unfold_time = 0.6f;
    rules->variety = 0.08f;
}

feint_legs_definition feint_legs_defaults(uint32_t count, float reach, float radius) {
    feint_legs_definition rules = {.count = count, .rise = legs_natural_rise(LOW_HIP * reach, reach)};
    if (count > FEINT_MAX_LEGS) {
        return rules;
    }
    for (uint32_t i = 0; i < count; i++) {
        direction out = angle_direction(360 * (i + 0.5) / count);
        float ring = fmaxf(0.75f * radius, SHORTEST);
        feint_vec3 hip = {(float)out.x * ring, LOW_HIP * reach, (float)out.z * ring};
        rules.legs[i] = feint_leg_defaults(hip, reach, 2, rules.rise);
    }
    legs_suit(&rules);
    return rules;
}

static bool is_within(float value, float lowest, float highest) {
    return value >= lowest && value <= highest;
}

static const char *leg_problem(const feint_leg_definition *leg) {
    if (leg->bone_count < 2 || leg->bone_count > FEINT_MAX_LEG_BONES) {
        return "a leg has from 2 to 6 bones";
    }
    for (uint32_t i = 0; i < leg->bone_count; i++) {
        if (!is_within(leg->lengths[i], SHORTEST, LONGEST)) {
            return "a leg's bones are from 1 mm to 1 km long";
        }
    }
    bool is_near = is_within(vec3_length(leg->hip), 0, LONGEST) && is_within(leg->distance, 0, LONGEST);
    return is_near && is_within(vec3_length(leg->pole), 0, 2) && is_within(leg->angle, -360, 360)
               ? NULL
               : "a leg's hip and foothold are within 1 km, its angle within 360 and its pole about 1 long";
}

const char *legs_problem(const feint_legs_definition *rules) {
    if (rules->count < 2 || rules->count > FEINT_MAX_LEGS) {
        return "there are from 2 to 12 legs";
    }
    for (uint32_t i = 0; i < rules->count; i++) {
        const char *problem = leg_problem(&rules->legs[i]);
        if (problem) {
            return problem;
        }
    }
    if (rules->planted >= rules->count) {
        return "at least one leg must be free to step";
    }
    if (!is_within(rules->rise, -LONGEST, LONGEST) || !is_within(rules->lift, 1e-4f, LONGEST) ||
        !is_within(rules->stride, 1e-4f, LONGEST)) {
        return "the legs' rise, lift and stride are at most 1 km, and the last two at least 0.1 mm";
    }
    if (!is_within(rules->step_time, 1e-3f, 60) || !is_within(rules->unfold_time, 0, 60)) {
        return "a step takes at least 1 ms, and neither it nor unfolding more than a minute";
    }
    if (!is_within(rules->tilt, 0, 60)) {
        return "the body tilts by at most 60 degrees";
    }
    return is_within(rules->variety, 0, 0.25f) ? NULL : "legs vary by at most 0.25";
}
