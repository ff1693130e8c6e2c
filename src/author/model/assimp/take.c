/// Folds the keys of each part's chain into linear keys of one plain transform.
#include "model/assimp/reader.h"

#include "model/assimp/fbx_times.h"
#include "model/geometry.h"
#include "model/sample.h"

#include <string.h>

/// How far straight lines may stray from the curves: as a share of a vector's length, or in radians.
static const float tolerance = 2e-4F;
static const float turn_tolerance = 5e-4F;

/// Frames. No two keys are put closer than half of this.
static const double finest_gap = 0.13;

/// A part in one take.
typedef struct keyed_part {
    const part *part;
    const struct keyed_part *parent;
    double start;                        ///< Of the take, on the file's clock.
    const fbx_track *tracks[LINK_COUNT]; ///< NULL leaves a link at rest.
    bool is_keyed;
    bool is_rescaled;     ///< Its scaling may differ from that at rest.
    timeline scale_times; ///< When its scaling changes course. Empty if it keeps to `first_scaling`.
    scaling first_scaling;
} keyed_part;

typedef struct folded_key {
    double time;
    plain_node plain;
} folded_key;

typedef struct take_folder {
    importer *import;
    take_draft *take;
    fbx_clock clock;
    LIST(folded_key) keys;
} take_folder;

static feint_vec3 own_scale_at(const keyed_part *keyed, double seconds) {
    const fbx_track *track = keyed->tracks[LINK_SCALING];
    return track ? fbx_track_at(track, keyed->start + seconds) : keyed->part->rest.links[LINK_SCALING].scale;
}

static scaling scaling_at(const keyed_part *keyed, double seconds);

static scaling compute_scaling(const keyed_part *keyed, double seconds) {
    inheritance inherits = keyed->part->inherits;
    scaling above = inherits == INHERIT_NORMALLY ? SCALING_NONE : scaling_at(keyed->parent, seconds);
    return scaling_inherit(inherits, above, own_scale_at(keyed, seconds));
}

static scaling scaling_at(const keyed_part *keyed, double seconds) {
    if (!keyed) {
        return SCALING_NONE;
    }
    return keyed->scale_times.count ? compute_scaling(keyed, seconds) : keyed->first_scaling;
}

static folded_key fold_at(const keyed_part *keyed, double seconds) {
    chain factors = keyed->part->rest;
    for (chain_link link = 0; link < LINK_COUNT; link++) {
        if (keyed->tracks[link]) {
            feint_vec3 vector = fbx_track_at(keyed->tracks[link], keyed->start + seconds);
            fbx_placement_set(keyed->part->placement, link, vector, &factors);
        }
    }
    return (folded_key){seconds, fold_inheritance(keyed->part->inherits, keyed->part->spacer != 0,
                                                  scaling_at(keyed->parent, seconds), chain_fold(&factors))};
}

static timeline link_times(const take_folder *folder, const keyed_part *keyed, chain_link link) {
    const fbx_track *track = keyed->tracks[link];
    return track ? fbx_track_times(&folder->clock, track, folder->import->nodes.items[keyed->part->node].name)
                 : (timeline){0};
}

static bool is_on_line(feint_vec3 from, feint_vec3 to, float share, feint_vec3 point) {
    float size = fmaxf(vec3_length(from), vec3_length(to));
    return !(vec3_distance(vec3_mix(from, to, share), point) > tolerance * size + 1e-6F);
}

static bool is_on_arc(feint_quat from, feint_quat to, float share, feint_quat turn) {
    turn.w = -turn.w;
    feint_quat gap = quat_multiply(quat_slerp(from, to, share), turn);
    return !(2 * vec3_length((feint_vec3){gap.x, gap.y, gap.z}) > turn_tolerance);
}

static bool is_straight(const keyed_part *keyed, const folded_key *from, const folded_key *to) {
    // The middle alone would pass an ease in and out, and even shares would pass whole turns.
    static const float shares[] = {0.5F, 0.2113F, 0.7887F};
    const plain_node *a = &from->plain;
    const plain_node *b = &to->plain;
    for (const float *share = shares; share < shares + 3; share++) {
        plain_node truth = fold_at(keyed, from->time + (to->time - from->time) * *share).plain;
        if (!is_on_line(a->local.translation, b->local.translation, *share, truth.local.translation) ||
            !is_on_arc(a->local.rotation, b->local.rotation, *share, truth.local.rotation) ||
            !is_on_line(a->local.scale, b->local.scale, *share, truth.local.scale) ||
            !is_on_line(a->spacer, b->spacer, *share, truth.spacer)) {
            return false;
        }
    }
    return true;
}

/// Adds keys up to `to`, with more on the way wherever the path bends: on frames, and then, unless
/// the take is baked, between them.
/// @param gap  Frames. A way that is no longer than this is taken as straight.
static void add_keys_up_to(take_folder *folder, const keyed_part *keyed, folded_key to, double gap) {
    folded_key from = folder->keys.items[folder->keys.count - 1];
    double rate = folder->clock.rate;
    double frames = (to.time - from.time) * rate;
    if (frames > gap && !is_straight(keyed, &from, &to)) {
        double middle = (from.time + to.time) / 2;
        middle = frames > 1.5 ? rint(middle * rate) / rate : middle;
        gap = folder->clock.is_baked ? gap : finest_gap;
        add_keys_up_to(folder, keyed, fold_at(keyed, middle), gap);
        add_keys_up_to(folder, keyed, to, gap);
        return;
    }
    import_count_keys(folder->import, keyed->part->spacer ? 4 : 3);
    *LIST_ADD(folder->import->scratch, folder->keys) = to;
}

