#include "actions/bone.h"

#include "base/matrix.h"
#include "legs/bound.h"

feint_matrix bone_space(const agent *who, uint32_t joint, feint_time time) {
    const feint_pack *pack = agent_pack(who);
    if (joint == FEINT_NONE) {
        return body_matrix((feint_vec3){0, pack->head.height / 2, pack->head.radius}, (direction){0, 1});
    }
    feint_sample samples[FEINT_MAX_SAMPLES];
    uint32_t count = animator_sample(agent_animator(who), pack, time, samples);
    look_angles turn = look_at_time(&agent_animator(who)->look, who->tick_end - time, who->facts.tick);
    feint_matrix space = look_joint(pack, turn, samples, count, joint);
    for (int axis = 0; axis < 3; axis++) {
        float length = vec3_length(matrix_column(&space, axis));
        float shrink = length > 0 ? 1 / length : 0;
        for (int row = 0; row < 3; row++) {
            space.m[row][axis] *= shrink;
        }
    }
    if (pack->legs) {
        feint_matrix riding = ride_over_body(legs_in(pack, who->facts.state));
        space = matrix_multiply(&riding, &space);
    }
    return space;
}

feint_vec3 bone_place(const agent *who, uint32_t joint) {
    feint_matrix local = bone_space(who, joint, agent_now(who));
    feint_matrix world = body_space(agent_body(who));
    return matrix_point(&world, matrix_column(&local, 3));
}
