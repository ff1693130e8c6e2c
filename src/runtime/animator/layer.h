/// What one layer shows: a short stack of clips, each fading in over those beneath it.
/// Every weight and playhead is a function of time, so nothing is updated between changes, and a pose can be
/// taken at any instant of the last tick.
#ifndef FEINT_ANIMATOR_LAYER_H
#define FEINT_ANIMATOR_LAYER_H

#include "feint/pose.h"
#include "pack/pack.h"

enum {
    BLEND_COUNT = 5
};

/// In place of a span: locomotion on the base layer, and nothing on any other.
#define NO_SPAN UINT16_MAX

typedef struct blend {
    feint_time begins; ///< When it starts to fade in.
    feint_time origin; ///< When its playhead is where the pass starts; or, at speed 0, where it stands.

    float speed;
    float fade;
    float most; ///< The share at which its fade was frozen by the next; 1 for the newest.
    uint16_t span;
    uint16_t repeats; ///< The pass before `origin` was of the same span.
} blend;

typedef enum layer_status {
    LAYER_FREE,
    LAYER_OWNED,
    LAYER_RELEASED, ///< Only within an instant: it becomes free unless another play takes it.
    LAYER_HELD,
} layer_status;

typedef struct layer {
    uint16_t owner; ///< The node that plays on it, or last did.
    uint8_t status;
    uint8_t finished; ///< The last pass reached its end, so the next may join it.
    uint32_t count;
    feint_time held_at; ///< When the newest blend's playhead stopped, if it is held.
    blend blends[BLEND_COUNT];
} layer;

void layer_reset(layer *self);
bool layer_is_sound(const layer *self, const feint_pack *pack);

static inline blend *layer_top(layer *self) {
    return &self->blends[self->count - 1];
}

/// Freezes the fades in progress, and makes room for `room` more blends.
/// @param seen_from  Poses from before this are no longer asked for.
void layer_interrupt(layer *self, const feint_pack *pack, feint_time now, feint_time seen_from,
                     uint32_t room);

static inline void layer_push(layer *self, blend incoming) {
    self->blends[self->count++] = incoming;
}

/// Appends the layer's clips to `samples`, and returns the weight that is left for what it shows when free.
float layer_sample(const layer *self, const feint_pack *pack, uint32_t index, feint_time time,
                   feint_sample *samples, uint32_t *count);

#endif
