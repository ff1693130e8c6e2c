/// Sessions in one process, on loopback, played a frame at a time by the test's own clock.
#ifndef FEINT_TESTS_TABLE_H
#define FEINT_TESTS_TABLE_H

#include "net/session.h"
#include "relay.h"
#include "support/files.h"

#define LOOPBACK "127.0.0.1"
#define FRAME (1.0 / HUNT_TICK_RATE)

typedef struct player {
    session *game; ///< NULL once it has left.
    const session_scene *scene;
    hunt_command command;
    bool is_bot;    ///< A bot plays in place of `command`.
    bool is_frozen; ///< As a machine that has vanished.
    relay *line;
} player;

/// The host's house, and the one that the guests share.
house *host_house(void);
house *guest_house(void);

/// Opens a session, which lives as long as the test.
player *table_open(house *home, session_settings settings);

/// Four hunters, with seed 3.
player *table_host(session_mode mode);

/// Plays until the guest is in or refused.
/// @param delay  Each way.
player *table_join(const player *host, const char *name, double delay);

void table_leave(player *self);
void table_play(uint32_t frames);

/// Plays until this holds, and fails the test after so many seconds.
#define PLAY_UNTIL(condition, seconds)                                                                       \
    for (uint32_t waited = 0; !(condition); waited++) {                                                      \
        cr_assert_lt(waited, (seconds)*HUNT_TICK_RATE, "never: " #condition);                                \
        table_play(1);                                                                                       \
    }

#endif
