/// A model made ready to draw, and one appearance of it.
/// In a mesh with no skin, small round parts that give off light, such as lanterns, get a halo by themselves.
#ifndef FEINT_VIEW_FIGURE_H
#define FEINT_VIEW_FIGURE_H

#include "feint/model.h"
#include "view/colour.h"

typedef struct view_figure view_figure;

/// Needs an open window. The model and the pack may be destroyed afterwards.
/// @param pack  Baked from this model, to draw that pack's poses; or NULL, and then a pose is a matrix for
///              every node, as feint_model_compose writes.
view_figure *view_figure_create(const feint_model *model, const feint_pack *pack);

/// For a creature with no model: a plain skittle that fills its capsule, with a snout to show where it faces.
/// It ignores any pose.
view_figure *view_figure_stand_in(float radius, float height);

void view_figure_destroy(view_figure *figure);

/// All but the first two fields may be left as zero.
typedef struct view_instance {
    const view_figure *figure;
    feint_matrix matrix;      ///< From model space to the world: a feint_body's, or view_place().
    const char *mesh;         ///< Only the meshes of this name, where the model has them; NULL for all.
    const feint_matrix *pose; ///< As feint_creature_pose writes; NULL for the rest pose.
    view_colour tint;         ///< Covers the lit colour by its alpha. White is a hit flash.
    float fade;               ///< 0 is solid and 1 is gone. Past 0.8 it casts no shadow.
    bool casts_no_shadow;     ///< Saves time on floors and far scenery.
} view_instance;

feint_matrix view_place(feint_vec3 position, float heading, float scale);

#endif
