// The protocol: all that a host and a guest can say to each other.
#ifndef FEINT_NET_MESSAGE_H
#define FEINT_NET_MESSAGE_H

#include "net/detail/referee.h"

/// Goes with the request to connect, so any version can refuse any other. Raise it with any change to a
/// message or to a hunter's rules.
#define PROTOCOL_VERSION 1

#define MESSAGE_MOST_BYTES 2048
#define MESSAGE_MOST_ORDERS 8
#define MESSAGE_MOST_NEWS 64

/// A guest's longest message is under half of this.
#define GUEST_MOST_BYTES 256

/// Either side gives the other up after this long without a message.
#define SILENCE_SECONDS 5

/// Why a host ends a connection. Every version keeps these numbers.
typedef enum farewell {
    FAREWELL_SILENCE,
    FAREWELL_OTHER_VERSION,
    FAREWELL_WRONG_CODE,
    FAREWELL_OTHER_HOUSE,
    FAREWELL_FULL,
    FAREWELL_CLOSED,
    FAREWELL_MALFORMED,
    FAREWELL_OVERSIZED,
    FAREWELL_FLOODING,
    FAREWELL_COUNT,
} farewell;

typedef enum message_type {
    MESSAGE_HELLO,    ///< A guest's first.
    MESSAGE_ORDERS,   ///< A guest's latest, so that each is sent several times. May be lost.
    MESSAGE_SEATS,    ///< The host's first, and again when anyone comes or goes.
    MESSAGE_SNAPSHOT, ///< May be lost.
    MESSAGE_NEWS,
} message_type;

typedef struct message_hello {
    uint32_t house;
    char code[SESSION_CODE_SIZE + 1]; ///< With room for one that is too long, and so wrong.
    char name[SESSION_NAME_SIZE];
} message_hello;

typedef struct message_orders {
    uint32_t count;
    order items[MESSAGE_MOST_ORDERS]; ///< Numbered one after another.
} message_orders;

typedef struct message_seats {
    uint32_t own, speed;
    roster players;
} message_seats;

typedef struct message_news {
    uint32_t clock, count;
    hunt_news items[MESSAGE_MOST_NEWS];
} message_news;

typedef struct message {
    message_type type;
    union {
        message_hello hello;
        message_orders orders;
        message_seats seats;
        snapshot snapshot;
        message_news news;
    };
} message;

/// Returns its size, or 0 if a value is out of range.
size_t message_write(const house *home, const message *said, uint8_t bytes[MESSAGE_MOST_BYTES]);

/// Returns whether the bytes are exactly one message, with every index in it good for this house.
bool message_read(const house *home, const uint8_t *bytes, size_t size, message *heard);

/// The command as the host will get it.
hunt_command message_round(hunt_command command);

/// Differs between houses whose indices mean different things.
uint32_t message_house(const house *home);

#endif
