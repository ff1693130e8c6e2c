/// A sight check that shares no code with the level, the senses or the rules: it tries every triangle of the
/// house, and lets no furniture get in the way.
#ifndef FEINT_TESTS_ONLOOKER_H
#define FEINT_TESTS_ONLOOKER_H

#include "party.h"

/// Whether a hunter who is up has the middle of any of the piece's meshes in view, with the piece stood here.
bool is_piece_in_view(const hunt_state *state, uint32_t piece, feint_vec3 feet, float heading);

#endif
