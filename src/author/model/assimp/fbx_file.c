#include "model/assimp/fbx_file.h"

#include "model/assimp/fbx_records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OLDEST_VERSION = 7100,
    /// A tag replaces the class in `Model::Head`, which leaves every offset in a binary file as it was.
    TAG_LENGTH = sizeof "Model" - 1,
    BONE_MARK = '+',
    OTHER_MARK = '-',
};

static const double ticks_per_second = 46186158000;

typedef struct file_node {
    int64_t id;
    const char *name;
    const struct file_node *parent;
    bool is_placed;
} file_node;

typedef struct connection {
    int64_t child, parent;
} connection;

typedef struct survey {
    importer *import;
    int64_t version;
    bool has_connections;
    LIST(file_node) nodes;
    LIST(connection) connections;
    fbx_stacks stacks;
} survey;

typedef struct object_name {
    const char *own;
    bytes kind;
} object_name;

/// Text files write `Model::Head`; binary ones `Head`, 0, 1, `Model`.
static object_name split_name(importer *import, bytes text) {
    const char *whole = arena_text(import->scratch, text.size ? text.data : "", text.size);
    size_t length = strlen(whole);
    if (length + 2 <= text.size) {
        return (object_name){whole, {text.data + length + 2, text.size - length - 2}};
    }
    const char *colons = strstr(whole, "::");
    return colons ? (object_name){colons + 2, {text.data, (size_t)(colons - whole)}}
                  : (object_name){.own = whole};
}

static void note_node(survey *found, const fbx_record *record) {
    object_name name = split_name(found->import, record->values[1].text);
    *LIST_ADD(found->import->scratch, found->nodes) =
        (file_node){.id = record->values[0].number, .name = name.own};
    import_limit(found->import, found->nodes.count, MODEL_MAX_NODES, "nodes");
    if (name.kind.data && fbx_text_is(name.kind, "Model")) {
        bytes type = record->values[2].text;
        bool is_bone =
            fbx_text_is(type, "LimbNode") || fbx_text_is(type, "Limb") || fbx_text_is(type, "Root");
        char tag[16];
        (void)snprintf(tag, sizeof tag, "%c%04x", is_bone ? BONE_MARK : OTHER_MARK, found->nodes.count);
        memcpy((char *)name.kind.data, tag, TAG_LENGTH);
    }
}

static bool is_named(const fbx_record *record, const char *name) {
    return record && fbx_text_is(record->name, name);
}

static bool is_object(const fbx_record *record, const char *kind) {
    return is_named(record, kind) && is_named(record->parent, "Objects");
}

static void note_version(survey *found, int64_t version) {
    found->version = version;
    if (version < OLDEST_VERSION) {
        import_refuse(
            found->import,
            "FBX %d.%d is too old; export it again as FBX 7 (2011 or later), or as glTF, or update it "
            "with Autodesk's FBX Converter",
            (int)(version / 1000), (int)(version % 1000 / 100));
    }
}

static void note_record(void *context, const fbx_record *record) {
    survey *found = context;
    arena *scratch = found->import->scratch;
    const fbx_value *values = record->values;
    if (is_named(record, "FBXVersion")) {
        note_version(found, values[0].number);
    } else if (is_object(record, "Model")) {
        note_node(found, record);
    } else if (is_object(record, "AnimationStack")) {
        LIST_ADD(scratch, found->stacks)->name = split_name(found->import, values[1].text).own;
    } else if (is_named(record->parent, "Properties70") &&
               is_object(record->parent->parent, "AnimationStack")) {
        fbx_stack *stack = &found->stacks.items[found->stacks.count - 1];
        double seconds = (double)values[4].number / ticks_per_second;
        stack->start = fbx_text_is(values[0].text, "LocalStart") ? seconds : stack->start;
        stack->end = fbx_text_is(values[0].text, "LocalStop") ? seconds : stack->end;
    } else if (is_named(record->parent, "Connections") && fbx_text_is(values[0].text, "OO")) {
        *LIST_ADD(scratch, found->connections) = (connection){values[1].number, values[2].number};
    } else if (is_named(record->parent, "Connections") && fbx_text_is(values[3].text, "DeformPercent")) {
        // Under another name Assimp skips a morph's curve, whose keys it would leak.
        *(char *)values[3].text.data = '_';
    }
    found->has_connections |= is_named(record, "Connections");
}

static int compare_ids(const void *left, const void *right) {
    int64_t a = ((const file_node *)left)->id;
    int64_t b = ((const file_node *)right)->id;
    return (a > b) - (a < b);
}

static file_node *find_node(const survey *found, int64_t id) {
    return bsearch(&(file_node){.id = id}, found->nodes.items, found->nodes.count, sizeof(file_node),
                   compare_ids);
}

/// Assimp follows connections by recursion, however deep they go.
static void check_tree(survey *found) {
    qsort(found->nodes.items, found->nodes.count, sizeof(file_node), compare_ids);
    for (uint32_t i = 0; i < found->connections.count; i++) {
        connection link = found->connections.items[i];
        file_node *child = find_node(found, link.child);
        const file_node *parent = find_node(found, link.parent);
        if (child && (parent || link.parent == 0)) {
            if (child->is_placed) {
                import_refuse(found->import, "node `%s` has two parents, or is in a cycle", child->name);
            }
            child->is_placed = true;
            child->parent = parent;
        }
    }
    for (const file_node *node = found->nodes.items; node < found->nodes.items + found->nodes.count; node++) {
        size_t depth = 1;
        for (const file_node *above = node->parent; above; above = above->parent) {
            if (above == node) {
                import_refuse(found->import, "node `%s` is in a cycle: it is its own ancestor", node->name);
            }
            import_limit(found->import, ++depth, MODEL_MAX_DEPTH, "levels of nodes");
        }
    }
}

fbx_stacks fbx_prepare(importer *import) {
    survey found = {.import = import};
    fbx_walk(import, note_record, &found);
    if (found.version == 0 || !found.has_connections) {
        import_refuse(import, "not an FBX file, or one that is cut short");
    }
    if (found.nodes.count) {
        check_tree(&found);
    }
    return found.stacks;
}

const char *fbx_untagged(const char *name) {
    bool is_tagged = (*name == BONE_MARK || *name == OTHER_MARK) &&
                     strspn(name + 1, "0123456789abcdef") == TAG_LENGTH - 1 &&
                     has_prefix(name + TAG_LENGTH, "::");
    return is_tagged ? name + TAG_LENGTH + 2 : name;
}

bool fbx_is_bone(const char *name) {
    return fbx_untagged(name) != name && *name == BONE_MARK;
}
