// Guests that break the protocol, made of bare ENet.
#include "net/detail/link.h"
#include "stage/floor.h"
#include "table.h"

#include <string.h>

typedef struct stranger {
    ENetHost *socket;
    ENetPeer *host;
    bool is_connected;
    farewell reason; ///< FAREWELL_COUNT until it is sent away.
} stranger;

static stranger *listen_to(stranger *self) {
    ENetEvent event;
    while (link_poll(self->socket, &event)) {
        self->is_connected = true;
        self->reason = event.type == ENET_EVENT_TYPE_DISCONNECT ? (farewell)event.data : self->reason;
        enet_packet_destroy(event.type == ENET_EVENT_TYPE_RECEIVE ? event.packet : NULL);
    }
    return self;
}

static stranger *knock(const player *host, uint32_t version) {
    stranger *self = keep(sizeof *self);
    ENetAddress address;
    session_settings settings = {.mode = SESSION_JOIN, .address = LOOPBACK, .port = host->scene->port};
    cr_assert_eq(link_open(&settings, &address, &self->socket, NULL), FEINT_OK);
    self->host = enet_host_connect(self->socket, &address, CHANNEL_COUNT, version);
    self->reason = FAREWELL_COUNT;
    PLAY_UNTIL(listen_to(self)->is_connected, 2);
    return self;
}

static void say(stranger *self, const message *said) {
    link_send(self->host, host_house(), said);
    enet_host_flush(self->socket);
}

static void say_bytes(stranger *self, const void *bytes, size_t size) {
    cr_assert_eq(
        enet_peer_send(self->host, CHANNEL_SURE, enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE)),
        0);
}

static message hello_for(const player *host) {
    message said = {MESSAGE_HELLO, .hello = {.house = message_house(host_house()), .name = "Stranger"}};
    memcpy(said.hello.code, host->scene->code, SESSION_CODE_SIZE);
    return said;
}

static stranger *sit_down(const player *host, uint32_t hunter) {
    stranger *self = knock(host, PROTOCOL_VERSION);
    message said = hello_for(host);
    say(self, &said);
    PLAY_UNTIL(listen_to(self) && !host->scene->hunters[hunter].is_bot, 2);
    return self;
}

static void assert_sent_away(stranger *self, farewell reason) {
    PLAY_UNTIL(listen_to(self)->reason != FAREWELL_COUNT, SILENCE_SECONDS + 1);
    cr_assert_eq(self->reason, reason, "sent away for %d, not %d", self->reason, reason);
}

static message orders_from(uint32_t number, hunt_command command) {
    message said = {MESSAGE_ORDERS, .orders.count = MESSAGE_MOST_ORDERS};
    for (uint32_t i = 0; i < MESSAGE_MOST_ORDERS; i++) {
        said.orders.items[i] = (order){number + i, 0, command};
    }
    return said;
}

Test(server, drops_each_kind_of_bad_guest_and_plays_on) {
    player *host = table_host(SESSION_HOST);
    player *honest = table_join(host, "Ann", 0);
    static const uint8_t large[20000];
    // Two, of which the second has a number too large for any snapshot to acknowledge.
    static const uint8_t last_orders[6 + 2 * 13] = {MESSAGE_ORDERS, 2, 0xff, 0xff, 0xff, 0x7f};
    static const struct {
        const void *bytes;
        size_t size;
        farewell reason;
    } cases[] = {{"\xff", 1, FAREWELL_MALFORMED},
                 {"", 0, FAREWELL_MALFORMED},
                 {"\x01\x08\x01\0\0\0", 6, FAREWELL_MALFORMED},
                 {"\x01\xc8\x01\0\0\0", 6, FAREWELL_MALFORMED},
                 {last_orders, sizeof last_orders, FAREWELL_MALFORMED},
                 {large, GUEST_MOST_BYTES + 1, FAREWELL_OVERSIZED},
                 {large, sizeof large, FAREWELL_OVERSIZED}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        stranger *bad = sit_down(host, 2);
        say_bytes(bad, cases[i].bytes, cases[i].size);
        assert_sent_away(bad, cases[i].reason);
        cr_assert(host->scene->hunters[2].is_bot);
    }

    stranger *flooder = sit_down(host, 2);
    for (uint32_t i = 0; i < 500; i++) {
        message said = orders_from(1, (hunt_command){0});
        link_send(flooder->host, host_house(), &said);
    }
    assert_sent_away(flooder, FAREWELL_FLOODING);
    assert_sent_away(sit_down(host, 2), FAREWELL_SILENCE);

    PLAY_UNTIL(honest->scene->hunters[2].is_bot, 1);
    cr_assert_str_eq(honest->scene->message, "Stranger has left, and a bot takes over.");
    cr_assert_eq(honest->scene->phase, SESSION_PLAYING);
    cr_assert(honest->scene->seconds > SILENCE_SECONDS &&
              honest->scene->seconds > host->scene->seconds - 0.5);
}

