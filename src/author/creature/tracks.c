// Turns each clip's `tracks` into a take of the rig, so that nothing later need know of them.
#include "base/time.h"
#include "creature/curves.h"
#include "creature/parts.h"
#include "model/geometry.h"

#include <stdlib.h>

enum {
    MOST_POSES = 1 << 20
};

typedef struct keyed_clip {
    const clip *source;
    const datum *tracks;
    curve (*curves)[CURVE_COUNT]; ///< For each track.
    double length;
    double *times;
    uint32_t frame_count;
    LIST(feint_channel) channels;
} keyed_clip;

/// From 0 to 1, and the same for a part in every clip, so that one clip can end as another begins.
static float quirk(const part *moved, uint32_t which) {
    uint32_t bits = which;
    for (const char *each = moved->shown.name; *each; each++) {
        bits = (bits + (unsigned char)*each) * 0x9E3779B1U;
        bits ^= bits >> 15;
    }
    return (float)(bits * 0x9E3779B1U >> 8) / (1 << 24);
}

static float part_value(const keyed_clip *keyed, const part *moved, const curve *keys, curve_kind kind,
                        double seconds) {
    if (!keys) {
        return kind == CURVE_SCALE && !moved->is_hidden ? 1 : 0;
    }
    double delay = keys->lag * quirk(moved, CURVE_COUNT);
    if (delay > 0) {
        // A clip that does not loop hurries, so that it still ends on its last keys.
        seconds = keyed->source->stored.loops ? fmod(seconds - delay + keyed->length, keyed->length)
                                              : (seconds - delay) * keyed->length / (keyed->length - delay);
    }
    bool is_sideways = kind == CURVE_X || kind == CURVE_YAW || kind == CURVE_ROLL;
    float side = keys->mirrors && is_sideways && moved->hinge.x < 0 ? -1 : 1;
    return side * (1 + keys->vary * (2 * quirk(moved, kind) - 1)) * curve_value(keys, seconds);
}

static feint_quat turn_about(const part *moved, feint_vec3 axis, float degrees) {
    double handedness = matrix_volume(&moved->to_parent) < 0 ? -1 : 1;
    return quat_about(vec3_direction(matrix_direction(&moved->to_parent, axis)),
                      handedness * degrees * M_PI / 180);
}

static feint_transform pose_part(const part *moved, feint_transform rest, const float values[CURVE_COUNT]) {
    float scale = values[CURVE_SCALE];
    feint_quat turn = turn_about(moved, moved->axis, moved->swing * values[CURVE_PITCH]);
    turn = quat_multiply(turn_about(moved, (feint_vec3){0, 0, 1}, values[CURVE_ROLL]), turn);
    turn = quat_multiply(turn_about(moved, (feint_vec3){0, 1, 0}, values[CURVE_YAW]), turn);
    feint_vec3 shift = vec3_add((feint_vec3){values[CURVE_X], values[CURVE_Y], values[CURVE_Z]},
                                vec3_add(vec3_scale(moved->outward, values[CURVE_OUT]),
                                         vec3_scale(moved->slide, values[CURVE_PITCH] / 90)));
    feint_matrix about_hinge = matrix_from_transform(&(feint_transform){
        matrix_point(&moved->to_parent, vec3_add(moved->hinge, shift)), turn, {scale, scale, scale}});
    feint_vec3 arm = vec3_subtract(rest.translation, matrix_point(&moved->to_parent, moved->hinge));
    return (feint_transform){matrix_point(&about_hinge, arm), quat_multiply(turn, rest.rotation),
                             vec3_scale(rest.scale, scale)};
}

/// Returns whether the part leaves its rest pose. A curve under its own name wins over its role's, but a jaw
/// that the artist happened to call `drawer` is no drawer.
static bool find_curves(const baker *self, const keyed_clip *keyed, const part *moved,
                        const curve *found[CURVE_COUNT]) {
    bool is_role = names_find(&self->parts->roles, moved->shown.name) != FEINT_NONE;
    const char *keys[] = {moved->shown.role, is_role ? moved->shown.role : moved->shown.name};
    bool moves = moved->is_hidden;
    for (int i = 0; i < 2; i++) {
        uint32_t track = names_find(&keyed->tracks->keys, keys[i]);
        for (curve_kind kind = 0; track != FEINT_NONE && kind < CURVE_COUNT; kind++) {
            if (keyed->curves[track][kind].count) {
                found[kind] = &keyed->curves[track][kind];
                moves = true;
            }
        }
    }
    return moves;
}

