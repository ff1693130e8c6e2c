// What must hold for any creature, tried on random ones that are interrupted at random.
#include "support/fight.h"
#include "support/random_creature.h"

#include <stdlib.h>
#include <string.h>

enum {
    CREATURES = 300,
    SECONDS = 6,
    MOST_OPEN = 256
};

typedef struct trial {
    const char *yaml;
    const feint_pack *pack;
    fight_options options;
    uint64_t inputs; ///< Seeds them.
} trial;

static trial make_trial(uint64_t seed) {
    uint64_t dice = seed;
    trial made = {.yaml = random_creature(&dice), .options = {.seed = seed, .reports_nodes = true}};
    made.pack = pack_of(made.yaml);
    made.options.tick_rate = (const uint32_t[]){4, 7, 20, 60}[roll(&dice, 4)];
    made.options.budget = roll(&dice, 4) ? 0 : 1 + roll(&dice, 12);
    made.options.game_animates = roll(&dice, 8) == 0;
    made.inputs = dice;
    return made;
}

static feint_input random_input(const fight *f, uint64_t *dice) {
    uint32_t which = roll(dice, 2);
    float number = (float)roll(dice, 3);
    uint32_t ticket = 1 + roll(dice, 12);
    const feint_input inputs[] = {
        {.type = FEINT_INPUT_SIGNAL, .id = 0},
        {.type = FEINT_INPUT_SIGNAL, .id = which},
        {.type = FEINT_INPUT_SET, .id = 1 + which, .value = number},
        {.type = FEINT_INPUT_SET, .id = 1, .value = number},
        {.type = FEINT_INPUT_DO, .id = (uint32_t)number},
        {.type = FEINT_INPUT_ANSWER, .id = fight_index(f, FEINT_LABELS, "ask"), .value = which},
        {.type = FEINT_INPUT_ANSWER, .ticket = ticket, .value = which},
        {.type = FEINT_INPUT_MARKER, .ticket = ticket, .id = fight_index(f, FEINT_LABELS, "edge")},
        {.type = FEINT_INPUT_SHOVE, .vector = {number, 0, 0}, .value = 0.2},
        {.type = FEINT_INPUT_ACTOR_MOVE, .actor = f->target, .vector = {number, 0, 1 + 2 * number}},
        {.type = which ? FEINT_INPUT_ACTOR_LEAVE : FEINT_INPUT_TELEPORT, .actor = f->target},
    };
    return inputs[roll(dice, sizeof inputs / sizeof *inputs)];
}

static fight *start(const trial *self) {
    fight *f = fight_with(self->pack, &self->options);
    f->shows = 0;
    uint64_t dice = self->inputs;
    for (int i = 0; i < 5 * SECONDS; i++) {
        double seconds = roll(&dice, 20 * SECONDS) / 20.0;
        post(f, seconds, random_input(f, &dice));
    }
    return f;
}

static void finish(fight *f) {
    feint_world_destroy(f->world);
    free(f->events);
}

static void require(bool holds, const trial *self, const char *promise, const feint_event *event) {
    if (!holds) {
        cr_assert_fail("%s, at %s %s, %g s, with seed %llu:\n%s", promise, feint_event_type_name(event->type),
                       event->name, feint_time_to_seconds(event->time),
                       (unsigned long long)self->options.seed, self->yaml);
    }
}

/// The type that an event closes, or its own if it closes nothing.
static feint_event_type opener_of(feint_event_type type) {
    static const feint_event_type pairs[][2] = {
        {FEINT_EVENT_NODE_ENTER, FEINT_EVENT_NODE_LEAVE},
        {FEINT_EVENT_MOVE_START, FEINT_EVENT_MOVE_END},
        {FEINT_EVENT_PLAY, FEINT_EVENT_STOP},
        {FEINT_EVENT_HIT_OPEN, FEINT_EVENT_HIT_CLOSE},
        {FEINT_EVENT_CALL, FEINT_EVENT_CALL_END},
        {FEINT_EVENT_RING, FEINT_EVENT_RING_END},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        type = type == pairs[i][1] ? pairs[i][0] : type;
    }
    return type;
}

#define OPENERS (SHOW(NODE_ENTER) | SHOW(MOVE_START) | SHOW(PLAY) | SHOW(HIT_OPEN) | SHOW(CALL) | SHOW(RING))
#define TICKETED (SHOW(PLAY) | SHOW(CALL) | SHOW(RING))

