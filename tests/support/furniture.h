/// Writes furniture made of boxes, so that a test needs no art:
///
///     write_furniture("chest.gltf", BOXES({"body", {-1, 0, -1}, {1, 1, 1}}, {"lid", {-1, 1, -1}, {1, 1.2F,
///     1}}));
#ifndef FEINT_TESTS_FURNITURE_H
#define FEINT_TESTS_FURNITURE_H

#include "support/gltf_writer.h"

typedef struct written_box {
    const char *name;        ///< "" adds the box to the mesh before it.
    feint_vec3 lower, upper; ///< In model space. Where they are equal, the node has no mesh.
    feint_vec3 origin;       ///< In model space.
    int parent;              ///< Its place in the list, from 1.
} written_box;

#define BOXES(...) ((const written_box[]){__VA_ARGS__, {0}})

#define CHEST_BODY                                                                                           \
    {-0.5F, 0, -0.3F}, {                                                                                     \
        0.5F, 0.5F, 0.3F                                                                                     \
    }
#define CHEST_LID                                                                                            \
    {-0.5F, 0.5F, -0.3F}, {                                                                                  \
        0.5F, 0.7F, 0.3F                                                                                     \
    }

/// Writes a model into the scratch folder and returns its path.
const char *write_furniture(const char *name, const written_box *boxes);

#endif
