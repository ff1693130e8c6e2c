/// The rig's rigid parts, which a clip's `tracks` key by role.
#ifndef FEINT_CREATURE_PARTS_H
#define FEINT_CREATURE_PARTS_H

#include "creature/baker.h"

/// Places and directions are in model space, at rest.
typedef struct part {
    feint_part shown;
    uint32_t node;
    feint_matrix to_parent; ///< From model space.
    feint_vec3 hinge;
    feint_vec3 axis;    ///< Of pitch.
    feint_vec3 slide;   ///< How far 90 degrees of pitch move it.
    feint_vec3 outward; ///< How far an `out` of 1 moves it.
    float swing;        ///< The share of pitch that turns it.
    bool is_hidden;
} part;

typedef struct part_list {
    LIST(part) all;
    names roles;
    names keys; ///< What a track may be called: every role, and every part's name.
} part_list;

#endif
