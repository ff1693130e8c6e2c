// Writes the chunks and the sockets as a GLB. A chunk's node is at its origin, and is not turned or scaled.
#include "mimic/furniture.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    GLTF_UNSIGNED_INT = 5125,
    GLTF_FLOAT = 5126,
    GLB_JSON_START = 20
};

typedef struct stored_vertex {
    feint_vec3 position, normal;
    float colour[4];
} stored_vertex;

typedef struct rig_file {
    const furniture *piece;
    json_t *document;
    bool has_failed;
    LIST(stored_vertex) vertices;
    LIST(uint32_t) indices;
    uint32_t *stored_as; ///< For each of the furniture's vertices, one more than where it was last stored.
} rig_file;

static void release(void *value) {
    json_decref(value);
}

/// Takes the value, and returns its index.
static int append(rig_file *self, json_t *object, const char *list, json_t *value) {
    if (!json_object_get(object, list)) {
        self->has_failed |= json_object_set_new(object, list, json_array()) != 0;
    }
    self->has_failed |= json_array_append_new(json_object_get(object, list), value) != 0;
    return (int)json_array_size(json_object_get(object, list)) - 1;
}

static json_t *vector(feint_vec3 v) {
    return json_pack("[fff]", v.x, v.y, v.z);
}

static int add_accessor(rig_file *self, size_t offset, uint32_t count, const char *type, const box *bounds) {
    bool is_index = strcmp(type, "SCALAR") == 0;
    return append(self, self->document, "accessors",
                  json_pack("{si sI si si ss so* so*}", "bufferView", (int)is_index, "byteOffset",
                            (json_int_t)offset, "componentType", is_index ? GLTF_UNSIGNED_INT : GLTF_FLOAT,
                            "count", (int)count, "type", type, "min", bounds ? vector(bounds->lower) : NULL,
                            "max", bounds ? vector(bounds->upper) : NULL));
}

static int add_material(rig_file *self, feint_vec3 emission) {
    float strength = fmaxf(1, fmaxf(emission.x, fmaxf(emission.y, emission.z)));
    return append(self, self->document, "materials",
                  json_pack("{s{si} so s{s{sf}}}", "pbrMetallicRoughness", "metallicFactor", 0,
                            "emissiveFactor", vector(vec3_scale(emission, 1 / strength)), "extensions",
                            "KHR_materials_emissive_strength", "emissiveStrength", strength));
}

static feint_vec3 emission_at(const rig_file *self, const chunk *from, uint32_t corner) {
    const float *emission = self->piece->vertices.items[from->indices.items[corner]].emission;
    return (feint_vec3){emission[0], emission[1], emission[2]};
}

/// Colour is the vertex's but emission the material's, so a primitive is a run of triangles that glow alike.
/// @return The corner after its last.
static uint32_t add_primitive(rig_file *self, json_t *mesh, const chunk *from, uint32_t start) {
    arena *memory = self->piece->memory;
    feint_vec3 emission = emission_at(self, from, start);
    uint32_t first = self->vertices.count;
    size_t index_offset = self->indices.count * sizeof(uint32_t);
    box bounds = BOX_EMPTY;
    uint32_t end = start;
    for (;
         end < from->indices.count && (end % 3 || vec3_distance(emission_at(self, from, end), emission) == 0);
         end++) {
        uint32_t *stored = &self->stored_as[from->indices.items[end]];
        if (*stored <= first) {
            const feint_vertex *vertex = &self->piece->vertices.items[from->indices.items[end]];
            stored_vertex *added = LIST_ADD(memory, self->vertices);
            *added = (stored_vertex){vec3_subtract(vertex->position, from->origin), vertex->normal, {0}};
            memcpy(added->colour, vertex->colour, sizeof added->colour);
            bounds = box_with(bounds, added->position);
            *stored = self->vertices.count;
        }
        *LIST_ADD(memory, self->indices) = *stored - 1 - first;
    }
    size_t offset = first * sizeof(stored_vertex);
    uint32_t count = self->vertices.count - first;
    int positions = add_accessor(self, offset, count, "VEC3", &bounds);
    int normals = add_accessor(self, offset + offsetof(stored_vertex, normal), count, "VEC3", NULL);
    int colours = add_accessor(self, offset + offsetof(stored_vertex, colour), count, "VEC4", NULL);
    int indices = add_accessor(self, index_offset, end - start, "SCALAR", NULL);
    append(self, mesh, "primitives",
           json_pack("{s{si si si} si si}", "attributes", "POSITION", positions, "NORMAL", normals, "COLOR_0",
                     colours, "indices", indices, "material", add_material(self, emission)));
    return end;
}

