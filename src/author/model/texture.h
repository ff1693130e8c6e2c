/// Turns the textures of a mesh into the colours of its vertices.
#ifndef FEINT_MODEL_TEXTURE_H
#define FEINT_MODEL_TEXTURE_H

#include "model/importer.h"

/// Three bytes of sRGB to a pixel, from the top left. With no pixels, it could not be read.
typedef struct image {
    const unsigned char *pixels;
    int width, height;
} image;

/// Each gives an image that lasts as long as the import.
/// @param name  Relative to the model's folder.
image image_decode(importer *import, bytes encoded);
image image_read(importer *import, const char *name);

typedef enum texture_wrap {
    WRAP_REPEAT,
    WRAP_CLAMP,
    WRAP_MIRROR,
} texture_wrap;

/// An image as a material lays it on a surface.
typedef struct texture {
    image picture;
    texture_wrap wraps[2];
    float placing[2][3]; ///< Takes a vertex's (u, v, 1) to the image, which runs from 0 to 1.
} texture;

typedef enum texture_role {
    ROLE_COLOUR,
    ROLE_EMISSION,
    ROLE_COUNT,
} texture_role;

/// How far each corner of each triangle of a mesh is darkened from white. Zeroed, it leaves the mesh alone.
typedef struct mesh_paint {
    size_t corner_count;
    unsigned char (*shades)[ROLE_COUNT][3];
} mesh_paint;

/// Some of a mesh's triangles, and the texture coordinates of their vertices.
typedef struct paint_patch {
    const uint32_t *indices; ///< The whole mesh's.
    size_t first_corner, corner_count;
    uint32_t first_vertex;
    const float *coordinates; ///< The first vertex's u and v.
    size_t stride;            ///< In floats.
} paint_patch;

/// The texture must have pixels.
void paint_sample(importer *import, mesh_paint *paint, texture_role role, const texture *source,
                  paint_patch patch);

/// Multiplies a mesh's colours by its paint, and copies each vertex whose triangles disagree.
void paint_apply(importer *import, const mesh_paint *paint, feint_mesh *mesh, uint32_t *indices);

float linear_from_srgb(float level);

#endif
