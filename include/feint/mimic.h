/// Turns a piece of furniture into the files of a creature, as `feint mimic` does. Part of libfeint_author.
/// To draw the result, bake its creature file: a feint_bake has the chunks and the sockets.
#ifndef FEINT_MIMIC_H
#define FEINT_MIMIC_H

#include "feint/base.h"

/// The side of the model that is the furniture's front.
typedef enum feint_front {
    FEINT_FRONT_GUESSED,
    FEINT_FRONT_PLUS_Z,
    FEINT_FRONT_PLUS_X,
    FEINT_FRONT_MINUS_Z,
    FEINT_FRONT_MINUS_X,
} feint_front;

typedef struct feint_mimic_options {
    const char *name; ///< Of the creature and its files. Required.
    float scale;      ///< 0 leaves a plausible size alone, and corrects any other by a power of ten.
    feint_front front;
    /// The creature file to extend, as seen from the output folder. NULL for the built-in one.
    const char *brain;
} feint_mimic_options;

typedef struct feint_mimic_file {
    const char *path; ///< Within the output folder.
    const void *bytes;
    size_t size;
    bool is_generated; ///< Otherwise it is the designer's, and is to be written only if it is not there.
} feint_mimic_file;

typedef struct feint_mimic_chunk {
    const char *name; ///< Unique; its joint has the same.
    const char *role;
    const char *mesh; ///< The artist's mesh that it is, or is a part of.
} feint_mimic_chunk;

typedef struct feint_mimic {
    const feint_mimic_file *files; ///< The creature file first, and its rig second.
    const feint_mimic_chunk *chunks;
    const char *const *notes; ///< A sentence for each guess.
    uint32_t file_count, chunk_count, note_count;
    /// The model was scaled, turned about Y by `turn` degrees, and then moved by `offset`, in metres.
    float scale, turn;
    feint_vec3 offset;
} feint_mimic;

/// Reads a model and makes the files in memory. An error's message starts with the path.
FEINT_API feint_status feint_mimic_import(const char *path, const feint_mimic_options *options,
                                          feint_mimic **mimic, feint_error *error);

/// Accepts NULL.
FEINT_API void feint_mimic_destroy(feint_mimic *mimic);

#endif
