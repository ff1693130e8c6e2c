/// Saving and loading, between any two advances. The bytes are the same on every platform.
#ifndef FEINT_SNAPSHOT_H
#define FEINT_SNAPSHOT_H

#include "feint/pack.h"
#include "feint/world.h"

/// Saves everything that changes: the clock, creatures, actors, and inputs and events that are still to come.
/// @param size  Receives the bytes needed, even when the result is FEINT_ERROR_FULL: ask with no buffer
/// first.
FEINT_API feint_status feint_world_save(const feint_world *world, void *buffer, size_t capacity,
                                        size_t *size);

/// Replaces the world's contents, tick rate, budget and seed with the saved ones; handles are as they were
/// then, and the last advance's events are gone. The world keeps its host, and after an error is unchanged.
/// @param packs  Every pack that the saved creatures use, in any order.
FEINT_API feint_status feint_world_load(feint_world *world, const void *bytes, size_t size,
                                        const feint_pack *const *packs, uint32_t pack_count,
                                        feint_error *error);

/// Saves one creature as the last tick left it, as feint_world_save does.
FEINT_API feint_status feint_creature_save(const feint_world *world, feint_creature creature, void *buffer,
                                           size_t capacity, size_t *size);

/// Makes a new creature that goes on from the next tick, whatever this world's clock says. It holds the actor
/// handles that it was saved with, so give it a target if this world's differ.
FEINT_API feint_status feint_creature_load(feint_world *world, const feint_pack *pack, const void *bytes,
                                           size_t size, feint_creature *creature, feint_error *error);

/// A hash of the clock, all state and every pose, for finding where two runs part. May allocate.
FEINT_API feint_status feint_world_hash(const feint_world *world, uint64_t *hash);

#endif
