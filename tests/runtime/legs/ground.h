/// A host made of boxes, and a watcher that holds a creature's legs to it frame by frame.
#ifndef FEINT_TESTS_GROUND_H
#define FEINT_TESTS_GROUND_H

#include "support/fight.h"

#define WALKER_BODY "body: {radius: 0.4, height: 0.9, speed: 1.5}\n"
#define STANDING "tree: {wait: forever}\n"
#define WALKER(keys) WALKER_BODY STANDING "legs: {reach: 1.1, " keys "}\n"

enum {
    MOST_BOXES = 32
};

typedef struct box {
    feint_vec3 lower, upper, velocity;
} box;

typedef struct ground {
    box boxes[MOST_BOXES];
    uint32_t count;
    uint32_t rays, batches;
    float silence; ///< The fraction of rays that get "not yet".
    uint64_t random;
} ground;

/// A floor at height zero that ends at this X.
ground *ground_until(float edge);
#define FLAT_GROUND ground_until(100)

box *ground_add(ground *self, feint_vec3 lower, feint_vec3 upper);

/// Ten steps that rise along +Z from Z = 2 to a landing.
ground *ground_of_stairs(float riser, float tread, float width);

/// Bodies stand on whatever is under their centre.
feint_host ground_host(ground *self);

/// The worst that has been seen since the watch began.
typedef struct findings {
    float slide;   ///< Of a planted tip over its surface, from where it landed.
    float hover;   ///< Of a planted tip over or under its surface.
    float depth;   ///< Of any tip inside a box, on the straight line from frame to frame.
    float stretch; ///< How much any bone has changed its length.
    float spread;  ///< Of a tip from the body's centre, over the floor.
    float jolt;    ///< The body's vertical acceleration.
    float knee_speed;
    uint32_t fewest_planted, steps;
} findings;

typedef struct watch {
    fight *fight;
    ground *ground;
    double frame, time;
    feint_stance stance;
    feint_vec3 landed[FEINT_MAX_LEGS];
    float climb; ///< The body's vertical speed.
    findings worst;
} watch;

/// Puts the creature of `yaml` on the ground and lets its feet settle.
watch *watch_start(ground *under, const fight_options *options);
#define WATCH(under, ...) watch_start(under, &(fight_options){.yaml = __VA_ARGS__})

void watch_afresh(watch *self);

/// Moves the body at a velocity, and turns it at so many degrees a second, as a game's controller would.
void watch_move(watch *self, double seconds, feint_vec3 velocity, float spin);
void watch_wait(watch *self, double seconds);

/// Places the body, and watches afresh from the next frame.
void watch_teleport(watch *self, feint_vec3 position, float heading);

/// Fails unless planted tips were still and on the ground, no tip went into it, and bones kept their length.
void assert_sure_footed(const watch *self, const char *what);

feint_stance stance_of(const fight *self);

static inline feint_vec3 tip_of(const feint_leg *leg) {
    return leg->joints[leg->bone_count];
}

#endif
