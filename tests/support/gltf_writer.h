/// Writes tiny glTF models, so that a test needs no art:
///
///     const char *path = write_gltf("walker.gltf",
///         NODES({"root"}, {"hips", "root", .at = {0, 1, 0}, .box = 0.4F}),
///         TAKES({"walk", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)},
///                                 {"root", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 1, YAW(90))})}));
#ifndef FEINT_TESTS_GLTF_WRITER_H
#define FEINT_TESTS_GLTF_WRITER_H

#include "feint/model.h"
#include "support/files.h"

#include <jansson.h>
#include <math.h>

// Leaving out the fields that a test does not care about is the point of these structs.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

typedef struct written_node {
    const char *name;
    const char *parent; ///< NULL at the top.
    feint_vec3 at;
    feint_quat rotation; ///< Zeroes mean none.
    feint_vec3 scale;    ///< Zeroes mean ones.
    float box;           ///< If not 0, the side of a cube that is centred on this joint and skinned to it.
    bool is_plain;       ///< Not a joint of the skin.
} written_node;

typedef struct written_keys {
    const double *numbers;
    size_t count;
} written_keys;

typedef struct written_channel {
    const char *node;
    feint_property property;
    written_keys keys;         ///< Each is a time and then its value; if cubic, between its two tangents.
    const char *interpolation; ///< "STEP" or "CUBICSPLINE"; NULL is linear.
} written_channel;

typedef struct written_take {
    const char *name;
    const written_channel *channels;
} written_take;

#define NODES(...) ((const written_node[]){__VA_ARGS__, {0}})
#define TAKES(...) ((const written_take[]){__VA_ARGS__, {0}})
#define CHANNELS(...) ((const written_channel[]){__VA_ARGS__, {0}})
#define KEYS(...)                                                                                            \
    { (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}) / sizeof(double) }

/// The four numbers of a rotation about X, Y or Z. Successive keys must be under half a turn apart.
#define PITCH(degrees) HALF(sin, degrees), 0, 0, HALF(cos, degrees)
#define YAW(degrees) 0, HALF(sin, degrees), 0, HALF(cos, degrees)
#define ROLL(degrees) 0, 0, HALF(sin, degrees), HALF(cos, degrees)
#define HALF(function, degrees) ((float)function((degrees)*M_PI / 360))

/// Writes a model into the scratch folder and returns its path. Parents come before their children.
/// @param takes  May be NULL.
const char *write_gltf(const char *name, const written_node *nodes, const written_take *takes);

/// The two halves of write_gltf, for a test that changes the document in between. Saving releases it.
json_t *gltf_json(const written_node *nodes, const written_take *takes);
const char *save_gltf(const char *name, json_t *document);

/// Adds an accessor, with a buffer and a view of its own, and returns its index.
/// @param type  "SCALAR", "VEC3" and so on.
int gltf_add_accessor(json_t *document, int component_type, const char *type, size_t count, const void *data,
                      size_t size);

/// Fails the test unless the model loads. The caller destroys it.
feint_model *load_model(const char *path);

/// Each fails the test unless the model has one of that name.
uint32_t node_named(const feint_model *model, const char *name);
uint32_t take_named(const feint_model *model, const char *name);

#endif
