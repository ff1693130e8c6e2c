#include "model/assimp/fbx_times.h"

#include "model/sample.h"

#include <math.h>
#include <string.h>

/// Seconds. A key this near to a frame is on it.
static const double rounding = 1e-5;

/// Seconds. The last moment of a held value, which is rounded onto its frame to make a true jump.
static const double just_before = 2e-6;

/// Seconds. Far enough past a key not to be rounded onto it.
static const double just_after = 1e-4;

static bool is_on_frame(const fbx_clock *clock, double seconds) {
    return fabs(seconds - rint(seconds * clock->rate) / clock->rate) <= rounding;
}

static bool keys_every_frame(const fbx_clock *clock, const fbx_curve *curve) {
    double start = clock->stack->start;
    uint32_t first = times_reached(curve->times, curve->count, start - rounding);
    uint32_t frames = (uint32_t)((clock->length + rounding) * clock->rate);
    for (uint32_t frame = 0; frame <= frames; frame++) {
        if (first + frame >= curve->count ||
            fabs(curve->times[first + frame] - start - frame / clock->rate) > rounding) {
            return false;
        }
    }
    return frames > 1;
}

fbx_clock fbx_clock_of(importer *import, const fbx_stack *stack, const take_draft *take) {
    fbx_clock clock = {import, stack, take->end, .rate = take->frame_rate > 0 ? take->frame_rate : 30};
    for (uint32_t i = 0; i < 3 * stack->tracks.count && !clock.is_baked; i++) {
        const fbx_curve *curve = stack->tracks.items[i / 3].curves[i % 3];
        clock.is_baked = curve && keys_every_frame(&clock, curve);
    }
    return clock;
}

timeline timeline_merge(importer *import, timeline a, timeline b) {
    if (a.count == 0 || b.count == 0 ||
        (a.count == b.count && memcmp(a.times, b.times, a.count * sizeof *a.times) == 0)) {
        return a.count ? a : b;
    }
    timeline merged = {ARENA_NEW(import->scratch, double, (size_t)a.count + b.count), 0};
    for (uint32_t i = 0, j = 0; i < a.count || j < b.count;) {
        double next = j == b.count || (i < a.count && a.times[i] < b.times[j]) ? a.times[i++] : b.times[j++];
        if (merged.count == 0 || next > merged.times[merged.count - 1] + 1e-7) {
            merged.times[merged.count++] = next;
        }
    }
    return merged;
}

static void add_time(const fbx_clock *clock, timeline *line, double seconds) {
    seconds = fmin(fmax(seconds, 0), clock->length);
    if (line->count == 0 || seconds > line->times[line->count - 1]) {
        line->times[line->count++] = seconds;
    }
}

static bool is_level(const fbx_curve *curve) {
    for (const fbx_key *key = curve->keys; key < curve->keys + curve->count; key++) {
        if (key->value != curve->keys->value || key->in.slope != 0 || key->out.slope != 0) {
            return false;
        }
    }
    return true;
}

/// When a curve changes course within the take: at each key, and on the other side of each jump.
static timeline curve_times(const fbx_clock *clock, const fbx_curve *curve, const char *node) {
    double slack = 0.5 / clock->rate;
    if ((curve->runs_before && curve->times[0] > clock->stack->start + slack) ||
        (curve->runs_after && curve->times[curve->count - 1] < clock->stack->start + clock->length - slack)) {
        import_refuse(clock->import,
                      "in take `%s`, node `%s` cycles or runs on past its keys; bake the animation",
                      clock->stack->name, node);
    }
    timeline line = {ARENA_NEW(clock->import->scratch, double, 3 * (size_t)curve->count), 0};
    for (uint32_t i = 0; i < curve->count; i++) {
        const fbx_key *key = &curve->keys[i];
        double time = curve->times[i] - clock->stack->start;
        if (clock->is_baked && !is_on_frame(clock, time)) {
            add_time(clock, &line, floor(time * clock->rate) / clock->rate);
            add_time(clock, &line, ceil(time * clock->rate) / clock->rate);
        } else {
            add_time(clock, &line, time);
        }
        if (i + 1 < curve->count && key[1].value != key->value) {
            double next = curve->times[i + 1] - clock->stack->start;
            if (key->mode == FBX_HOLD) {
                add_time(clock, &line, next - just_before);
            } else if (key->mode == FBX_HOLD_NEXT) {
                add_time(clock, &line, fmin(time + just_after, next));
            }
        }
    }
    return line;
}

timeline fbx_track_times(const fbx_clock *clock, const fbx_track *track, const char *node) {
    timeline line = {0};
    for (int axis = 0; axis < 3; axis++) {
        const fbx_curve *curve = track->curves[axis];
        if (curve && !is_level(curve)) {
            line = timeline_merge(clock->import, line, curve_times(clock, curve, node));
        }
    }
    return line;
}
