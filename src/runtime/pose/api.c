#include "feint/pose.h"

#include "pack/pack.h"
#include "pose/pose.h"

static feint_status check_request(const feint_pack *pack, const feint_sample *samples, uint32_t count,
                                  const void *output, uint32_t capacity) {
    if (!pack || (!samples && count) || (!output && capacity) || count > FEINT_MAX_SAMPLES) {
        return FEINT_ERROR_ARGUMENT;
    }
    uint32_t layer = 0;
    for (uint32_t i = 0; i < count; i++) {
        const feint_sample *sample = &samples[i];
        bool has_weight = sample->weight >= 0 && sample->weight <= 1;
        if (!has_weight || sample->clip >= pack->rig.clip_count || sample->layer < layer ||
            sample->layer >= pack->rig.layer_count) {
            return FEINT_ERROR_ARGUMENT;
        }
        layer = sample->layer;
    }
    return capacity < pack->rig.joint_count ? FEINT_ERROR_FULL : FEINT_OK;
}

feint_status feint_pose_model(const feint_pack *pack, const feint_sample *samples, uint32_t count,
                              feint_matrix *matrices, uint32_t capacity) {
    feint_status status = check_request(pack, samples, count, matrices, capacity);
    if (status == FEINT_OK) {
        pose_model(&pack->rig, pack->simd, samples, count, matrices);
    }
    return status;
}

feint_status feint_pose_local(const feint_pack *pack, const feint_sample *samples, uint32_t count,
                              feint_transform *transforms, uint32_t capacity) {
    feint_status status = check_request(pack, samples, count, transforms, capacity);
    if (status == FEINT_OK) {
        pose_local(&pack->rig, pack->simd, samples, count, transforms);
    }
    return status;
}

feint_status feint_pose_root_motion(const feint_pack *pack, uint32_t clip, feint_time time,
                                    feint_root_motion *motion) {
    if (!pack || !motion || clip >= pack->rig.clip_count) {
        return FEINT_ERROR_ARGUMENT;
    }
    *motion = pose_root_motion(&pack->rig, clip, time);
    return FEINT_OK;
}

uint32_t feint_pack_joint_node(const feint_pack *pack, uint32_t joint) {
    return pack && joint < pack->rig.joint_count ? pack->rig.joints[joint].node : FEINT_NONE;
}
