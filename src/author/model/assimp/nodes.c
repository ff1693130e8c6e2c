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

static chain_link link_of(const char *role) {
    static const char *const roles[LINK_COUNT] = {
        "Translation",  "RotationOffset", "RotationPivot",        "PreRotation",
        "Rotation",     "PostRotation",   "RotationPivotInverse", "ScalingOffset",
        "ScalingPivot", "Scaling",        "ScalingPivotInverse"};
    chain_link link = 0;
    while (link < LINK_COUNT && strcmp(role, roles[link]) != 0) {
        link++;
    }
    return link;
}

static int compare_names(const void *left, const void *right) {
    return strcmp((*(part *const *)left)->source->mName.data, (*(part *const *)right)->source->mName.data);
}

static int compare_with_name(const void *name, const void *item) {
    return strcmp(name, (*(part *const *)item)->source->mName.data);
}

part *assimp_find(const assimp_reader *reader, const char *name, chain_link *link) {
    const char *role = helper_role(name);
    if (link) {
        *link = role ? link_of(role) : LINK_COUNT;
    }
    if (role) {
        name = arena_text(reader->import->scratch, name, (size_t)(role - name) - strlen(helper_mark));
    }
    part **found = bsearch(name, reader->by_name, reader->part_count, sizeof(part *), compare_with_name);
    return found ? *found : NULL;
}

/// As Assimp's keys and the FBX SDK have it, a mirror is a negative scale on all three axes.
static feint_transform split(const feint_matrix *matrix) {
    feint_transform parts = matrix_split(matrix);
    if (parts.scale.x < 0) {
        parts.scale = (feint_vec3){parts.scale.x, -parts.scale.y, -parts.scale.z};
        parts.rotation = quat_multiply(parts.rotation, (feint_quat){1, 0, 0, 0});
    }
    return parts;
}

static void read_helper(part *whole, const char *role, const feint_matrix *matrix) {
    chain_link link = link_of(role);
    if (link == LINK_SCALING) {
        whole->rest.links[link].scale = (feint_vec3){matrix->m[0][0], matrix->m[1][1], matrix->m[2][2]};
    } else if (link < LINK_COUNT) {
        whole->rest.links[link] = matrix_split(matrix);
        whole->rest.links[link].scale = TRANSFORM_IDENTITY.scale;
    } else {
        whole->geometry = matrix_multiply(matrix, &whole->geometry);
    }
}

static void read_part(importer *import, part *whole) {
    const struct aiNode *source = whole->source;
    whole->rest = chain_identity();
    whole->geometry = MATRIX_IDENTITY;
    feint_matrix matrix = assimp_matrix(&source->mTransformation);
    import_finite(import, &matrix, sizeof matrix, "transform of node", fbx_untagged(source->mName.data));
    feint_transform own = split(&matrix);
    whole->rest.links[LINK_TRANSLATION].translation = own.translation;
    whole->rest.links[LINK_ROTATION].rotation = own.rotation;
    whole->rest.links[LINK_SCALING].scale = own.scale;

    // Above the part's own helpers may be those that undo its parent's geometric transform.
    for (const struct aiNode *above = source->mParent; above; above = above->mParent) {
        const char *role = helper_role(above->mName.data);
        if (!role || (link_of(role) == LINK_COUNT && strstr(role, "Inverse"))) {
            break;
        }
        matrix = assimp_matrix(&above->mTransformation);
        read_helper(whole, role, &matrix);
    }
    double type = assimp_number(source->mMetaData, "InheritType", INHERIT_BY_AXIS);
    whole->inherits =
        type == INHERIT_BY_AXIS || type == INHERIT_ALL_BUT_PARENT ? (inheritance)type : INHERIT_NORMALLY;
    whole->stretches = !scale_is_uniform(whole->rest.links[LINK_SCALING].scale);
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
        read_part(reader->import, whole);
        gather_parts(reader, child, whole);
    }
}

static void find_keyed_stretches(const assimp_reader *reader, const struct aiAnimation *animation) {
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        const struct aiNodeAnim *channel = animation->mChannels[i];
        part *target = assimp_find(reader, channel->mNodeName.data, NULL);
        for (unsigned key = 0; target && key < channel->mNumScalingKeys; key++) {
            target->stretches |= !scale_is_uniform(assimp_vector(channel->mScalingKeys[key].mValue));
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

    for (unsigned i = 0; i < reader->scene->mNumAnimations; i++) {
        find_keyed_stretches(reader, reader->scene->mAnimations[i]);
    }
    scaling *scalings = ARENA_NEW(import->scratch, scaling, count);
    for (size_t i = 0; i < count; i++) {
        const part *parent = reader->parts[i].parent;
        scalings[i] =
            add_node(import, &reader->parts[i], parent ? scalings[parent - reader->parts] : SCALING_NONE);
    }
}
