/// The inside of a figure.
#ifndef FEINT_VIEW_PARTS_H
#define FEINT_VIEW_PARTS_H

#include "view/detail/halos.h"
#include "view/detail/program.h"
#include "view/figure.h"

typedef struct part_bone {
    uint32_t joint;      ///< Whose matrix in a pose moves it; FEINT_NONE if none does.
    feint_matrix offset; ///< From the mesh's space to that joint's.
    feint_matrix rest;   ///< From the mesh's space to the model's, in the rest pose.
} part_bone;

/// One mesh.
typedef struct figure_part {
    char *name;
    GLuint array, buffers[2];
    part_bone *bones;
    uint32_t index_count, bone_count;
    feint_vec3 bounds[2]; ///< In the mesh's space.
    view_list halos;
} figure_part;

struct view_figure {
    uint32_t part_count;
    figure_part parts[];
};

/// Writes each bone's matrix from the mesh's space to the world.
void view_part_pose(const figure_part *part, const view_instance *instance, feint_matrix *bones);

#endif
