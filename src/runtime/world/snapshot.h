/// The bytes of a snapshot: a header, then fixed-size little-endian records.
///
/// A world is saved_world, its globals, its actors, each slot with its creature's state, its inputs, and its
/// held events. A creature is saved_creature and its state.
#ifndef FEINT_WORLD_SNAPSHOT_H
#define FEINT_WORLD_SNAPSHOT_H

#include "feint/snapshot.h"
#include "world/world.h"

#define WORLD_MAGIC                                                                                          \
    "\x89"                                                                                                   \
    "FEINTW\n"
#define CREATURE_MAGIC                                                                                       \
    "\x89"                                                                                                   \
    "FEINTC\n"
#define SNAPSHOT_VERSION 1

typedef struct snapshot_header {
    char magic[8];
    uint64_t version;
    uint64_t size;
    uint64_t checksum; ///< Of everything after the header.
} snapshot_header;

typedef struct saved_world {
    world_core core;
    uint32_t actor_count, slot_count, input_count, event_count;
} saved_world;

typedef struct saved_slot {
    uint64_t pack; ///< Its checksum.
    feint_time epoch, wake;
    uint32_t generation, status;
} saved_slot;

#define EVENT_NUMBERS_SIZE offsetof(feint_event, name)

typedef struct saved_event {
    char numbers[EVENT_NUMBERS_SIZE];
    uint32_t name, detail; ///< Offsets into its creature's pack's text.
} saved_event;

typedef struct saved_creature {
    uint64_t pack;
    feint_time age;
} saved_creature;

#endif