/// The root is node 0, and the chunks follow it in order.
static json_t *add_node(rig_file *self, const char *name, uint32_t parent, feint_transform place) {
    feint_vec3 from = parent == FEINT_NONE ? (feint_vec3){0} : self->piece->chunks.items[parent].origin;
    feint_quat turn = place.rotation;
    int index = append(self, self->document, "nodes",
                       json_pack("{ss so s[ffff] so}", "name", name, "translation",
                                 vector(vec3_subtract(place.translation, from)), "rotation", turn.x, turn.y,
                                 turn.z, turn.w, "scale", vector(place.scale)));
    return json_array_get(json_object_get(self->document, "nodes"), (size_t)index);
}

static void adopt(rig_file *self, uint32_t parent, uint32_t node) {
    json_t *nodes = json_object_get(self->document, "nodes");
    append(self, json_array_get(nodes, parent == FEINT_NONE ? 0 : parent + 1), "children",
           json_integer(node));
}

static void add_parts(rig_file *self) {
    const furniture *piece = self->piece;
    append(self, self->document, "nodes", json_pack("{ss}", "name", ROOT_NAME));
    FOR_EACH_CHUNK(each, piece) {
        int index = append(self, self->document, "meshes", json_pack("{ss}", "name", each->name));
        json_t *mesh = json_array_get(json_object_get(self->document, "meshes"), (size_t)index);
        for (uint32_t corner = 0; corner < each->indices.count;) {
            corner = add_primitive(self, mesh, each, corner);
        }
        json_t *node = add_node(self, each->name, each->parent,
                                (feint_transform){each->origin, {0, 0, 0, 1}, {1, 1, 1}});
        self->has_failed |= json_object_set_new(node, "mesh", json_integer(index)) != 0;
    }
    for (uint32_t i = 0; i < piece->chunks.count; i++) {
        adopt(self, piece->chunks.items[i].parent, 1 + i);
    }
    for (uint32_t i = 0; i < piece->sockets.count; i++) {
        const socket *each = &piece->sockets.items[i];
        add_node(self, each->name, each->parent, each->place);
        adopt(self, each->parent, 1 + piece->chunks.count + i);
    }
}

static char *put(char *at, const void *contents, size_t size) {
    return size ? (char *)memcpy(at, contents, size) + size : at;
}

static char *put_header(char *at, size_t size, const char *tag) {
    return put(put(at, &(uint32_t){(uint32_t)size}, 4), tag, 4);
}

bytes rig_write(const furniture *self) {
    rig_file file = {.piece = self, .stored_as = ARENA_NEW(self->memory, uint32_t, self->vertices.count)};
    file.document =
        json_pack("{s{ss ss} s[s] si s[{s[i]}]}", "asset", "version", "2.0", "generator", "feint mimic",
                  "extensionsUsed", "KHR_materials_emissive_strength", "scene", 0, "scenes", "nodes", 0);
    arena_defer(self->memory, release, file.document);
    add_parts(&file);
    size_t vertex_size = file.vertices.count * sizeof(stored_vertex);
    size_t index_size = file.indices.count * sizeof(uint32_t);
    size_t data_size = vertex_size + index_size;
    append(&file, file.document, "buffers", json_pack("{sI}", "byteLength", (json_int_t)data_size));
    append(&file, file.document, "bufferViews",
           json_pack("{si sI si}", "buffer", 0, "byteLength", (json_int_t)vertex_size, "byteStride",
                     (int)sizeof(stored_vertex)));
    append(&file, file.document, "bufferViews",
           json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)vertex_size, "byteLength",
                     (json_int_t)index_size));
    char *text = file.has_failed ? NULL : json_dumps(file.document, JSON_COMPACT | JSON_REAL_PRECISION(9));
    arena_defer(self->memory, free, text);
    if (!text) {
        return (bytes){NULL, 0};
    }
    size_t text_size = (strlen(text) + 3) / 4 * 4;
    size_t size = GLB_JSON_START + text_size + 8 + data_size;
    char *whole = arena_allocate(self->memory, size, 1);
    char *at = put(put(whole, "glTF\2\0\0\0", 8), &(uint32_t){(uint32_t)size}, 4);
    at = put_header(at, text_size, "JSON");
    put(memset(at, ' ', text_size), text, strlen(text));
    at = put_header(at + text_size, data_size, "BIN");
    put(put(at, file.vertices.items, vertex_size), file.indices.items, index_size);
    return (bytes){whole, size};
}
