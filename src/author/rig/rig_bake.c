#include "rig/rig_bake.h"

#include "rig/lanes.h"
#include "rig/tracks.h"

#include <stdlib.h>
#include <string.h>

typedef struct baker {
    arena *memory;
    const rig_source *source;
    baked_rig *baked;
    feint_error *error;
    uint32_t *take_of_clip; ///< Clips of one take share its keys. FEINT_NONE for a bare timeline.
    uint32_t *clip_of_take; ///< The first that plays it.
    take_reader *readers;
    sampled_take *takes;
    uint32_t take_count;
    uint32_t poses_left;
    skeleton bones;
    const uint32_t *joint_of_lane;
    rig_writer *writer;
} baker;

static uint32_t find_take(const baker *job, rig_clip_source source) {
    for (uint32_t take = 0; take < job->take_count; take++) {
        if (job->readers[take].source.model == source.model &&
            job->readers[take].source.take == source.take) {
            return take;
        }
    }
    return job->take_count;
}

static feint_status open_takes(baker *job) {
    for (uint32_t clip = 0; clip < job->source->clip_count; clip++) {
        rig_clip_source source = job->source->clips[clip];
        uint32_t take = job->take_of_clip[clip] = source.model ? find_take(job, source) : FEINT_NONE;
        if (take == job->take_count) {
            job->clip_of_take[job->take_count++] = clip;
            take_reader *reader = &job->readers[take];
            feint_status status = take_reader_open(job->memory, job->source, source, reader, job->error);
            if (status == FEINT_OK) {
                status = frames_spend(&job->poses_left, reader->node_count, reader->take, job->error);
            }
            if (status != FEINT_OK) {
                job->baked->failed_clip = clip;
                return status;
            }
        }
    }
    return FEINT_OK;
}

static feint_status choose_joints(baker *job) {
    const feint_model *model = job->source->model;
    bool *is_needed = ARENA_NEW(job->memory, bool, model->node_count);
    if (job->source->wanted) {
        memcpy(is_needed, job->source->wanted, model->node_count * sizeof *is_needed);
    }
    for (uint32_t take = 0; take < job->take_count; take++) {
        take_reader_mark_moved(&job->readers[take], is_needed);
    }
    return skeleton_build(job->memory, model, is_needed, &job->bones, job->error);
}

static feint_status sample_takes(baker *job) {
    for (uint32_t i = 0; i < job->take_count; i++) {
        sampled_take *take = &job->takes[i];
        feint_status status = frames_sample(job->memory, &job->bones, &job->readers[i], &job->poses_left,
                                            &take->frames, job->error);
        if (status != FEINT_OK) {
            job->baked->failed_clip = job->clip_of_take[i];
            return status;
        }
        take->extents = extent_measure(job->memory, &job->bones, &take->frames);
    }
    return FEINT_OK;
}

static void write_joints(const baker *job) {
    uint32_t count = job->bones.joint_count;
    rig_link *links = ARENA_NEW(job->memory, rig_link, count);
    for (uint32_t lane = 0; lane < count; lane++) {
        links[job->joint_of_lane[lane]].cell = (uint16_t)rig_cell(lane % RIG_BLOCK_JOINTS);
    }
    for (uint32_t i = 0; i < count; i++) {
        const skeleton_joint *joint = &job->bones.joints[i];
        const char *name = job->source->model->nodes[joint->node].name;
        rig_joint record = {rig_writer_add(job->writer, RIG_NAMES, name, strlen(name) + 1), joint->node};
        rig_writer_add(job->writer, RIG_JOINTS, &record, 1);
        links[i].parent = joint->parent == FEINT_NONE ? RIG_NO_PARENT : (uint16_t)joint->parent;
        if (joint->has_bridge) {
            float rows[RIG_MATRIX_FLOATS] = {0};
            memcpy(rows, &joint->bridge, sizeof joint->bridge);
            links[i].bridge = rig_writer_share(job->writer, rows, RIG_MATRIX_FLOATS);
        }
    }
    rig_writer_add(job->writer, RIG_LINKS, links, count);
}

static void write_layers(const baker *job) {
    uint32_t lane_count = rig_group_count(job->bones.joint_count) * RIG_GROUP_LANES;
    float *mask = ARENA_NEW(job->memory, float, lane_count);
    for (uint32_t i = 0; i < job->source->layer_count; i++) {
        const rig_layer_source *layer = &job->source->layers[i];
        for (uint32_t lane = 0; lane < job->bones.joint_count; lane++) {
            mask[lane] = layer->mask ? layer->mask[job->bones.joints[job->joint_of_lane[lane]].node] : 1;
        }
        rig_layer record = {rig_writer_share(job->writer, mask, lane_count), layer->additive};
        rig_writer_add(job->writer, RIG_LAYERS, &record, 1);
    }
}

