#include "model/takes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/// Of the rates that a take's keys all fall on, the earliest here is the likeliest.
static const double common_rates[] = {30,  24,  25, 60,         50,         48,
                                      120, 100, 90, 30 / 1.001, 24 / 1.001, 60 / 1.001};

/// Whether a time is on a frame, but for having been stored as a float or as a few decimals.
static bool is_on_frame(const take_draft *take, double rate, double seconds) {
    double frames = (seconds - take->start) * rate;
    return fabs(frames - rint(frames)) <= rate * (1e-5 + 3e-7 * (fabs(seconds) + fabs(take->start)));
}

static bool keys_fall_on(const take_draft *take, double rate) {
    for (uint32_t i = 0; i < take->timelines.count; i++) {
        const timeline *line = &take->timelines.items[i];
        for (uint32_t key = 0; key < line->count; key++) {
            if (!is_on_frame(take, rate, line->times[key])) {
                return false;
            }
        }
    }
    return rate > 0;
}

static uint32_t most_keys(const take_draft *take) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < take->timelines.count; i++) {
        most = take->timelines.items[i].count > most ? take->timelines.items[i].count : most;
    }
    return most;
}

static double likeliest_rate(const take_draft *take) {
    double length = take->end - take->start;
    if (length <= 0) {
        return 0;
    }
    // A key on every frame shows the rate outright, however odd it is.
    double baked = rint((most_keys(take) - 1) / length);
    if (most_keys(take) > 8 && baked >= 10 && baked <= 1000 && keys_fall_on(take, baked)) {
        return baked;
    }
    for (size_t i = 0; i < sizeof common_rates / sizeof *common_rates; i++) {
        if (keys_fall_on(take, common_rates[i])) {
            return common_rates[i];
        }
    }
    return 0;
}

/// Sparse keys fall on many rates, so the take with the most keys speaks for all that agree with it.
static void infer_rates(importer *import) {
    double shared = 0;
    uint32_t evidence = 0;
    for (uint32_t i = 0; i < import->takes.count; i++) {
        const take_draft *take = &import->takes.items[i];
        double rate = take->frame_rate == 0 && most_keys(take) > evidence ? likeliest_rate(take) : 0;
        if (rate > 0) {
            shared = rate;
            evidence = most_keys(take);
        }
    }
    for (uint32_t i = 0; i < import->takes.count; i++) {
        take_draft *take = &import->takes.items[i];
        if (take->frame_rate == 0) {
            take->frame_rate = keys_fall_on(take, shared) ? shared : likeliest_rate(take);
        }
    }
}

static double from_start(const take_draft *take, double seconds) {
    double rate = take->frame_rate;
    double since = seconds - take->start;
    return rate > 0 && is_on_frame(take, rate, seconds) ? rint(since * rate) / rate : since;
}

static int compare_channels(const void *left, const void *right) {
    const feint_channel *a = left;
    const feint_channel *b = right;
    return a->node != b->node ? (int)a->node - (int)b->node : (int)a->property - (int)b->property;
}

static const feint_channel *sort_channels(importer *import, const take_draft *take) {
    feint_channel *channels = ARENA_NEW(import->memory, feint_channel, take->channels.count);
    for (uint32_t i = 0; i < take->channels.count; i++) {
        channels[i] = take->channels.items[i];
    }
    qsort(channels, take->channels.count, sizeof *channels, compare_channels);
    for (uint32_t i = 1; i < take->channels.count; i++) {
        if (compare_channels(&channels[i - 1], &channels[i]) == 0) {
            import_refuse(import, "take `%s` has two channels for one property of node `%s`", take->name,
                          import->nodes.items[channels[i].node].name);
        }
    }
    return channels;
}

static feint_take finish_take(importer *import, const take_draft *take) {
    if (!(take->end - take->start <= MODEL_MAX_SECONDS)) {
        import_refuse(import, "take `%s` is longer than the limit of %d s", take->name, MODEL_MAX_SECONDS);
    }
    for (uint32_t i = 0; i < take->timelines.count; i++) {
        const timeline *line = &take->timelines.items[i];
        for (uint32_t key = 0; key < line->count; key++) {
            line->times[key] = from_start(take, line->times[key]);
            if (key > 0 && line->times[key] < line->times[key - 1]) {
                import_refuse(import, "the keys of take `%s` go back in time", take->name);
            }
        }
    }
    return (feint_take){take->name, fmax(from_start(take, take->end), 0), take->frame_rate,
                        sort_channels(import, take), take->channels.count};
}

static int compare_names(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/// The second `Walk` becomes `Walk_2`, or the next such name that the file does not use.
static void rename_repeats(importer *import, feint_take *takes, uint32_t count) {
    const char **names = ARENA_NEW(import->scratch, const char *, count);
    uint32_t *uses = ARENA_NEW(import->scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        names[i] = takes[i].name;
    }
    qsort(names, count, sizeof *names, compare_names);
    for (uint32_t i = 0; i < count; i++) {
        const char **found = bsearch(&takes[i].name, names, count, sizeof *names, compare_names);
        uint32_t *used = &uses[found - names];
        while (bsearch(&takes[i].name, names, count, sizeof *names, compare_names) && ++*used > 1) {
            takes[i].name = arena_format(import->memory, "%s_%u", *found, *used);
        }
    }
}

const feint_take *takes_finish(importer *import) {
    infer_rates(import);
    feint_take *takes = ARENA_NEW(import->memory, feint_take, import->takes.count);
    for (uint32_t i = 0; i < import->takes.count; i++) {
        takes[i] = finish_take(import, &import->takes.items[i]);
    }
    rename_repeats(import, takes, import->takes.count);
    return takes;
}
