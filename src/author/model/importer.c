#include "model/importer.h"

#include "model/geometry.h"

#include <string.h>

void import_refuse(importer *import, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_format_list(import->scratch, format, arguments);
    va_end(arguments);
    error_set(import->error, FEINT_ERROR_DATA, "%s: %s", import->path, import_name(import, cause));
    longjmp(import->refused, 1);
}

void import_limit(importer *import, size_t count, size_t limit, const char *things) {
    if (count > limit) {
        import_refuse(import, "has more than the limit of %zu %s", limit, things);
    }
}

void import_count_mesh(importer *import, size_t vertices, size_t triangles) {
    import_limit(import, import->vertex_count += vertices, MODEL_MAX_VERTICES, "vertices");
    import_limit(import, import->triangle_count += triangles, MODEL_MAX_VERTICES, "triangles");
}

void import_count_keys(importer *import, size_t keys) {
    import_limit(import, import->key_count += keys, MODEL_MAX_KEYS, "keys");
}

void import_finite(importer *import, const void *floats, size_t size, const char *what, const char *name) {
    for (size_t offset = 0; offset < size; offset += sizeof(float)) {
        float number = 0;
        memcpy(&number, (const char *)floats + offset, sizeof number);
        if (!isfinite(number)) {
            import_refuse(import, "there is a NaN or infinite number in the %s `%s`", what, name);
        }
    }
}

bool has_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

size_t utf8_length(const char *text) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *units = (const unsigned char *)text;
    if (units[0] < 0x80) {
        return 1;
    }
    if (units[0] < 0xC0 || units[0] > 0xF4) {
        return 0;
    }
    size_t length = 2U + (units[0] >= 0xE0) + (units[0] >= 0xF0);
    uint32_t code = units[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((units[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (units[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code >= lowest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

const char *import_folder(importer *import) {
    const char *slash = strrchr(import->path, '/');
    return arena_text(import->scratch, import->path, slash ? (size_t)(slash + 1 - import->path) : 0);
}

const char *import_name(importer *import, const char *name) {
    char *copy = ARENA_NEW(import->memory, char, 2 * strlen(name) + 1);
    for (char *next = copy; *name;) {
        unsigned char first = (unsigned char)*name;
        size_t length = utf8_length(name);
        if (first < ' ' || first == 0x7F) {
            *next++ = ' ';
        } else if (length) {
            memcpy(next, name, length);
            next += length;
        } else {
            // Reading a stray byte as Latin-1 keeps different names different, whatever their code page.
            *next++ = (char)(0xC0 | first >> 6);
            *next++ = (char)(0x80 | (first & 0x3F));
        }
        name += length ? length : 1;
    }
    return copy;
}

uint32_t import_node(importer *import, const char *name, uint32_t parent, feint_transform rest) {
    uint32_t index = import->nodes.count;
    uint32_t depth = parent == FEINT_NONE ? 0 : import->depths.items[parent] + 1;
    import_limit(import, index + 1, MODEL_MAX_NODES, "nodes");
    import_limit(import, depth, MODEL_MAX_DEPTH, "levels of nodes");
    import_finite(import, &rest, sizeof rest, "transform of node", name);
    rest.rotation = quat_unit(rest.rotation);
    *LIST_ADD(import->scratch, import->depths) = depth;
    *LIST_ADD(import->memory, import->nodes) =
        (feint_node){.name = import_name(import, name), .parent = parent, .rest = rest};
    return index;
}

uint32_t import_matrix_node(importer *import, const char *name, uint32_t parent, const feint_matrix *rest) {
    import_finite(import, rest, sizeof *rest, "transform of node", name);
    feint_transform turn = TRANSFORM_IDENTITY;
    turn.rotation = matrix_unshear(rest);
    if (turn.rotation.w == 1) {
        return import_node(import, name, parent, matrix_split(rest));
    }
    // No one transform can shear, but two can: a turn, and then a scale along other axes.
    feint_matrix rotation = matrix_from_transform(&turn);
    feint_matrix outer = matrix_multiply(rest, &rotation);
    parent =
        import_node(import, arena_format(import->scratch, "%s (shear)", name), parent, matrix_split(&outer));
    turn.rotation.w = -turn.rotation.w;
    return import_node(import, name, parent, turn);
}

take_draft *import_take(importer *import, const char *name) {
    import_limit(import, import->takes.count + 1, MODEL_MAX_TAKES, "takes");
    take_draft *take = LIST_ADD(import->scratch, import->takes);
    take->name =
        *name ? import_name(import, name) : arena_format(import->memory, "take_%u", import->takes.count - 1);
    return take;
}