Test(server, drops_whoever_speaks_out_of_turn) {
    player *host = table_host(SESSION_DEDICATED);
    assert_sent_away(knock(host, PROTOCOL_VERSION + 1), FAREWELL_OTHER_VERSION);
    assert_sent_away(knock(host, PROTOCOL_VERSION), FAREWELL_SILENCE);

    stranger *codeless = knock(host, PROTOCOL_VERSION);
    message said = orders_from(1, (hunt_command){0});
    say(codeless, &said);
    assert_sent_away(codeless, FAREWELL_MALFORMED);

    message improper[] = {hello_for(host),
                          {MESSAGE_NEWS, .news = {.count = 1, .items = {{.type = HUNT_KILLED}}}}};
    for (size_t i = 0; i < sizeof improper / sizeof *improper; i++) {
        stranger *usurper = sit_down(host, 0);
        say(usurper, &improper[i]);
        assert_sent_away(usurper, FAREWELL_MALFORMED);
    }
    cr_assert_eq(host->scene->mimics_left, host->scene->mimic_count);
}

Test(server, gives_no_speed_or_rounds_for_sending_more_orders) {
    session_settings settings = {.mode = SESSION_DEDICATED, .hunt = hunt_defaults(1), .awaited = 1};
    player *host = table_open(host_house(), settings);
    stranger *cheat = sit_down(host, 0);
    for (uint32_t frame = 0; frame < 30; frame++) {
        message said = orders_from(1 + frame * MESSAGE_MOST_ORDERS,
                                   (hunt_command){.x = 1000, .gaze = {0, 1, 0}, .shoot = true});
        say(cheat, &said);
        table_play(1);
    }
    const hunt_hunter *hunter = &host->scene->hunters[0].state;
    float walked = floor_distance(hunter->position, host_house()->starts[0].position);
    cr_assert(walked > 0.5f && walked < 1.51f, "%g m in half a second", walked);
    cr_assert_geq(hunter->rounds, HUNTER_MAGAZINE - 2);
}

Test(server, does_not_take_its_own_slow_frames_for_a_flood) {
    player *host = table_host(SESSION_HOST);
    player *guest = table_join(host, "Ann", 0);
    host->is_frozen = true;
    for (int frame = 0; frame < 15; frame++) {
        table_play(2 * HUNT_TICK_RATE);
        cr_assert_eq(session_advance(host->game, NULL, 2), FEINT_OK);
    }
    cr_assert_eq(guest->scene->phase, SESSION_PLAYING, "%s", guest->scene->message);
}

Test(server, is_understood_by_a_guest_of_another_version) {
    ENetHost *socket = NULL;
    ENetAddress address;
    cr_assert_eq(
        link_open(&(session_settings){.mode = SESSION_HOST, .address = LOOPBACK}, &address, &socket, NULL),
        FEINT_OK);
    player *guest =
        table_open(guest_house(), (session_settings){.mode = SESSION_JOIN, .port = socket->address.port});
    ENetEvent event;
    PLAY_UNTIL(link_poll(socket, &event), 2);
    cr_assert_eq(event.data, PROTOCOL_VERSION);
    enet_peer_disconnect_now(event.peer, FAREWELL_OTHER_VERSION);
    PLAY_UNTIL(guest->scene->phase == SESSION_ENDED, 2);
    cr_assert_str_eq(guest->scene->message, "The host runs another version of the game.");
    link_close(socket);
}