static void key_part(baker *self, keyed_clip *keyed, const part *moved) {
    const curve *curves[CURVE_COUNT] = {0};
    if (!find_curves(self, keyed, moved, curves)) {
        return;
    }
    feint_vec3 *translations = ARENA_NEW(self->memory, feint_vec3, keyed->frame_count);
    feint_quat *rotations = ARENA_NEW(self->memory, feint_quat, keyed->frame_count);
    feint_vec3 *scales = ARENA_NEW(self->memory, feint_vec3, keyed->frame_count);
    for (uint32_t frame = 0; frame < keyed->frame_count; frame++) {
        float values[CURVE_COUNT];
        for (curve_kind kind = 0; kind < CURVE_COUNT; kind++) {
            values[kind] = part_value(keyed, moved, curves[kind], kind, keyed->times[frame]);
        }
        feint_transform posed = pose_part(moved, self->rig->nodes[moved->node].rest, values);
        translations[frame] = posed.translation;
        rotations[frame] = posed.rotation;
        scales[frame] = posed.scale;
    }
    const void *keys[] = {translations, rotations, scales};
    for (feint_property property = FEINT_TRANSLATION; property <= FEINT_SCALE; property++) {
        *LIST_ADD(self->memory, keyed->channels) = (feint_channel){
            moved->node, property, FEINT_LINEAR, keyed->frame_count, keyed->times, keys[property]};
    }
}

static int compare_channels(const void *left, const void *right) {
    const feint_channel *a = left;
    const feint_channel *b = right;
    return a->node == b->node ? (int)a->property - (int)b->property : (int)a->node - (int)b->node;
}

static feint_take make_take(baker *self, keyed_clip *keyed, const char *name) {
    keyed->times = ARENA_NEW(self->memory, double, keyed->frame_count);
    for (uint32_t frame = 1; frame < keyed->frame_count; frame++) {
        keyed->times[frame] = keyed->length * ((double)frame / (keyed->frame_count - 1));
    }
    for (uint32_t i = 0; i < self->parts->all.count; i++) {
        key_part(self, keyed, &self->parts->all.items[i]);
    }
    if (keyed->channels.count) {
        qsort(keyed->channels.items, keyed->channels.count, sizeof(feint_channel), compare_channels);
    }
    return (feint_take){name, keyed->length, 0, keyed->channels.items, keyed->channels.count};
}

static keyed_clip read_tracks(baker *self, const clip *source) {
    keyed_clip keyed = {.source = source,
                        .tracks = datum_section(self->findings, source->written, "tracks"),
                        .length = time_to_seconds(source->stored.length)};
    keyed.frame_count = (uint32_t)ceil(keyed.length * CURVE_FRAME_RATE - 1e-6) + 1;
    keyed.curves = arena_allocate(self->memory, keyed.tracks->entries.count, sizeof *keyed.curves);
    for (uint32_t i = 0; i < keyed.tracks->entries.count; i++) {
        const datum *key = keyed.tracks->entries.items[i].key;
        baker_find(self, key, "role or part", &self->parts->keys);
        curves_read(self, source, datum_section(self->findings, keyed.tracks, key->text), keyed.curves[i]);
    }
    return keyed;
}

/// The rig becomes a copy of itself that has room for a take for each clip.
static feint_take *extend_rig(baker *self, feint_model *copy) {
    *copy = *self->rig;
    feint_take *takes = ARENA_NEW(self->memory, feint_take, copy->take_count + self->clips.count);
    for (uint32_t i = 0; i < copy->take_count; i++) {
        takes[i] = copy->takes[i];
    }
    for (uint32_t i = 0; i < self->clips.count; i++) {
        rig_clip_source *source = &self->clips.items[i].source;
        source->model = source->model == self->rig ? copy : source->model;
    }
    copy->takes = takes;
    self->rig = copy;
    return takes;
}

void tracks_read(baker *self) {
    feint_model *copy = ARENA_NEW(self->memory, feint_model, 1);
    feint_take *takes = self->parts->all.count ? extend_rig(self, copy) : NULL;
    uint64_t poses = 0;
    for (uint32_t i = 0; i < self->clips.count; i++) {
        clip *each = &self->clips.items[i];
        const datum *tracks = datum_get(each->written, "tracks");
        if (!tracks || each->is_broken) {
            continue;
        }
        if (each->source.model) {
            report_error(self->findings, tracks->at, "conflict", "give `take` or `tracks`, not both");
            continue;
        }
        keyed_clip keyed = read_tracks(self, each);
        poses += (uint64_t)keyed.frame_count * self->parts->all.count;
        if (poses > MOST_POSES) {
            report_error(self->findings, tracks->at, "limit",
                         "the seconds of all the clips with `tracks`, times the parts, may come to %d",
                         MOST_POSES / CURVE_FRAME_RATE);
            return;
        }
        if (takes) {
            takes[copy->take_count] = make_take(self, &keyed, self->clip_names.list.items[i]);
            each->source = (rig_clip_source){copy, copy->take_count++};
        }
    }
}
