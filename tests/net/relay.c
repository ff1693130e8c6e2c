#include "relay.h"

#include "stage/chance.h"
#include "support/files.h"

#include <arpa/inet.h>
#include <sys/socket.h>

#define MOST_HELD 1024
#define HEADER_BYTES 28

typedef struct datagram {
    double due;
    bool is_for_guest;
    size_t size;
    uint8_t bytes[1500];
} datagram;

struct relay {
    int socket;
    struct sockaddr_in own, host, guest;
    relay_faults faults;
    uint64_t chance;
    relay_count count;
    uint32_t held_count;
    datagram held[MOST_HELD];
};

static struct sockaddr_in loopback(uint16_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

relay *relay_open(uint16_t host_port, relay_faults faults) {
    static uint64_t opened;
    relay *self = keep(sizeof *self);
    self->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    self->own = loopback(0);
    self->host = loopback(host_port);
    self->faults = faults;
    self->chance = ++opened;
    socklen_t size = sizeof self->own;
    cr_assert_eq(bind(self->socket, (struct sockaddr *)&self->own, size), 0);
    cr_assert_eq(getsockname(self->socket, (struct sockaddr *)&self->own, &size), 0);
    return self;
}

uint16_t relay_port(const relay *self) {
    return ntohs(self->own.sin_port);
}

static bool take_one(relay *self, double now) {
    datagram *next = &self->held[self->held_count];
    struct sockaddr_in sender = {0};
    socklen_t sender_size = sizeof sender;
    ssize_t size =
        recvfrom(self->socket, next->bytes, sizeof next->bytes, 0, (struct sockaddr *)&sender, &sender_size);
    if (size < 0) {
        return false;
    }
    next->size = (size_t)size;
    next->due = now + self->faults.delay + self->faults.jitter * chance_fraction(&self->chance);
    next->is_for_guest = sender.sin_port == self->host.sin_port;
    if (next->is_for_guest) {
        self->count.bytes_to_guest += next->size + HEADER_BYTES;
    } else {
        self->count.bytes_to_host += next->size + HEADER_BYTES;
        self->guest = sender;
    }
    bool is_lost = chance_fraction(&self->chance) < self->faults.loss;
    self->count.lost += is_lost;
    self->held_count += !is_lost;
    return true;
}

void relay_pump(relay *self, double now) {
    while (self->held_count < MOST_HELD && take_one(self, now)) {
    }
    uint32_t kept = 0;
    for (const datagram *each = self->held; each < self->held + self->held_count; each++) {
        const struct sockaddr_in *to = each->is_for_guest ? &self->guest : &self->host;
        if (each->due > now) {
            self->held[kept++] = *each;
        } else {
            (void)sendto(self->socket, each->bytes, each->size, 0, (const struct sockaddr *)to, sizeof *to);
        }
    }
    self->held_count = kept;
}

relay_count relay_get_count(const relay *self) {
    return self->count;
}
