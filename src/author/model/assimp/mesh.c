/// Joins each part's meshes, of which Assimp makes one for each material.
#include "model/assimp/reader.h"

#include "base/matrix.h"
#include "model/meshes.h"

#include <string.h>

typedef struct mesh_draft {
    const assimp_reader *reader;
    const part *owner;
    const material_texture *textures;
    mesh_paint paint;
    feint_mesh mesh;
    feint_vertex *vertices;
    uint32_t *indices;
    LIST(feint_bone) bones;
    uint16_t *bone_of_node; ///< Where each node was last put among some mesh's bones.
} mesh_draft;

static uint16_t add_bone(mesh_draft *draft, uint32_t node, feint_matrix offset) {
    uint16_t known = draft->bone_of_node[node];
    if (known < draft->bones.count && draft->bones.items[known].node == node) {
        return known;
    }
    *LIST_ADD(draft->reader->import->memory, draft->bones) =
        (feint_bone){node, matrix_multiply(&offset, &draft->owner->geometry)};
    return draft->bone_of_node[node] = (uint16_t)(draft->bones.count - 1);
}

static void read_bone(mesh_draft *draft, const struct aiBone *bone, feint_vertex *vertices, unsigned count) {
    importer *import = draft->reader->import;
    const part *joint = assimp_find(draft->reader, bone->mName.data);
    if (!joint) {
        import_refuse(import, "mesh `%s` is skinned to `%s`, which is not in the scene", draft->mesh.name,
                      fbx_untagged(bone->mName.data));
    }
    import->nodes.items[joint->node].is_joint = true;
    draft->mesh.is_skinned = true;
    feint_matrix offset = assimp_matrix(&bone->mOffsetMatrix);
    import_finite(import, &offset, sizeof offset, "bind pose of mesh", draft->mesh.name);
    uint16_t index = add_bone(draft, joint->node, offset);
    for (unsigned i = 0; i < bone->mNumWeights; i++) {
        struct aiVertexWeight pull = bone->mWeights[i];
        import_finite(import, &pull.mWeight, sizeof pull.mWeight, "skin weights of mesh", draft->mesh.name);
        if (pull.mVertexId < count) {
            vertex_add_weight(&vertices[pull.mVertexId], index, pull.mWeight);
        }
    }
}

static feint_vertex read_material(const struct aiMaterial *material) {
    struct aiColor4D colour = {1, 1, 1, 1};
    struct aiColor4D emission = {0};
    float opacity = 1;
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &colour);
    aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emission);
    aiGetMaterialFloatArray(material, AI_MATKEY_OPACITY, &opacity, NULL);
    // Exporters disagree on which way transparency runs, and none means a surface to be invisible.
    return (feint_vertex){.colour = {colour.r, colour.g, colour.b, opacity > 0 ? opacity : 1},
                          .emission = {emission.r, emission.g, emission.b}};
}

static void read_vertices(const struct aiMesh *source, feint_vertex plain, feint_vertex *vertices) {
    for (unsigned i = 0; i < source->mNumVertices; i++) {
        feint_vertex *vertex = &vertices[i];
        *vertex = plain;
        vertex->position = assimp_vector(source->mVertices[i]);
        if (source->mNormals) {
            vertex->normal = assimp_vector(source->mNormals[i]);
        }
        if (source->mColors[0]) {
            struct aiColor4D own = source->mColors[0][i];
            vertex->colour[0] *= linear_from_srgb(own.r);
            vertex->colour[1] *= linear_from_srgb(own.g);
            vertex->colour[2] *= linear_from_srgb(own.b);
            vertex->colour[3] *= own.a;
        }
    }
}

static size_t count_triangles(const struct aiMesh *source) {
    size_t count = 0;
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        count += source->mFaces[i].mNumIndices == 3;
    }
    return count;
}

