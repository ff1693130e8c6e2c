/// A piece of furniture on its way to becoming a mimic. The steps run in the order here.
#ifndef FEINT_MIMIC_FURNITURE_H
#define FEINT_MIMIC_FURNITURE_H

#include "feint/legs.h"
#include "feint/mimic.h"
#include "feint/model.h"
#include "model/box.h"
#include "support/file.h"
#include "support/names.h"

/// The node that carries every part.
#define ROOT_NAME "whole"

enum {
    MOST_CHUNKS = 256,
    MOST_SOCKETS = 256
};

/// What a name says that a thing is.
typedef enum meaning {
    MEANS_NOTHING,
    MEANS_BODY,
    MEANS_CHUNK,
    MEANS_LEG,
    MEANS_TRIM,
    MEANS_JAW,
    MEANS_LID,
    MEANS_DOOR,
    MEANS_DRAWER,
    MEANS_EYE,
    MEANS_TOOTH,
    MEANS_TONGUE,
    MEANING_COUNT
} meaning;

/// How a chunk opens. Its free edge is the one across from the hinge, where the teeth go.
typedef struct opening {
    feint_vec3 axis, slide;
    float swing;
    feint_vec3 edge[2];
    feint_vec3 bite; ///< The way that its teeth point.
    feint_vec3 middle;
} opening;

typedef struct chunk {
    const char *name, *mesh;
    uint32_t node;
    LIST(uint32_t) indices;
    box bounds;
    meaning means;
    bool is_declared; ///< Its name follows the convention, so its role is no guess.
    bool is_jaw;
    bool has_origin;   ///< The artist gave it an origin of its own.
    feint_vec3 origin; ///< In the end, what it turns about.
    opening opens;
    uint32_t parent; ///< The chunk that carries it, which nothing carries; or FEINT_NONE.
} chunk;

typedef struct socket {
    const char *name, *role;
    uint32_t node;   ///< The artist's, or FEINT_NONE.
    uint32_t parent; ///< A chunk, or FEINT_NONE.
    feint_transform place;
} socket;

typedef struct furniture {
    arena *memory;
    const char *path;
    const feint_mimic_options *options;
    feint_error *error;
    const feint_model *model;

    LIST(feint_vertex) vertices; ///< In model space.
    LIST(chunk) chunks;
    LIST(socket) sockets;
    box bounds;
    bool is_split; ///< The model was one mesh, so the chunks are of our own making.
    box cut;       ///< Around the plane that made the jaw; empty if the artist made it.
    float scale, turn;
    feint_vec3 offset;
    names part_names;
    LIST(const char *) notes;
} furniture;

#define FOR_EACH_CHUNK(each, piece)                                                                          \
    for (chunk * (each) = (piece)->chunks.items; (each) != (piece)->chunks.items + (piece)->chunks.count;    \
         (each)++)

feint_status chunks_gather(furniture *self);
feint_status size_choose(furniture *self);
void chunks_split(furniture *self);
void body_choose(furniture *self);
void furniture_place(furniture *self);
void jaws_choose(furniture *self);
void parts_name(furniture *self);
void hinges_find(furniture *self);
void riders_find(furniture *self);
void sockets_place(furniture *self);

/// Empty if memory has run out.
bytes rig_write(const furniture *self);

/// The creature file that each import writes anew, and the designer's, which extends it.
/// @param rig, brain, generated  Paths, as seen from the file.
bytes generated_write(const furniture *self, const char *rig, const char *brain);
bytes creature_write(const furniture *self, const char *generated);

PRINTF_LIKE(2, 3) void furniture_note(furniture *self, const char *format, ...);

/// Sets the bounds of each chunk and of the whole.
void furniture_measure(furniture *self);

/// A name like `wanted` that no other part has.
const char *furniture_claim(furniture *self, const char *wanted);

/// The chunk of this meaning whose bounds have the most surface, or NULL.
chunk *furniture_largest(const furniture *self, meaning means);

/// The size that organs, legs and movements are in proportion to: the side of a cube that is as large.
float furniture_girth(const furniture *self);

chunk *furniture_nearest(const furniture *self, feint_vec3 point);

typedef enum side {
    FROM_FRONT,
    FROM_ABOVE,
    FROM_BELOW
} side;

/// Moves a point onto the surface that is seen there from one side, and returns its chunk; NULL if none.
/// @param only  The chunk to look at, or NULL for all.
const chunk *furniture_probe(const furniture *self, const chunk *only, side from, feint_vec3 *point);

void chunk_add_triangle(furniture *self, chunk *into, const uint32_t corners[3]);
const char *chunk_role(const chunk *self);

/// Cuts the top off a chunk, as a new last one. Returns false if the chunk is flat.
bool chunk_cut(furniture *self, uint32_t index);

/// The chunk that the artist hung it from, or else the nearest.
uint32_t socket_carrier(const furniture *self, const socket *carried);

/// @param is_declared  Set if the name starts with a word of the convention.
meaning name_meaning(const char *name, bool *is_declared);

/// The role in a name such as `socket_eye.001`, or NULL if it is not a socket's.
const char *name_socket_role(arena *memory, const char *name);

static inline feint_vec3 furniture_corner(const furniture *self, const chunk *of, uint32_t corner) {
    return self->vertices.items[of->indices.items[corner]].position;
}

static inline bool chunk_opens(const chunk *self) {
    return self->is_jaw || self->means == MEANS_DRAWER;
}

/// A size that a flat panel has too.
static inline float box_surface(box bounds) {
    feint_vec3 size = box_size(bounds);
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

#endif
