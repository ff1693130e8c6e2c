/// Text and panels over the picture, drawn in the order given.
///
/// Its units run right and down from the top left. The window is always at least 1280 by 720 of them, and
/// exactly that in one direction.
#ifndef FEINT_VIEW_OVERLAY_H
#define FEINT_VIEW_OVERLAY_H

#include "view/camera.h"
#include "view/colour.h"
#include "view/window.h"

typedef struct view_overlay view_overlay;

typedef struct view_box {
    float x, y, width, height;
} view_box;

typedef enum view_alignment {
    VIEW_LEFT,
    VIEW_CENTRE,
    VIEW_RIGHT,
} view_alignment;

typedef struct view_text_style {
    float size; ///< The font's em. Lines are 1.25 times this apart.
    view_colour colour;
    view_alignment alignment;
    view_colour outline, shadow; ///< Each is left out if its alpha is 0.
    float spacing;               ///< Extra room between letters, in ems.
} view_text_style;

view_overlay *view_overlay_create(const view_window *window);
void view_overlay_destroy(view_overlay *overlay);

/// Call it after view_renderer_end. @return The window's size in units.
view_vec2 view_overlay_begin(view_overlay *overlay);
void view_overlay_end(view_overlay *overlay);

void view_overlay_box(view_overlay *overlay, view_box box, view_colour colour);

/// From `first` at the top to `last` at the bottom, or from left to right.
void view_overlay_gradient(view_overlay *overlay, view_box box, view_colour first, view_colour last,
                           bool is_sideways);

/// A framed gauge, filled from the left. What lies between `fill` and a greater `trail` is pale, to show a
/// recent loss. Both are 0 to 1.
void view_overlay_bar(view_overlay *overlay, view_box box, float fill, float trail, view_colour colour);

/// Draws UTF-8, which may have several lines. `y` is the middle of the first line's capitals.
void view_overlay_text(view_overlay *overlay, float x, float y, const view_text_style *style,
                       const char *text);

/// The width of the longest line, and the height of them all.
view_vec2 view_overlay_measure(view_overlay *overlay, const view_text_style *style, const char *text);

/// Where a point of the world appears, which may be off the window; false if it is behind the camera.
bool view_overlay_project(const view_overlay *overlay, const view_camera *camera, feint_vec3 point,
                          view_vec2 *place);

#endif
