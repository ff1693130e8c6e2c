#include "net/detail/server.h"

#include "net/detail/link.h"
#include "stage/refusal.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#define SNAPSHOT_TICKS 3

/// Messages a second: three times what a guest sends. It may save up so many seconds' worth.
#define ALLOWANCE 90.0
#define SAVINGS 4

typedef struct guest {
    ENetPeer *peer;  ///< NULL once it has gone or been sent away.
    uint32_t hunter; ///< FEINT_NONE until its hello.
    double silence, spent;
    message_news news;
} guest;

struct server {
    referee *judge;
    ENetHost *socket;
    char code[SESSION_CODE_SIZE];
    uint32_t speed, awaited;
    guest *guests; ///< One for each of the socket's peers.
};

/// No two of its 32 letters look alike.
static bool draw_code(char *code) {
    uint8_t bytes[SESSION_CODE_SIZE - 1];
    if (getentropy(bytes, sizeof bytes) != 0) {
        return false;
    }
    for (size_t i = 0; i < sizeof bytes; i++) {
        code[i] = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"[bytes[i] % 32];
    }
    return true;
}

static feint_status open_door(server *self, const session_settings *settings, feint_error *error) {
    if (settings->awaited + (settings->mode == SESSION_HOST) > settings->hunt.hunter_count) {
        return refuse(error, FEINT_ERROR_ARGUMENT, "host",
                      "it would wait for more players than it has places");
    }
    if (!draw_code(self->code)) {
        return refuse(error, FEINT_ERROR_ARGUMENT, "host", "the system has no random numbers for a code");
    }
    ENetAddress address;
    feint_status status = link_open(settings, &address, &self->socket, error);
    if (status != FEINT_OK) {
        return status;
    }
    self->guests = calloc(self->socket->peerCount, sizeof *self->guests);
    return self->guests ? FEINT_OK : FEINT_ERROR_MEMORY;
}

feint_status server_open(referee *judge, const session_settings *settings, session_scene *scene,
                         server **opened, feint_error *error) {
    server *self = *opened = calloc(1, sizeof *self);
    if (!self) {
        return FEINT_ERROR_MEMORY;
    }
    *self = (server){.judge = judge, .speed = settings->speed, .awaited = settings->awaited};
    feint_status status = open_door(self, settings, error);
    if (status == FEINT_OK) {
        memcpy(scene->code, self->code, sizeof scene->code);
        scene->port = self->socket->address.port;
    }
    return status;
}

void server_close(server *self) {
    if (self) {
        link_close(self->socket);
        free(self->guests);
        free(self);
    }
}

static bool is_seated(const guest *visitor) {
    return visitor->peer && visitor->hunter != FEINT_NONE;
}

static void announce_seats(server *self) {
    uint32_t count = 0;
    for (guest *each = self->guests; each < self->guests + self->socket->peerCount; each++) {
        if (is_seated(each)) {
            message said = {MESSAGE_SEATS, .seats = {each->hunter, self->speed, self->judge->players}};
            link_send(each->peer, self->judge->home, &said);
            count++;
        }
    }
    self->judge->is_waiting &= count < self->awaited;
}

static void forget(server *self, guest *visitor) {
    bool was_seated = is_seated(visitor);
    visitor->peer = NULL;
    if (was_seated) {
        referee_unseat(self->judge, visitor->hunter);
        announce_seats(self);
    }
}

static void send_away(server *self, guest *visitor, farewell reason) {
    enet_peer_disconnect(visitor->peer, reason);
    forget(self, visitor);
}

static void greet(server *self, guest *visitor, message_hello *hello) {
    for (char *letter = hello->code; *letter; letter++) {
        *letter = (char)toupper(*letter);
    }
    if (strcmp(hello->code, self->code) != 0) {
        send_away(self, visitor, FAREWELL_WRONG_CODE);
    } else if (hello->house != message_house(self->judge->home)) {
        send_away(self, visitor, FAREWELL_OTHER_HOUSE);
    } else {
        visitor->hunter = referee_seat(self->judge, hello->name);
        if (is_seated(visitor)) {
            announce_seats(self);
        } else {
            send_away(self, visitor, FAREWELL_FULL);
        }
    }
}

static void hear(server *self, guest *visitor, const ENetPacket *packet) {
    message heard;
    visitor->silence = 0;
    if (packet->dataLength > GUEST_MOST_BYTES) {
        send_away(self, visitor, FAREWELL_OVERSIZED);
    } else if (++visitor->spent > SAVINGS * ALLOWANCE * self->speed) {
        send_away(self, visitor, FAREWELL_FLOODING);
    } else if (!message_read(self->judge->home, packet->data, packet->dataLength, &heard) ||
               heard.type != (is_seated(visitor) ? MESSAGE_ORDERS : MESSAGE_HELLO)) {
        send_away(self, visitor, FAREWELL_MALFORMED);
    } else if (heard.type == MESSAGE_HELLO) {
        greet(self, visitor, &heard.hello);
    } else {
        for (uint32_t i = 0; i < heard.orders.count; i++) {
            referee_take(self->judge, visitor->hunter, &heard.orders.items[i]);
        }
    }
}

static void follow(server *self, const ENetEvent *event) {
    guest *visitor = &self->guests[event->peer - self->socket->peers];
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (visitor->peer) {
            hear(self, visitor, event->packet);
        }
        enet_packet_destroy(event->packet);
        return;
    }
    forget(self, visitor);
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        *visitor = (guest){.peer = event->peer, .hunter = FEINT_NONE};
        if (event->data != PROTOCOL_VERSION) {
            send_away(self, visitor, FAREWELL_OTHER_VERSION);
        }
    }
}

void server_listen(server *self, double seconds, double elapsed) {
    ENetEvent event;
    for (int i = 0; i < LINK_MOST_EVENTS && link_poll(self->socket, &event); i++) {
        follow(self, &event);
    }
    for (guest *each = self->guests; each < self->guests + self->socket->peerCount; each++) {
        each->silence += seconds;
        each->spent = fmax(each->spent - elapsed * ALLOWANCE * self->speed, 0);
        if (each->peer && each->silence > SILENCE_SECONDS) {
            send_away(self, each, FAREWELL_SILENCE);
        }
    }
}

static void send_news(const referee *judge, guest *visitor) {
    if (visitor->news.count) {
        visitor->news.clock = judge->clock;
        link_send(visitor->peer, judge->home, &(message){MESSAGE_NEWS, .news = visitor->news});
        visitor->news.count = 0;
    }
}

static void inform(const referee *judge, guest *visitor) {
    hunt_report report = hunt_get_report(judge->match);
    for (uint32_t i = 0; i < report.news_count; i++) {
        if (snapshot_admits(judge->home, hunt_get_state(judge->match), visitor->hunter, &report.news[i])) {
            visitor->news.items[visitor->news.count++] = report.news[i];
        }
        if (visitor->news.count == MESSAGE_MOST_NEWS) {
            send_news(judge, visitor);
        }
    }
    if (judge->clock % SNAPSHOT_TICKS == 0) {
        message said = {.type = MESSAGE_SNAPSHOT};
        referee_describe(judge, visitor->hunter, &said.snapshot);
        send_news(judge, visitor);
        link_send(visitor->peer, judge->home, &said);
    }
}

void server_tick(server *self) {
    for (guest *each = self->guests; each < self->guests + self->socket->peerCount; each++) {
        if (is_seated(each)) {
            inform(self->judge, each);
        }
    }
}

void server_flush(server *self) {
    enet_host_flush(self->socket);
}
