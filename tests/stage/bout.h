/// A duel that keeps all that it reports. What these functions return lives as long as the test.
#ifndef FEINT_TESTS_BOUT_H
#define FEINT_TESTS_BOUT_H

#include "stage/duel/bot.h"
#include "support/fight.h"

/// A boss with no art that stands at 0,0,-5 and has this tree.
#define DUMMY(tree) "body: {radius: 1, height: 2}\nvars: {health: 600}\ntree: " tree "\n"
#define STATUE DUMMY("{wait: forever}")

#define STAND ((duel_command){.lock_on = true})
#define PRESS(name) ((duel_command){.button = DUEL_##name##_BUTTON, .lock_on = true})
#define RUN_TO(across, along) ((duel_command){.x = (across), .z = (along), .lock_on = true})

/// For checks inside long loops, since Criterion is slow to report those that pass.
#define REQUIRE(condition, ...)                                                                              \
    do {                                                                                                     \
        if (!(condition)) {                                                                                  \
            cr_assert_fail(__VA_ARGS__);                                                                     \
        }                                                                                                    \
    } while (0)

typedef struct bout {
    duel *fight;
    const duel_state *state;
    uint32_t news[DUEL_DECIDED + 1]; ///< How many of each type so far.
    feint_event *events;
    uint32_t event_count;
} bout;

/// One of the files in assets/bosses, by its stem.
const feint_pack *boss_named(const char *name);
const feint_pack *boss_at(const char *path);

bout *bout_start(const feint_pack *boss, uint64_t seed);

/// Gives a command for so many ticks. Its button is pressed in the first alone.
void bout_play(bout *self, duel_command command, uint32_t ticks);

/// Lets a bot play until there is a winner.
void bout_finish(bout *self, duel_skill skill, uint64_t seed);

/// Runs straight at a DUMMY that has not moved, and stops against it.
void bout_approach(bout *self);

bool event_is(const feint_event *event, feint_event_type type, const char *name);
uint32_t bout_count(const bout *self, feint_event_type type, const char *name);
double seconds_of(const feint_event *event);

#endif
