/// Reads glTF and GLB.
#ifndef FEINT_MODEL_GLTF_GLTF_H
#define FEINT_MODEL_GLTF_GLTF_H

#include "model/gltf/document.h"
#include "model/importer.h"

void gltf_read(importer *import);

typedef struct gltf_reader {
    importer *import;
    const gltf_document *document;
    uint32_t *imported; ///< For each of the document's nodes, the model's; 0 if it is not in the scene.
} gltf_reader;

/// Refuses the model unless an index names one of `count` things of a kind.
size_t gltf_index(const gltf_reader *reader, int index, size_t count, const char *kind);

/// The address of an item of one of the document's arrays, which must exist.
#define GLTF_ITEM(reader, array, index, kind)                                                                \
    (&(reader)->document->array.items[gltf_index((reader), (index), (reader)->document->array.count, (kind))])

const gltf_document *gltf_parse(importer *import);
void gltf_check_accessors(const gltf_reader *reader);
void gltf_read_nodes(gltf_reader *reader);
void gltf_read_meshes(const gltf_reader *reader);
void gltf_read_takes(const gltf_reader *reader);

/// An accessor, which must have `width` numbers to an element.
const gltf_accessor *gltf_accessor_of(const gltf_reader *reader, int index, int width);

/// Each decodes the first `count` elements of an accessor, which must have as many.
float *gltf_floats(const gltf_reader *reader, arena *memory, const gltf_accessor *accessor, size_t count);
uint32_t *gltf_integers(const gltf_reader *reader, const gltf_accessor *accessor, size_t count);

/// From 16 numbers, column by column.
feint_matrix gltf_matrix(const float *numbers);

#endif