static uint32_t write_times(rig_writer *writer, const take_frames *frames) {
    feint_time intervals = frames->count - 1;
    feint_time length = frames->items[intervals].time;
    bool is_even = true;
    for (uint32_t i = 0; i < frames->count; i++) {
        is_even &= llabs(frames->items[i].time - length * i / intervals) <= 1;
    }
    if (is_even) {
        return FEINT_NONE;
    }
    for (uint32_t i = 0; i < frames->count; i++) {
        rig_writer_add(writer, RIG_TIMES, &frames->items[i].time, 1);
    }
    return writer->header.counts[RIG_TIMES] - frames->count;
}

static uint32_t write_motion(rig_writer *writer, const take_frames *frames) {
    for (uint32_t i = 0; i < frames->count; i++) {
        feint_root_motion motion = frames->items[i].motion;
        rig_writer_add(writer, RIG_FLOATS, (const float[]){motion.x, motion.z, motion.yaw},
                       RIG_MOTION_FLOATS);
    }
    return writer->header.counts[RIG_FLOATS] - frames->count * RIG_MOTION_FLOATS;
}

static void write_rest(const baker *job, const track_encoder *encoder) {
    extent *extents = ARENA_NEW(job->memory, extent, job->bones.joint_count);
    for (uint32_t joint = 0; joint < job->bones.joint_count; joint++) {
        extents[joint].middle = job->bones.joints[joint].rest;
    }
    tracks_write(encoder, &(sampled_take){.extents = extents});
}

static void write_clips(const baker *job) {
    uint32_t group_count = rig_group_count(job->bones.joint_count);
    track_encoder encoder = {job->writer, &job->bones, job->joint_of_lane,
                             ARENA_NEW(job->memory, rig_group, group_count)};
    write_rest(job, &encoder);
    rig_clip *records = ARENA_NEW(job->memory, rig_clip, job->take_count);
    for (uint32_t take = 0; take < job->take_count; take++) {
        const take_frames *frames = &job->takes[take].frames;
        records[take].length = frames->items[frames->count - 1].time;
        records[take].frame_count = frames->count;
        records[take].tracks = tracks_write(&encoder, &job->takes[take]);
        records[take].times = write_times(job->writer, frames);
        records[take].motion = job->readers[take].lift ? write_motion(job->writer, frames) : FEINT_NONE;
    }
    const rig_clip bare = {.times = FEINT_NONE, .motion = FEINT_NONE};
    for (uint32_t clip = 0; clip < job->source->clip_count; clip++) {
        uint32_t take = job->take_of_clip[clip];
        rig_writer_add(job->writer, RIG_CLIPS, take == FEINT_NONE ? &bare : &records[take], 1);
    }
    rig_writer_add(job->writer, RIG_GROUPS, encoder.groups, group_count);
}

feint_status rig_bake(arena *memory, const rig_source *source, baked_rig *baked, feint_error *error) {
    *baked = (baked_rig){.failed_clip = FEINT_NONE};
    if (source->clip_count > RIG_MAX_CLIPS) {
        return error_set(error, FEINT_ERROR_DATA, "there are %u clips, and the limit is %d",
                         source->clip_count, RIG_MAX_CLIPS);
    }
    baker job = {
        .memory = memory,
        .source = source,
        .baked = baked,
        .error = error,
        .take_of_clip = ARENA_NEW(memory, uint32_t, source->clip_count),
        .clip_of_take = ARENA_NEW(memory, uint32_t, source->clip_count),
        .readers = ARENA_NEW(memory, take_reader, source->clip_count),
        .takes = ARENA_NEW(memory, sampled_take, source->clip_count),
        .poses_left = FRAMES_MAX_JOINT_POSES,
        .writer = rig_writer_create(memory),
    };
    feint_status status = open_takes(&job);
    if (status == FEINT_OK && source->model) {
        status = choose_joints(&job);
    }
    if (status == FEINT_OK) {
        status = sample_takes(&job);
    }
    if (status != FEINT_OK) {
        return status;
    }
    baked->joint_of_node = job.bones.joint_of_node;
    job.joint_of_lane = lanes_arrange(memory, &job.bones, job.takes, job.take_count);
    write_joints(&job);
    write_layers(&job);
    write_clips(&job);
    return rig_writer_finish(job.writer, &baked->contents, error);
}
