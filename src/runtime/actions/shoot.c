#include "actions/actions.h"
#include "actions/bone.h"
#include "base/hash.h"

enum {
    SHOOT_LABEL,
    SHOOT_FROM,
    SHOOT_AT,
    SHOOT_LEAD,
    SHOOT_CONE,
    SHOOT_SPEED,
    SHOOT_COUNT,
    SHOOT_ARC,
    SHOOT_SCATTER,
    SHOOT_BURST,
    SHOOT_EVERY,
    SHOOT_RADIUS,
    SHOOT_DAMAGE,
};

static const field shoot_fields[] = {
    [SHOOT_LABEL] = {"shoot", FIELD_LABEL,
                     "Fires projectiles, which are the game's to fly. Done as the last one leaves.", NULL},
    [SHOOT_FROM] = {"from", FIELD_JOINT, "The bone that they leave; by default, the front of the body.",
                    NULL},
    [SHOOT_AT] = {"at", FIELD_PLACE,
                  "A place to aim at; by default the target's middle or, with no target, straight ahead.",
                  NULL},
    [SHOOT_LEAD] = {"lead", FIELD_NUMBER,
                    "How far to allow for the target's movement: 0, the default, not at all; 1 exactly.",
                    NULL},
    [SHOOT_CONE] = {"cone", FIELD_AMOUNT, "Keeps the aim within this many degrees of the heading.", NULL},
    [SHOOT_SPEED] = {"speed", FIELD_AMOUNT, "Metres a second; 10 by default.", NULL},
    [SHOOT_COUNT] = {"count", FIELD_AMOUNT, "How many leave at once, in a fan; 1 by default, and up to 256.",
                     NULL},
    [SHOOT_ARC] = {"arc", FIELD_AMOUNT,
                   "Degrees from one edge of the fan to the other. 360 is an even circle.", NULL},
    [SHOOT_SCATTER] = {"scatter", FIELD_AMOUNT,
                       "Turns each by a random angle of up to this many degrees either way.", NULL},
    [SHOOT_BURST] = {"burst", FIELD_COUNT, "How many fans to fire, each aimed afresh; 1 by default.", NULL},
    [SHOOT_EVERY] = {"every", FIELD_DURATION, "The time between the fans of a burst; 0.1 s by default.",
                     NULL},
    [SHOOT_RADIUS] = {"radius", FIELD_AMOUNT, "Handed to the game with each shot; 0.25 by default.", NULL},
    [SHOOT_DAMAGE] = {"damage", FIELD_NUMBER, "Handed to the game with each shot.", NULL},
};

typedef struct burst {
    uint32_t fans_left;
    uint32_t fired; ///< Of the fan that is leaving, if the budget ran out in the middle of it.
} burst;

/// Where a shot would meet a target that keeps its course. One that cannot be caught is aimed at as it
/// stands.
static feint_vec3 intercept(feint_vec3 offset, feint_vec3 velocity, float speed) {
    float faster = speed * speed - vec3_dot(velocity, velocity);
    if (faster <= 0) {
        return offset;
    }
    float receding = vec3_dot(offset, velocity);
    float seconds = (receding + sqrtf(receding * receding + faster * vec3_dot(offset, offset))) / faster;
    return vec3_add(offset, vec3_scale(velocity, seconds));
}

static feint_vec3 aim_from(agent *who, const node *self, feint_vec3 muzzle, float speed) {
    feint_vec3 ahead = {(float)agent_body(who)->facing.x, 0, (float)agent_body(who)->facing.z};
    if (self->fields[SHOOT_AT] != FEINT_NONE) {
        place point = agent_place(who, self->fields[SHOOT_AT]);
        return place_is_near(point) ? vec3_subtract(place_narrow(point), muzzle) : ahead;
    }
    const actor *target = actors_present(who->facts.actors, facts_slots(&who->facts)[0]);
    if (!target) {
        return ahead;
    }
    feint_vec3 offset =
        vec3_subtract(vec3_add(target->position, (feint_vec3){0, target->height / 2, 0}), muzzle);
    feint_vec3 velocity = actor_velocity(target, who->facts.actors->now);
    // A jump comes down again, so only movement over the floor is led.
    velocity = vec3_scale((feint_vec3){velocity.x, 0, velocity.z},
                          (float)agent_number(who, self->fields[SHOOT_LEAD], 0));
    return intercept(offset, velocity, speed);
}

static double fan_offset(uint32_t index, uint32_t count, double arc) {
    if (arc >= 360) {
        return 360.0 * index / count;
    }
    return count > 1 ? arc * ((double)index / (count - 1) - 0.5) : 0;
}

/// Returns whether the whole fan has left.
static bool fire_fan(agent *who, const node *self, burst *own) {
    const uint32_t *fields = self->fields;
    feint_shot_event shot = {.position = bone_place(who, fields[SHOOT_FROM])};
    shot.radius = (float)agent_amount(who, fields[SHOOT_RADIUS], 0.25);
    shot.damage = (float)agent_number(who, fields[SHOOT_DAMAGE], 0);
    double speed = agent_amount(who, fields[SHOOT_SPEED], 10);
    feint_vec3 aim = aim_from(who, self, shot.position, (float)speed);
    direction climb = angle_direction(angle_of(aim.y, vec3_length((feint_vec3){aim.x, 0, aim.z})));
    float cone = (float)agent_amount(who, fields[SHOOT_CONE], 180);
    double heading = agent_body(who)->heading;
    double turn = angle_wrap(angle_of(aim.x, aim.z) - heading);
    heading += fabs(turn) <= cone ? turn : copysign(cone, turn);

    uint32_t count = (uint32_t)clamp((float)agent_amount(who, fields[SHOOT_COUNT], 1), 0, MOST_IN_FAN);
    double arc = agent_amount(who, fields[SHOOT_ARC], 0);
    double scatter = agent_amount(who, fields[SHOOT_SCATTER], 0);
    for (; own->fired < count && !event_sink_is_full(&who->events); own->fired++) {
        double stray =
            scatter > 0 ? scatter * (2 * random_fraction(random_next(&agent_mind(who)->random)) - 1) : 0;
        direction way = angle_direction(heading + fan_offset(own->fired, count, arc) + stray);
        shot.velocity =
            place_narrow((place){way.x * climb.z * speed, climb.x * speed, way.z * climb.z * speed});
        agent_labelled_event(who, FEINT_EVENT_SHOT, fields[SHOOT_LABEL])->shot = shot;
    }
    return own->fired >= count;
}

static void cue_shoot(agent *who, const node *self) {
    burst *own = agent_frame(who, self);
    feint_time next = agent_now(who);
    if (own->fans_left > 0 && fire_fan(who, self, own)) {
        *own = (burst){own->fans_left - 1, 0};
        next += self->fields[SHOOT_EVERY] == FEINT_NONE ? FEINT_SECOND / 10
                                                        : agent_duration(who, self->fields[SHOOT_EVERY]);
    }
    agent_strand(who, self)->cue = next;
    if (own->fans_left == 0) {
        tree_end_pass(who, self, FEINT_DONE);
    }
}

static void start_shoot(agent *who, const node *self) {
    *(burst *)agent_frame(who, self) = (burst){(uint32_t)agent_amount(who, self->fields[SHOOT_BURST], 1), 0};
    cue_shoot(who, self);
}

static uint32_t burst_size(const node *self) {
    (void)self;
    return sizeof(burst);
}

const node_kind shoot_kind = {KIND_FIELDS(shoot_fields), .frame_size = burst_size, .start = start_shoot,
                              .cue = cue_shoot};
