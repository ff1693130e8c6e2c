#include "rig/frames.h"

#include "base/time.h"

#include <math.h>
#include <stdlib.h>

/// Linear keys at least this close are the frames of a baked take, and are kept as they are.
#define BAKED_INTERVAL (FEINT_SECOND / 10)
#define SHORTEST_INTERVAL (FEINT_SECOND / 2000)

/// The part of the tolerance that following a curve may use.
#define CURVE_SHARE 0.3f

/// Seconds before a step at which the old value is read.
#define JUST_BEFORE 1e-8

#define LARGEST_VALUE 1e12f

/// A time at which some channel has a key.
typedef struct instant {
    feint_time time;
    double seconds; ///< The latest that rounds to it.
    bool may_step;
} instant;

typedef LIST(instant) instant_list;

typedef struct resampler {
    arena *memory;
    const skeleton *bones;
    const take_reader *reader;
    take_frames *frames;
    uint32_t frames_left;
    bool has_curves;
    bool is_out_of_range;
    take_frame probe, blend;
} resampler;

static int compare_instants(const void *a, const void *b) {
    feint_time first = ((const instant *)a)->time;
    feint_time second = ((const instant *)b)->time;
    return (first > second) - (first < second);
}

static void merge_instants(instant_list *list) {
    qsort(list->items, list->count, sizeof *list->items, compare_instants);
    instant *last = list->items;
    for (const instant *next = last + 1; next < list->items + list->count; next++) {
        if (next->time == last->time) {
            *last =
                (instant){last->time, fmax(last->seconds, next->seconds), last->may_step || next->may_step};
        } else {
            *++last = *next;
        }
    }
    list->count = (uint32_t)(last + 1 - list->items);
}

/// Stops early once there are more than `limit`.
static instant_list list_instants(arena *memory, const feint_take *take, uint32_t limit) {
    instant_list list = {0};
    *LIST_ADD(memory, list) = (instant){0};
    *LIST_ADD(memory, list) = (instant){time_from_seconds(take->length), take->length, false};
    uint32_t merged = 0;
    for (uint32_t i = 0; i < take->channel_count && merged <= limit; i++) {
        const feint_channel *channel = &take->channels[i];
        for (uint32_t key = 0; key < channel->key_count; key++) {
            double seconds = fmin(fmax(channel->times[key], 0), take->length);
            bool may_step =
                key > 0 && (channel->interpolation == FEINT_STEP || seconds == channel->times[key - 1]);
            *LIST_ADD(memory, list) = (instant){time_from_seconds(seconds), seconds, may_step};
        }
        if (list.count > 4 * merged) {
            merge_instants(&list);
            merged = list.count;
        }
    }
    merge_instants(&list);
    return list;
}

static void face_same_side(float *rotation, const float *other) {
    if (rotation[0] * other[0] + rotation[1] * other[1] + rotation[2] * other[2] + rotation[3] * other[3] <
        0) {
        for (int i = 0; i < 4; i++) {
            rotation[i] = -rotation[i];
        }
    }
}

static bool is_in_range(const joint_pose *pose) {
    for (int i = 0; i < RIG_PROPERTY_COUNT * 4; i++) {
        if (!(fabsf(pose->values[i / 4][i % 4]) <= LARGEST_VALUE)) {
            return false;
        }
    }
    return true;
}

/// Reads into the probe.
static void read_frame(resampler *job, feint_time time, double seconds) {
    const take_frames *frames = job->frames;
    job->probe.time = time;
    job->probe.motion = take_reader_read(job->reader, seconds);
    for (uint32_t i = 0; i < job->bones->joint_count; i++) {
        const skeleton_joint *joint = &job->bones->joints[i];
        const joint_pose *before = frames->count ? &frames->items[frames->count - 1].joints[i] : &joint->rest;
        joint_pose *pose = &job->probe.joints[i];
        *pose = joint_pose_from(&job->reader->locals[joint->node]);
        face_same_side(pose->values[RIG_ROTATION], before->values[RIG_ROTATION]);
        job->is_out_of_range |= !is_in_range(pose);
    }
}

static take_frame new_frame(const resampler *job) {
    return (take_frame){.joints = ARENA_NEW(job->memory, joint_pose, job->bones->joint_count)};
}

static bool may_go_on(const resampler *job) {
    return job->frames->count <= job->frames_left && !job->is_out_of_range;
}

static void keep_probe(resampler *job) {
    *LIST_ADD(job->memory, *job->frames) = job->probe;
    job->probe = new_frame(job);
}

static float frame_distance(const skeleton *bones, const take_frame *a, const take_frame *b) {
    float radians = fabsf(a->motion.yaw - b->motion.yaw) * (float)(M_PI / 180);
    return skeleton_distance(bones, a->joints, b->joints) + fabsf(a->motion.x - b->motion.x) +
           fabsf(a->motion.z - b->motion.z) + radians * bones->size / 2;
}

static float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

