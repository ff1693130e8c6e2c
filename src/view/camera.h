#ifndef FEINT_VIEW_CAMERA_H
#define FEINT_VIEW_CAMERA_H

#include "feint/base.h"

/// An upright camera, which sees from 0.2 m to 1 km.
typedef struct view_camera {
    feint_vec3 position, target;
    float field_of_view; ///< Degrees from the bottom of the picture to its top.
} view_camera;

typedef struct view_vec2 {
    float x, y;
} view_vec2;

#endif
