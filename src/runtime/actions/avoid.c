#include "actions/avoid.h"

#include "base/hash.h"

/// How far ahead a body starts to step round another, past touching it.
#define FORESIGHT 2.0
#define ELBOW_ROOM 0.1

/// Bodies nearer than this share of their radii were put there, and could not all get out by waiting their
/// turn.
#define CRUSH 0.75

/// In each cell of the grid, which bounds the work in a heap.
enum {
    MOST_HEEDED = 64
};

typedef struct jostle {
    const agent *who;
    direction way;
    double distance;
    double swerve;    ///< To the left, for each metre ahead.
    uint32_t crushed; ///< How many it stands inside.
    double parting;   ///< How many more of those are on its right than on its left.
} jostle;

/// Returns false for itself, and for one on another floor.
static bool offset_to(const jostle *self, uint32_t index, direction *offset, double *apart) {
    const actor *other = &self->who->crowd->items[index];
    const pack_head *own = &agent_pack(self->who)->head;
    place here = agent_body(self->who)->position;
    *offset = (direction){other->position.x - here.x, other->position.z - here.z};
    *apart = (double)own->radius + other->radius;
    double rise = other->position.y - here.y;
    return index != self->who->events.creature.index && rise < own->height && -rise < other->height;
}

/// Two that meet head on both keep to their right.
static void steer_round(void *context, uint32_t index) {
    jostle *self = context;
    direction offset;
    double apart = 0;
    if (!offset_to(self, index, &offset, &apart)) {
        return;
    }
    double ahead = offset.x * self->way.x + offset.z * self->way.z;
    double left = offset.x * self->way.z - offset.z * self->way.x;
    if (ahead * ahead + left * left < CRUSH * CRUSH * apart * apart) {
        self->crushed++;
        self->parting += (left < -1e-3) - (left > 1e-3);
        return;
    }
    double overlap = apart + ELBOW_ROOM - fabs(left);
    if (overlap <= 0 || ahead < -1e-3 || ahead > apart + FORESIGHT || ahead - apart > self->distance) {
        return;
    }
    double room = ahead - apart > 0.25 ? ahead - apart : 0.25;
    self->swerve += (left < -1e-3 ? overlap : -overlap) / room;
}

/// It does not walk into one that it is touching.
static void slide_past(void *context, uint32_t index) {
    jostle *self = context;
    direction offset;
    double apart = 0;
    if (!offset_to(self, index, &offset, &apart)) {
        return;
    }
    double squared = offset.x * offset.x + offset.z * offset.z;
    double closing = offset.x * self->way.x + offset.z * self->way.z;
    if (squared < (apart + ELBOW_ROOM) * (apart + ELBOW_ROOM) && closing > 0) {
        self->way.x -= offset.x * closing / squared;
        self->way.z -= offset.z * closing / squared;
    }
}

static direction swerved(direction way, double swerve, double pace) {
    double length = sqrt(1 + swerve * swerve) / pace;
    return (direction){(way.x + swerve * way.z) / length, (way.z - swerve * way.x) / length};
}

/// Each has a slant and a pace of its own, so that those on the very same spot part too.
static direction fan_out(const jostle *self) {
    uint64_t quirks = self->who->events.creature.index;
    double slant = 2 * random_fraction(random_next(&quirks)) - 1;
    double pace = 1 - random_fraction(random_next(&quirks)) / 2;
    return swerved(self->way, slant + self->parting / self->crushed, pace);
}

direction avoid_others(const agent *who, direction wanted, double distance) {
    if (who->crowd->count < 2) {
        return wanted;
    }
    jostle self = {.who = who, .way = wanted, .distance = distance};
    feint_vec3 here = place_narrow(agent_body(who)->position);
    float radius = agent_pack(who)->head.radius;
    grid_near(&who->crowd->bodies, here, radius + (float)FORESIGHT, MOST_HEEDED, steer_round, &self);
    if (self.crushed) {
        return fan_out(&self);
    }
    self.way = swerved(wanted, fabs(self.swerve) < 2 ? self.swerve : copysign(2, self.swerve), 1);
    grid_near(&who->crowd->bodies, here, radius + (float)ELBOW_ROOM, MOST_HEEDED, slide_past, &self);
    return self.way;
}
