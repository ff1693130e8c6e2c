/// Decodes accessors, checking every range that tinygltf takes on trust.
#include "model/gltf/gltf.h"

#include <math.h>
#include <string.h>

enum {
    SIGNED_BYTE = 5120,
    UNSIGNED_BYTE,
    SIGNED_SHORT,
    UNSIGNED_SHORT,
    UNSIGNED_INT = 5125,
    FLOAT,
};

/// Elements that are known to lie inside their buffer.
typedef struct elements {
    const unsigned char *first;
    size_t stride, component_size;
    int type;
} elements;

static _Noreturn void refuse(const gltf_reader *reader, const gltf_accessor *accessor, const char *fault) {
    import_refuse(reader->import, "accessor %td %s", accessor - reader->document->accessors.items, fault);
}

const gltf_accessor *gltf_accessor_of(const gltf_reader *reader, int index, int width) {
    const gltf_accessor *accessor = GLTF_ITEM(reader, accessors, index, "accessor");
    if (accessor->width != width) {
        refuse(reader, accessor, "has the wrong type for its use");
    }
    return accessor;
}

static size_t component_size(const gltf_reader *reader, const gltf_accessor *accessor, int type) {
    if (type >= SIGNED_BYTE && type <= UNSIGNED_SHORT) {
        return type <= UNSIGNED_BYTE ? 1 : 2;
    }
    if (type != UNSIGNED_INT && type != FLOAT) {
        refuse(reader, accessor, "has an unknown component type");
    }
    return 4;
}

bool gltf_view_fits(const gltf_view *view, const gltf_buffer *buffer) {
    return view->offset <= buffer->count && view->size <= buffer->count - view->offset;
}

/// @param layout  The accessor itself, or a part of its sparse storage described in the same way.
static elements locate(const gltf_reader *reader, const gltf_accessor *accessor, gltf_accessor layout) {
    const gltf_view *view = GLTF_ITEM(reader, views, layout.view, "buffer view");
    const gltf_buffer *buffer = GLTF_ITEM(reader, buffers, view->buffer, "buffer");
    size_t component = component_size(reader, accessor, layout.component_type);
    size_t size = component * (size_t)layout.width;
    size_t stride = view->stride ? view->stride : size;
    if (stride < size) {
        refuse(reader, accessor, "has elements wider than its stride");
    }
    size_t needed = layout.count ? (layout.count - 1) * stride + size : 0;
    if (!gltf_view_fits(view, buffer) || layout.offset > view->size || needed > view->size - layout.offset) {
        refuse(reader, accessor, "runs past the end of its buffer");
    }
    return (elements){buffer->items + view->offset + layout.offset, stride, component, layout.component_type};
}

void gltf_check_accessors(const gltf_reader *reader) {
    for (size_t i = 0; i < reader->document->accessors.count; i++) {
        const gltf_accessor *accessor = &reader->document->accessors.items[i];
        if (accessor->count > 3 * (size_t)MODEL_MAX_KEYS) {
            refuse(reader, accessor, "has more elements than any model within the limits");
        }
        if (accessor->view >= 0) {
            locate(reader, accessor, *accessor);
        }
    }
}

static double read_component(const elements *from, size_t element, size_t component) {
    const unsigned char *place = from->first + element * from->stride + component * from->component_size;
    uint32_t bits = place[0];
    for (size_t i = 1; i < from->component_size; i++) {
        bits |= (uint32_t)place[i] << 8 * i;
    }
    float real = 0;
    switch (from->type) {
    case FLOAT:
        memcpy(&real, &bits, sizeof real);
        return real;
    case SIGNED_BYTE:
        return (int8_t)bits;
    case SIGNED_SHORT:
        return (int16_t)bits;
    default:
        return bits;
    }
}

typedef struct destination {
    void *numbers;
    bool wants_integers;
} destination;

static void copy_element(const gltf_accessor *accessor, const elements *from, size_t source, destination to,
                         size_t target) {
    static const double full_scale[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX};
    size_t width = (size_t)accessor->width;
    float *floats = (float *)to.numbers + target * width;
    uint32_t *integers = (uint32_t *)to.numbers + target * width;
    for (size_t i = 0; i < width; i++) {
        double value = read_component(from, source, i);
        if (to.wants_integers) {
            // Whatever is no index becomes one that is out of every range.
            integers[i] = value >= 0 && value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
        } else if (accessor->is_normalised && from->type <= UNSIGNED_SHORT) {
            floats[i] = (float)fmax(value / full_scale[from->type - SIGNED_BYTE], -1);
        } else {
            floats[i] = (float)value;
        }
    }
}

static void apply_sparse(const gltf_reader *reader, const gltf_accessor *accessor, size_t count,
                         destination to) {
    if (accessor->sparse.count < 0 || (size_t)accessor->sparse.count > accessor->count) {
        refuse(reader, accessor, "has more sparse values than elements");
    }
    size_t changes = (size_t)accessor->sparse.count;
    elements indices =
        locate(reader, accessor,
               (gltf_accessor){accessor->sparse.index_view, (size_t)accessor->sparse.index_offset, changes,
                               accessor->sparse.index_type, .width = 1});
    elements values =
        locate(reader, accessor,
               (gltf_accessor){accessor->sparse.value_view, (size_t)accessor->sparse.value_offset, changes,
                               accessor->component_type, .width = accessor->width});
    for (size_t i = 0; i < changes; i++) {
        double target = read_component(&indices, i, 0);
        if (!(target >= 0 && target < (double)accessor->count)) {
            refuse(reader, accessor, "has a sparse index past its end");
        }
        if ((size_t)target < count) {
            copy_element(accessor, &values, i, to, (size_t)target);
        }
    }
}

static void decode(const gltf_reader *reader, const gltf_accessor *accessor, size_t count, destination to) {
    if (accessor->count < count) {
        refuse(reader, accessor, "has too few elements for its use");
    }
    if (accessor->view >= 0) {
        elements from = locate(reader, accessor, *accessor);
        for (size_t i = 0; i < count; i++) {
            copy_element(accessor, &from, i, to, i);
        }
    }
    if (accessor->is_sparse) {
        apply_sparse(reader, accessor, count, to);
    }
}

float *gltf_floats(const gltf_reader *reader, arena *memory, const gltf_accessor *accessor, size_t count) {
    float *floats = ARENA_NEW(memory, float, (size_t)accessor->width *count);
    decode(reader, accessor, count, (destination){floats, .wants_integers = false});
    return floats;
}

uint32_t *gltf_integers(const gltf_reader *reader, const gltf_accessor *accessor, size_t count) {
    uint32_t *integers = ARENA_NEW(reader->import->scratch, uint32_t, (size_t)accessor->width * count);
    decode(reader, accessor, count, (destination){integers, .wants_integers = true});
    return integers;
}
