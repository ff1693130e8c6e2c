// How actors are moving, as worked out from where the game has put them.
#include "base/time.h"
#include "host/actors.h"

/// Longer than a slow frame, in which the game moves nothing.
#define MOMENT (FEINT_SECOND / 6)

void actor_move(actor *self, feint_vec3 position, feint_time now) {
    if (self->moved_at < now) {
        self->previous = self->position;
        self->previous_at = self->moved_at;
        self->moved_at = now;
    } else if (self->previous_at == now - FEINT_SECOND) {
        // It has only just been added, and keeps the velocity that it came with.
        self->previous = vec3_add(self->previous, vec3_subtract(position, self->position));
    }
    self->previous = self->status == ACTOR_AWAY ? position : self->previous;
    self->position = position;
    self->status = ACTOR_PRESENT;
}

feint_vec3 actor_velocity(const actor *self, feint_time now) {
    if (now - self->moved_at > MOMENT || self->moved_at <= self->previous_at) {
        return (feint_vec3){0, 0, 0};
    }
    return vec3_scale(vec3_subtract(self->position, self->previous),
                      (float)(1 / time_to_seconds(self->moved_at - self->previous_at)));
}

double actor_impact(const actor *self, feint_time now, place centre, float radius) {
    feint_vec3 velocity = actor_velocity(self, now);
    double x = centre.x - self->position.x;
    double z = centre.z - self->position.z;
    double reach = (double)radius + self->radius;
    double closing = x * velocity.x + z * velocity.z;
    double speed_squared = (double)velocity.x * velocity.x + (double)velocity.z * velocity.z;
    double apart = x * x + z * z - reach * reach;
    double discriminant = closing * closing - speed_squared * apart;
    if (closing <= 0 || discriminant < 0) {
        return INFINITY;
    }
    return apart <= 0 ? 0 : (closing - sqrt(discriminant)) / speed_squared;
}

double actors_incoming(const actors *self, place centre, float radius) {
    double found = 0;
    double soonest = INFINITY;
    // Between ticks the list of projectiles may be out of date.
    for (uint32_t i = self->moved ? 0 : self->first_projectile; i < self->count;
         i = self->moved ? i + 1 : self->bodies.links[i]) {
        const actor *each = &self->items[i];
        bool flies = each->status == ACTOR_PRESENT && each->role == ROLE_PROJECTILE;
        double seconds = flies ? actor_impact(each, self->now, centre, radius) : INFINITY;
        if (seconds < soonest) {
            soonest = seconds;
            found = actor_to_value(actors_handle(self, i));
        }
    }
    return found;
}
