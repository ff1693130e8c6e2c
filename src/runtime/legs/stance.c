// The legs as they look at an instant. Nothing here is stored, so it costs nothing until it is asked for.
#include "legs/legs.h"
#include "pose/ik.h"

/// A tip that IK leaves further than this from its foothold is not planted on it.
#define ON_THE_SPOT 5e-4f

static ride ride_at(const walker *state, float behind) {
    ride after = state->after;
    ride before = state->before;
    return (ride){after.height + (before.height - after.height) * behind,
                  after.slope_x + (before.slope_x - after.slope_x) * behind,
                  after.slope_z + (before.slope_z - after.slope_z) * behind,
                  after.out + (before.out - after.out) * behind};
}

feint_matrix stance_body(legs self, const legs_instant *when) {
    return ride_matrix(self.rules, ride_at(self.state, when->behind), when->position, when->facing);
}

/// A leg of its own starts as a slight arch, raised from its home toward its pole. Swung from there to
/// either side, its knee stays over its foot. Returns the pole as it then lies.
static feint_vec3 lay_out(legs self, uint32_t index, float scale, feint_vec3 *joints) {
    const feint_leg_definition *leg = &self.rules->legs[index];
    const foot *which = &self.state->feet[index];
    feint_vec3 home =
        vec3_unit(vec3_subtract((feint_vec3){which->home_x, -self.rules->rise, which->home_z}, leg->hip));
    feint_vec3 aside = vec3_unit(vec3_cross(vec3_cross(home, leg->pole), home));
    feint_vec3 along = vec3_add(home, aside);
    feint_vec3 pole = vec3_subtract(aside, home);
    for (uint32_t i = 0; i < leg->bone_count; i++) {
        float arch = 0.3f - 0.6f * (float)i / (float)(leg->bone_count - 1);
        feint_vec3 bone = vec3_unit(vec3_add(along, vec3_scale(pole, arch)));
        joints[i + 1] = vec3_add(joints[i], vec3_scale(bone, leg->lengths[i] * which->size * scale));
    }
    return pole;
}

/// Legs of two bones are solved side by side.
static void solve_chains(legs self, feint_simd simd, const feint_vec3 *targets, const feint_vec3 *poles,
                         leg_chains *chains) {
    feint_limb limbs[FEINT_MAX_LEGS];
    feint_solved_limb solved[FEINT_MAX_LEGS];
    uint32_t owners[FEINT_MAX_LEGS];
    uint32_t count = 0;
    for (uint32_t i = 0; i < self.rules->count; i++) {
        const feint_leg_definition *leg = &self.rules->legs[i];
        feint_vec3 *joints = chains->joints[i];
        if (leg->bone_count == 2) {
            owners[count] = i;
            limbs[count++] = (feint_limb){joints[0], joints[1], joints[2], targets[i], poles[i]};
        } else {
            ik_chain(simd, joints, chains->turns[i], leg->bone_count, targets[i], poles[i]);
        }
    }
    if (count) {
        ik_limbs(simd, limbs, solved, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        chains->joints[owners[i]][1] = solved[i].knee;
        chains->joints[owners[i]][2] = solved[i].tip;
        chains->turns[owners[i]][0] = solved[i].swing;
        chains->turns[owners[i]][1] = quat_multiply(solved[i].swing, solved[i].bend);
    }
}

static feint_vec3 into_model(const feint_matrix *body, feint_vec3 point) {
    feint_vec3 offset = vec3_subtract(point, matrix_column(body, 3));
    return (feint_vec3){vec3_dot(offset, matrix_column(body, 0)), vec3_dot(offset, matrix_column(body, 1)),
                        vec3_dot(offset, matrix_column(body, 2))};
}

// Folding, a leg of its own shrinks into its hip, and a rig's leg goes back to its clip.
void stance_solve(legs self, const legs_instant *when, feint_simd simd, leg_chains *chains,
                  feint_stance *stance) {
    *stance = (feint_stance){.body = stance_body(self, when),
                             .extension = ease(ride_at(self.state, when->behind).out / 0.55f),
                             .count = self.rules->count};
    feint_vec3 targets[FEINT_MAX_LEGS] = {{0}};
    feint_vec3 poles[FEINT_MAX_LEGS] = {{0}};
    for (uint32_t i = 0; i < stance->count; i++) {
        const foot *which = &self.state->feet[i];
        feint_vec3 *joints = chains->joints[i];
        uint32_t bone_count = self.rules->legs[i].bone_count;
        bool is_posed = chains->posed >> i & 1;
        poles[i] = self.rules->legs[i].pole;
        if (!is_posed) {
            joints[0] = chains->socketed >> i & 1 ? joints[0] : self.rules->legs[i].hip;
            poles[i] = lay_out(self, i, stance->extension, joints);
        }
        float progress = which->progress - which->advance * when->behind;
        feint_vec3 tip = vec3_subtract(swing_point(which, progress),
                                       vec3_scale(which->held.velocity, when->behind * when->seconds));
        targets[i] = vec3_mix(into_model(&stance->body, tip), joints[is_posed ? bone_count : 0],
                              1 - stance->extension);
        stance->legs[i].bone_count = bone_count;
        stance->legs[i].planted = which->has_ground && progress >= 1 && stance->extension == 1;
    }
    if (stance->extension > 0) {
        solve_chains(self, simd, targets, poles, chains);
    }
    for (uint32_t i = 0; i < stance->count; i++) {
        feint_leg *leg = &stance->legs[i];
        leg->planted &= vec3_distance(chains->joints[i][leg->bone_count], targets[i]) < ON_THE_SPOT;
        for (uint32_t joint = 0; joint <= leg->bone_count; joint++) {
            leg->joints[joint] = matrix_point(&stance->body, chains->joints[i][joint]);
        }
    }
}
