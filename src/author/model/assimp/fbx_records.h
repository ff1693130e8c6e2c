/// Walks the records of an FBX file, whether binary or text.
#ifndef FEINT_MODEL_ASSIMP_FBX_RECORDS_H
#define FEINT_MODEL_ASSIMP_FBX_RECORDS_H

#include "model/importer.h"

enum {
    FBX_KEPT_VALUES = 5
};

/// A text, which points into the file and has no NUL after it, or a whole number. Anything else is zeroes.
typedef struct fbx_value {
    bytes text;
    int64_t number;
} fbx_value;

typedef struct fbx_record {
    const struct fbx_record *parent; ///< NULL at the top.
    bytes name;
    fbx_value values[FBX_KEPT_VALUES]; ///< Its first few.
} fbx_record;

typedef void fbx_visitor(void *context, const fbx_record *record);

/// Visits each record before its children, and refuses a file that is cut short.
void fbx_walk(importer *import, fbx_visitor *visit, void *context);

bool fbx_text_is(bytes text, const char *word);

#endif
