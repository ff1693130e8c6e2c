#ifndef FEINT_VIEW_LIGHTING_H
#define FEINT_VIEW_LIGHTING_H

#include "feint/base.h"
#include "view/colour.h"

/// A scene's air and light. In each colour here, alpha is a strength, and may pass 1.
typedef struct view_lighting {
    float sun_heading, sun_elevation; ///< Where the sun is, in degrees.
    view_colour sun;
    view_colour sky_light, ground_light; ///< What surfaces get from above and from below, even in shadow.
    view_colour rim;                     ///< On the outlines of things.
    view_colour zenith, horizon, sunset; ///< The sky overhead, low down, and low down under the sun.
    float fog_distance;                  ///< Fog starts at 10 m, and hides half of what is this much further.
    /// The box in which shadows are cast. Keep it small, for sharp shadows, and still, for steady ones.
    feint_vec3 lower, upper;
} view_lighting;

/// A low warm sun over 36 m of ground about the origin.
extern const view_lighting view_dusk;

typedef struct view_light {
    feint_vec3 position;
    view_colour colour; ///< Alpha is its strength: about 3 for a lantern.
    float reach;        ///< Metres at which it has faded to nothing.
} view_light;

#define VIEW_MOST_TORCHES 4

/// A cone of light that casts shadows.
typedef struct view_torch {
    view_light light;
    feint_vec3 direction; ///< Of any length.
    float angle;          ///< Degrees across the cone, below 180.
} view_torch;

#endif
