/// Procedural legs. A creature whose file has `legs` walks on them by itself, and feint_creature_legs shows
/// them. The rest of this header puts legs under anything that moves, with no pack, tree or world.
#ifndef FEINT_LEGS_H
#define FEINT_LEGS_H

#include "feint/pack.h"
#include "feint/world.h"

#define FEINT_MAX_LEGS 12
#define FEINT_MAX_LEG_BONES 6

typedef struct feint_leg {
    feint_vec3 joints[FEINT_MAX_LEG_BONES + 1]; ///< In the world: the hip first, the tip at `bone_count`.
    uint32_t bone_count;
    bool planted;
} feint_leg;

typedef struct feint_stance {
    feint_matrix body; ///< From model space to the world, as the body rides on its feet.
    float extension;   ///< From 0, folded away with nothing to draw, to 1.
    uint32_t count;
    feint_leg legs[FEINT_MAX_LEGS];
} feint_stance;

/// Solves a creature's legs at the world's time. One with no legs has a count of zero.
FEINT_API feint_status feint_creature_legs(const feint_world *world, feint_creature creature,
                                           feint_stance *stance);

typedef struct feint_leg_definition {
    feint_vec3 hip;        ///< In model space, whose origin is on the floor until the body rises.
    feint_vec3 pole;       ///< The way that its knees point, about 1 long.
    float angle, distance; ///< Of its ideal foothold from the origin. The angle is a heading.
    uint32_t bone_count;   ///< From 2 to FEINT_MAX_LEG_BONES.
    float lengths[FEINT_MAX_LEG_BONES];
} feint_leg_definition;

typedef struct feint_legs_definition {
    uint32_t count;   ///< From 2 to FEINT_MAX_LEGS.
    uint32_t planted; ///< So many stay on the ground. With none, each leg steps whenever it likes.
    float rise;       ///< How far the legs lift the body.
    float tilt;       ///< The most that the body leans with the ground, up to 60 degrees.
    float stride;     ///< A tip steps when it is this far from its ideal.
    float lift;       ///< How high a step arches.
    float step_time;  ///< At a stroll; steps quicken with speed.
    float unfold_time;
    float variety; ///< Up to 0.25: by what fraction footholds and sizes differ at random.
    feint_leg_definition legs[FEINT_MAX_LEGS];
} feint_legs_definition;

/// Legs of two bones, `reach` long in all, spread evenly round a body of this radius.
FEINT_API feint_legs_definition feint_legs_defaults(uint32_t count, float reach, float radius);

/// A leg that stands at ease, out from this hip, once the body has risen by `rise`.
FEINT_API feint_leg_definition feint_leg_defaults(feint_vec3 hip, float reach, uint32_t bone_count,
                                                  float rise);

/// The legs that a pack's creatures have, for a game that draws one which runs elsewhere. Returns false if
/// they have none.
/// @param hips  Set to the joint that each leg grows from, or FEINT_NONE.
FEINT_API bool feint_pack_legs(const feint_pack *pack, feint_legs_definition *definition,
                               uint32_t hips[FEINT_MAX_LEGS]);

/// Where the game has put the body.
typedef struct feint_legs_input {
    feint_vec3
        position; ///< The ground under it, roughly. A jump of more than a leg's length replants the feet.
    float heading;
    bool folded;
} feint_legs_input;

/// One thread at a time may use it.
typedef struct feint_legs feint_legs;

/// @param allocator  May be NULL.
FEINT_API feint_status feint_legs_create(const feint_legs_definition *definition,
                                         const feint_legs_input *start, uint64_t seed,
                                         const feint_allocator *allocator, feint_legs **legs,
                                         feint_error *error);

/// Accepts NULL.
FEINT_API void feint_legs_destroy(feint_legs *legs);

/// Follows the body over `seconds`, which is at most 1. Allocates nothing.
/// @param host  Only its `cast_rays` is called. NULL for a flat floor.
FEINT_API feint_status feint_legs_advance(feint_legs *legs, const feint_legs_input *input, float seconds,
                                          const feint_host *host);

FEINT_API feint_status feint_legs_stance(const feint_legs *legs, feint_stance *stance);

#endif
