// What a host and a guest do alike with ENet.
#ifndef FEINT_NET_LINK_H
#define FEINT_NET_LINK_H

#include "net/detail/message.h"

#include <enet/enet.h>

/// What must arrive never holds up what may be lost.
enum {
    CHANNEL_SURE,
    CHANNEL_LOSSY,
    CHANNEL_COUNT
};

/// The most that a frame takes in, so that no flood can stop the game.
#define LINK_MOST_EVENTS 1024

/// Finds the settings' address, and opens a socket: there for a host, and anywhere for a guest.
feint_status link_open(const session_settings *settings, ENetAddress *address, ENetHost **opened,
                       feint_error *error);

/// Says goodbye to every peer, without waiting. Accepts NULL.
void link_close(ENetHost *socket);

/// Returns whether there was an event. The caller destroys its packet.
bool link_poll(ENetHost *socket, ENetEvent *event);

void link_send(ENetPeer *peer, const house *home, const message *said);

#endif
