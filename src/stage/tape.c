#include "stage/tape.h"

#include "stage/floor.h"

#include <stdlib.h>
#include <string.h>

static bool keep(tape *self, feint_events events) {
    uint32_t count = self->count + events.count;
    if (count > self->capacity) {
        feint_event *larger = realloc(self->events, 2 * (size_t)count * sizeof *larger);
        if (!larger) {
            return false;
        }
        self->events = larger;
        self->capacity = 2 * count;
    }
    if (events.count) {
        memcpy(self->events + self->count, events.items, events.count * sizeof *events.items);
        self->count = count;
    }
    return true;
}

static feint_status advance(tape *self, feint_world *world, feint_time time) {
    self->count = self->is_reported ? 0 : self->count;
    self->is_reported = false;
    feint_status status = FEINT_MORE;
    while (status == FEINT_MORE) {
        status = feint_world_advance_to(world, time);
        status = keep(self, feint_world_events(world)) ? status : FEINT_ERROR_MEMORY;
    }
    return status;
}

feint_status tape_finish(tape *self, feint_world *world, feint_time now) {
    feint_status status = advance(self, world, now);
    self->is_reported = true;
    return status;
}

feint_status tape_show(tape *self, feint_world *world, feint_time now, float fraction) {
    feint_time time = now - (feint_time)((1.0 - within(fraction, 0, 1)) * (double)feint_world_tick(world));
    return time > feint_world_time(world) ? advance(self, world, time) : FEINT_OK;
}
