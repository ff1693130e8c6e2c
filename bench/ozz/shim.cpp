#include "ozz/shim.h"

#include <ozz/animation/offline/animation_builder.h>
#include <ozz/animation/offline/animation_optimizer.h>
#include <ozz/animation/offline/raw_animation.h>
#include <ozz/animation/offline/raw_skeleton.h>
#include <ozz/animation/offline/skeleton_builder.h>
#include <ozz/animation/runtime/animation.h>
#include <ozz/animation/runtime/blending_job.h>
#include <ozz/animation/runtime/ik_two_bone_job.h>
#include <ozz/animation/runtime/local_to_model_job.h>
#include <ozz/animation/runtime/sampling_job.h>
#include <ozz/animation/runtime/skeleton.h>
#include <ozz/base/maths/simd_quaternion.h>
#include <ozz/base/maths/soa_transform.h>

#include <memory>

using namespace ozz::animation;
using ozz::make_span;

struct ozz_rig {
    ozz::unique_ptr<Skeleton> skeleton;
    ozz::vector<ozz::unique_ptr<Animation>> clips;
    ozz::vector<uint32_t> nodes, joint_of_node;
    // All creatures share these, which keeps them in the cache.
    ozz::vector<ozz::math::SoaTransform> sampled[2], blended;
};

struct ozz_limbs {
    ozz::vector<ozz::math::Float4x4> joints;
    ozz::vector<ozz::math::SimdQuaternion> corrections;
};

struct ozz_poser {
    SamplingJob::Context contexts[2];
    ozz::vector<ozz::math::Float4x4> matrices;
};

