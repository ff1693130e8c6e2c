/// Reads the value of one of a node's keys, as its field's type says.
#ifndef FEINT_CREATURE_FIELDS_H
#define FEINT_CREATURE_FIELDS_H

#include "creature/baker.h"

/// Fills `stored[index]`, and its neighbours for the types that say so. A mistake leaves FEINT_NONE there.
void field_read(baker *self, const field *specs, uint32_t index, binding written, uint32_t *stored);

/// Reads a field of a type that only `find` and `become` have. Returns false for any other.
bool query_field_read(baker *self, field_type type, binding written, uint32_t index, uint32_t *fields);
void query_check(baker *self, const draft_node *at);

/// The bits for the names that a `blocks` lists.
uint32_t branches_read(baker *self, binding written);

/// Whether a stored expression is a constant, and which.
bool field_constant(const baker *self, uint32_t expression, double *number);

#endif
