/// The place of a duel: a flat floor, four walls and four pillars.
#ifndef FEINT_STAGE_DUEL_COURTYARD_H
#define FEINT_STAGE_DUEL_COURTYARD_H

#include "feint/base.h"

/// The walls' inner faces are this far from the middle, along X and along Z.
#define COURTYARD_WALL 15.0f

/// A pillar's axis is this far from the middle, along both X and Z.
#define COURTYARD_PILLAR 7.5f
#define COURTYARD_PILLAR_RADIUS 0.7f

/// Moves an upright body, sliding it along whatever it touches. One that starts inside something may
/// come out, but gets no deeper.
/// @param to  Where it wants to be, and then where it is.
/// @return Whether it met something head on.
bool courtyard_move(feint_vec3 from, feint_vec3 *to, float radius);

/// Whether a body could stand there.
bool courtyard_has_room(feint_vec3 position, float radius);

/// How much of a straight line a ball covers before it touches a wall or a pillar: from 0 to 1.
float courtyard_clearance(feint_vec3 from, feint_vec3 to, float radius);

#endif