namespace {

ozz::math::Transform to_ozz(const feint_transform &from) {
    return {{from.translation.x, from.translation.y, from.translation.z},
            {from.rotation.x, from.rotation.y, from.rotation.z, from.rotation.w},
            {from.scale.x, from.scale.y, from.scale.z}};
}

void add_joints(ozz_rig &rig, const feint_model &model, uint32_t parent,
                offline::RawSkeleton::Joint::Children &children) {
    for (uint32_t node = parent + 1; node < model.node_count; node++) {
        const feint_node &from = model.nodes[node];
        if (from.parent == parent && from.is_joint) {
            rig.joint_of_node[node] = static_cast<uint32_t>(rig.nodes.size());
            rig.nodes.push_back(node);
            children.push_back({{}, from.name, to_ozz(from.rest)});
            add_joints(rig, model, node, children.back().children);
        } else if (from.parent == parent) {
            add_joints(rig, model, node, children);
        }
    }
}

void set_keys(offline::RawAnimation::JointTrack &track, const feint_channel &channel) {
    for (size_t key = 0; key < channel.key_count; key++) {
        const auto time = static_cast<float>(channel.times[key]);
        const float *v = channel.values + key * (channel.property == FEINT_ROTATION ? 4 : 3);
        if (channel.property == FEINT_TRANSLATION) {
            track.translations.resize(key);
            track.translations.push_back({time, {v[0], v[1], v[2]}});
        } else if (channel.property == FEINT_ROTATION) {
            track.rotations.resize(key);
            track.rotations.push_back({time, {v[0], v[1], v[2], v[3]}});
        } else {
            track.scales.resize(key);
            track.scales.push_back({time, {v[0], v[1], v[2]}});
        }
    }
}

ozz::unique_ptr<Animation> build_clip(const ozz_rig &rig, const feint_model &model, const feint_take &take) {
    offline::RawAnimation raw;
    raw.duration = take.length > 0 ? static_cast<float>(take.length) : 1;
    for (const uint32_t node : rig.nodes) {
        const ozz::math::Transform rest = to_ozz(model.nodes[node].rest);
        raw.tracks.push_back({{{0, rest.translation}}, {{0, rest.rotation}}, {{0, rest.scale}}});
    }
    for (uint32_t i = 0; i < take.channel_count; i++) {
        if (model.nodes[take.channels[i].node].is_joint) {
            set_keys(raw.tracks[rig.joint_of_node[take.channels[i].node]], take.channels[i]);
        }
    }
    offline::RawAnimation optimised;
    offline::AnimationBuilder builder;
    builder.iframe_interval = 10;
    return offline::AnimationOptimizer()(raw, *rig.skeleton, &optimised) ? builder(optimised) : nullptr;
}

ozz_rig *create_rig(const feint_model *model) {
    auto rig = std::make_unique<ozz_rig>();
    rig->joint_of_node.resize(model->node_count);
    offline::RawSkeleton raw;
    add_joints(*rig, *model, 0, raw.roots);
    rig->skeleton = offline::SkeletonBuilder()(raw);
    if (!rig->skeleton) {
        return nullptr;
    }
    for (uint32_t take = 0; take < model->take_count; take++) {
        if (!rig->clips.emplace_back(build_clip(*rig, *model, model->takes[take]))) {
            return nullptr;
        }
    }
    rig->blended.resize(rig->skeleton->joint_rest_poses().size());
    rig->sampled[0] = rig->sampled[1] = rig->blended;
    return rig.release();
}

size_t clips_size(const ozz_rig *rig) {
    size_t size = 0;
    for (const auto &clip : rig->clips) {
        size += clip->size();
    }
    return size;
}

ozz_poser *create_poser(const ozz_rig *rig) {
    auto *poser = new ozz_poser;
    for (SamplingJob::Context &context : poser->contexts) {
        context.Resize(rig->skeleton->num_joints());
    }
    poser->matrices.resize(rig->nodes.size());
    return poser;
}

bool pose(ozz_rig *rig, ozz_poser *poser, const ozz_sample samples[2]) {
    BlendingJob::Layer layers[2];
    for (int i = 0; i < 2; i++) {
        SamplingJob sampling;
        sampling.animation = rig->clips[samples[i].clip].get();
        sampling.context = &poser->contexts[i];
        sampling.ratio = samples[i].ratio;
        sampling.output = make_span(rig->sampled[i]);
        if (!sampling.Run()) {
            return false;
        }
        layers[i].transform = make_span(rig->sampled[i]);
        layers[i].weight = samples[i].weight;
    }
    BlendingJob blending;
    blending.layers = layers;
    blending.rest_pose = rig->skeleton->joint_rest_poses();
    blending.output = make_span(rig->blended);
    LocalToModelJob composing;
    composing.skeleton = rig->skeleton.get();
    composing.input = make_span(rig->blended);
    composing.output = make_span(poser->matrices);
    return blending.Run() && composing.Run();
}

feint_vec3 position(const ozz_rig *rig, const ozz_poser *poser, uint32_t node) {
    feint_vec3 at;
    ozz::math::Store3PtrU(poser->matrices[rig->joint_of_node[node]].cols[3], &at.x);
    return at;
}

ozz_limbs *create_limbs(const feint_matrix *joints, uint32_t count) {
    auto *limbs = new ozz_limbs;
    limbs->joints.resize(size_t{3} * count);
    limbs->corrections.resize(size_t{2} * count);
    for (auto &joint : limbs->joints) {
        const auto &rows = joints++->m;
        for (int i = 0; i < 4; i++) {
            joint.cols[i] = ozz::math::simd_float4::Load(rows[0][i], rows[1][i], rows[2][i], i == 3 ? 1 : 0);
        }
    }
    return limbs;
}

bool solve_limbs(ozz_limbs *limbs, const feint_vec3 *targets, feint_vec3 pole) {
    IKTwoBoneJob job;
    job.pole_vector = ozz::math::simd_float4::Load3PtrU(&pole.x);
    bool solved = true;
    for (size_t i = 0; i < limbs->joints.size() / 3; i++) {
        job.target = ozz::math::simd_float4::Load3PtrU(&targets[i].x);
        job.start_joint = &limbs->joints[3 * i];
        job.mid_joint = job.start_joint + 1;
        job.end_joint = job.start_joint + 2;
        job.start_joint_correction = &limbs->corrections[2 * i];
        job.mid_joint_correction = job.start_joint_correction + 1;
        solved &= job.Run();
    }
    return solved;
}

void corrections(const ozz_limbs *limbs, uint32_t index, feint_quat found[2]) {
    for (size_t i = 0; i < 2; i++) {
        ozz::math::StorePtrU(limbs->corrections[size_t{2} * index + i].xyzw, &found[i].x);
    }
}

template <typename Type> void destroy(Type *object) {
    delete object;
}

const ozz_shim shim = {create_rig, destroy,      clips_size, create_poser, destroy,    pose,
                       position,   create_limbs, destroy,    solve_limbs,  corrections};

} // namespace

const ozz_shim *const ozz_peer = &shim;
