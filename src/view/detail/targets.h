/// What is drawn into besides the window: the shadow map, and a multisampled picture.
#ifndef FEINT_VIEW_TARGETS_H
#define FEINT_VIEW_TARGETS_H

#include "view/detail/program.h"
#include "view/window.h"

typedef struct view_targets {
    GLuint shadow_frame, shadow_map;
    GLuint smooth_frame, smooth_buffers[2];
    view_pixels shadow_size, smooth_size;
} view_targets;

void view_targets_start(view_targets *targets);
void view_targets_release(view_targets *targets);

/// Each directs drawing to a target, at this size and with its depth cleared.
void view_targets_use_shadow(view_targets *targets, view_pixels size);
void view_targets_use_picture(view_targets *targets, view_pixels size, bool is_smooth);

/// Copies the multisampled picture to the window, and directs drawing there.
void view_targets_resolve(const view_targets *targets);

#endif