/// Whether an event that is still open accounts for a later one, or stands in its way.
static bool bears_on(const feint_event *open, const feint_event *event) {
    switch (event->type) {
    case FEINT_EVENT_HIT:
        return (open->type == FEINT_EVENT_HIT_OPEN || open->type == FEINT_EVENT_RING) &&
               open->id == event->id;
    case FEINT_EVENT_MARKER:
        return open->type == FEINT_EVENT_PLAY && strcmp(open->name, event->detail) == 0;
    case FEINT_EVENT_PLAY:
        return open->type == FEINT_EVENT_PLAY && open->clip.layer == event->clip.layer;
    default:
        return open->type == opener_of(event->type) && open->id == event->id &&
               (!(TICKETED & 1U << open->type) || open->words[0] == event->words[0]);
    }
}

static void check_ownership(const trial *self, const fight *f) {
    static feint_event open[MOST_OPEN];
    uint32_t count = 0;
    for (const feint_event *event = f->events; event < f->events + f->event_count; event++) {
        uint32_t found = 0;
        while (found < count && !bears_on(&open[found], event)) {
            found++;
        }
        require(event == f->events || event[-1].time <= event->time, self, "out of order", event);
        if (opener_of(event->type) != event->type) {
            require(found < count, self, "closed but not open", event);
            open[found] = open[--count];
        } else if (OPENERS & 1U << event->type) {
            bool is_single = event->type == FEINT_EVENT_NODE_ENTER || event->type == FEINT_EVENT_PLAY;
            require(count < MOST_OPEN && (!is_single || found == count), self, "opened twice", event);
            open[count++] = *event;
        } else if (event->type == FEINT_EVENT_HIT ||
                   (event->type == FEINT_EVENT_MARKER && *event->detail == 'c')) {
            require(found < count, self, "has no owner", event);
        }
    }
    if (count) {
        require(false, self, "never closed", open);
    }
}

Test(promises, all_that_is_entered_leaves_once_and_nothing_outlives_its_owner) {
    uint32_t seen = 0;
    uint32_t interrupted = 0;
    for (uint64_t seed = 0; seed < CREATURES; seed++) {
        trial each = make_trial(seed);
        fight *f = start(&each);
        fight_to(f, SECONDS);
        feint_creature_remove(f->world, f->creature);
        fight_to(f, SECONDS + 1);
        check_ownership(&each, f);
        for (uint32_t i = 0; i < f->event_count; i++) {
            seen |= 1U << f->events[i].type;
            interrupted += f->events[i].type == FEINT_EVENT_STOP && f->events[i].outcome == FEINT_INTERRUPTED;
        }
        finish(f);
    }
    cr_assert_eq(~seen & (2 * SHOW(RING_END) - 1), 0, "the creatures must give every sort of event");
    cr_assert_gt(interrupted, CREATURES);
}

// The longest that any leaf may wait is the default limit of `go`.
Test(promises, a_tree_with_no_forever_never_freezes) {
    for (uint64_t seed = 0; seed < CREATURES; seed++) {
        trial each = make_trial(seed);
        each.options.tick_rate = 4;
        fight *f = start(&each);
        fight_to(f, SECONDS);
        uint32_t before = f->event_count;
        uint32_t entered = fight_count(f, FEINT_EVENT_NODE_ENTER, NULL);
        for (int second = 1; second <= 31 && fight_count(f, FEINT_EVENT_NODE_ENTER, NULL) == entered;
             second++) {
            fight_to(f, SECONDS + second);
        }
        require(fight_count(f, FEINT_EVENT_NODE_ENTER, NULL) > entered, &each, "frozen",
                &f->events[before - 1]);
        finish(f);
    }
}

Test(promises, uneven_frames_and_reloads_at_any_instant_change_no_bit) {
    for (uint64_t seed = 0; seed < CREATURES; seed++) {
        trial each = make_trial(seed);
        fight *steady = start(&each);
        fight *jolted = start(&each);
        fight_to(steady, SECONDS);
        uint64_t dice = seed;
        for (uint32_t milliseconds = 1; milliseconds < 1000 * SECONDS; milliseconds += roll(&dice, 200)) {
            fight_to(jolted, milliseconds / 1000.0);
            if (roll(&dice, 6) == 0) {
                fight_reload(jolted);
            }
        }
        fight_to(jolted, SECONDS);
        for (uint32_t i = 0; i < steady->event_count; i++) {
            const feint_event *event = &steady->events[i];
            require(i < jolted->event_count &&
                        memcmp(event, &jolted->events[i], offsetof(feint_event, name)) == 0 &&
                        strcmp(event->name, jolted->events[i].name) == 0,
                    &each, "the events part", event);
        }
        require(jolted->event_count == steady->event_count && fight_hash(jolted) == fight_hash(steady), &each,
                "the ends differ", steady->events);
        finish(steady);
        finish(jolted);
    }
}
