/// Imports the nodes of the default scene, parents first.
#include "model/gltf/gltf.h"

#include "base/matrix.h"

#include <string.h>

static const char *node_name(const gltf_reader *reader, size_t index) {
    const char *name = reader->document->nodes.items[index].name;
    return *name ? name : arena_format(reader->import->scratch, "node_%zu", index);
}

/// For each node, the top of its tree.
static const size_t *find_tops(const gltf_reader *reader) {
    importer *import = reader->import;
    size_t count = reader->document->nodes.count;
    size_t *parents = ARENA_NEW(import->scratch, size_t, count);
    memset(parents, 0xFF, count * sizeof *parents);
    for (size_t node = 0; node < count; node++) {
        gltf_indices children = reader->document->nodes.items[node].children;
        for (size_t i = 0; i < children.count; i++) {
            size_t child = gltf_index(reader, children.items[i], count, "node");
            if (parents[child] != SIZE_MAX) {
                import_refuse(import, "node `%s` has two parents, or is in a cycle",
                              node_name(reader, child));
            }
            parents[child] = node;
        }
    }
    size_t *tops = ARENA_NEW(import->scratch, size_t, count);
    for (size_t node = 0; node < count; node++) {
        size_t top = node;
        for (size_t depth = 1; parents[top] != SIZE_MAX; depth++) {
            top = parents[top];
            if (top == node || depth > count) {
                import_refuse(import, "node `%s` is in a cycle: it is its own ancestor",
                              node_name(reader, top));
            }
            import_limit(import, depth, MODEL_MAX_DEPTH, "levels of nodes");
        }
        tops[node] = top;
    }
    return tops;
}

/// Leaves `floats` as they are if the file gives no numbers.
static void read_numbers(const gltf_reader *reader, size_t node, gltf_numbers numbers, void *floats,
                         size_t size) {
    if (numbers.count && numbers.count != size / sizeof(float)) {
        import_refuse(reader->import, "the transform of node `%s` has the wrong count of numbers",
                      node_name(reader, node));
    }
    for (size_t i = 0; i < numbers.count; i++) {
        float number = (float)numbers.items[i];
        memcpy((char *)floats + i * sizeof number, &number, sizeof number);
    }
}

static void add_tree(gltf_reader *reader, size_t index, uint32_t parent) {
    if (reader->imported[index]) {
        return;
    }
    const gltf_node *node = &reader->document->nodes.items[index];
    if (node->matrix.count) {
        float numbers[16] = {0};
        read_numbers(reader, index, node->matrix, numbers, sizeof numbers);
        feint_matrix rest = gltf_matrix(numbers);
        reader->imported[index] = import_matrix_node(reader->import, node_name(reader, index), parent, &rest);
    } else {
        feint_transform rest = TRANSFORM_IDENTITY;
        read_numbers(reader, index, node->translation, &rest.translation, sizeof rest.translation);
        read_numbers(reader, index, node->rotation, &rest.rotation, sizeof rest.rotation);
        read_numbers(reader, index, node->scale, &rest.scale, sizeof rest.scale);
        reader->imported[index] = import_node(reader->import, node_name(reader, index), parent, rest);
    }
    for (size_t i = 0; i < node->children.count; i++) {
        add_tree(reader, (size_t)node->children.items[i], reader->imported[index]);
    }
}

static void add_trees(gltf_reader *reader, const size_t *tops, gltf_indices members) {
    for (size_t i = 0; i < members.count; i++) {
        add_tree(reader, tops[gltf_index(reader, members.items[i], reader->document->nodes.count, "node")],
                 0);
    }
}

/// Some exporters leave the skeleton out of the scene that its mesh is in.
static void add_skeletons(gltf_reader *reader, const size_t *tops) {
    const gltf_document *document = reader->document;
    bool *is_added = ARENA_NEW(reader->import->scratch, bool, document->skins.count);
    for (size_t node = 0; node < document->nodes.count; node++) {
        int skin = document->nodes.items[node].skin;
        if (reader->imported[node] && skin >= 0 &&
            !is_added[gltf_index(reader, skin, document->skins.count, "skin")]) {
            is_added[skin] = true;
            add_trees(reader, tops, document->skins.items[skin].joints);
        }
    }
}

static void mark_joints(const gltf_reader *reader, gltf_indices joints) {
    for (size_t i = 0; i < joints.count; i++) {
        uint32_t node =
            reader->imported[gltf_index(reader, joints.items[i], reader->document->nodes.count, "node")];
        reader->import->nodes.items[node].is_joint = node != 0;
    }
}

void gltf_read_nodes(gltf_reader *reader) {
    const gltf_document *document = reader->document;
    import_limit(reader->import, document->nodes.count, MODEL_MAX_NODES, "nodes");
    reader->imported = ARENA_NEW(reader->import->scratch, uint32_t, document->nodes.count);
    const size_t *tops = find_tops(reader);
    if (document->scenes.count) {
        add_trees(reader, tops,
                  *GLTF_ITEM(reader, scenes, document->scene < 0 ? 0 : document->scene, "scene"));
    }
    if (reader->import->nodes.count == 1) {
        for (size_t node = 0; node < document->nodes.count; node++) {
            add_tree(reader, tops[node], 0);
        }
    }
    add_skeletons(reader, tops);
    for (size_t skin = 0; skin < document->skins.count; skin++) {
        mark_joints(reader, document->skins.items[skin].joints);
    }
}
