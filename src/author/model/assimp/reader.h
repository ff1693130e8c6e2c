/// Reads FBX and OBJ, through Assimp.
#ifndef FEINT_MODEL_ASSIMP_READER_H
#define FEINT_MODEL_ASSIMP_READER_H

#include "model/assimp/fbx_file.h"
#include "model/assimp/fold.h"
#include "model/texture.h"

#include <assimp/scene.h>

void fbx_read(importer *import);
void obj_read(importer *import);

/// One of the artist's nodes, which Assimp may have spread over a chain of helpers.
typedef struct part {
    const struct aiNode *source;
    const struct part *parent;      ///< NULL at the top.
    const fbx_placement *placement; ///< NULL in an OBJ.
    chain rest;
    feint_matrix geometry; ///< Moves the part's mesh, but not its children.
    inheritance inherits;
    bool stretches;        ///< Its scale, with what it inherits, is not uniform at rest or in some take.
    bool inherits_stretch; ///< The same of what it inherits alone.
    uint32_t node;
    uint32_t spacer; ///< A node above its own that undoes its parent's stretch, or 0.
} part;

typedef struct assimp_reader {
    importer *import;
    const struct aiScene *scene;
    fbx_file fbx;       ///< Empty for an OBJ.
    part **of_fbx_node; ///< NULL for one that is not in the scene.
    part *parts;        ///< Parents first.
    part **by_name;
    uint32_t part_count;
} assimp_reader;

void assimp_read_nodes(assimp_reader *reader);
void assimp_read_meshes(const assimp_reader *reader);
void assimp_read_takes(const assimp_reader *reader);

typedef struct material_texture {
    texture laid; ///< With no pixels if the material has none, or if it is not wanted or cannot be read.
    unsigned coordinate_set;
} material_texture;

/// One for each of the scene's materials.
const material_texture *assimp_read_textures(const assimp_reader *reader);

/// The part that Assimp gives a name, or NULL.
part *assimp_find(const assimp_reader *reader, const char *name);

feint_matrix assimp_matrix(const struct aiMatrix4x4 *matrix);
feint_vec3 assimp_vector(struct aiVector3D vector);

/// A number in a scene's or a node's metadata, or `absent`.
double assimp_number(const struct aiMetadata *metadata, const char *key, double absent);

#endif
