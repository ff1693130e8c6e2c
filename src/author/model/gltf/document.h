/// What tinygltf parsed, as plain C. Nothing here has been checked; an index that the file omits is -1.
#ifndef FEINT_MODEL_GLTF_DOCUMENT_H
#define FEINT_MODEL_GLTF_DOCUMENT_H

#include "feint/base.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SPAN(type)                                                                                           \
    struct {                                                                                                 \
        type const *items; /* NOLINT(bugprone-macro-parentheses): a type cannot stand in brackets */         \
        size_t count;                                                                                        \
    }

typedef SPAN(int) gltf_indices;
typedef SPAN(double) gltf_numbers;
typedef SPAN(unsigned char) gltf_buffer;

typedef struct gltf_view {
    int buffer;
    size_t offset, size, stride;
} gltf_view;

typedef struct gltf_accessor {
    int view;
    size_t offset, count;
    int component_type, width;
    bool is_normalised, is_sparse;
    struct {
        int count;
        int index_view, index_offset, index_type;
        int value_view, value_offset;
    } sparse;
} gltf_accessor;

typedef struct gltf_node {
    const char *name;
    int mesh, skin;
    gltf_indices children;
    gltf_numbers translation, rotation, scale, matrix;
} gltf_node;

typedef struct gltf_attribute {
    const char *name;
    int accessor;
} gltf_attribute;

typedef struct gltf_primitive {
    SPAN(gltf_attribute) attributes;
    int indices, material, mode;
} gltf_primitive;

typedef struct gltf_mesh {
    const char *name;
    SPAN(gltf_primitive) primitives;
} gltf_mesh;

typedef struct gltf_material {
    gltf_numbers colour, emission;
    gltf_numbers diffuse; ///< From KHR_materials_pbrSpecularGlossiness, where it stands in for the colour.
    double emission_strength;
} gltf_material;

typedef struct gltf_skin {
    gltf_indices joints;
    int inverse_binds;
} gltf_skin;

typedef struct gltf_channel {
    int sampler, node;
    const char *path;
} gltf_channel;

typedef struct gltf_sampler {
    int input, output;
    const char *interpolation;
} gltf_sampler;

typedef struct gltf_animation {
    const char *name;
    SPAN(gltf_channel) channels;
    SPAN(gltf_sampler) samplers;
} gltf_animation;

typedef struct gltf_document {
    const char
        *failure; ///< NULL if the file parsed. Otherwise the rest holds what was read before the fault.
    const char *version;
    SPAN(const char *) required_extensions;
    SPAN(gltf_buffer) buffers;
    SPAN(gltf_view) views;
    SPAN(gltf_accessor) accessors;
    SPAN(gltf_node) nodes;
    SPAN(gltf_mesh) meshes;
    SPAN(gltf_material) materials;
    SPAN(gltf_skin) skins;
    SPAN(gltf_animation) animations;
    SPAN(gltf_indices) scenes;
    int scene;
} gltf_document;

typedef struct gltf_source {
    const char *contents;
    size_t size;
    bool is_binary;
    const char *folder; ///< Where the other files that it names are looked for.
    bool (*may_read)(const char *path, void *context);
    void *context;
} gltf_source;

/// NULL when memory has run out.
gltf_document *gltf_document_parse(const gltf_source *source);
void gltf_document_destroy(void *document);

#ifdef __cplusplus
}
#endif

#endif
