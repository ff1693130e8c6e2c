#include "support/furniture.h"

#include "base/vector.h"

enum {
    CORNER_COUNT = 36,
    GLTF_FLOAT = 5126
};

static json_t *box_primitive(json_t *document, const written_box *box, feint_vec3 origin) {
    // Bits 0 to 2 choose the upper X, Y and Z.
    static const char corners[] = "046062137175015054267273023031457476";
    feint_vec3 positions[CORNER_COUNT];
    for (int i = 0; i < CORNER_COUNT; i++) {
        int bits = corners[i] - '0';
        feint_vec3 corner = {(bits & 1 ? box->upper : box->lower).x, (bits & 2 ? box->upper : box->lower).y,
                             (bits & 4 ? box->upper : box->lower).z};
        positions[i] = vec3_subtract(corner, origin);
    }
    return json_pack(
        "{s{si}}", "attributes", "POSITION",
        gltf_add_accessor(document, GLTF_FLOAT, "VEC3", CORNER_COUNT, positions, sizeof positions));
}

const char *write_furniture(const char *name, const written_box *boxes) {
    json_t *nodes = json_array();
    json_t *meshes = json_array();
    json_t *document =
        json_pack("{s{ss} so so}", "asset", "version", "2.0", "nodes", nodes, "meshes", meshes);
    json_t *primitives = NULL;
    feint_vec3 origin = {0};
    for (const written_box *box = boxes; box->name; box++) {
        bool has_mesh = vec3_distance(box->lower, box->upper) > 0;
        if (*box->name) {
            origin = box->origin;
            feint_vec3 at = box->parent ? vec3_subtract(origin, boxes[box->parent - 1].origin) : origin;
            json_t *parent = box->parent ? json_array_get(nodes, (size_t)box->parent - 1) : NULL;
            json_array_append_new(json_object_get(parent, "children"),
                                  json_integer((int)json_array_size(nodes)));
            json_array_append_new(nodes,
                                  json_pack("{ss s[fff] s[] so*}", "name", box->name, "translation", at.x,
                                            at.y, at.z, "children", "mesh",
                                            has_mesh ? json_integer((int)json_array_size(meshes)) : NULL));
        }
        if (*box->name && has_mesh) {
            primitives = json_array();
            json_array_append_new(meshes, json_pack("{so}", "primitives", primitives));
        }
        if (has_mesh) {
            json_array_append_new(primitives, box_primitive(document, box, origin));
        }
    }
    return save_gltf(name, document);
}
