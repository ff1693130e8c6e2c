/// A scenario file scripts actors, with their gaze, noises and shots. Part of libfeint_author.
#ifndef FEINT_SCENARIO_H
#define FEINT_SCENARIO_H

#include "feint/actor.h"
#include "feint/author.h"
#include "feint/input.h"

typedef struct feint_scenario {
    const feint_actor_definition *actors;
    /// In order of time. Each `actor.index` counts among `actors`. A stimulus that is aimed at the creatures,
    /// wherever they are, has a `creature.generation` of 1.
    const feint_input *inputs;
    const feint_finding *findings;
    uint32_t actor_count, input_count, finding_count;
} feint_scenario;

/// Reads a scenario, checking its kinds and stimuli against a pack's.
/// @return FEINT_ERROR_DATA if there are errors to show. `scenario` is set unless memory has run out.
FEINT_API feint_status feint_scenario_read(const char *path, const feint_pack *pack,
                                           feint_scenario **scenario);

/// Accepts NULL.
FEINT_API void feint_scenario_destroy(feint_scenario *scenario);

#endif
