#include "legs/bound.h"

#include <string.h>

enum {
    UNMOVED = UINT8_MAX
};

uint32_t bound_joint_count(const pack_legs *stored, uint32_t leg) {
    if (stored->joints[leg][1] == FEINT_NONE) {
        return stored->joints[leg][0] != FEINT_NONE;
    }
    return stored->rules.legs[leg].bone_count + 1;
}

bool feint_pack_legs(const feint_pack *pack, feint_legs_definition *definition,
                     uint32_t hips[FEINT_MAX_LEGS]) {
    if (!pack || !pack->legs || !definition || !hips) {
        return false;
    }
    *definition = pack->legs->rules;
    for (uint32_t leg = 0; leg < definition->count; leg++) {
        hips[leg] = pack->legs->joints[leg][0];
    }
    return true;
}

uint32_t bound_legs(const pack_legs *stored) {
    uint32_t bits = 0;
    for (uint32_t leg = 0; leg < stored->rules.count; leg++) {
        bits |= (uint32_t)(bound_joint_count(stored, leg) > 1) << leg;
    }
    return bits;
}

bool bound_legs_are_sound(const feint_pack *pack) {
    const pack_legs *stored = pack->legs;
    bool sound = !legs_problem(&stored->rules) &&
                 (stored->out == FEINT_NONE || stored->out < pack->counts[TABLE_EXPRESSIONS]);
    for (uint32_t leg = 0; sound && leg < stored->rules.count; leg++) {
        for (uint32_t i = 0; i < bound_joint_count(stored, leg); i++) {
            sound &= stored->joints[leg][i] < pack->rig.joint_count;
        }
    }
    return sound;
}

void bound_read(const pack_legs *stored, const leg_spaces *spaces, leg_chains *chains) {
    chains->posed = bound_legs(stored);
    chains->socketed = 0;
    for (uint32_t leg = 0; leg < stored->rules.count; leg++) {
        uint32_t count = bound_joint_count(stored, leg);
        chains->socketed |= (uint32_t)(count == 1) << leg;
        for (uint32_t i = 0; i < count; i++) {
            chains->joints[leg][i] = matrix_column(&spaces->of[leg][i], 3);
        }
    }
}

// A joint goes with the nearest bone of a leg above it. Parents come first, so one pass finds that.
void bound_turn_model(const feint_pack *pack, const leg_spaces *spaces, const leg_chains *solved,
                      feint_matrix *matrices) {
    feint_matrix moves[FEINT_MAX_LEGS * FEINT_MAX_LEG_BONES];
    uint8_t move_of[RIG_MAX_JOINTS];
    uint8_t count = 0;
    memset(move_of, UNMOVED, pack->rig.joint_count);
    for (uint32_t leg = 0; leg < pack->legs->rules.count; leg++) {
        for (uint32_t bone = 0; bone + 1 < bound_joint_count(pack->legs, leg); bone++) {
            moves[count] = matrix_carrying(solved->turns[leg][bone], matrix_column(&spaces->of[leg][bone], 3),
                                           solved->joints[leg][bone]);
            move_of[pack->legs->joints[leg][bone]] = count++;
        }
    }
    for (uint32_t joint = 0; joint < pack->rig.joint_count; joint++) {
        uint32_t parent = rig_joint_parent(&pack->rig, joint);
        if (move_of[joint] == UNMOVED && parent != FEINT_NONE) {
            move_of[joint] = move_of[parent];
        }
        if (move_of[joint] != UNMOVED) {
            matrices[joint] = matrix_multiply(&moves[move_of[joint]], &matrices[joint]);
        }
    }
}

void bound_turn_local(const feint_pack *pack, const leg_spaces *spaces, const leg_chains *solved,
                      feint_transform *transforms) {
    for (uint32_t leg = 0; leg < pack->legs->rules.count; leg++) {
        feint_quat undo = TRANSFORM_IDENTITY.rotation;
        for (uint32_t bone = 0; bone + 1 < bound_joint_count(pack->legs, leg); bone++) {
            feint_quat turn = solved->turns[leg][bone];
            transform_turn(&transforms[pack->legs->joints[leg][bone]], &spaces->of[leg][bone],
                           quat_multiply(undo, turn));
            undo = (feint_quat){-turn.x, -turn.y, -turn.z, turn.w};
        }
    }
}
