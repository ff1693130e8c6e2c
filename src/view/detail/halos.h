/// Finds a rigid mesh's lanterns and flames: each small, roughly round clump of triangles that give off
/// light. A skinned mesh has none, since halos would wash out a creature's face.
#ifndef FEINT_VIEW_HALOS_H
#define FEINT_VIEW_HALOS_H

#include "feint/model.h"
#include "view/detail/memory.h"
#include "view/shapes.h"

typedef struct view_halo {
    feint_vec3 lower, upper; ///< The clump's bounds, in the mesh's space.
    view_colour colour;
} view_halo;

/// A list of view_halo, which the caller frees.
view_list view_halos_find(const feint_mesh *mesh);

/// @param matrix  From the mesh's space to the world.
void view_halos_draw(const view_list *halos, const feint_matrix *matrix, float opacity, view_shapes *shapes);

#endif
