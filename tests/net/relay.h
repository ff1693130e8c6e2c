/// A bad line between one guest and a host, both on loopback.
#ifndef FEINT_TESTS_RELAY_H
#define FEINT_TESTS_RELAY_H

#include <stdint.h>

/// Each way. Jitter adds from nothing up to that many seconds, and so reorders.
typedef struct relay_faults {
    double delay, jitter, loss;
} relay_faults;

typedef struct relay relay;

/// It lives as long as the test.
relay *relay_open(uint16_t host_port, relay_faults faults);

/// Where the guest should join.
uint16_t relay_port(const relay *self);

/// Takes in what has come, and sends on what is due. The clock is the caller's.
void relay_pump(relay *self, double now);

typedef struct relay_count {
    uint64_t bytes_to_guest, bytes_to_host; ///< With IP and UDP headers, and before any loss.
    uint32_t lost;
} relay_count;

relay_count relay_get_count(const relay *self);

#endif
