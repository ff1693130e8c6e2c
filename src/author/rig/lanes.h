/// Gives each joint its lane. A track stores every lane between the first and the last that move, so the
/// order decides both the size of the keys and how many tracks a pose must read.
#ifndef FEINT_RIG_LANES_H
#define FEINT_RIG_LANES_H

#include "rig/extent.h"

/// The joint in each lane of each group. The lanes that fill out the last group hold FEINT_NONE.
const uint32_t *lanes_arrange(arena *memory, const skeleton *bones, const sampled_take *takes,
                              uint32_t take_count);

/// How many lanes lie from the lowest bit that is set to the highest.
uint32_t lanes_width(uint32_t moving);

#endif
