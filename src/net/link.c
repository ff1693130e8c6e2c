#include "net/detail/link.h"

#include "stage/refusal.h"

/// Enough that those who are being refused do not shut out those who are not.
#define HOST_PEERS 32
#define PEERS_AN_ADDRESS 16

/// ENet gathers no packet larger than this, and keeps no more than four for a peer.
#define LARGEST_PACKET ((size_t)1 << 16)

feint_status link_open(const session_settings *settings, ENetAddress *address, ENetHost **opened,
                       feint_error *error) {
    bool is_guest = settings->mode == SESSION_JOIN;
    *address = (ENetAddress){ENET_HOST_ANY, settings->port};
    if (enet_initialize() != 0) {
        return refuse(error, FEINT_ERROR_ARGUMENT, "network", "it cannot be started");
    }
    if (settings->address ? enet_address_set_host(address, settings->address) != 0 : is_guest) {
        enet_deinitialize();
        return refuse(error, FEINT_ERROR_ARGUMENT, settings->address ? settings->address : "join",
                      "there is no such address");
    }
    ENetHost *socket =
        enet_host_create(is_guest ? NULL : address, is_guest ? 1 : HOST_PEERS, CHANNEL_COUNT, 0, 0);
    if (!socket) {
        enet_deinitialize();
        char subject[16];
        (void)snprintf(subject, sizeof subject, "port %u", settings->port);
        return refuse(error, FEINT_ERROR_ARGUMENT, subject, "it is in use, or may not be opened");
    }
    socket->duplicatePeers = PEERS_AN_ADDRESS;
    socket->maximumPacketSize = LARGEST_PACKET;
    socket->maximumWaitingData = 4 * LARGEST_PACKET;
    *opened = socket;
    return FEINT_OK;
}

void link_close(ENetHost *socket) {
    if (socket) {
        enet_host_flush(socket);
        for (size_t i = 0; i < socket->peerCount; i++) {
            enet_peer_disconnect_now(&socket->peers[i], FAREWELL_CLOSED);
        }
        enet_host_destroy(socket);
        enet_deinitialize();
    }
}

bool link_poll(ENetHost *socket, ENetEvent *event) {
    // A datagram too large for ENet is an error, and must not hold up those behind it.
    int result = -1;
    for (int i = 0; result < 0 && i < LINK_MOST_EVENTS; i++) {
        result = enet_host_service(socket, event, 0);
    }
    if (result > 0 && event->type == ENET_EVENT_TYPE_CONNECT) {
        // ENet would take jitter for congestion, and throw snapshots away.
        enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    }
    return result > 0;
}

void link_send(ENetPeer *peer, const house *home, const message *said) {
    uint8_t bytes[MESSAGE_MOST_BYTES];
    size_t size = message_write(home, said, bytes);
    bool is_lossy = said->type == MESSAGE_ORDERS || said->type == MESSAGE_SNAPSHOT;
    enet_uint32 flags = is_lossy ? ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT : ENET_PACKET_FLAG_RELIABLE;
    ENetPacket *packet = size ? enet_packet_create(bytes, size, flags) : NULL;
    if (packet && enet_peer_send(peer, is_lossy ? CHANNEL_LOSSY : CHANNEL_SURE, packet) != 0) {
        enet_packet_destroy(packet);
    }
}
