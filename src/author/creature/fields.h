/// Reads the value of one of a node's keys, as its field's type says.
#ifndef FEINT_CREATURE_FIELDS_H
#define FEINT_CREATURE_FIELDS_H

#include "creature/baker.h"

/// Fills `stored[index]`, and its neighbours for the types that say so. A mistake leaves FEINT_NONE there.
void field_read(baker *self, const field *specs, uint32_t index, binding written, uint32_t *stored);

/// The bits for the names that a `blocks` lists.
uint32_t branches_read(baker *self, binding written);

/// Whether a stored expression is a constant, and which.
bool field_constant(const baker *self, uint32_t expression, double *number);

#endif
