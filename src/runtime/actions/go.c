#include "actions/walk.h"

enum {
    GO_WITHIN = WALK_FIELD_COUNT,
    GO_BEYOND
};

/// What rounding may leave of a walk that is over.
#define SLACK 1e-4

static const field go_fields[] = {
    [WALK_GOAL] =
        {"go", FIELD_PLACE,
         "Walks to an actor or a place. Fails if that is gone, if it stops making progress, or at its "
         "`limit`, which is 30 s by default.",
         NULL},
    WALK_FIELDS,
    [GO_WITHIN] = {"within", FIELD_AMOUNT, "It has arrived at this distance; by default the body's radius.",
                   NULL},
    [GO_BEYOND] = {"beyond", FIELD_AMOUNT, "Walks away instead, until it is this far off.", NULL},
};

static bool retreats(const node *self) {
    return self->fields[GO_BEYOND] != FEINT_NONE;
}

static double distance_left(agent *who, const node *self, place goal) {
    double distance = floor_distance(agent_body(who)->position, goal);
    if (retreats(self)) {
        return agent_amount(who, self->fields[GO_BEYOND], 0) - distance;
    }
    return distance - agent_amount(who, self->fields[GO_WITHIN], agent_pack(who)->head.radius);
}

static void cue_go(agent *who, const node *self) {
    place goal = agent_place(who, self->fields[WALK_GOAL]);
    bool is_level =
        retreats(self) || fabs(goal.y - agent_body(who)->position.y) <= agent_pack(who)->head.height;
    walk_judge(who, self, goal, is_level && distance_left(who, self, goal) <= SLACK);
}

static void move_go(agent *who, const node *self, feint_time from, feint_time to) {
    const body *own = agent_body(who);
    place goal = agent_place(who, self->fields[WALK_GOAL]);
    double left = distance_left(who, self, goal);
    if (retreats(self)) {
        direction away = angle_direction(own->heading + body_bearing(own, goal) + 180);
        goal = (place){own->position.x + away.x * (left + 1), own->position.y,
                       own->position.z + away.z * (left + 1)};
    }
    walk_toward(who, self, goal, left, from, to);
}

const node_kind go_kind = {
    KIND_FIELDS(go_fields), .frame_size = walk_size, .start = walk_start,
    .cue = cue_go,          .finish = tree_fail,     .move = move_go,
};
