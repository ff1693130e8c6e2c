#include "model/assimp/fbx_curve.h"

#include "model/sample.h"

#include <math.h>
#include <string.h>

/// Neighbouring keys share a style: its flags, four numbers of data, and how many keys the run has.
enum {
    TIMES,
    VALUES,
    FLAGS,
    DATA,
    RUNS
};

enum {
    CONSTANT = 1 << 1,
    CUBIC = 1 << 3,
    CONSTANT_NEXT = 1 << 8,
    TENSION_CONTINUITY_BIAS = 1 << 9,
    USER_SLOPES = 1 << 10,
    FLAT_BESIDE_EQUAL = 1 << 12,
    PLAIN_CHORD = 1 << 13,
    NO_OVERSHOOT = 1 << 14,
    WEIGHTED_OUT = 1 << 24,
    WEIGHTED_NEXT_IN = 1 << 25,
    FIRST_VERSION_WITH_BITS_IN_TEXT = 7200,
};

/// Times this close are one: a take's own clock rounds differently from the file's.
static const double same_moment = 2e-7;
static const float even_weight = 1 / 3.0F;

typedef struct key_style {
    uint32_t flags;
    float data[4]; ///< The slope out, the next key's slope in, and both weights; or tension, continuity and
                   ///< bias.
} key_style;

/// The straight ways to a key from the one before, and from it to the next. A missing one lasts no time.
typedef struct chords {
    double before, after;
    double seconds_before, seconds_after;
} chords;

void fbx_curve_note(fbx_curve_source *source, const fbx_record *record) {
    static const char *const names[FBX_CURVE_ARRAYS] = {"KeyTime", "KeyValueFloat", "KeyAttrFlags",
                                                        "KeyAttrDataFloat", "KeyAttrRefCount"};
    // A text file puts the numbers in a record within.
    const fbx_record *array = fbx_is_named(record, "a") ? record->parent : record;
    for (int i = 0; i < FBX_CURVE_ARRAYS; i++) {
        if (fbx_is_named(array, names[i])) {
            source->arrays[i] = record->encoded;
        }
    }
    bool runs_on = fbx_is_named(record, "Type") && record->values[0].number != 'C';
    source->runs_before |= runs_on && fbx_is_named(record->parent, "Pre-Extrapolation");
    source->runs_after |= runs_on && fbx_is_named(record->parent, "Post-Extrapolation");
}

static chords chords_at(const fbx_curve *curve, uint32_t key) {
    chords ways = {0};
    const fbx_key *own = &curve->keys[key];
    if (key > 0 && curve->times[key] > curve->times[key - 1]) {
        ways.seconds_before = curve->times[key] - curve->times[key - 1];
        ways.before = ((double)own->value - own[-1].value) / ways.seconds_before;
    }
    if (key + 1 < curve->count && curve->times[key + 1] > curve->times[key]) {
        ways.seconds_after = curve->times[key + 1] - curve->times[key];
        ways.after = ((double)own[1].value - own->value) / ways.seconds_after;
    }
    return ways;
}

/// The slope that the file leaves its reader to work out.
/// @param lean  Percent towards the chord after the key; negative towards the one before.
///              What it has beyond 500 steepens the slope outright.
static float automatic_slope(const fbx_key *key, chords ways, uint32_t flags, double lean) {
    bool is_end = ways.seconds_before == 0 || ways.seconds_after == 0;
    bool is_level = is_end ? ways.before + ways.after == 0 : ways.before == 0 || ways.after == 0;
    if ((flags & FLAT_BESIDE_EQUAL && is_level) || (flags & NO_OVERSHOOT && ways.before * ways.after <= 0)) {
        return 0;
    }
    double excess = flags & PLAIN_CHORD ? 0 : pow(fmax(fabs(lean) - 500, 0), 2) / 250;
    if (is_end) {
        return (float)(ways.before + ways.after + copysign(excess, lean));
    }
    double share = ways.seconds_before / (ways.seconds_before + ways.seconds_after);
    double slope = ways.before * share + ways.after * (1 - share);
    if (!(flags & PLAIN_CHORD)) {
        slope = (ways.before + ways.after) / 2;
        double pull = (lean > 0 ? ways.after : ways.before) - slope;
        slope += pull * fabs(lean) / 100 + copysign(excess, fabs(pull) > 1e-5 ? pull : lean);
    }
    if (flags & NO_OVERSHOOT) {
        double steepest = fmin(fabs(ways.before) / key->in.weight, fabs(ways.after) / key->out.weight);
        slope = slope * ways.after > 0 ? copysign(fmin(fabs(slope), steepest), slope) : 0;
    }
    return (float)slope;
}

