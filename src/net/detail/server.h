// Lets guests in to a referee's hunt, tells them of it, and turns out any that misbehave.
#ifndef FEINT_NET_SERVER_H
#define FEINT_NET_SERVER_H

#include "net/detail/referee.h"

typedef struct server server;

/// Writes the code and the port into the scene. Close it even if this fails.
feint_status server_open(referee *judge, const session_settings *settings, session_scene *scene,
                         server **opened, feint_error *error);

/// Accepts NULL.
void server_close(server *self);

/// Call it before a frame's ticks, the next after each of them, and the last after all.
/// @param seconds  Of the host's clock, which a long frame does not move far.
/// @param elapsed  Of the guests', which go on sending through it.
void server_listen(server *self, double seconds, double elapsed);
void server_tick(server *self);
void server_flush(server *self);

#endif
