#include "stage/bout.h"

#include <stdlib.h>
#include <string.h>

const feint_pack *boss_at(const char *path) {
    feint_pack **pack = keep(sizeof(feint_pack *));
    feint_error error;
    cr_assert_eq(feint_pack_open(path, NULL, pack, &error), FEINT_OK, "%s", error.message);
    return *pack;
}

const feint_pack *boss_named(const char *name) {
    return boss_at(text(PROJECT_FOLDER "/assets/bosses/%s.yaml", name));
}

bout *bout_start(const feint_pack *boss, uint64_t seed) {
    bout *self = keep(sizeof *self);
    feint_error error;
    *self = (bout){0};
    REQUIRE(duel_create(boss, seed, &self->fight, &error) == FEINT_OK, "%s", error.message);
    self->state = duel_get_state(self->fight);
    return self;
}

static void record(bout *self, duel_report report) {
    for (uint32_t i = 0; i < report.news_count; i++) {
        self->news[report.news[i].type]++;
    }
    if (report.event_count) {
        feint_event *grown = realloc(self->events, (self->event_count + report.event_count) * sizeof *grown);
        if (!grown) {
            abort();
        }
        memcpy(grown + self->event_count, report.events, report.event_count * sizeof *grown);
        self->events = grown;
        self->event_count += report.event_count;
    }
}

void bout_play(bout *self, duel_command command, uint32_t ticks) {
    for (; ticks > 0; ticks--, command.button = DUEL_NO_BUTTON) {
        REQUIRE(duel_step(self->fight, command) == FEINT_OK, "a step failed");
        record(self, duel_get_report(self->fight));
    }
}

void bout_finish(bout *self, duel_skill skill, uint64_t seed) {
    duel_bot *bot = duel_bot_create(skill, seed);
    while (self->state->winner == DUEL_UNDECIDED) {
        bout_play(self, duel_bot_command(bot, self->fight), 1);
    }
    duel_bot_destroy(bot);
}

void bout_approach(bout *self) {
    bout_play(self, RUN_TO(0, -1), 150);
    bout_play(self, STAND, 10);
}

bool event_is(const feint_event *event, feint_event_type type, const char *name) {
    return event->type == type && (!name || strcmp(event->name, name) == 0);
}

uint32_t bout_count(const bout *self, feint_event_type type, const char *name) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->event_count; i++) {
        count += event_is(&self->events[i], type, name);
    }
    return count;
}

double seconds_of(const feint_event *event) {
    return feint_time_to_seconds(event->time);
}
