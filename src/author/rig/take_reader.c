#include "rig/take_reader.h"

#include "model/importer.h"
#include "model/sample.h"
#include "pack/rig_format.h"

#include <math.h>

_Static_assert((int)MODEL_MAX_SECONDS <= (int)RIG_MAX_SECONDS,
               "any take that imports is short enough to bake");

feint_status take_reader_open(arena *memory, const rig_source *rig_from, rig_clip_source source,
                              take_reader *reader, feint_error *error) {
    const feint_take *take = &source.model->takes[source.take];
    if (!rig_from->model) {
        return error_set(error, FEINT_ERROR_DATA, "take `%s` needs a rig to play on", take->name);
    }
    *reader = (take_reader){
        .source = source, .take = take, .root = rig_from->root, .node_count = source.model->node_count};
    reader->source_locals = reader->locals = ARENA_NEW(memory, feint_transform, source.model->node_count);
    if (source.model != rig_from->model) {
        reader->matches = retarget_match(memory, rig_from->model, source.model, take);
        if (!reader->matches) {
            return error_set(error, FEINT_ERROR_DATA,
                             "no joint in the file of take `%s` has the name of a joint of the rig",
                             take->name);
        }
        reader->locals = ARENA_NEW(memory, feint_transform, rig_from->model->node_count);
        reader->node_count += rig_from->model->node_count;
        reader->root = retarget_root(reader->matches, reader->root);
    }
    reader->lift = root_lift_find(memory, source.model, source.take, reader->root);
    return FEINT_OK;
}

feint_root_motion take_reader_read(const take_reader *reader, double seconds) {
    feint_model_sample(reader->source.model, reader->source.take, seconds, reader->source_locals);
    feint_root_motion motion = {0};
    if (reader->lift) {
        motion = root_lift_apply(reader->lift, seconds, reader->source_locals);
    }
    if (reader->matches) {
        retarget_apply(reader->matches, reader->source_locals, reader->locals, &motion);
    }
    return motion;
}

/// Exporters key every node, even the armature that holds the file's units.
static bool leaves_rest(const feint_channel *channel, feint_transform rest) {
    feint_transform keyed = rest;
    channel_sample(channel, 0, &keyed);
    const float *from = property_field(&rest, channel->property);
    const float *to = property_field(&keyed, channel->property);
    for (uint32_t i = 0; i < property_width(channel->property); i++) {
        if (fabsf(to[i] - from[i]) > 1e-6f * fmaxf(1, fabsf(from[i]))) {
            return true;
        }
    }
    return channel_moves(channel);
}

void take_reader_mark_moved(const take_reader *reader, bool *is_moved) {
    if (reader->matches) {
        retarget_mark_matched(reader->matches, is_moved);
        return;
    }
    for (uint32_t i = 0; i < reader->take->channel_count; i++) {
        const feint_channel *channel = &reader->take->channels[i];
        is_moved[channel->node] |= leaves_rest(channel, reader->source.model->nodes[channel->node].rest);
    }
    if (reader->lift) {
        is_moved[reader->root] = true;
    }
}
