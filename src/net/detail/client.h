// A guest: it sends commands, and fills a screen with what the host says and what it can foretell.
#ifndef FEINT_NET_CLIENT_H
#define FEINT_NET_CLIENT_H

#include "net/detail/screen.h"

typedef struct client client;

/// Close it even if this fails.
feint_status client_open(screen *display, const session_settings *settings, client **opened,
                         feint_error *error);

/// Accepts NULL.
void client_close(client *self);

/// Call it before a frame's ticks. Returns the speed of the host's clock, or 0 while there is no hunt to
/// play.
uint32_t client_listen(client *self, double seconds);

/// @param command  NULL to let a bot play.
void client_tick(client *self, const hunt_command *command);

/// Call it after a frame's ticks.
/// @param fraction  Of the way to the next.
feint_status client_show(client *self, const hunt_command *command, double seconds, float fraction);

#endif
