#ifndef FEINT_ACTIONS_BONE_H
#define FEINT_ACTIONS_BONE_H

#include "tree/agent.h"

/// A joint in the body's space at a time in this tick, with its scale taken out so that offsets are metres.
/// With FEINT_NONE it is the front of the body, at half height.
feint_matrix bone_space(const agent *who, uint32_t joint, feint_time time);

/// Where that is in the world now.
feint_vec3 bone_place(const agent *who, uint32_t joint);

#endif
