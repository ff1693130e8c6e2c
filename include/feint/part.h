/// The rigid parts that a creature file lists under `parts`. A feint_bake gives them, with their meshes.
#ifndef FEINT_PART_H
#define FEINT_PART_H

#include "feint/model.h"

/// A chunk, which has a mesh, or a socket, which has none. Either is drawn at its joint's matrix.
typedef struct feint_part {
    const char *name, *role;
    uint32_t joint;          ///< Its index in a pose.
    const feint_mesh *mesh;  ///< NULL for a socket.
    feint_vec3 lower, upper; ///< The mesh's bounds in the joint's space: a box for physics.
} feint_part;

#endif
