#include "stage/duel/rush.h"

#include "stage/refusal.h"

#include <stdlib.h>
#include <string.h>

/// Long enough for the loser to fall.
#define ENDING_TICKS (4 * DUEL_TICK_RATE)

struct duel_rush {
    duel *present;
    uint64_t seed;
    uint64_t fight_ticks;
    duel_tally *moves;
    uint32_t move_count;
    uint32_t round, round_count;
    const feint_pack *bosses[];
};

static duel_tally *tally_of(duel_rush *rush, const char *name) {
    duel_tally *tally = rush->moves;
    while (tally < rush->moves + rush->move_count && strcmp(tally->name, name) != 0) {
        tally++;
    }
    if (tally == rush->moves + rush->move_count) {
        rush->moves[rush->move_count++] = (duel_tally){name, 0};
    }
    return tally;
}

static feint_status start_round(duel_rush *rush, uint32_t round, feint_error *error) {
    duel *next;
    feint_status status = duel_create(rush->bosses[round], rush->seed, &next, error);
    if (status == FEINT_OK) {
        duel_destroy(rush->present);
        rush->present = next;
        rush->round = round;
    }
    return status;
}

static duel_rush *allocate(const feint_pack *const *bosses, uint32_t count) {
    duel_rush *rush = calloc(1, sizeof *rush + count * sizeof(const feint_pack *));
    size_t most_moves = 1;
    for (uint32_t round = 0; rush && round < count; round++) {
        rush->bosses[rush->round_count++] = bosses[round];
        most_moves += feint_pack_count(bosses[round], FEINT_MOVES);
    }
    if (rush) {
        rush->moves = calloc(most_moves, sizeof *rush->moves);
    }
    return rush;
}

static feint_status prepare(duel_rush *rush, feint_error *error) {
    for (uint32_t round = 0; round < rush->round_count; round++) {
        const feint_pack *boss = rush->bosses[round];
        for (uint32_t move = 0; move < feint_pack_count(boss, FEINT_MOVES); move++) {
            (void)tally_of(rush, feint_pack_name(boss, FEINT_MOVES, move));
        }
    }
    // Starting each, and the first last, finds a bad boss before anyone has fought their way to it.
    feint_status status = FEINT_OK;
    for (uint32_t round = rush->round_count; round-- > 0 && status == FEINT_OK;) {
        status = start_round(rush, round, error);
    }
    return status;
}

feint_status duel_rush_create(const feint_pack *const *bosses, uint32_t count, uint64_t seed,
                              duel_rush **rush, feint_error *error) {
    *rush = NULL;
    if (count == 0) {
        return refuse(error, FEINT_ERROR_ARGUMENT, "rush", "there is no boss to fight");
    }
    duel_rush *made = allocate(bosses, count);
    if (!made || !made->moves) {
        duel_rush_destroy(made);
        return refuse(error, FEINT_ERROR_MEMORY, "rush", "out of memory");
    }
    made->seed = seed;
    feint_status status = prepare(made, error);
    if (status == FEINT_OK) {
        *rush = made;
    } else {
        duel_rush_destroy(made);
    }
    return status;
}

void duel_rush_destroy(duel_rush *rush) {
    if (rush) {
        duel_destroy(rush->present);
        free(rush->moves);
        free(rush);
    }
}

static bool has_ended(const duel_state *state) {
    return state->ticks - state->fight_ticks >= ENDING_TICKS;
}

static bool has_next_round(const duel_rush *rush) {
    return duel_get_state(rush->present)->winner == DUEL_PLAYER_WON && rush->round + 1 < rush->round_count;
}

feint_status duel_rush_step(duel_rush *rush, duel_command command) {
    const duel_state *state = duel_get_state(rush->present);
    if (has_ended(state) && has_next_round(rush)) {
        return start_round(rush, rush->round + 1, NULL);
    }
    bool counts = state->winner == DUEL_UNDECIDED;
    feint_status status = duel_step(rush->present, command);
    duel_report report = duel_get_report(rush->present);
    rush->fight_ticks += counts;
    for (uint32_t i = 0; counts && i < report.event_count; i++) {
        if (report.events[i].type == FEINT_EVENT_MOVE_START) {
            tally_of(rush, report.events[i].name)->count++;
        }
    }
    return status;
}

feint_status duel_rush_retry(duel_rush *rush) {
    rush->seed++;
    return start_round(rush, rush->round, NULL);
}

duel *duel_rush_duel(const duel_rush *rush) {
    return rush->present;
}

duel_summary duel_rush_summary(const duel_rush *rush) {
    const duel_state *state = duel_get_state(rush->present);
    duel_winner winner = has_next_round(rush) ? DUEL_UNDECIDED : state->winner;
    return (duel_summary){.winner = winner,
                          .is_over = winner != DUEL_UNDECIDED && has_ended(state),
                          .round = rush->round,
                          .seconds = (double)rush->fight_ticks / DUEL_TICK_RATE,
                          .moves = rush->moves,
                          .move_count = rush->move_count};
}