/// Kochanek and Bartels's slope into a key, or with the continuity negated the slope out.
static float tense_slope(chords ways, double tension, double continuity, double bias) {
    double sum = (1 + bias) * (1 - continuity) * ways.before + (1 - bias) * (1 + continuity) * ways.after;
    return (float)((1 - tension) * sum / (ways.seconds_before > 0 && ways.seconds_after > 0 ? 2 : 1));
}

/// Sets the tangents of a key, whose own way in has been set by the key before.
/// @return  The tangent into the next key.
static fbx_tangent style_key(fbx_key *key, chords ways, key_style style) {
    if (style.flags & CONSTANT) {
        key->mode = style.flags & CONSTANT_NEXT ? FBX_HOLD_NEXT : FBX_HOLD;
        return (fbx_tangent){0, even_weight};
    }
    if (!(style.flags & CUBIC)) {
        return (fbx_tangent){(float)ways.after, even_weight};
    }
    uint16_t weights[2];
    memcpy(weights, &style.data[2], sizeof weights);
    key->mode = FBX_CUBIC;
    key->out =
        (fbx_tangent){style.data[0], style.flags & WEIGHTED_OUT ? (float)weights[0] / 1e4F : even_weight};
    if (style.flags & TENSION_CONTINUITY_BIAS) {
        key->in.slope = tense_slope(ways, style.data[0], style.data[1], style.data[2]);
        key->out.slope = tense_slope(ways, style.data[0], -style.data[1], style.data[2]);
        return (fbx_tangent){0, even_weight};
    }
    if (!(style.flags & USER_SLOPES)) {
        // Where the slopes would be, the file says how far each side leans.
        key->in.slope = automatic_slope(key, ways, style.flags, -key->in.slope);
        key->out.slope = automatic_slope(key, ways, style.flags, key->out.slope);
    }
    return (fbx_tangent){style.data[1],
                         style.flags & WEIGHTED_NEXT_IN ? (float)weights[1] / 1e4F : even_weight};
}

/// Text files may write a word as signed or unsigned.
static uint32_t word_of(double number) {
    return fabs(number) <= UINT32_MAX ? (uint32_t)(int64_t)number : 0;
}

static key_style read_style(const fbx_numbers *arrays, size_t run, bool is_bits) {
    key_style style = {.flags = word_of(arrays[FLAGS].items[run])};
    for (size_t i = 0; i < 4; i++) {
        double number = arrays[DATA].items[4 * run + i];
        style.data[i] = (float)number;
        if (is_bits) {
            memcpy(&style.data[i], &(uint32_t){word_of(number)}, sizeof(float));
        }
    }
    return style;
}

/// False if the runs do not cover the keys. With no runs at all, the keys stay joined by straight lines.
static bool style_keys(const fbx_curve *curve, fbx_key *keys, const fbx_numbers *arrays, bool is_bits) {
    size_t runs = arrays[RUNS].count;
    if (arrays[FLAGS].count != runs || arrays[DATA].count != 4 * runs) {
        return false;
    }
    fbx_tangent arriving = {0, even_weight};
    uint32_t key = 0;
    for (size_t run = 0; run < runs; run++) {
        key_style style = read_style(arrays, run, is_bits);
        for (uint32_t left = word_of(arrays[RUNS].items[run]); left > 0 && key < curve->count;
             left--, key++) {
            keys[key].in = arriving;
            arriving = style_key(&keys[key], chords_at(curve, key), style);
        }
    }
    return runs == 0 || key == curve->count;
}

