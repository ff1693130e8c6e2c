/// Finds a material's images. tinygltf is kept from them, since it would refuse a model for one that is bad.
#include "model/gltf/gltf.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648,
};

static void release_json(void *json) {
    json_decref(json);
}

void gltf_open_textures(gltf_reader *reader) {
    importer *import = reader->import;
    bytes text = gltf_json_text(import);
    json_t *json = json_loadb(text.data, text.size, JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, NULL);
    arena_defer(import->scratch, release_json, json);
    reader->json = json;
    reader->images =
        ARENA_NEW(import->scratch, const image *, json_array_size(json_object_get(json, GLTF_HIDDEN_IMAGES)));
}

/// SIZE_MAX, which is in no array, unless the field is an index.
static size_t index_in(const json_t *object, const char *key) {
    const json_t *field = json_object_get(object, key);
    double number = json_number_value(field);
    return json_is_number(field) && number >= 0 && number < INT32_MAX ? (size_t)number : SIZE_MAX;
}

static const json_t *item(const gltf_reader *reader, const char *array, size_t index) {
    return json_array_get(json_object_get(reader->json, array), index);
}

static const json_t *extension(const json_t *object, const char *name) {
    return json_object_get(json_object_get(object, "extensions"), name);
}

static bytes from_base64(importer *import, const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = strspn(text, digits);
    char *data = ARENA_NEW(import->scratch, char, length);
    size_t size = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4) {
            data[size++] = (char)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return (bytes){data, size};
}

static const char *unescaped(importer *import, const char *uri) {
    char *name = ARENA_NEW(import->scratch, char, strlen(uri) + 1);
    for (char *next = name; *uri; next++) {
        bool is_escape = *uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        *next = (char)(is_escape ? strtol((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri);
        uri += is_escape ? 3 : 1;
    }
    return name;
}

/// Empty unless the view exists and lies within its buffer.
static bytes view_bytes(const gltf_document *document, size_t index) {
    const gltf_view *view = index < document->views.count ? &document->views.items[index] : NULL;
    if (!view || (size_t)view->buffer >= document->buffers.count ||
        !gltf_view_fits(view, &document->buffers.items[view->buffer])) {
        return (bytes){0};
    }
    return (bytes){(const char *)document->buffers.items[view->buffer].items + view->offset, view->size};
}

static image read_image(const gltf_reader *reader, const json_t *source) {
    importer *import = reader->import;
    const char *uri = json_string_value(json_object_get(source, "uri"));
    if (!uri) {
        return image_decode(import, view_bytes(reader->document, index_in(source, "bufferView")));
    }
    if (has_prefix(uri, "data:") && strchr(uri, ',')) {
        return image_decode(import, from_base64(import, strchr(uri, ',') + 1));
    }
    return image_read(import, unescaped(import, uri));
}

static image image_at(const gltf_reader *reader, size_t index) {
    const json_t *source = item(reader, GLTF_HIDDEN_IMAGES, index);
    if (source && !reader->images[index]) {
        image *read = ARENA_NEW(reader->import->scratch, image, 1);
        *read = read_image(reader, source);
        reader->images[index] = read;
    }
    return source ? *reader->images[index] : (image){0};
}

static void place(texture *laid, const json_t *transform) {
    double turn = json_number_value(json_object_get(transform, "rotation"));
    const double rotation[2][2] = {{cos(turn), sin(turn)}, {-sin(turn), cos(turn)}};
    for (size_t axis = 0; axis < 2; axis++) {
        const json_t *scale = json_array_get(json_object_get(transform, "scale"), axis);
        for (size_t row = 0; row < 2; row++) {
            laid->placing[row][axis] = (float)(rotation[row][axis] * (scale ? json_number_value(scale) : 1));
        }
        laid->placing[axis][2] =
            (float)json_number_value(json_array_get(json_object_get(transform, "offset"), axis));
    }
}

static const json_t *use_in(const json_t *material, texture_role role) {
    if (role == ROLE_EMISSION) {
        return json_object_get(material, "emissiveTexture");
    }
    const json_t *diffuse =
        json_object_get(extension(material, "KHR_materials_pbrSpecularGlossiness"), "diffuseTexture");
    return diffuse ? diffuse
                   : json_object_get(json_object_get(material, "pbrMetallicRoughness"), "baseColorTexture");
}

texture gltf_texture(const gltf_reader *reader, int material, texture_role role, size_t *coordinate_set) {
    const json_t *use = use_in(item(reader, "materials", (size_t)material), role);
    const json_t *source = item(reader, "textures", index_in(use, "index"));
    const json_t *sampler = item(reader, "samplers", index_in(source, "sampler"));
    const json_t *transform = extension(use, "KHR_texture_transform");
    texture laid = {.picture = image_at(reader, index_in(source, "source"))};
    for (int axis = 0; axis < 2; axis++) {
        size_t wrap = index_in(sampler, axis ? "wrapT" : "wrapS");
        if (wrap == CLAMP_TO_EDGE || wrap == MIRRORED_REPEAT) {
            laid.wraps[axis] = wrap == CLAMP_TO_EDGE ? WRAP_CLAMP : WRAP_MIRROR;
        }
    }
    place(&laid, transform);
    size_t set = index_in(json_object_get(transform, "texCoord") ? transform : use, "texCoord");
    *coordinate_set = set == SIZE_MAX ? 0 : set;
    return laid;
}
