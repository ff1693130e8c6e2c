#include "net/detail/wire.h"

#include "stage/floor.h"

#include <string.h>

uint32_t wire_whole(wire *self, uint32_t value, uint32_t least, uint32_t most) {
    uint32_t found = 0;
    for (uint32_t shift = 0; shift < 32 && most >> shift && !self->is_spoilt; shift += 8) {
        self->is_spoilt = self->used == self->size;
        if (!self->is_spoilt && self->is_writing) {
            self->bytes[self->used] = (uint8_t)(value >> shift);
        }
        found |= self->is_spoilt ? 0 : (uint32_t)self->bytes[self->used++] << shift;
    }
    self->is_spoilt |= found < least || found > most;
    return self->is_spoilt ? least : found;
}

bool wire_truth(wire *self, bool value) {
    return wire_whole(self, value, 0, 1);
}

uint32_t wire_index(wire *self, uint32_t value, uint32_t count) {
    return wire_whole(self, value + 1, 0, count) - 1;
}

float wire_scaled(wire *self, float value, float most, uint32_t steps) {
    float fraction = isnan(value) ? 0 : within(value / most, -1, 1);
    uint32_t step = wire_whole(self, (uint32_t)(lroundf(fraction * (float)steps) + steps), 0, 2 * steps);
    return ((float)step - (float)steps) / (float)steps * most;
}

float wire_float(wire *self, float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    bits = wire_whole(self, bits, 0, UINT32_MAX);
    memcpy(&value, &bits, sizeof bits);
    self->is_spoilt |= !(fabsf(value) < 1e6f);
    return self->is_spoilt ? 0 : value;
}

feint_vec3 wire_place(wire *self, feint_vec3 value) {
    value.x = wire_float(self, value.x);
    value.y = wire_float(self, value.y);
    value.z = wire_float(self, value.z);
    return value;
}

void wire_text(wire *self, char *text, uint32_t size) {
    uint32_t length = wire_whole(self, (uint32_t)strlen(text), 0, size - 1);
    for (uint32_t i = 0; i < length; i++) {
        text[i] = (char)wire_whole(self, (uint8_t)text[i], ' ', '~');
    }
    text[length] = '\0';
}

void text_make_plain(char *copy, size_t size, const char *text) {
    memset(copy, 0, size);
    for (size_t i = 0; text && i < size - 1 && text[i]; i++) {
        copy[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    }
}
