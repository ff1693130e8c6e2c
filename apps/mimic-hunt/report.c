#include "report.h"

#include <jansson.h>
#include <math.h>

/// `H` stands for the hunter, `K` for the kind of furniture and `R` for its room. What is too frequent to
/// tell has no line.
static const char *const lines[HUNT_NEWS_TYPE_COUNT] = {
    [HUNT_HIT_FURNITURE] = "H shoots an honest K, and loses time",
    [HUNT_DOWNED] = "H is down",
    [HUNT_REVIVED] = "H is helped up",
    [HUNT_BIT] = "the K bites H",
    [HUNT_WOKE] = "the K in the R wakes",
    [HUNT_GAVE_UP] = "the K gives up the chase",
    [HUNT_FLED] = "the K flees",
    [HUNT_CORNERED] = "the K has nowhere to go",
    [HUNT_CAUGHT] = "the K is seen at its den, and turns to fight",
    [HUNT_FELL_APART] = "the K falls apart",
    [HUNT_RELOCATED] = "    and its mimic sleeps in the K in the R",
    [HUNT_KILLED] = "    and its mimic is dead",
};

static void print_json(json_t *object) {
    json_dumpf(object, stdout, JSON_COMPACT | JSON_REAL_PRECISION(7));
    json_decref(object);
    putchar('\n');
}

static json_t *json_index(uint32_t index) {
    return index == FEINT_NONE ? NULL : json_integer(index);
}

static void print_words(const char *name) {
    for (; *name; name++) {
        putchar(*name == '_' ? ' ' : *name);
    }
}

static void narrate(const house *home, const hunt_state *state, const char *line, const hunt_news *news) {
    uint32_t seconds = (state->ticks_left + HUNT_TICK_RATE - 1) / HUNT_TICK_RATE;
    printf("%2u:%02u  ", seconds / 60, seconds % 60);
    for (; *line; line++) {
        if (*line == 'H') {
            printf("hunter %u", news->hunter + 1);
        } else if (*line == 'K') {
            print_words(home->kinds[home->pieces[news->piece].kind].name);
        } else if (*line == 'R') {
            print_words(home->pieces[news->piece].spot.room);
        } else {
            putchar(*line);
        }
    }
    putchar('\n');
}

void report_start(const options *chosen, const house *home, const hunt *match) {
    const hunt_state *state = hunt_get_state(match);
    for (uint32_t i = 0; !chosen->as_json && i < state->mimic_count; i++) {
        narrate(home, state, "a mimic sleeps in the K in the R",
                &(hunt_news){.piece = state->mimics[i].piece});
    }
}

void report_step(const options *chosen, const house *home, const hunt *match) {
    const hunt_state *state = hunt_get_state(match);
    hunt_report step = hunt_get_report(match);
    for (const hunt_news *news = step.news; news < step.news + step.news_count; news++) {
        feint_vec3 at = news->position;
        if (chosen->as_json) {
            print_json(json_pack("{sf ss so* so* so* s[fff]}", "t", (double)state->ticks / HUNT_TICK_RATE,
                                 "event", hunt_news_name(news->type), "hunter", json_index(news->hunter),
                                 "mimic", json_index(news->mimic), "piece", json_index(news->piece),
                                 "position", round(at.x * 100.0) / 100, round(at.y * 100.0) / 100,
                                 round(at.z * 100.0) / 100));
        } else if (lines[news->type]) {
            narrate(home, state, lines[news->type], news);
        }
    }
}

void report_summary(const options *chosen, const hunt *match) {
    hunt_summary summary = hunt_summarise(match);
    if (chosen->as_json) {
        print_json(json_pack("{ss sf si si si si si si si si sI}", "winner", summary.winner, "seconds",
                             summary.seconds, "wakes", summary.wakes, "bites", summary.bites, "give_ups",
                             summary.give_ups, "flights", summary.flights, "relocations", summary.relocations,
                             "caught_fleeing", summary.caught_fleeing, "kills", summary.kills, "mimics",
                             chosen->settings.mimic_count, "seed", (json_int_t)chosen->settings.seed));
    } else {
        printf("\nThe %s win after %.1f s, with %u of %u mimics dead.\n"
               "wakes %u, bites %u, give-ups %u, flights %u, relocations %u, caught fleeing %u\n",
               summary.winner, summary.seconds, summary.kills, chosen->settings.mimic_count, summary.wakes,
               summary.bites, summary.give_ups, summary.flights, summary.relocations, summary.caught_fleeing);
    }
}