fbx_curve fbx_curve_decode(importer *import, const fbx_curve_source *source, fbx_dialect dialect,
                           const char *node) {
    fbx_numbers arrays[FBX_CURVE_ARRAYS];
    for (int i = 0; i < FBX_CURVE_ARRAYS; i++) {
        arrays[i] = fbx_array(import, source->arrays[i]);
    }
    uint32_t count = (uint32_t)arrays[TIMES].count;
    if (arrays[VALUES].count != count) {
        import_refuse(import, "a curve of node `%s` has %u times but %zu values", node, count,
                      arrays[VALUES].count);
    }
    double *times = arrays[TIMES].items;
    fbx_key *keys = ARENA_NEW(import->scratch, fbx_key, count);
    bool moves = false;
    for (uint32_t key = 0; key < count; key++) {
        times[key] /= dialect.ticks_per_second;
        if (!isfinite(times[key]) || (key > 0 && times[key] < times[key - 1])) {
            import_refuse(import, "the keys of node `%s` go back in time", node);
        }
        keys[key].value = (float)arrays[VALUES].items[key];
        import_finite(import, &keys[key].value, sizeof(float), "keys of node", node);
        moves |= keys[key].value != keys[0].value;
    }
    fbx_curve curve = {times, keys, count, moves && source->runs_before, moves && source->runs_after};
    bool is_bits = !fbx_is_binary(import) && dialect.version >= FIRST_VERSION_WITH_BITS_IN_TEXT;
    if (!style_keys(&curve, keys, arrays, is_bits)) {
        import_refuse(import, "a curve of node `%s` has tangents that do not match its keys", node);
    }
    for (const fbx_key *key = keys; key < keys + count; key++) {
        import_finite(import, (float[]){key->in.slope, key->out.slope}, 2 * sizeof(float), "tangents of node",
                      node);
    }
    return curve;
}

/// A cubic Bézier curve that starts at 0.
static double bezier(double first, double second, double end, double t) {
    return t * (3 * (1 - t) * ((1 - t) * first + t * second) + t * t * end);
}

/// Weighted tangents bend time as well as value.
static double unbend(double out_weight, double in_weight, double share) {
    double t = 0.5;
    for (int halvings = 2; halvings < 32; halvings++) {
        t += ldexp(bezier(out_weight, 1 - in_weight, 1, t) < share ? 1 : -1, -halvings);
    }
    return t;
}

float fbx_curve_at(const fbx_curve *curve, double seconds) {
    uint32_t reached = times_reached(curve->times, curve->count, seconds + same_moment);
    const fbx_key *from = &curve->keys[reached ? reached - 1 : 0];
    if (reached == 0 || reached == curve->count || from->mode == FBX_HOLD ||
        seconds < curve->times[reached - 1] + same_moment) {
        return from->value;
    }
    const fbx_key *to = from + 1;
    if (from->mode == FBX_HOLD_NEXT) {
        return to->value;
    }
    double span = curve->times[reached] - curve->times[reached - 1];
    double t = (seconds - curve->times[reached - 1]) / span;
    double rise = (double)to->value - from->value;
    if (from->mode == FBX_STRAIGHT) {
        return (float)(from->value + rise * t);
    }
    if (from->out.weight != even_weight || to->in.weight != even_weight) {
        t = unbend(from->out.weight, to->in.weight, t);
    }
    return (float)(from->value + bezier(span * from->out.weight * from->out.slope,
                                        rise - span * to->in.weight * to->in.slope, rise, t));
}
