#include "rig/rig_writer.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "records are written as they lie in memory");

rig_writer *rig_writer_create(arena *memory) {
    rig_writer *writer = ARENA_NEW(memory, rig_writer, 1);
    writer->memory = memory;
    writer->header.magic = RIG_MAGIC;
    // A track's first lanes lie before its keys, and no bridge may be at zero.
    rig_writer_add(writer, RIG_KEYS, NULL, RIG_GROUP_LANES);
    rig_writer_add(writer, RIG_FLOATS, NULL, RIG_GROUP_LANES);
    return writer;
}

uint32_t rig_writer_add(rig_writer *writer, rig_section section, const void *records, size_t count) {
    uint32_t first = writer->header.counts[section];
    size_t size = rig_record_size(section);
    if (first + count > writer->capacities[section]) {
        writer->capacities[section] = 2 * (first + count);
        char *grown = arena_allocate(writer->memory, writer->capacities[section], size);
        writer->arrays[section] = first ? memcpy(grown, writer->arrays[section], first * size) : grown;
    }
    if (records && count) {
        memcpy(writer->arrays[section] + first * size, records, count * size);
    }
    writer->header.counts[section] += (uint32_t)count;
    return first;
}

uint32_t rig_writer_share(rig_writer *writer, const float *floats, size_t count) {
    size_t size = count * sizeof *floats;
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * 31 + ((const unsigned char *)floats)[i];
    }
    uint32_t *slot = &writer->shared[hash % RIG_WRITER_SHARED_SLOTS];
    uint32_t end = writer->header.counts[RIG_FLOATS];
    if (!*slot || *slot + count > end ||
        memcmp(writer->arrays[RIG_FLOATS] + *slot * sizeof *floats, (const char *)floats, size) != 0) {
        rig_writer_add(writer, RIG_FLOATS, NULL, round_up(end, RIG_ALIGNMENT / sizeof *floats) - end);
        *slot = rig_writer_add(writer, RIG_FLOATS, floats, count);
    }
    return *slot;
}

feint_status rig_writer_finish(rig_writer *writer, bytes *contents, feint_error *error) {
    // A track's last lanes lie after its keys.
    rig_writer_add(writer, RIG_KEYS, NULL, (size_t)2 * RIG_GROUP_LANES);
    rig_writer_add(writer, RIG_FLOATS, NULL, (size_t)2 * RIG_GROUP_LANES);
    const float *floats = (const void *)writer->arrays[RIG_FLOATS];
    for (uint32_t i = 0; i < writer->header.counts[RIG_FLOATS]; i++) {
        if (!isfinite(floats[i])) {
            return error_set(error, FEINT_ERROR_DATA,
                             "the rig has a transform that is too large or not a number");
        }
    }
    uint64_t offsets[RIG_SECTION_COUNT];
    size_t size = (size_t)rig_lay_out(&writer->header, offsets);
    char *data = memcpy(arena_allocate(writer->memory, size, 1), &writer->header, sizeof writer->header);
    for (rig_section section = 0; section < RIG_SECTION_COUNT; section++) {
        if (writer->header.counts[section]) {
            memcpy(data + offsets[section], writer->arrays[section],
                   writer->header.counts[section] * rig_record_size(section));
        }
    }
    *contents = (bytes){data, size};
    return FEINT_OK;
}
