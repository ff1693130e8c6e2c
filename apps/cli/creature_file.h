/// Baking for the commands that take a creature.
#ifndef FEINT_CLI_CREATURE_FILE_H
#define FEINT_CLI_CREATURE_FILE_H

#include "feint/author.h"

/// Prints a finding on stderr, as `file:line:column: message`.
void print_finding(const feint_finding *finding);

/// Bakes a creature file or reads a pack, printing every finding. NULL if there are errors.
feint_bake *bake_or_complain(const char *path);

/// Whether writing there would destroy a base or a model of the creature. If so, it has said so.
bool output_is_source(const char *path, const feint_bake *baked);

#endif
