#ifndef FEINT_ACTIONS_AVOID_H
#define FEINT_ACTIONS_AVOID_H

#include "tree/agent.h"

/// The way to walk so as to keep clear of other creatures, given the way that is wanted and how far there is
/// to go. It is shorter than a unit where another is in the way.
direction avoid_others(const agent *who, direction wanted, double distance);

#endif