static void blend_frames(const skeleton *bones, const take_frame *from, const take_frame *to, float fraction,
                         take_frame *blend) {
    blend->motion = (feint_root_motion){mix(from->motion.x, to->motion.x, fraction),
                                        mix(from->motion.z, to->motion.z, fraction),
                                        mix(from->motion.yaw, to->motion.yaw, fraction)};
    for (uint32_t joint = 0; joint < bones->joint_count; joint++) {
        for (int i = 0; i < RIG_PROPERTY_COUNT * 4; i++) {
            blend->joints[joint].values[i / 4][i % 4] = mix(from->joints[joint].values[i / 4][i % 4],
                                                            to->joints[joint].values[i / 4][i % 4], fraction);
        }
    }
}

/// Whether blending one frame into the other follows the take. The middle alone would not tell: there an
/// S-curve meets its chord, and a blend of rotations meets the true arc.
static bool blend_follows(resampler *job, const take_frame *from, const take_frame *to) {
    static const float fractions[] = {0.5f, 0.21f, 0.79f};
    for (size_t i = 0; i < sizeof fractions / sizeof *fractions; i++) {
        feint_time time = from->time + time_round((double)(to->time - from->time) * fractions[i]);
        read_frame(job, time, time_to_seconds(time));
        blend_frames(job->bones, from, to, fractions[i], &job->blend);
        // Far from the start, a float cannot hold the root's travel any closer.
        float rounding = (fabsf(to->motion.x) + fabsf(to->motion.z)) * 1e-6f;
        if (frame_distance(job->bones, &job->probe, &job->blend) >
            job->bones->tolerance * CURVE_SHARE + rounding) {
            return false;
        }
    }
    return true;
}

/// Adds the frame at a time, after as many as it takes to get there from the last.
static void advance_to(resampler *job, feint_time time, double seconds, feint_time shortest) {
    if (!may_go_on(job)) {
        return;
    }
    take_frame from = job->frames->items[job->frames->count - 1];
    read_frame(job, time, seconds);
    keep_probe(job);
    take_frame to = job->frames->items[job->frames->count - 1];
    if (time - from.time > shortest && !blend_follows(job, &from, &to)) {
        job->frames->count--;
        feint_time middle = from.time + (time - from.time) / 2;
        advance_to(job, middle, time_to_seconds(middle), SHORTEST_INTERVAL);
        advance_to(job, time, seconds, SHORTEST_INTERVAL);
    }
}

static void add_instant(resampler *job, const instant *at) {
    feint_time shortest = job->has_curves ? SHORTEST_INTERVAL : BAKED_INTERVAL;
    advance_to(job, at->time, at->may_step ? at->seconds - JUST_BEFORE : at->seconds, shortest);
    if (at->may_step) {
        read_frame(job, at->time, at->seconds);
        const take_frame *before = &job->frames->items[job->frames->count - 1];
        if (frame_distance(job->bones, before, &job->probe) > job->bones->tolerance * SKELETON_NOISE) {
            keep_probe(job);
        }
    }
}

feint_status frames_spend(uint32_t *poses_left, uint64_t poses, const feint_take *take, feint_error *error) {
    if (poses > *poses_left) {
        return error_set(error, FEINT_ERROR_DATA,
                         "take `%s` brings the rig past its limit of %d frames times joints", take->name,
                         FRAMES_MAX_JOINT_POSES);
    }
    *poses_left -= (uint32_t)poses;
    return FEINT_OK;
}

/// A frame of a few joints still fills a group, and reading it visits every node of the model.
static uint32_t poses_in_frame(const skeleton *bones, const take_reader *reader) {
    uint32_t least = RIG_GROUP_LANES + reader->node_count / RIG_GROUP_LANES;
    return bones->joint_count > least ? bones->joint_count : least;
}

feint_status frames_sample(arena *memory, const skeleton *bones, const take_reader *reader,
                           uint32_t *poses_left, take_frames *frames, feint_error *error) {
    const feint_take *take = reader->take;
    resampler job = {.memory = memory,
                     .bones = bones,
                     .reader = reader,
                     .frames = frames,
                     .frames_left = *poses_left / poses_in_frame(bones, reader)};
    job.probe = new_frame(&job);
    job.blend = new_frame(&job);
    for (uint32_t i = 0; i < take->channel_count; i++) {
        job.has_curves |= take->channels[i].interpolation == FEINT_CUBIC;
    }
    instant_list instants = list_instants(memory, take, job.frames_left);
    read_frame(&job, 0, instants.items[0].seconds);
    keep_probe(&job);
    if (instants.count == 1) {
        advance_to(&job, 0, instants.items[0].seconds, 0);
    }
    for (uint32_t i = 1; i < instants.count && instants.count <= job.frames_left && may_go_on(&job); i++) {
        add_instant(&job, &instants.items[i]);
    }
    if (job.is_out_of_range) {
        return error_set(error, FEINT_ERROR_DATA,
                         "take `%s` has a transform that is too large or not a number", take->name);
    }
    uint64_t needed = frames->count > instants.count ? frames->count : instants.count;
    return frames_spend(poses_left, needed * poses_in_frame(bones, reader), take, error);
}
