#include "model/gltf/gltf.h"

#include "model/sample.h"

#include <math.h>
#include <string.h>

/// An accessor's key times, as the take that last used them holds them.
typedef struct known_times {
    const gltf_animation *user;
    timeline line;
} known_times;

/// The place of a word among three, or -1.
static int find_word(const char *word, const char *const words[3]) {
    for (int i = 0; i < 3; i++) {
        if (strcmp(word, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

static timeline read_times(const gltf_reader *reader, const gltf_accessor *input, take_draft *take) {
    importer *import = reader->import;
    if (input->count == 0) {
        import_refuse(import, "take `%s` has a channel with no keys", take->name);
    }
    const float *floats = gltf_floats(reader, import->scratch, input, input->count);
    import_finite(import, floats, input->count * sizeof *floats, "key times of take", take->name);
    timeline line = {ARENA_NEW(import->memory, double, input->count), (uint32_t)input->count};
    for (uint32_t key = 0; key < line.count; key++) {
        line.times[key] = floats[key];
    }
    bool is_first = take->timelines.count == 0;
    take->start = is_first ? line.times[0] : fmin(take->start, line.times[0]);
    take->end = is_first ? line.times[line.count - 1] : fmax(take->end, line.times[line.count - 1]);
    *LIST_ADD(import->scratch, take->timelines) = line;
    return line;
}

static void read_values(const gltf_reader *reader, const gltf_sampler *sampler, const take_draft *take,
                        feint_channel *channel) {
    static const char *const modes[] = {
        [FEINT_STEP] = "STEP", [FEINT_LINEAR] = "LINEAR", [FEINT_CUBIC] = "CUBICSPLINE"};
    importer *import = reader->import;
    int mode = find_word(sampler->interpolation, modes);
    if (mode < 0) {
        import_refuse(import, "take `%s` uses the unknown interpolation `%s`", take->name,
                      sampler->interpolation);
    }
    uint32_t width = property_width(channel->property);
    const gltf_accessor *output = gltf_accessor_of(reader, sampler->output, (int)width);
    size_t count = (size_t)channel->key_count * (mode == FEINT_CUBIC ? 3 : 1);
    if (output->count != count) {
        import_refuse(import, "take `%s` has %zu values where its %u key times need %zu", take->name,
                      output->count, channel->key_count, count);
    }
    channel->interpolation = (feint_interpolation)mode;
    channel->values = gltf_floats(reader, import->memory, output, count);
    import_finite(import, channel->values, count * width * sizeof(float), "keys of take", take->name);
}

static void read_take(const gltf_reader *reader, const gltf_animation *animation, known_times *known) {
    static const char *const paths[] = {
        [FEINT_TRANSLATION] = "translation", [FEINT_ROTATION] = "rotation", [FEINT_SCALE] = "scale"};
    take_draft *take = import_take(reader->import, animation->name);
    for (size_t i = 0; i < animation->channels.count; i++) {
        const gltf_channel *source = &animation->channels.items[i];
        const gltf_sampler *sampler =
            &animation->samplers
                 .items[gltf_index(reader, source->sampler, animation->samplers.count, "sampler")];
        const gltf_accessor *input = gltf_accessor_of(reader, sampler->input, 1);
        import_count_keys(reader->import, input->count);
        // A channel that Feint does not play, such as a morph's, still counts toward the take's length.
        known_times *times = &known[sampler->input];
        if (times->user != animation) {
            *times = (known_times){animation, read_times(reader, input, take)};
        }
        int property = find_word(source->path, paths);
        if (property < 0) {
            continue;
        }
        uint32_t node =
            reader->imported[gltf_index(reader, source->node, reader->document->nodes.count, "node")];
        if (node) {
            feint_channel channel = {node, (feint_property)property, .key_count = times->line.count,
                                     .times = times->line.times};
            read_values(reader, sampler, take, &channel);
            *LIST_ADD(reader->import->scratch, take->channels) = channel;
        }
    }
}

void gltf_read_takes(const gltf_reader *reader) {
    known_times *known = ARENA_NEW(reader->import->scratch, known_times, reader->document->accessors.count);
    for (size_t i = 0; i < reader->document->animations.count; i++) {
        read_take(reader, &reader->document->animations.items[i], known);
    }
}
