// Bytes to values and back. One description of a message serves both ways, so that they cannot disagree, and
// every value that is read is within the range that it names.
#ifndef FEINT_NET_WIRE_H
#define FEINT_NET_WIRE_H

#include "feint/base.h"

typedef struct wire {
    uint8_t *bytes;
    size_t size, used;
    bool is_writing;
    bool is_spoilt; ///< By running out, or by a value out of range. Later reads give the least value.
} wire;

/// Each takes the value to write, and returns the value as the other side will have it.
uint32_t wire_whole(wire *self, uint32_t value, uint32_t least, uint32_t most);
bool wire_truth(wire *self, bool value);

/// FEINT_NONE, or below `count`.
uint32_t wire_index(wire *self, uint32_t value, uint32_t count);

/// From `-most` to `most`, in so many steps each way. A value outside is clamped.
float wire_scaled(wire *self, float value, float most, uint32_t steps);

/// Exact, and under a million.
float wire_float(wire *self, float value);
feint_vec3 wire_place(wire *self, feint_vec3 value);

/// Printable ASCII, which with its closing zero fits in `size`.
void wire_text(wire *self, char *text, uint32_t size);

/// Copies as much as fits, with `?` for all but printable ASCII. NULL is empty.
void text_make_plain(char *copy, size_t size, const char *text);

#endif
