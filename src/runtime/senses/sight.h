/// Sight, both ways: whom a creature sees and remembers, and who sees it or the things that it watches.
#ifndef FEINT_SENSES_SIGHT_H
#define FEINT_SENSES_SIGHT_H

#include "expression/surroundings.h"
#include "feint/host.h"
#include "host/events.h"

enum {
    RAY_BATCH_SIZE = 128
};

/// Rays on their way to the host, from any number of creatures.
typedef struct ray_batch {
    const feint_host *host;
    uint32_t count;
    feint_ray_request rays[RAY_BATCH_SIZE];
    struct {
        percepts *known;
        feint_vec3 *new_place; ///< In `known`, if earlier answers were about somewhere else.
        feint_actor whose;
        uint8_t bit;
    } tags[RAY_BATCH_SIZE];
} ray_batch;

/// Between ticks: adds the rays that a creature needs. Its percepts are right once the batch has been
/// flushed.
void sight_ask(const facts *own, feint_creature creature, ray_batch *batch);
void sight_flush(ray_batch *batch);

/// As a tick begins: remembers whom it sees, and forgets those whose memory has run out.
void sight_remember(const facts *own, event_sink *events);

#endif
