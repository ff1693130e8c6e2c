/// Finds the image of each FBX or OBJ material.
#include "model/assimp/reader.h"

#include <stdlib.h>
#include <string.h>

/// An image that the file holds, or that a material names.
typedef struct mention {
    const char *path, *name;
    const struct aiTexture *embedded;
    material_texture *user;
} mention;

static mention mention_of(importer *import, const struct aiString *written) {
    char *path = arena_text(import->scratch, written->data, strlen(written->data));
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    const char *slash = strrchr(path, '/');
    return (mention){.path = path, .name = slash ? slash + 1 : path};
}

/// By path, with what is embedded first.
static int compare_mentions(const void *left, const void *right) {
    const mention *a = left;
    const mention *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order : !a->embedded - !b->embedded;
}

static image read_image(importer *import, const mention *source) {
    // With no height, the width is the size of an encoded file.
    if (source->embedded && source->embedded->mHeight == 0) {
        return image_decode(import,
                            (bytes){(const char *)source->embedded->pcData, source->embedded->mWidth});
    }
    // The path is often one on the artist's machine.
    image picture = image_read(import, source->path);
    return picture.pixels || source->name == source->path ? picture : image_read(import, source->name);
}

static texture_wrap wrap_of(enum aiTextureMapMode mode) {
    if (mode == aiTextureMapMode_Mirror) {
        return WRAP_MIRROR;
    }
    return mode == aiTextureMapMode_Wrap ? WRAP_REPEAT : WRAP_CLAMP;
}

/// Reads all but the image. False if the material has no texture for its colour.
static bool read_use(const struct aiMaterial *material, material_texture *use, struct aiString *path) {
    enum aiTextureType type = aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE)
                                  ? aiTextureType_DIFFUSE
                                  : aiTextureType_BASE_COLOR;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(material, type, 0, path, NULL, &use->coordinate_set, NULL, NULL, modes, NULL) !=
        aiReturn_SUCCESS) {
        return false;
    }
    // Two numbers of translation, and two of scale.
    float moved[4] = {0, 0, 1, 1};
    aiGetMaterialFloatArray(material, AI_MATKEY_UVTRANSFORM(type, 0), moved, &(unsigned){4});
    // Here v runs up the image.
    use->laid = (texture){.wraps = {wrap_of(modes[0]), wrap_of(modes[1])},
                          .placing = {{moved[2], 0, moved[0]}, {0, -moved[3], 1 - moved[1]}}};
    return true;
}

const material_texture *assimp_read_textures(const assimp_reader *reader) {
    importer *import = reader->import;
    const struct aiScene *scene = reader->scene;
    material_texture *uses = ARENA_NEW(import->scratch, material_texture, scene->mNumMaterials);
    if (!import->wants_textures) {
        return uses;
    }
    mention *mentions =
        ARENA_NEW(import->scratch, mention, (size_t)scene->mNumTextures + scene->mNumMaterials);
    size_t count = 0;
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        mentions[count] = mention_of(import, &scene->mTextures[i]->mFilename);
        mentions[count++].embedded = scene->mTextures[i];
    }
    for (unsigned i = 0; i < scene->mNumMaterials; i++) {
        struct aiString path;
        if (read_use(scene->mMaterials[i], &uses[i], &path)) {
            mentions[count] = mention_of(import, &path);
            mentions[count++].user = &uses[i];
        }
    }
    qsort(mentions, count, sizeof *mentions, compare_mentions);
    for (const mention *first = mentions, *next = first; first < mentions + count; first = next) {
        while (next < mentions + count && strcmp(next->path, first->path) == 0) {
            next++;
        }
        image picture = next[-1].user ? read_image(import, first) : (image){0};
        for (const mention *each = first; each < next; each++) {
            if (each->user) {
                each->user->laid.picture = picture;
            }
        }
    }
    return uses;
}
