/// Matches the keys of a node's map to its kind's fields and the modifiers.
#ifndef FEINT_CREATURE_KEYS_H
#define FEINT_CREATURE_KEYS_H

#include "creature/baker.h"

/// What was written for each field and modifier; the value is NULL where nothing was.
typedef struct node_keys {
    const node_kind *kind; ///< NULL if it has been reported.
    binding fields[MOST_FIELDS];
    binding modifiers[MODIFIER_COUNT];
    const datum *group; ///< The nested map, such as `hit`, if it has one.
} node_keys;

/// @param is_definition  It is the top of a move, and so may have `params`.
void keys_match(baker *self, binding written, bool is_definition, node_keys *keys);

#endif
