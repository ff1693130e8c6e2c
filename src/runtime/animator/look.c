#include "animator/look.h"

#include "base/matrix.h"
#include "base/time.h"
#include "host/gaze.h"
#include "pose/pose.h"

#define SETTLING_SECONDS 0.1f

bool look_is_sound(const look *self) {
    return fabsf(self->before.yaw) + fabsf(self->before.pitch) + fabsf(self->after.yaw) +
               fabsf(self->after.pitch) <=
           720;
}

static float approach(float angle, float wanted, float speed, float seconds) {
    float eased = (wanted - angle) * (seconds / (seconds + SETTLING_SECONDS));
    return fabsf(wanted - angle) < 0.01f ? wanted : angle + clamp(eased, -speed * seconds, speed * seconds);
}

void look_follow(look *self, const feint_pack *pack, const body *own, const actor *target, feint_time tick) {
    look_angles wanted = {0, 0};
    float limit = pack->look->limit;
    float bearing = target ? (float)body_bearing(own, place_from(target->position)) : 0;
    // It gives up on what is right behind it, rather than swing from one shoulder to the other.
    if (target && fabsf(bearing) < 90 + limit / 2) {
        feint_vec3 offset = vec3_subtract(target->position, place_narrow(own->position));
        float rise = eye_of(offset, target->height - pack->head.height).y;
        float pitch = (float)angle_of(rise, vec3_length((feint_vec3){offset.x, 0, offset.z}));
        wanted = (look_angles){clamp(bearing, -limit, limit), clamp(pitch, -limit / 2, limit / 2)};
    }
    float seconds = (float)time_to_seconds(tick);
    self->before = self->after;
    self->after = (look_angles){approach(self->before.yaw, wanted.yaw, pack->look->speed, seconds),
                                approach(self->before.pitch, wanted.pitch, pack->look->speed, seconds)};
}

look_angles look_at_time(const look *self, feint_time behind, feint_time tick) {
    float part = (float)behind / (float)tick;
    return (look_angles){self->after.yaw + (self->before.yaw - self->after.yaw) * part,
                         self->after.pitch + (self->before.pitch - self->after.pitch) * part};
}

static uint32_t turned_joints(const feint_pack *pack, look_angles turn) {
    return pack->look && (turn.yaw != 0 || turn.pitch != 0) ? pack->look->joint_count : 0;
}

/// One joint's share of the turn, in model space.
static feint_quat share_of(const feint_pack *pack, look_angles turn) {
    double half = 0.5 / pack->look->joint_count;
    direction yaw = angle_direction(turn.yaw * half);
    direction pitch = angle_direction(-turn.pitch * half);
    return quat_multiply((feint_quat){0, (float)yaw.x, 0, (float)yaw.z},
                         (feint_quat){(float)pitch.x, 0, 0, (float)pitch.z});
}

static feint_matrix turn_about(feint_quat rotation, feint_vec3 pivot) {
    return matrix_carrying(rotation, pivot, pivot);
}

static bool is_under(const feint_pack *pack, uint32_t joint, uint32_t ancestor) {
    while (joint != FEINT_NONE && joint > ancestor) {
        joint = rig_joint_parent(&pack->rig, joint);
    }
    return joint == ancestor;
}

// The pack lists the joints tip first, so each turns about the place that the clips gave it.
void look_turn_model(const feint_pack *pack, look_angles turn, feint_matrix *matrices) {
    for (uint32_t i = 0; i < turned_joints(pack, turn); i++) {
        uint32_t pivot = pack->look->joints[i];
        feint_matrix about = turn_about(share_of(pack, turn), matrix_column(&matrices[pivot], 3));
        for (uint32_t joint = pivot; joint < pack->rig.joint_count; joint++) {
            if (is_under(pack, joint, pivot)) {
                matrices[joint] = matrix_multiply(&about, &matrices[joint]);
            }
        }
    }
}

feint_matrix look_joint(const feint_pack *pack, look_angles turn, const feint_sample *samples, uint32_t count,
                        uint32_t joint) {
    feint_matrix matrix = pose_joint(&pack->rig, pack->simd, samples, count, joint);
    for (uint32_t i = 0; i < turned_joints(pack, turn); i++) {
        if (is_under(pack, joint, pack->look->joints[i])) {
            feint_matrix pivot = pose_joint(&pack->rig, pack->simd, samples, count, pack->look->joints[i]);
            feint_matrix about = turn_about(share_of(pack, turn), matrix_column(&pivot, 3));
            matrix = matrix_multiply(&about, &matrix);
        }
    }
    return matrix;
}

void look_turn_local(const feint_pack *pack, look_angles turn, const feint_sample *samples, uint32_t count,
                     feint_transform *transforms) {
    for (uint32_t i = 0; i < turned_joints(pack, turn); i++) {
        feint_transform *local = &transforms[pack->look->joints[i]];
        feint_matrix space = pose_joint(&pack->rig, pack->simd, samples, count, pack->look->joints[i]);
        transform_turn(local, &space, share_of(pack, turn));
    }
}
