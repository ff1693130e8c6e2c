/// An actor is something of the game's that creatures target and hit, such as a player: an upright capsule.
#ifndef FEINT_ACTOR_H
#define FEINT_ACTOR_H

#include "feint/world.h"

typedef struct feint_actor_definition {
    feint_vec3 position; ///< Its feet.
    float radius;        ///< 0.4 by default.
    float height;        ///< 1.8 by default.
    const char *kind;    ///< As a creature file's `each` names it. May be NULL, and is not kept.
                         /// Creatures see a projectile only as `incoming`: they do not hit it or count it.
    bool is_projectile;
    feint_vec3 velocity; ///< To begin with. After that it follows from how the actor is moved.
    /// A tagged place, such as a piece of furniture: a query may pick and claim it, but it is not hit or
    /// sensed.
    bool is_place;
    feint_vec3
        gaze; ///< The way that it looks, from 80% of its height. With none, the default, it sees nothing.
    float view_angle; ///< Degrees across its cone of view; 100 by default.
    float view_range; ///< 30 by default.
} feint_actor_definition;

FEINT_API feint_actor_definition feint_actor_defaults(void);

/// May allocate. A world holds up to 1,048,576 actors.
FEINT_API feint_status feint_actor_add(feint_world *world, const feint_actor_definition *definition,
                                       feint_actor *handle);

FEINT_API feint_status feint_actor_remove(feint_world *world, feint_actor handle);

/// Creatures see it there from the next tick.
FEINT_API feint_status feint_actor_move(feint_world *world, feint_actor handle, feint_vec3 position);

/// Turns its gaze, from the next tick.
FEINT_API feint_status feint_actor_look(feint_world *world, feint_actor handle, feint_vec3 gaze);

#endif
