#include "crowd.h"

#include <stdlib.h>

typedef struct member {
    feint_sample samples[2];
    feint_time lengths[2];
    ozz_poser *poser;
} member;

typedef struct crowd {
    const bench_rig *rig;
    member *members;
    uint32_t count, joint_count;
    feint_matrix *matrices;
} crowd;

/// Never a take that is a single pose.
static uint16_t draw_clip(const feint_model *model, uint64_t *state) {
    uint16_t clip;
    do {
        clip = (uint16_t)(draw(state) * model->take_count);
    } while (model->takes[clip].length == 0);
    return clip;
}

static crowd *gather(const bench_rig *opened, uint32_t count) {
    crowd *made = allocate(1, sizeof *made);
    *made = (crowd){.rig = opened, .members = allocate(count, sizeof(member)), .count = count};
    uint64_t state = 1;
    for (member *each = made->members; each < made->members + count; each++) {
        float weight = (float)(0.1 + 0.8 * draw(&state));
        for (int i = 0; i < 2; i++) {
            uint16_t clip = draw_clip(opened->model, &state);
            double length = opened->model->takes[clip].length;
            each->lengths[i] = feint_time_from_seconds(length);
            each->samples[i] = (feint_sample){feint_time_from_seconds(length * draw(&state)),
                                              i ? weight : 1 - weight, clip, 0};
        }
    }
    return made;
}

static void play_on(member *each) {
    for (int i = 0; i < 2; i++) {
        feint_time time = each->samples[i].time + FEINT_SECOND / 60;
        each->samples[i].time = time < each->lengths[i] ? time : time - each->lengths[i];
    }
}

static void step_feint(void *state) {
    const crowd *all = state;
    feint_matrix *matrices = all->matrices;
    for (member *each = all->members; each < all->members + all->count; each++) {
        play_on(each);
        require(feint_pose_model(all->rig->pack, each->samples, 2, matrices, all->joint_count), "posing");
        matrices += all->joint_count;
    }
}

static void step_ozz(void *state) {
    const crowd *all = state;
    for (member *each = all->members; each < all->members + all->count; each++) {
        play_on(each);
        ozz_sample samples[2];
        for (int i = 0; i < 2; i++) {
            const feint_sample *from = &each->samples[i];
            samples[i] = (ozz_sample){from->clip, (float)from->time / (float)each->lengths[i], from->weight};
        }
        require(ozz_peer->pose(all->rig->ozz, each->poser, samples) ? FEINT_OK : FEINT_ERROR_ARGUMENT,
                "posing in ozz");
    }
}

runner feint_crowd(const bench_rig *opened, uint32_t count) {
    crowd *made = gather(opened, count);
    made->joint_count = feint_pack_count(opened->pack, FEINT_JOINTS);
    made->matrices = allocate((size_t)count * made->joint_count, sizeof *made->matrices);
    return (runner){step_feint, made};
}

runner ozz_crowd(const bench_rig *opened, uint32_t count) {
    crowd *made = gather(opened, count);
    for (uint32_t i = 0; opened->ozz && i < count; i++) {
        made->members[i].poser = ozz_peer->create_poser(opened->ozz);
    }
    return (runner){opened->ozz ? step_ozz : NULL, made};
}

void release_crowd(runner made) {
    crowd *all = made.state;
    for (uint32_t i = 0; i < all->count && all->members[i].poser; i++) {
        ozz_peer->destroy_poser(all->members[i].poser);
    }
    free(all->matrices);
    free(all->members);
    free(all);
}