/// @param offset  Of the property in a plain_node.
static void add_channel(take_folder *folder, uint32_t node, feint_property property, size_t offset,
                        timeline line) {
    importer *import = folder->import;
    size_t width = property_width(property);
    float *values = ARENA_NEW(import->memory, float, (line.count * width));
    for (size_t key = 0; key < line.count; key++) {
        memcpy(values + key * width, (const char *)&folder->keys.items[key].plain + offset,
               width * sizeof *values);
    }
    import_finite(import, values, line.count * width * sizeof *values, "keys of take", folder->take->name);
    *LIST_ADD(import->scratch, folder->take->channels) =
        (feint_channel){node, property, FEINT_LINEAR, line.count, line.times, values};
}

static void add_channels(take_folder *folder, const keyed_part *keyed, timeline wanted) {
    folder->keys.count = 0;
    import_count_keys(folder->import, 3);
    *LIST_ADD(folder->import->scratch, folder->keys) = fold_at(keyed, 0);
    for (uint32_t i = 0; i < wanted.count; i++) {
        if (wanted.times[i] > 0) {
            // Keys a frame apart were baked, and what their angles do in between is nobody's intent.
            add_keys_up_to(folder, keyed, fold_at(keyed, wanted.times[i]), 1.01);
        }
    }
    timeline line = {ARENA_NEW(folder->import->memory, double, folder->keys.count), folder->keys.count};
    for (uint32_t key = 0; key < line.count; key++) {
        line.times[key] = folder->keys.items[key].time;
    }
    *LIST_ADD(folder->import->scratch, folder->take->timelines) = line;
    uint32_t node = keyed->part->node;
    add_channel(folder, node, FEINT_TRANSLATION, offsetof(plain_node, local.translation), line);
    add_channel(folder, node, FEINT_ROTATION, offsetof(plain_node, local.rotation), line);
    add_channel(folder, node, FEINT_SCALE, offsetof(plain_node, local.scale), line);
    if (keyed->part->spacer) {
        add_channel(folder, keyed->part->spacer, FEINT_SCALE, offsetof(plain_node, spacer), line);
    }
}

static void fold_part(take_folder *folder, keyed_part *keyed) {
    const part *own = keyed->part;
    bool inherits_change = keyed->parent && keyed->parent->is_rescaled && own->inherits != INHERIT_NORMALLY;
    timeline inherited = inherits_change ? keyed->parent->scale_times : (timeline){0};
    keyed->is_rescaled = inherits_change || keyed->tracks[LINK_SCALING];
    keyed->scale_times = timeline_merge(folder->import, inherited, link_times(folder, keyed, LINK_SCALING));
    keyed->first_scaling = compute_scaling(keyed, 0);

    bool compensates = inherits_change && (own->spacer || own->inherits == INHERIT_ALL_BUT_PARENT);
    if (keyed->is_keyed || compensates) {
        timeline wanted = compensates ? inherited : (timeline){0};
        for (chain_link link = 0; link < LINK_COUNT; link++) {
            wanted = timeline_merge(folder->import, wanted, link_times(folder, keyed, link));
        }
        add_channels(folder, keyed, wanted);
    }
}

static void read_take(const assimp_reader *reader, const fbx_stack *stack, take_draft *take,
                      keyed_part *keyed) {
    take_folder folder = {
        .import = reader->import, .take = take, .clock = fbx_clock_of(reader->import, stack, take)};
    for (uint32_t i = 0; i < reader->part_count; i++) {
        const part *own = &reader->parts[i];
        keyed[i] = (keyed_part){own, own->parent ? &keyed[own->parent - reader->parts] : NULL,
                                .start = stack->start};
    }
    for (uint32_t i = 0; i < stack->tracks.count; i++) {
        const fbx_track *track = &stack->tracks.items[i];
        const part *target = reader->of_fbx_node[track->node];
        if (target) {
            keyed[target - reader->parts].tracks[track->link] = track;
            keyed[target - reader->parts].is_keyed = true;
        }
    }
    for (uint32_t i = 0; i < reader->part_count; i++) {
        fold_part(&folder, &keyed[i]);
    }
}

/// 0 if the file gives none, or counts in milliseconds.
static double stated_rate(const struct aiMetadata *settings) {
    static const double by_mode[] = {0,  120,        100,        60, 50, 48, 30,
                                     30, 30 / 1.001, 30 / 1.001, 25, 24, 0,  24 / 1.001};
    double mode = assimp_number(settings, "FrameRate", 0);
    if (mode >= 0 && (size_t)mode < sizeof by_mode / sizeof *by_mode) {
        return by_mode[(size_t)mode];
    }
    double custom = assimp_number(settings, "CustomFrameRate", 0);
    return custom >= 1 && custom <= 1000 ? custom : 0;
}

void assimp_read_takes(const assimp_reader *reader) {
    keyed_part *keyed = ARENA_NEW(reader->import->scratch, keyed_part, reader->part_count);
    for (uint32_t i = 0; i < reader->fbx.stacks.count; i++) {
        const fbx_stack *stack = &reader->fbx.stacks.items[i];
        take_draft *take = import_take(reader->import, stack->name);
        take->frame_rate = stated_rate(reader->scene->mMetaData);
        take->end = stack->end < stack->start ? 0 : stack->end - stack->start;
        // One that is too long is refused when the takes are finished.
        if (stack->tracks.count && take->end <= MODEL_MAX_SECONDS) {
            read_take(reader, stack, take, keyed);
        }
    }
}
