/// The steps in making a mesh that every format shares.
#ifndef FEINT_MODEL_MESHES_H
#define FEINT_MODEL_MESHES_H

#include "model/importer.h"

/// Adds a bone's pull on a vertex, which keeps the heaviest four.
void vertex_add_weight(feint_vertex *vertex, uint16_t bone, float weight);

/// Makes weights sum to 1, binding a vertex with none to `idle_bone`, and gives each vertex a unit normal:
/// its own or, failing that, the mean of its triangles'.
void mesh_tidy(importer *import, feint_vertex *vertices, const feint_mesh *mesh, uint16_t idle_bone);

/// Rewinds the meshes that their rest pose mirrors, and sets the model's bounds.
void meshes_finish(importer *import, feint_model *model);

#endif
