/// Legs that are bound to a rig: what they take from its pose, and what they give back.
#ifndef FEINT_LEGS_BOUND_H
#define FEINT_LEGS_BOUND_H

#include "legs/legs.h"
#include "pack/pack.h"

/// The model-space matrices, before IK, of the joints that the pack's legs name.
typedef struct leg_spaces {
    feint_matrix of[FEINT_MAX_LEGS][FEINT_MAX_LEG_BONES + 1];
} leg_spaces;

/// The legs in a creature's state, whose pack has some.
static inline legs legs_in(const feint_pack *pack, char *state) {
    return (legs){&pack->legs->rules, (walker *)(state + pack->layout.legs)};
}

bool bound_legs_are_sound(const feint_pack *pack);

/// How many joints a leg names: none, its hip alone, or all of them.
uint32_t bound_joint_count(const pack_legs *stored, uint32_t leg);

/// A bit for each leg that is made of the rig's own bones.
uint32_t bound_legs(const pack_legs *stored);

void bound_read(const pack_legs *stored, const leg_spaces *spaces, leg_chains *chains);

void bound_turn_model(const feint_pack *pack, const leg_spaces *spaces, const leg_chains *solved,
                      feint_matrix *matrices);
void bound_turn_local(const feint_pack *pack, const leg_spaces *spaces, const leg_chains *solved,
                      feint_transform *transforms);

#endif
