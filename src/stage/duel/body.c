// The boss as a solid thing: what stops it, what it shoves aside, and where it can be hit.
#include "stage/duel/detail/fight.h"

/// A joint stands for this much flesh round it.
#define JOINT_RADIUS 0.3f

/// A pinned player is let out at one of 16 bearings, at a multiple of this distance.
#define ESCAPE_STEP 0.1f
#define ESCAPE_COSINE 0.92387953f
#define ESCAPE_SINE 0.38268343f

void body_measure(duel *fight) {
    boss_kind *kind = &fight->kind;
    feint_pack_info info = feint_pack_describe(kind->pack);
    kind->radius = info.radius;
    kind->height = info.height;
    fight_check(fight, feint_pose_model(kind->pack, NULL, 0, fight->pose, kind->joint_count));
    float nose = 0;
    float tail = 0;
    for (uint32_t joint = 0; joint < kind->joint_count; joint++) {
        nose = fmaxf(nose, fight->pose[joint].m[2][3]);
        tail = fmaxf(tail, -fight->pose[joint].m[2][3]);
    }
    kind->overhang = within(fminf(nose, tail) - kind->radius, 0, 2 * kind->radius);
}

/// Moves the leading end of the footprint first, so that a charge stops with its horn at the wall.
static void move_bodies(void *context, feint_body_request *requests, uint32_t count) {
    const duel *fight = context;
    feint_vec3 facing = fight->state.boss.facing;
    for (feint_body_request *body = requests; body < requests + count; body++) {
        float lead = copysignf(fight->kind.overhang, floor_dot(floor_between(body->from, body->to), facing));
        feint_vec3 wanted = floor_along(body->to, facing, lead);
        feint_vec3 reached = wanted;
        bool is_end_blocked = courtyard_move(floor_along(body->from, facing, lead), &reached, body->radius);
        body->to = floor_along(body->to, floor_between(wanted, reached), 1);
        body->blocked = courtyard_move(body->from, &body->to, body->radius) || is_end_blocked;
    }
}

static void cast_rays(void *context, feint_ray_request *requests, uint32_t count) {
    (void)context;
    for (feint_ray_request *ray = requests; ray < requests + count; ray++) {
        ray->answer = courtyard_clearance(ray->from, ray->to, 0) < 1 ? FEINT_BLOCKED : FEINT_CLEAR;
    }
}

feint_host body_host(duel *fight) {
    return (feint_host){.context = fight, .move_bodies = move_bodies, .cast_rays = cast_rays};
}

/// The way to a place from the nearest point of the line down the footprint's middle.
static feint_vec3 from_spine(const duel *fight, feint_vec3 place) {
    const duel_boss *boss = &fight->state.boss;
    feint_vec3 offset = floor_between(boss->position, place);
    float ahead = within(floor_dot(offset, boss->facing), -fight->kind.overhang, fight->kind.overhang);
    return floor_along(offset, boss->facing, -ahead);
}

static bool touches_joint(duel *fight, feint_vec3 centre, float radius, feint_vec3 *point) {
    const duel_boss *boss = &fight->state.boss;
    fight_check(fight, feint_creature_pose(fight->world, fight->boss, fight->pose, fight->kind.joint_count));
    float nearest = (radius + JOINT_RADIUS) * (radius + JOINT_RADIUS);
    bool touches = false;
    for (const feint_matrix *joint = fight->pose; joint < fight->pose + fight->kind.joint_count; joint++) {
        feint_vec3 place = floor_along(floor_along(boss->position, boss->facing, joint->m[2][3]),
                                       floor_left(boss->facing), joint->m[0][3]);
        place.y += joint->m[1][3];
        feint_vec3 offset = floor_between(centre, place);
        float squared = floor_dot(offset, offset) + (place.y - centre.y) * (place.y - centre.y);
        if (squared < nearest) {
            nearest = squared;
            touches = true;
            *point = place;
        }
    }
    return touches;
}

bool body_touches(duel *fight, feint_vec3 centre, float radius, feint_vec3 *point) {
    feint_vec3 outward = from_spine(fight, centre);
    float gap = floor_length(outward) - fight->kind.radius;
    if (gap <= radius && centre.y - radius <= fight->state.boss.position.y + fight->kind.height) {
        *point = floor_along(centre, floor_unit(outward, outward), -fmaxf(gap, 0));
        return true;
    }
    // A limb is taken to reach no further than the beast is tall, which spares most poses.
    return gap <= radius + fight->kind.height && touches_joint(fight, centre, radius, point);
}

static feint_vec3 escape(const duel *fight, feint_vec3 position, feint_vec3 way, float apart) {
    for (int steps = 1; (float)steps * ESCAPE_STEP < COURTYARD_WALL; steps++) {
        for (int bearing = 0; bearing < 16; bearing++) {
            feint_vec3 place = floor_along(position, way, (float)steps * ESCAPE_STEP);
            if (courtyard_has_room(place, DUEL_PLAYER_RADIUS) &&
                floor_length(from_spine(fight, place)) >= apart) {
                return place;
            }
            way = floor_turn(way, ESCAPE_COSINE, ESCAPE_SINE);
        }
    }
    return position;
}

feint_vec3 body_make_way(const duel *fight, feint_vec3 position) {
    float apart = fight->kind.radius + DUEL_PLAYER_RADIUS;
    feint_vec3 outward = from_spine(fight, position);
    if (floor_dot(outward, outward) >= apart * apart) {
        return position;
    }
    feint_vec3 way = floor_unit(outward, floor_left(fight->state.boss.facing));
    feint_vec3 shoved = floor_along(position, way, apart - floor_length(outward));
    return courtyard_has_room(shoved, DUEL_PLAYER_RADIUS) ? shoved : escape(fight, position, way, apart);
}
