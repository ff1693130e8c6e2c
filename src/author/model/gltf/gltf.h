/// Reads glTF and GLB.
#ifndef FEINT_MODEL_GLTF_GLTF_H
#define FEINT_MODEL_GLTF_GLTF_H

#include "model/gltf/document.h"
#include "model/texture.h"

#include <jansson.h>

/// What the document's `images` are called once it is parsed.
#define GLTF_HIDDEN_IMAGES "_mages"

void gltf_read(importer *import);

typedef struct gltf_reader {
    importer *import;
    const gltf_document *document;
    uint32_t *imported;   ///< For each of the document's nodes, the model's; 0 if it is not in the scene.
    const json_t *json;   ///< NULL unless textures are wanted.
    const image **images; ///< NULL for each that has not been read.
} gltf_reader;

/// Refuses the model unless an index names one of `count` things of a kind.
size_t gltf_index(const gltf_reader *reader, int index, size_t count, const char *kind);

/// The address of an item of one of the document's arrays, which must exist.
#define GLTF_ITEM(reader, array, index, kind)                                                                \
    (&(reader)->document->array.items[gltf_index((reader), (index), (reader)->document->array.count, (kind))])

bytes gltf_json_text(importer *import);
const gltf_document *gltf_parse(importer *import);
void gltf_open_textures(gltf_reader *reader);
void gltf_check_accessors(const gltf_reader *reader);
void gltf_read_nodes(gltf_reader *reader);
void gltf_read_meshes(const gltf_reader *reader);
void gltf_read_takes(const gltf_reader *reader);

/// It has no pixels if the material has no such texture, or if that is not wanted or cannot be read.
/// @param coordinate_set  Set to the N of the TEXCOORD_N that it uses.
texture gltf_texture(const gltf_reader *reader, int material, texture_role role, size_t *coordinate_set);

bool gltf_view_fits(const gltf_view *view, const gltf_buffer *buffer);

/// An accessor, which must have `width` numbers to an element.
const gltf_accessor *gltf_accessor_of(const gltf_reader *reader, int index, int width);

/// Each decodes the first `count` elements of an accessor, which must have as many.
float *gltf_floats(const gltf_reader *reader, arena *memory, const gltf_accessor *accessor, size_t count);
uint32_t *gltf_integers(const gltf_reader *reader, const gltf_accessor *accessor, size_t count);

/// From 16 numbers, column by column.
feint_matrix gltf_matrix(const float *numbers);

#endif
