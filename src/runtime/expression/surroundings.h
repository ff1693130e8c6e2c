/// The operations that read a creature's senses, a stimulus, or the host's answers to a query.
#ifndef FEINT_EXPRESSION_SURROUNDINGS_H
#define FEINT_EXPRESSION_SURROUNDINGS_H

#include "base/capsule.h"
#include "expression/expression.h"
#include "host/inquiry.h"
#include "host/percepts.h"

/// What an expression is being run about, besides its creature.
typedef struct occasion {
    place subject;        ///< A query's candidate, or where a stimulus was made.
    float subject_radius; ///< Of a candidate that is an actor.
    double source, amount;
    inquiry *inquiry; ///< Only between ticks, in a query.
    uint32_t creature;
} occasion;

static inline percepts *facts_percepts(const facts *self) {
    return (percepts *)(self->state + self->pack->layout.percepts);
}

/// One of the things that a creature asks who sees.
typedef struct watched_thing {
    upright shape; ///< Its feet are at NOT_WATCHED if it is not there.
    bool is_there, is_solid;
} watched_thing;

watched_thing surroundings_watched(const facts *self, uint32_t which);

/// Whether another creature has claimed an actor or, if `whose` is zero, a bare place.
bool surroundings_claimed(const facts *self, double whose, place position);

void surroundings_observe(const facts *self, const pack_operation *operation, double *r);

#endif
