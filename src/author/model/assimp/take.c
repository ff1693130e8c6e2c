/// Folds the keys of each part's chain into linear keys of one plain transform.
#include "model/assimp/reader.h"

#include "base/matrix.h"
#include "model/sample.h"

#include <string.h>

enum {
    /// Enough to follow half a turn about a pivot to within the tolerance.
    MAX_HALVINGS = 7
};

static const float tolerance = 2e-4F;

/// The link that each property drives.
static const chain_link keyed_links[] = {LINK_TRANSLATION, LINK_ROTATION, LINK_SCALING};

/// A part in one take.
typedef struct keyed_part {
    const part *part;
    const struct keyed_part *parent;
    chain factors;
    feint_channel tracks[3]; ///< By property. One with no keys leaves its link as it is.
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
    double ticks_per_second;
    LIST(folded_key) keys;
} take_folder;

static feint_channel read_track(const take_folder *folder, const struct aiNodeAnim *source,
                                feint_property property) {
    const unsigned counts[] = {source->mNumPositionKeys, source->mNumRotationKeys, source->mNumScalingKeys};
    const struct aiVectorKey *vectors =
        property == FEINT_SCALE ? source->mScalingKeys : source->mPositionKeys;
    size_t count = counts[property];
    size_t width = property_width(property);
    double *times = ARENA_NEW(folder->import->scratch, double, count);
    float *values = ARENA_NEW(folder->import->scratch, float, (count * width));
    for (size_t key = 0; key < count; key++) {
        if (property == FEINT_ROTATION) {
            struct aiQuaternion q = source->mRotationKeys[key].mValue;
            memcpy(values + key * width, &(feint_quat){q.x, q.y, q.z, q.w}, sizeof(feint_quat));
            times[key] = source->mRotationKeys[key].mTime / folder->ticks_per_second;
        } else {
            memcpy(values + key * width, &vectors[key].mValue, sizeof(feint_vec3));
            times[key] = vectors[key].mTime / folder->ticks_per_second;
        }
    }
    import_finite(folder->import, values, count * width * sizeof *values, "keys of take", folder->take->name);
    return (feint_channel){0, property, FEINT_LINEAR, (uint32_t)count, times, values};
}

static void attach(const take_folder *folder, keyed_part *keyed, const struct aiNodeAnim *source,
                   chain_link link) {
    keyed->is_keyed = true;
    if (link == LINK_COUNT) {
        // These keys are the whole transform. But Assimp has multiplied them by the post-rotation where it
        // should have divided, so the link, which holds the inverse, is needed twice.
        feint_quat post = keyed->part->rest.links[LINK_POST_ROTATION].rotation;
        keyed->factors = chain_identity();
        keyed->factors.links[LINK_POST_ROTATION].rotation = quat_multiply(post, post);
    }
    for (feint_property property = 0; property <= FEINT_SCALE; property++) {
        if (link == LINK_COUNT || link == keyed_links[property]) {
            keyed->tracks[property] = read_track(folder, source, property);
        }
    }
}

static void sample_link(const keyed_part *keyed, feint_property property, double seconds, chain *factors) {
    if (keyed->tracks[property].key_count) {
        channel_sample(&keyed->tracks[property], seconds, &factors->links[keyed_links[property]]);
    }
}

static scaling scaling_at(const keyed_part *keyed, double seconds);

static scaling compute_scaling(const keyed_part *keyed, double seconds) {
    chain factors = keyed->factors;
    sample_link(keyed, FEINT_SCALE, seconds, &factors);
    inheritance inherits = keyed->part->inherits;
    scaling above = inherits == INHERIT_NORMALLY ? SCALING_NONE : scaling_at(keyed->parent, seconds);
    return scaling_inherit(inherits, above, factors.links[LINK_SCALING].scale);
}

static scaling scaling_at(const keyed_part *keyed, double seconds) {
    if (!keyed) {
        return SCALING_NONE;
    }
    return keyed->scale_times.count ? compute_scaling(keyed, seconds) : keyed->first_scaling;
}

static folded_key fold_at(const keyed_part *keyed, double seconds) {
    chain factors = keyed->factors;
    for (feint_property property = 0; property <= FEINT_SCALE; property++) {
        sample_link(keyed, property, seconds, &factors);
    }
    return (folded_key){seconds, fold_inheritance(keyed->part->inherits, keyed->part->spacer != 0,
                                                  scaling_at(keyed->parent, seconds), chain_fold(&factors))};
}

/// The times of both, in order and once each, brought within the take.
static timeline merge(const take_folder *folder, timeline a, const double *b, uint32_t b_count) {
    timeline merged = {ARENA_NEW(folder->import->scratch, double, (size_t)a.count + b_count), 0};
    for (uint32_t i = 0, j = 0; i < a.count || j < b_count;) {
        double next = j == b_count || (i < a.count && a.times[i] < b[j]) ? a.times[i++] : b[j++];
        next = fmin(fmax(next, 0), folder->take->end);
        if (merged.count == 0 || next > merged.times[merged.count - 1] + 1e-7) {
            merged.times[merged.count++] = next;
        }
    }
    return merged;
}

