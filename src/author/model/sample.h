/// Reads single channels and nodes of a take, for callers that do not need a whole pose.
#ifndef FEINT_MODEL_SAMPLE_H
#define FEINT_MODEL_SAMPLE_H

#include "feint/model.h"
#include "support/arena.h"

/// How many floats one value of a property takes.
static inline uint32_t property_width(feint_property property) {
    return property == FEINT_ROTATION ? 4 : 3;
}

/// Where a transform keeps a property.
void *property_field(feint_transform *transform, feint_property property);

/// Sets the property of `local` that the channel drives.
void channel_sample(const feint_channel *channel, double seconds, feint_transform *local);

/// Whether any key differs from the first by more than an exporter's rounding.
bool channel_moves(const feint_channel *channel);

/// The number of `times`, which rise, that are not after `seconds`.
uint32_t times_reached(const double *times, uint32_t count, double seconds);

typedef struct channel_range {
    const feint_channel *first, *end;
} channel_range;

channel_range node_channels(const feint_take *take, uint32_t node);

/// @param take  FEINT_NONE for the rest pose.
feint_matrix node_world(const feint_model *model, uint32_t take, uint32_t node, double seconds);

/// Every node's world matrix at rest.
feint_matrix *rest_worlds(arena *memory, const feint_model *model);

/// Whether a node is `ancestor` or hangs from it. False for FEINT_NONE.
bool node_is_within(const feint_model *model, uint32_t node, uint32_t ancestor);

#endif
