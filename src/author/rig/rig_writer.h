/// Gathers the arrays of a rig, and joins them into its bytes.
#ifndef FEINT_RIG_RIG_WRITER_H
#define FEINT_RIG_RIG_WRITER_H

#include "pack/rig_format.h"
#include "support/file.h"

enum {
    RIG_WRITER_SHARED_SLOTS = 4096
};

typedef struct rig_writer {
    arena *memory;
    rig_header header;
    char *arrays[RIG_SECTION_COUNT];
    size_t capacities[RIG_SECTION_COUNT];
    uint32_t shared[RIG_WRITER_SHARED_SLOTS]; ///< By hash, where some floats were last written.
} rig_writer;

rig_writer *rig_writer_create(arena *memory);

/// Appends records, or zeros if `records` is NULL, and returns the index of the first.
uint32_t rig_writer_add(rig_writer *writer, rig_section section, const void *records, size_t count);

/// The index of floats that start a cache line, and which are seldom written twice.
uint32_t rig_writer_share(rig_writer *writer, const float *floats, size_t count);

/// Fails if a float is not finite.
feint_status rig_writer_finish(rig_writer *writer, bytes *contents, feint_error *error);

#endif
