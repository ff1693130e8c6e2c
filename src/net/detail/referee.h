// The one true hunt, and who has each of its hunters. It knows nothing of sockets.
#ifndef FEINT_NET_REFEREE_H
#define FEINT_NET_REFEREE_H

#include "net/detail/snapshot.h"
#include "stage/hunt/bot.h"

#define SEAT_MOST_ORDERS 64

/// A command as a player gives it. Its `lag` is the referee's to work out.
typedef struct order {
    uint32_t number; ///< Counts up from 1.
    uint32_t seen;   ///< The host's clock, as it was on the player's screen.
    hunt_command command;
} order;

typedef struct seat {
    bool is_manned; ///< If not, the bot plays.
    hunt_bot bot;
    uint32_t obeyed, newest; ///< The numbers of orders.
    uint32_t first, count;
    uint32_t least_count; ///< In the last second.
    order orders[SEAT_MOST_ORDERS];
} seat;

/// Start it zeroed but for `home`, `settings` and `is_waiting`.
typedef struct referee {
    house *home;
    hunt_settings settings;
    bool is_waiting;
    hunt *match;
    hunt_state opening;
    uint32_t clock, round;
    roster players;
    seat seats[HUNT_MOST_HUNTERS];
} referee;

/// Starts a round. If it fails, the last one goes on.
feint_status referee_start(referee *self, feint_error *error);

/// Returns the hunter that the player takes from a bot, or FEINT_NONE if there is none.
uint32_t referee_seat(referee *self, const char *name);
void referee_unseat(referee *self, uint32_t hunter);

/// Queues an order, unless it has had that one.
void referee_take(referee *self, uint32_t hunter, const order *given);

/// Plays a tick. It obeys one order of each player, however many that one sends.
feint_status referee_step(referee *self);

void referee_describe(const referee *self, uint32_t viewer, snapshot *result);

/// Holds down in `command` the buttons that were down in `earlier`.
void command_keep_buttons(hunt_command *command, const hunt_command *earlier);

#endif
