#include "actions/avoid.h"

/// How far ahead a body starts to step round another, past touching it.
#define FORESIGHT 2.0
#define ELBOW_ROOM 0.1

typedef struct jostle {
    const agent *who;
    direction way;
    double distance;
    double swerve; ///< To the left, for each metre ahead.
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
    double overlap = apart + ELBOW_ROOM - fabs(left);
    if (overlap <= 0 || ahead < -1e-3 || ahead > apart + FORESIGHT || ahead - apart > self->distance) {
        return;
    }
    bool passes_left =
        fabs(left) > 1e-3 ? left < 0 : ahead < 1e-3 && index < self->who->events.creature.index;
    double room = ahead - apart > 0.25 ? ahead - apart : 0.25;
    self->swerve += (passes_left ? overlap : -overlap) / room;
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
    if (squared < (apart + ELBOW_ROOM) * (apart + ELBOW_ROOM) && closing > 0 && squared > 1e-6) {
        self->way.x -= offset.x * closing / squared;
        self->way.z -= offset.z * closing / squared;
    }
}

direction avoid_others(const agent *who, direction wanted, double distance) {
    if (who->crowd->count < 2) {
        return wanted;
    }
    jostle self = {who, wanted, distance, 0};
    feint_vec3 here = place_narrow(agent_body(who)->position);
    float radius = agent_pack(who)->head.radius;
    actors_near(who->crowd, here, radius + (float)FORESIGHT, steer_round, &self);
    if (self.swerve != 0) {
        double swerve = fabs(self.swerve) < 2 ? self.swerve : copysign(2, self.swerve);
        double length = sqrt(1 + swerve * swerve);
        self.way =
            (direction){(wanted.x + swerve * wanted.z) / length, (wanted.z - swerve * wanted.x) / length};
    }
    actors_near(who->crowd, here, radius + (float)ELBOW_ROOM, slide_past, &self);
    return self.way;
}
