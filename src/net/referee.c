#include "net/detail/referee.h"

#include "net/detail/wire.h"

#include <stdio.h>
#include <string.h>

/// Orders that are kept in hand against jitter.
#define CUSHION 2

feint_status referee_start(referee *self, feint_error *error) {
    hunt *match = NULL;
    feint_status status = hunt_create(self->home, &self->settings, &match, error);
    if (status != FEINT_OK) {
        return status;
    }
    hunt_destroy(self->match);
    self->match = match;
    self->opening = *hunt_get_state(match);
    self->round++;
    self->clock++;
    for (uint32_t i = 0; i < HUNT_MOST_HUNTERS; i++) {
        self->seats[i].bot = hunt_bot_start(self->settings.seed, i);
    }
    return FEINT_OK;
}

uint32_t referee_seat(referee *self, const char *name) {
    for (uint32_t i = 0; i < self->settings.hunter_count; i++) {
        if (!*self->players.names[i]) {
            char nameless[32];
            (void)snprintf(nameless, sizeof nameless, "Hunter %u", i + 1);
            text_make_plain(self->players.names[i], SESSION_NAME_SIZE,
                            name && name[strspn(name, " ")] ? name : nameless);
            self->seats[i] = (seat){.is_manned = true, .bot = self->seats[i].bot};
            return i;
        }
    }
    return FEINT_NONE;
}

void referee_unseat(referee *self, uint32_t hunter) {
    memset(self->players.names[hunter], 0, SESSION_NAME_SIZE);
    self->seats[hunter].is_manned = false;
}

void command_keep_buttons(hunt_command *command, const hunt_command *earlier) {
    command->whistle |= earlier->whistle;
    command->shoot |= earlier->shoot;
    command->reload |= earlier->reload;
    command->ping |= earlier->ping;
}

static order pop(seat *self) {
    order oldest = self->orders[self->first];
    self->first = (self->first + 1) % SEAT_MOST_ORDERS;
    self->count--;
    self->obeyed = oldest.number;
    return oldest;
}

static void skip(seat *self) {
    order skipped = pop(self);
    command_keep_buttons(&self->orders[self->first].command, &skipped.command);
}

void referee_take(referee *self, uint32_t hunter, const order *given) {
    seat *own = &self->seats[hunter];
    if (given->number <= own->newest) {
        return;
    }
    if (own->count == SEAT_MOST_ORDERS) {
        skip(own);
    }
    own->newest = given->number;
    own->orders[(own->first + own->count++) % SEAT_MOST_ORDERS] = *given;
}

/// A queue that has not run low for a second is only delay.
static void trim(seat *self, uint32_t clock) {
    self->least_count = self->count < self->least_count ? self->count : self->least_count;
    if (clock % HUNT_TICK_RATE == 0) {
        for (; self->least_count > CUSHION; self->least_count--) {
            skip(self);
        }
        self->least_count = SEAT_MOST_ORDERS;
    }
}

static hunt_command next_command(referee *self, uint32_t hunter) {
    seat *own = &self->seats[hunter];
    if (!own->is_manned) {
        hunt_view view = hunt_look(self->match, hunter);
        return self->is_waiting ? (hunt_command){0} : hunt_bot_command(&own->bot, self->home, &view);
    }
    trim(own, self->clock);
    if (!own->count) {
        // A late order must not break off a revival.
        const order *last = &own->orders[(own->first + SEAT_MOST_ORDERS - 1) % SEAT_MOST_ORDERS];
        return (hunt_command){.revive = last->command.revive};
    }
    order next = pop(own);
    next.command.lag = next.seen < self->clock ? self->clock - next.seen : 0;
    return next.command;
}

feint_status referee_step(referee *self) {
    self->clock++;
    hunt_command commands[HUNT_MOST_HUNTERS];
    for (uint32_t i = 0; i < self->settings.hunter_count; i++) {
        commands[i] = next_command(self, i);
    }
    return self->is_waiting ? FEINT_OK : hunt_step(self->match, commands);
}

void referee_describe(const referee *self, uint32_t viewer, snapshot *result) {
    *result = (snapshot){.clock = self->clock,
                         .round = self->round,
                         .obeyed = viewer == FEINT_NONE ? 0 : self->seats[viewer].obeyed,
                         .is_waiting = self->is_waiting};
    snapshot_take(result, self->home, self->match, &self->opening, viewer);
}
