/// What the game does to creatures. A tick takes every input that is due by the time it begins.
#ifndef FEINT_INPUT_H
#define FEINT_INPUT_H

#include "feint/world.h"

/// Each comment names the members that are read, besides `time` and `creature`.
typedef enum feint_input_type {
    FEINT_INPUT_SIGNAL, ///< `id` in FEINT_SIGNALS.
    /// `id` in FEINT_VARIABLES, and `value`, `vector` or `actor` as its type needs. For a variable under
    /// `each`, `actor` says whose.
    FEINT_INPUT_SET,
    FEINT_INPUT_ADD, ///< The same, adding `value` to a number.
    /// Starts move `id` whatever its guard says. Branches of a root `priority` whose guards come to hold can
    /// still take over.
    FEINT_INPUT_DO,
    /// The call or the pass with this `ticket` has ended: as done if `value` is not 0, or else as failed.
    /// With ticket 0 it answers the running call whose label is `id`. A late answer is ignored.
    FEINT_INPUT_ANSWER,
    FEINT_INPUT_MARKER,      ///< The pass with this `ticket` has reached the marker whose label is `id`.
    FEINT_INPUT_MOVE,        ///< Walks `vector` in the world and turns `value` degrees, over the next tick.
    FEINT_INPUT_TELEPORT,    ///< To `vector`, with heading `value`. Nothing on the way is hit.
    FEINT_INPUT_SHOVE,       ///< Pushes it `vector` over `value` seconds, whatever else it is doing.
    FEINT_INPUT_ACTOR_MOVE,  ///< Puts `actor` at `vector`. Needs no creature.
    FEINT_INPUT_ACTOR_LEAVE, ///< Until it next moves, `actor` is neither seen nor hit. Needs no creature.
    FEINT_INPUT_ACTOR_LOOK,  ///< Turns the gaze of `actor` along `vector`. Needs no creature.
    /// Stimulus `id`, from feint_stimulus_id, of amount `value`, made by `actor`, if any, at `vector`. It
    /// reaches every creature that lists it and is within its range or, with `creature`, that one alone
    /// wherever it is.
    FEINT_INPUT_STIMULUS,
} feint_input_type;

typedef struct feint_input {
    feint_time time; ///< When it is due; zero, or any time already past, means the next tick.
    feint_input_type type;
    uint32_t id;
    feint_creature creature;
    feint_actor actor;
    double value;
    feint_vec3 vector;
    uint32_t ticket;
} feint_input;

/// Inputs that carry their times give the same result at any frame rate. One whose creature has gone by then
/// is dropped. May allocate.
FEINT_API feint_status feint_world_post(feint_world *world, const feint_input *input);

/// The number that stands for a name under `stimuli`, in every pack.
FEINT_API uint32_t feint_stimulus_id(const char *name);

/// Short ways to post the commonest inputs for the next tick.
FEINT_API feint_status feint_creature_signal(feint_world *world, feint_creature creature, uint32_t signal);
FEINT_API feint_status feint_creature_set(feint_world *world, feint_creature creature, uint32_t variable,
                                          double value);
FEINT_API feint_status feint_creature_add(feint_world *world, feint_creature creature, uint32_t variable,
                                          double amount);
FEINT_API feint_status feint_creature_target(feint_world *world, feint_creature creature, feint_actor target);
FEINT_API feint_status feint_creature_answer(feint_world *world, feint_creature creature, uint32_t ticket,
                                             bool done);

#endif
