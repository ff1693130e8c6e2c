// How a pass moves and turns the body.
#include "actions/play.h"

#include "pose/pose.h"

/// Less net travel than this is a wobble, which scaling would turn into a lurch.
#define LEAST_TRAVEL 0.02

static feint_root_motion root_at(const agent *who, const pack_span *span, feint_time time) {
    return pose_root_motion(&agent_pack(who)->rig, span->clip, time);
}

static double net_travel(const agent *who, const pack_span *span) {
    feint_root_motion first = root_at(who, span, span->from);
    feint_root_motion last = root_at(who, span, span->to);
    return place_distance((place){first.x, 0, first.z}, (place){last.x, 0, last.z});
}

static void set_travel(agent *who, const node *self, double metres) {
    playhead *pass = agent_frame(who, self);
    double own = pass->lifts ? net_travel(who, play_span(agent_pack(who), self)) : 0;
    if (own >= LEAST_TRAVEL) {
        pass->stretch = metres / own;
    } else if (pass->ends > pass->began) {
        pass->stride = metres / (double)(pass->ends - pass->began);
    } else {
        body_step(agent_body(who), agent_body(who)->facing, 0, metres);
    }
}

bool travel_start(agent *who, const node *self) {
    playhead *pass = agent_frame(who, self);
    const feint_pack *pack = agent_pack(who);
    pass->lifts = self->fields[PLAY_MOTION] != MOTION_NONE && play_layer(self) == 0 &&
                  !agent_mind(who)->game_animates && rig_clip_moves(&pack->rig, play_span(pack, self)->clip);
    pass->turn = (float)agent_amount(who, self->fields[PLAY_TURN], 0);
    if (self->fields[PLAY_TRAVEL] != FEINT_NONE) {
        set_travel(who, self, agent_number(who, self->fields[PLAY_TRAVEL], 0));
    } else if (self->fields[PLAY_DRIVE] != FEINT_NONE) {
        pass->stride = agent_number(who, self->fields[PLAY_DRIVE], 0) / (double)FEINT_SECOND;
    } else {
        pass->stretch = 1;
    }
    return pass->lifts || pass->stride != 0 || pass->turn > 0 || self->fields[PLAY_AIM] != FEINT_NONE;
}

/// The clip's step is turned from the clip's own space into the body's, so steps of any size add up alike.
static void follow_root(agent *who, const node *self, feint_time from, feint_time to) {
    const playhead *pass = agent_frame(who, self);
    const pack_span *span = play_span(agent_pack(who), self);
    feint_root_motion before = root_at(who, span, playhead_at(pass, span, from));
    feint_root_motion after = root_at(who, span, playhead_at(pass, span, to));
    body *own = agent_body(who);
    direction facing = before.yaw == 0 ? own->facing : angle_direction(own->heading - before.yaw);
    body_step(own, facing, ((double)after.x - before.x) * pass->stretch,
              ((double)after.z - before.z) * pass->stretch);
    body_turn(own, (double)after.yaw - before.yaw);
}

void travel_move(agent *who, const node *self, feint_time from, feint_time to) {
    const playhead *pass = agent_frame(who, self);
    body *own = agent_body(who);
    to = time_min(to, pass->ends);
    if (to <= from) {
        return;
    }
    if (pass->lifts) {
        follow_root(who, self, from, to);
    }
    if (self->fields[PLAY_AIM] != FEINT_NONE) {
        double bearing = body_bearing(own, agent_place(who, self->fields[PLAY_AIM]));
        body_turn(own, bearing * ((double)(to - from) / (double)(pass->ends - from)));
    } else if (pass->turn > 0) {
        body_steer(own, facts_target(&who->facts), pass->turn * time_to_seconds(to - from));
    }
    double ahead = pass->stride * (double)(to - from);
    body_step(own, own->facing, 0, ahead);
    own->walked += play_layer(self) == 0 ? 0 : (float)fabs(ahead);
}
