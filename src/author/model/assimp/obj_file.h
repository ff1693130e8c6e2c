#ifndef FEINT_MODEL_ASSIMP_OBJ_FILE_H
#define FEINT_MODEL_ASSIMP_OBJ_FILE_H

#include "model/importer.h"

/// Assimp gives the faces of a second `o leg` to whichever object came just before. So it is shown a copy of
/// the file in which each object's name has a tag, which fbx_untagged takes off. NULL if it refuses that.
const struct aiScene *obj_import(importer *import);

#endif
