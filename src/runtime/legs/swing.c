// The path of a step. Its height is a bell laid over the straight way that was found clear, and it crosses
// the floor only while it is above that way. On the flat that is all the time; on stairs it climbs first and
// drops last, so it cannot clip an edge wherever the edge may be.
#include "legs/legs.h"

/// Fractions of the lift.
#define LEAST_ARCH 0.4f
#define ARCH_IN_AIR 0.2f

void swing_begin(legs self, foot *which) {
    feint_vec3 from = swing_point(which, which->progress);
    float strides = vec3_distance(from, which->sought.point) / self.rules->stride;
    bool is_down = foot_is_down(which);
    bool stays = is_down && strides < 0.01f && which->has_ground == which->found_ground;
    which->lift = self.rules->lift * which->size * (is_down ? clamp(strides, LEAST_ARCH, 1) : ARCH_IN_AIR);
    which->from = from;
    which->held = which->sought;
    which->held.leaving = fmaxf(which->held.leaving, from.y);
    which->held.point = stays ? from : which->held.point;
    which->has_ground = which->found_ground;
    which->stage = SURVEY_NONE;
    which->progress = self.state->is_fresh || stays ? 1 : 0;
}

/// The square roots of how far the peak is above the start, the way and the end.
typedef struct bell {
    float rising, clear, falling;
} bell;

static bell bell_of(const foot *which) {
    return (bell){sqrtf(fmaxf(which->held.leaving - which->from.y, 0) + which->lift), sqrtf(which->lift),
                  sqrtf(fmaxf(which->held.arriving - which->held.point.y, 0) + which->lift)};
}

/// Negative before the peak. Its square is how far the tip is below that.
static float from_peak(bell shape, float progress) {
    return (shape.rising + shape.falling) * ease(progress) - shape.rising;
}

feint_vec3 swing_point(const foot *which, float progress) {
    const foothold *to = &which->held;
    if (progress >= 1) {
        return to->point;
    }
    bell shape = bell_of(which);
    float past = from_peak(shape, progress);
    float across = shape.clear > 0 ? clamp(0.5f + 0.5f * past / shape.clear, 0, 1) : 1;
    across += (ease(across) - across) / 3;
    feint_vec3 point = vec3_mix(which->from, to->point, across);
    point.y = to->leaving + (to->arriving - to->leaving) * across + which->lift - past * past;
    return point;
}

/// If the corner where `from_peak` is `corner` comes within about a tick, returns the advance that ends on
/// it.
static float stop_at(bell shape, float corner, float progress, float advance) {
    float before = 0;
    float after = 1.5f * advance;
    if (from_peak(shape, progress) >= corner || from_peak(shape, progress + after) <= corner) {
        return advance;
    }
    for (int i = 0; i < 10; i++) {
        float middle = (before + after) / 2;
        *(from_peak(shape, progress + middle) <= corner ? &before : &after) = middle;
    }
    return after;
}

// A tick ends on each corner of the path, so that even a straight line from tick to tick clears the edges.
void swing_advance(foot *which, float advance) {
    if (foot_is_down(which)) {
        which->advance = 0;
        return;
    }
    bell shape = bell_of(which);
    float slight = 1.05f * shape.clear;
    // However long the tick, a step is seen in the air.
    float wanted = which->progress == 0 ? fminf(advance, 0.5f) : advance;
    which->advance = shape.rising > slight ? stop_at(shape, -shape.clear, which->progress, wanted) : wanted;
    if (which->advance == wanted && shape.falling > slight) {
        which->advance = stop_at(shape, shape.clear, which->progress, wanted);
    }
    which->progress += which->advance;
}