static bool is_midway(feint_vec3 from, feint_vec3 middle, feint_vec3 to) {
    float size = fmaxf(vec3_length(from), vec3_length(to));
    return vec3_distance(vec3_mix(from, to, 0.5F), middle) <= tolerance * size + 1e-6F;
}

/// Adds keys up to `to`, with more on the way wherever a pivot or an undone scale bends the path.
static void add_keys_up_to(take_folder *folder, const keyed_part *keyed, folded_key to, int halvings) {
    if (folder->keys.count && halvings < MAX_HALVINGS) {
        folded_key from = folder->keys.items[folder->keys.count - 1];
        folded_key middle = fold_at(keyed, (from.time + to.time) / 2);
        if (!is_midway(from.plain.local.translation, middle.plain.local.translation,
                       to.plain.local.translation) ||
            !is_midway(from.plain.local.scale, middle.plain.local.scale, to.plain.local.scale) ||
            !is_midway(from.plain.spacer, middle.plain.spacer, to.plain.spacer)) {
            add_keys_up_to(folder, keyed, middle, halvings + 1);
            add_keys_up_to(folder, keyed, to, halvings + 1);
            return;
        }
    }
    *LIST_ADD(folder->import->scratch, folder->keys) = to;
}

/// @param offset  Of the property in a plain_node.
static void add_channel(take_folder *folder, uint32_t node, feint_property property, size_t offset,
                        timeline line) {
    importer *import = folder->import;
    import_count_keys(import, line.count);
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
    add_keys_up_to(folder, keyed, fold_at(keyed, 0), 0);
    for (uint32_t i = 0; i < wanted.count; i++) {
        if (wanted.times[i] > 0) {
            add_keys_up_to(folder, keyed, fold_at(keyed, wanted.times[i]), 0);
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
    const feint_channel *scale = &keyed->tracks[FEINT_SCALE];
    bool scale_moves = scale->key_count && channel_moves(scale);
    keyed->is_rescaled = inherits_change || scale->key_count;
    keyed->scale_times = scale_moves ? merge(folder, inherited, scale->times, scale->key_count) : inherited;
    keyed->first_scaling = compute_scaling(keyed, 0);

    bool compensates = inherits_change && (own->spacer || own->inherits == INHERIT_ALL_BUT_PARENT);
    if (keyed->is_keyed || compensates) {
        timeline wanted = compensates ? inherited : (timeline){0};
        for (const feint_channel *track = keyed->tracks; track < keyed->tracks + 3; track++) {
            wanted = merge(folder, wanted, track->times, track->key_count);
        }
        add_channels(folder, keyed, wanted);
    }
}

static void read_take(const assimp_reader *reader, const struct aiAnimation *animation, take_draft *take,
                      keyed_part *keyed) {
    double rate = animation->mTicksPerSecond;
    if (rate == 0 || !isfinite(rate)) {
        import_refuse(reader->import, "its GlobalSettings give no usable frame rate");
    }
    take->end = fmax(animation->mDuration / rate, 0);
    take_folder folder = {.import = reader->import, .take = take, .ticks_per_second = rate};
    for (uint32_t i = 0; i < reader->part_count; i++) {
        const part *own = &reader->parts[i];
        keyed[i] =
            (keyed_part){own, own->parent ? &keyed[own->parent - reader->parts] : NULL, .factors = own->rest};
    }
    for (unsigned i = 0; i < animation->mNumChannels; i++) {
        chain_link link = LINK_COUNT;
        const part *target = assimp_find(reader, animation->mChannels[i]->mNodeName.data, &link);
        if (target) {
            attach(&folder, &keyed[target - reader->parts], animation->mChannels[i], link);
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

void assimp_read_takes(const assimp_reader *reader, fbx_stacks stacks) {
    const struct aiScene *scene = reader->scene;
    keyed_part *keyed = ARENA_NEW(reader->import->scratch, keyed_part, reader->part_count);
    unsigned next = 0;
    for (uint32_t i = 0; i < stacks.count; i++) {
        const fbx_stack *stack = &stacks.items[i];
        take_draft *take = import_take(reader->import, stack->name);
        take->frame_rate = stated_rate(scene->mMetaData);
        take->end = stack->end - stack->start;
        if (next < scene->mNumAnimations && strcmp(scene->mAnimations[next]->mName.data, stack->name) == 0) {
            read_take(reader, scene->mAnimations[next++], take, keyed);
        }
    }
    if (next < scene->mNumAnimations) {
        import_refuse(reader->import, "take `%s` is not among those it lists",
                      scene->mAnimations[next]->mName.data);
    }
}
