/// Plays a take from one file on the same skeleton in another, joint by name. The files may differ in units,
/// axes and the nodes above the joints, and either may have joints that the other lacks.
#ifndef FEINT_RIG_RETARGET_H
#define FEINT_RIG_RETARGET_H

#include "feint/model.h"
#include "feint/pose.h"
#include "support/arena.h"

typedef struct retarget retarget;

/// NULL if no joint matches.
const retarget *retarget_match(arena *memory, const feint_model *target, const feint_model *source,
                               const feint_take *take);

/// The node of the source to lift root motion from: its own root, unless the rig was given an unusual one.
uint32_t retarget_root(const retarget *matches, uint32_t target_root);

/// Writes every local transform of the target, and brings the source's root motion to the target's size.
void retarget_apply(const retarget *matches, const feint_transform *source_locals, feint_transform *locals,
                    feint_root_motion *motion);

void retarget_mark_matched(const retarget *matches, bool *is_matched);

#endif
