/// The geometry of looking.
#ifndef FEINT_HOST_GAZE_H
#define FEINT_HOST_GAZE_H

#include "base/capsule.h"
#include "host/actors.h"

static inline feint_vec3 eye_of(feint_vec3 feet, float height) {
    return (feint_vec3){feet.x, feet.y + 0.8f * height, feet.z};
}

/// Whether any of a body lies in an actor's cone of view, whatever may be in the way.
bool gaze_covers(const actor *viewer, const upright *shape);

/// Brings the end of a ray back to the near side of a thing of this radius, which may be solid to rays.
feint_vec3 gaze_stop_short(feint_vec3 eye, feint_vec3 end, float radius);

#endif
