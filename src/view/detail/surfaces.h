/// A frame's meshes, and the passes that draw them.
#ifndef FEINT_VIEW_SURFACES_H
#define FEINT_VIEW_SURFACES_H

#include "view/detail/memory.h"
#include "view/detail/parts.h"

typedef enum surface_style {
    SURFACE_CASTER,
    SURFACE_COARSE,
    SURFACE_FINE,
    SURFACE_STYLES,
} surface_style;

typedef struct surface_program {
    GLuint id;
    GLint rows, first_bone, tint, opacity;
} surface_program;

typedef struct view_surfaces {
    surface_program programs[SURFACE_STYLES][2]; ///< Rigid, then skinned.
    GLuint bone_buffer, bone_texture;
    view_list draws, bones;
} view_surfaces;

bool view_surfaces_start(view_surfaces *surfaces);
void view_surfaces_release(view_surfaces *surfaces);

void view_surfaces_clear(view_surfaces *surfaces);
void view_surfaces_add(view_surfaces *surfaces, const view_instance *instance, view_shapes *halos);

/// The passes of a frame, in their order.
void view_surfaces_cast(const view_surfaces *surfaces);
void view_surfaces_draw_solid(const view_surfaces *surfaces, surface_style style);

/// Those whose opacity is at least `least`, and below `most`.
void view_surfaces_draw_faded(const view_surfaces *surfaces, surface_style style, float least, float most);

#endif
