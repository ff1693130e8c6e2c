#include "support/gltf_writer.h"

#include "base/matrix.h"
#include "model/geometry.h"

#include <string.h>

enum {
    UNSIGNED_SHORT = 5123,
    FLOAT = 5126,
    MAX_NODES = 256,
};

/// Appends to an array of the document, which is made if need be, and returns the item's index.
static int append(json_t *object, const char *array, json_t *item) {
    if (!json_object_get(object, array)) {
        json_object_set_new(object, array, json_array());
    }
    cr_assert_eq(json_array_append_new(json_object_get(object, array), item), 0, "a bad item for %s", array);
    return (int)json_array_size(json_object_get(object, array)) - 1;
}

static json_t *data_uri(const unsigned char *data, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = (size + 2) / 3 * 4;
    char *encoded = memset(text("%*s", (int)length, ""), '=', length);
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        unsigned pair = (unsigned)data[bit / 8] << 8 | (bit / 8 + 1 < size ? data[bit / 8 + 1] : 0U);
        encoded[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    return json_sprintf("data:application/octet-stream;base64,%s", encoded);
}

int gltf_add_accessor(json_t *document, int component_type, const char *type, size_t count, const void *data,
                      size_t size) {
    int buffer = append(document, "buffers",
                        json_pack("{siso}", "byteLength", (int)size, "uri", data_uri(data, size)));
    int view =
        append(document, "bufferViews", json_pack("{sisi}", "buffer", buffer, "byteLength", (int)size));
    return append(document, "accessors",
                  json_pack("{sisisssi}", "bufferView", view, "componentType", component_type, "type", type,
                            "count", (int)count));
}

static int find_node(const written_node *nodes, const char *name) {
    int index = 0;
    while (nodes[index].name && strcmp(nodes[index].name, name) != 0) {
        index++;
    }
    cr_assert_not_null(nodes[index].name, "no node is named %s", name);
    return index;
}

static feint_transform rest_of(const written_node *node) {
    bool is_scaled = vec3_length(node->scale) > 0;
    return (feint_transform){node->at, quat_unit(node->rotation),
                             is_scaled ? node->scale : (feint_vec3){1, 1, 1}};
}

static feint_matrix world_of(const written_node *nodes, const written_node *node) {
    feint_transform rest = rest_of(node);
    feint_matrix local = matrix_from_transform(&rest);
    feint_matrix parent =
        node->parent ? world_of(nodes, &nodes[find_node(nodes, node->parent)]) : MATRIX_IDENTITY;
    return matrix_multiply(&parent, &local);
}

static json_t *box_primitive(json_t *document, const feint_matrix *world, float side, uint16_t joint) {
    static const uint16_t indices[] = {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                       2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    feint_vec3 positions[8];
    uint16_t joints[8][4] = {0};
    float weights[8][4] = {0};
    for (int i = 0; i < 8; i++) {
        feint_vec3 corner = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1};
        positions[i] = matrix_point(world, vec3_scale(corner, side / 2));
        joints[i][0] = joint;
        weights[i][0] = 1;
    }
    json_t *attributes = json_object();
    json_object_set_new(
        attributes, "POSITION",
        json_integer(gltf_add_accessor(document, FLOAT, "VEC3", 8, positions, sizeof positions)));
    json_object_set_new(
        attributes, "JOINTS_0",
        json_integer(gltf_add_accessor(document, UNSIGNED_SHORT, "VEC4", 8, joints, sizeof joints)));
    json_object_set_new(attributes, "WEIGHTS_0",
                        json_integer(gltf_add_accessor(document, FLOAT, "VEC4", 8, weights, sizeof weights)));
    return json_pack("{sosi}", "attributes", attributes, "indices",
                     gltf_add_accessor(document, UNSIGNED_SHORT, "SCALAR", 36, indices, sizeof indices));
}

static void add_skin(json_t *document, const written_node *nodes) {
    json_t *skin = json_object();
    json_t *mesh = json_object();
    float binds[MAX_NODES][16] = {0};
    size_t count = 0;
    for (const written_node *node = nodes; node->name; node++) {
        if (node->is_plain) {
            continue;
        }
        cr_assert_lt(count, MAX_NODES);
        append(skin, "joints", json_integer(node - nodes));
        feint_matrix world = world_of(nodes, node);
        feint_matrix inverse = matrix_invert(&world);
        for (int i = 0; i < 15; i++) {
            binds[count][i] = i % 4 < 3 ? inverse.m[i % 4][i / 4] : 0;
        }
        binds[count][15] = 1;
        if (node->box > 0) {
            append(mesh, "primitives", box_primitive(document, &world, node->box, (uint16_t)count));
        }
        count++;
    }
    if (count) {
        int accessor = gltf_add_accessor(document, FLOAT, "MAT4", count, binds, count * sizeof *binds);
        json_object_set_new(skin, "inverseBindMatrices", json_integer(accessor));
        append(document, "skins", json_incref(skin));
    }
    if (json_object_size(mesh)) {
        append(document, "meshes", json_incref(mesh));
        append(document, "nodes", json_pack("{sssisi}", "name", "skin", "mesh", 0, "skin", 0));
    }
    json_decref(skin);
    json_decref(mesh);
}

static json_t *sampler_of(json_t *document, const written_channel *channel) {
    const char *interpolation = channel->interpolation ? channel->interpolation : "LINEAR";
    size_t parts = strcmp(interpolation, "CUBICSPLINE") == 0 ? 3 : 1;
    size_t width = parts * (channel->property == FEINT_ROTATION ? 4 : 3);
    size_t count = channel->keys.count / (width + 1);
    cr_assert_eq(count * (width + 1), channel->keys.count, "a key of %s lacks a number", channel->node);
    float *times = calloc(channel->keys.count, sizeof(float));
    float *values = times + count;
    for (size_t key = 0; key < count; key++) {
        const double *numbers = channel->keys.numbers + key * (width + 1);
        times[key] = (float)numbers[0];
        for (size_t i = 0; i < width; i++) {
            values[key * width + i] = (float)numbers[i + 1];
        }
    }
    int input = gltf_add_accessor(document, FLOAT, "SCALAR", count, times, count * sizeof(float));
    int output = gltf_add_accessor(document, FLOAT, channel->property == FEINT_ROTATION ? "VEC4" : "VEC3",
                                   count * parts, values, count * width * sizeof(float));
    free(times);
    return json_pack("{sisiss}", "input", input, "output", output, "interpolation", interpolation);
}

static json_t *animation_of(json_t *document, const written_node *nodes, const written_take *take) {
    static const char *const paths[] = {"translation", "rotation", "scale"};
    json_t *animation = json_pack("{ss}", "name", take->name);
    for (const written_channel *channel = take->channels; channel->node; channel++) {
        int sampler = append(animation, "samplers", sampler_of(document, channel));
        append(animation, "channels",
               json_pack("{sis{siss}}", "sampler", sampler, "target", "node", find_node(nodes, channel->node),
                         "path", paths[channel->property]));
    }
    return animation;
}

json_t *gltf_json(const written_node *nodes, const written_take *takes) {
    json_t *document = json_pack("{s{ss}}", "asset", "version", "2.0");
    for (const written_node *node = nodes; node->name; node++) {
        feint_transform rest = rest_of(node);
        feint_quat q = rest.rotation;
        int index = append(document, "nodes",
                           json_pack("{sss[fff]s[ffff]s[fff]}", "name", node->name, "translation", node->at.x,
                                     node->at.y, node->at.z, "rotation", q.x, q.y, q.z, q.w, "scale",
                                     rest.scale.x, rest.scale.y, rest.scale.z));
        if (node->parent) {
            json_t *parent =
                json_array_get(json_object_get(document, "nodes"), (size_t)find_node(nodes, node->parent));
            append(parent, "children", json_integer(index));
        }
    }
    add_skin(document, nodes);
    for (const written_take *take = takes; take && take->name; take++) {
        append(document, "animations", animation_of(document, nodes, take));
    }
    return document;
}

const char *save_gltf(const char *name, json_t *document) {
    const char *path = scratch_path(name);
    cr_assert_eq(json_dump_file(document, path, JSON_INDENT(1)), 0, "cannot write %s", path);
    json_decref(document);
    return path;
}

const char *write_gltf(const char *name, const written_node *nodes, const written_take *takes) {
    return save_gltf(name, gltf_json(nodes, takes));
}

feint_model *load_model(const char *path) {
    feint_model *model = NULL;
    feint_error error = {0};
    cr_assert_eq(feint_model_load(path, &model, &error), FEINT_OK, "%s", error.message);
    return model;
}

uint32_t node_named(const feint_model *model, const char *name) {
    uint32_t node = 0;
    while (node < model->node_count && strcmp(model->nodes[node].name, name) != 0) {
        node++;
    }
    cr_assert_lt(node, model->node_count, "no node is named %s", name);
    return node;
}

uint32_t take_named(const feint_model *model, const char *name) {
    uint32_t take = 0;
    while (take < model->take_count && strcmp(model->takes[take].name, name) != 0) {
        take++;
    }
    cr_assert_lt(take, model->take_count, "no take is named %s", name);
    return take;
}
