// The world spreads rings and finds what they hit. These copies are for drawing, and for bots to see.
#include "stage/duel/detail/fight.h"

#include <string.h>

void rings_end(duel *fight, uint32_t ticket) {
    duel_state *state = &fight->state;
    for (uint32_t i = 0; i < state->ring_count; i++) {
        if (state->rings[i].shape.ticket == ticket) {
            memmove(&state->rings[i], &state->rings[i + 1], (--state->ring_count - i) * sizeof(duel_ring));
            return;
        }
    }
}

void rings_start(duel *fight, const feint_event *ring) {
    duel_state *state = &fight->state;
    if (state->ring_count == DUEL_MOST_RINGS) {
        rings_end(fight, state->rings[0].shape.ticket);
    }
    state->rings[state->ring_count++] = (duel_ring){.shape = ring->ring, .began = ring->time};
}

void rings_step(duel *fight) {
    for (duel_ring *ring = fight->state.rings; ring < fight->state.rings + fight->state.ring_count; ring++) {
        float age = (float)feint_time_to_seconds(fight_now(fight) - ring->began);
        ring->previous_radius = within(age * ring->shape.speed, 0, ring->shape.reach);
        ring->radius = within((age + TICK_SECONDS) * ring->shape.speed, 0, ring->shape.reach);
    }
}