static void append(mesh_draft *draft, const struct aiMesh *source) {
    feint_mesh *mesh = &draft->mesh;
    feint_vertex *vertices = draft->vertices + mesh->vertex_count;
    feint_vertex plain = read_material(draft->reader->scene->mMaterials[source->mMaterialIndex]);
    const material_texture *use = &draft->textures[source->mMaterialIndex];
    bool is_textured = use->laid.picture.pixels && use->coordinate_set < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                       source->mTextureCoords[use->coordinate_set];
    if (is_textured) {
        // Exporters leave any grey, or black, in a colour that a texture stands in for.
        memcpy(plain.colour, (float[]){1, 1, 1}, 3 * sizeof(float));
    }
    read_vertices(source, plain, vertices);
    uint32_t first_corner = mesh->index_count;
    for (unsigned i = 0; i < source->mNumBones; i++) {
        read_bone(draft, source->mBones[i], vertices, source->mNumVertices);
    }
    for (unsigned i = 0; i < source->mNumFaces; i++) {
        const struct aiFace *face = &source->mFaces[i];
        for (unsigned corner = 0; face->mNumIndices == 3 && corner < 3; corner++) {
            draft->indices[mesh->index_count++] = mesh->vertex_count + face->mIndices[corner];
        }
    }
    if (is_textured) {
        paint_sample(draft->reader->import, &draft->paint, ROLE_COLOUR, &use->laid,
                     (paint_patch){draft->indices, first_corner, mesh->index_count - first_corner,
                                   mesh->vertex_count,
                                   (const float *)source->mTextureCoords[use->coordinate_set], .stride = 3});
    }
    mesh->vertex_count += source->mNumVertices;
}

/// A vertex that no bone pulls on stays with the mesh's own node.
static uint16_t idle_bone(mesh_draft *draft) {
    for (uint32_t i = 0; i < draft->mesh.vertex_count; i++) {
        if (draft->vertices[i].weights[0] == 0) {
            return add_bone(draft, draft->owner->node, MATRIX_IDENTITY);
        }
    }
    return 0;
}

static void read_mesh(mesh_draft *draft) {
    importer *import = draft->reader->import;
    const struct aiNode *node = draft->owner->source;
    LIST(const struct aiMesh *) sources = {0};
    size_t vertices = 0;
    size_t triangles = 0;
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *source = draft->reader->scene->mMeshes[node->mMeshes[i]];
        size_t own = count_triangles(source);
        if (own > 0) {
            *LIST_ADD(import->scratch, sources) = source; // NOLINT(bugprone-sizeof-expression): of pointers
            vertices += source->mNumVertices;
            triangles += own;
        }
    }
    if (triangles == 0) {
        return;
    }
    import_count_mesh(import, vertices, triangles);
    feint_mesh *mesh = &draft->mesh;
    mesh->node = draft->owner->node;
    mesh->name = import->nodes.items[mesh->node].name;
    mesh->vertices = draft->vertices = ARENA_NEW(import->memory, feint_vertex, vertices);
    mesh->indices = draft->indices = ARENA_NEW(import->memory, uint32_t, 3 * triangles);
    draft->paint.corner_count = 3 * triangles;
    for (uint32_t i = 0; i < sources.count; i++) {
        append(draft, sources.items[i]);
    }
    mesh_tidy(import, draft->vertices, mesh, idle_bone(draft));
    paint_apply(import, &draft->paint, mesh, draft->indices);
    mesh->bones = draft->bones.items;
    mesh->bone_count = draft->bones.count;
    *LIST_ADD(import->memory, import->meshes) = *mesh;
}

void assimp_read_meshes(const assimp_reader *reader) {
    uint16_t *bone_of_node = ARENA_NEW(reader->import->scratch, uint16_t, reader->import->nodes.count);
    const material_texture *textures = assimp_read_textures(reader);
    for (uint32_t i = 0; i < reader->part_count; i++) {
        read_mesh(&(mesh_draft){.reader = reader,
                                .owner = &reader->parts[i],
                                .textures = textures,
                                .bone_of_node = bone_of_node});
    }
}
