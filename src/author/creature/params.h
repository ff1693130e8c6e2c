/// A move's `params`: a list of names, or a map of names to their defaults.
#ifndef FEINT_CREATURE_PARAMS_H
#define FEINT_CREATURE_PARAMS_H

#include "creature/baker.h"

/// Whether a move can run with no `with`.
bool params_are_optional(const move *called);

/// Binds a move's parameters to what a `do` gives them. NULL if it has been reported.
/// @param with  Its value is NULL if there is none.
const scope *params_bind(baker *self, const move *called, binding with, spot at);

#endif
