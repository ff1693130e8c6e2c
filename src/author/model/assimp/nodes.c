/// Gathers Assimp's helper nodes back into the artist's, and imports those.
#include "model/assimp/reader.h"

#include "model/geometry.h"

#include <stdlib.h>
#include <string.h>

static const char helper_mark[] = "_$AssimpFbx$_";

/// What a helper stands for, such as `PreRotation`; NULL for one of the artist's nodes.
static const char *helper_role(const char *name) {
    const char *mark = strstr(name, helper_mark);
    return mark ? mark + strlen(helper_mark) : NULL;
}

static int compare_names(const void *left, const void *right) {
    return strcmp((*(part *const *)left)->source->mName.data, (*(part *const *)right)->source->mName.data);
}

static int compare_with_name(const void *name, const void *item) {
    return strcmp(name, (*(part *const *)item)->source->mName.data);
}

part *assimp_find(const assimp_reader *reader, const char *name) {
    part **found = bsearch(name, reader->by_name, reader->part_count, sizeof(part *), compare_with_name);
    return found ? *found : NULL;
}

static void read_part(part *whole) {
    const struct aiNode *source = whole->source;
    whole->rest = chain_identity();
    whole->geometry = MATRIX_IDENTITY;
    // Above the part's own geometric helpers are its others, and then any that undo its parent's.
    for (const struct aiNode *above = source->mParent; above; above = above->mParent) {
        const char *role = helper_role(above->mName.data);
        if (!role || !has_prefix(role, "Geometric") || strstr(role, "Inverse")) {
            break;
        }
        feint_matrix matrix = assimp_matrix(&above->mTransformation);
        whole->geometry = matrix_multiply(&matrix, &whole->geometry);
    }
    double type = assimp_number(source->mMetaData, "InheritType", INHERIT_BY_AXIS);
    whole->inherits =
        type == INHERIT_BY_AXIS || type == INHERIT_ALL_BUT_PARENT ? (inheritance)type : INHERIT_NORMALLY;
}

static size_t count_parts(const struct aiNode *node) {
    size_t count = 0;
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count += count_parts(node->mChildren[i]) + (helper_role(node->mChildren[i]->mName.data) == NULL);
    }
    return count;
}

static void gather_parts(assimp_reader *reader, const struct aiNode *node, const part *parent) {
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        const struct aiNode *child = node->mChildren[i];
        if (helper_role(child->mName.data)) {
            gather_parts(reader, child, parent);
            continue;
        }
        part *whole = &reader->parts[reader->part_count];
        reader->by_name[reader->part_count++] = whole;
        *whole = (part){.source = child, .parent = parent};
        read_part(whole);
        gather_parts(reader, child, whole);
    }
}

static void place_parts(assimp_reader *reader) {
    importer *import = reader->import;
    reader->of_fbx_node = ARENA_NEW(import->scratch, part *, reader->fbx.nodes.count);
    for (uint32_t i = 0; i < reader->fbx.nodes.count; i++) {
        const fbx_node *node = &reader->fbx.nodes.items[i];
        part *whole = reader->of_fbx_node[i] = assimp_find(reader, node->label);
        if (!whole) {
            continue;
        }
        if (whole->placement) {
            import_refuse(import, "two nodes called `%s` cannot be told apart; rename one", node->name);
        }
        import_finite(import, node->placement.vectors, sizeof node->placement.vectors, "transform of node",
                      node->name);
        whole->placement = &node->placement;
        whole->rest = fbx_placement_chain(whole->placement);
        whole->stretches = !scale_is_uniform(whole->rest.links[LINK_SCALING].scale);
    }
}

/// Tangents may part the axes between keys on which they agree.
static bool track_stretches(const fbx_track *track) {
    bool stretches = !scale_is_uniform(fbx_track_at(track, 0));
    for (int axis = 0; axis < 3; axis++) {
        const fbx_curve *curve = track->curves[axis];
        for (uint32_t key = 0; curve && key < curve->count && !stretches; key++) {
            double time = curve->times[key];
            double earlier = time - (key ? time - curve->times[key - 1] : 0) / 3;
            stretches = !scale_is_uniform(fbx_track_at(track, time)) ||
                        !scale_is_uniform(fbx_track_at(track, earlier));
        }
    }
    return stretches;
}

static void find_keyed_stretches(const assimp_reader *reader, const fbx_stack *stack) {
    for (uint32_t i = 0; i < stack->tracks.count; i++) {
        const fbx_track *track = &stack->tracks.items[i];
        part *target = reader->of_fbx_node[track->node];
        if (target && track->link == LINK_SCALING) {
            target->stretches |= track_stretches(track);
        }
    }
}

/// Returns the part's scaling at rest.
static scaling add_node(importer *import, part *whole, scaling above) {
    const char *name = fbx_untagged(whole->source->mName.data);
    name = *name ? name : arena_format(import->scratch, "node_%u", import->nodes.count);
    const part *parent = whole->parent;
    bool has_spacer = parent && parent->stretches && whole->inherits != INHERIT_NORMALLY;
    whole->inherits_stretch = has_spacer && (whole->inherits == INHERIT_BY_AXIS || parent->inherits_stretch);
    whole->stretches |= whole->inherits_stretch;

    feint_transform local = chain_fold(&whole->rest);
    plain_node plain = fold_inheritance(whole->inherits, has_spacer, above, local);
    uint32_t under = parent ? parent->node : 0;
    if (has_spacer) {
        under = whole->spacer = import_node(import, arena_format(import->scratch, "%s (spacer)", name), under,
                                            (feint_transform){.scale = plain.spacer});
    }
    whole->node = import_node(import, name, under, plain.local);
    import->nodes.items[whole->node].is_joint = fbx_is_bone(whole->source->mName.data);
    return scaling_inherit(whole->inherits, above, local.scale);
}

void assimp_read_nodes(assimp_reader *reader) {
    importer *import = reader->import;
    size_t count = count_parts(reader->scene->mRootNode);
    import_limit(import, count, MODEL_MAX_NODES, "nodes");
    reader->parts = ARENA_NEW(import->scratch, part, count);
    reader->by_name = ARENA_NEW(import->scratch, part *, count);
    gather_parts(reader, reader->scene->mRootNode, NULL);
    qsort(reader->by_name, count, sizeof(part *), compare_names);

    place_parts(reader);
    for (uint32_t i = 0; i < reader->fbx.stacks.count; i++) {
        find_keyed_stretches(reader, &reader->fbx.stacks.items[i]);
    }
    scaling *scalings = ARENA_NEW(import->scratch, scaling, count);
    for (size_t i = 0; i < count; i++) {
        const part *parent = reader->parts[i].parent;
        scalings[i] =
            add_node(import, &reader->parts[i], parent ? scalings[parent - reader->parts] : SCALING_NONE);
    }
}
