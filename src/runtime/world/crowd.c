// Every creature's body as the last tick left it, for those that walk to keep clear of.
#include "world/world.h"

void crowd_update(feint_world *world) {
    actors *crowd = &world->crowd;
    for (uint32_t i = 0; i < world->count; i++) {
        // A creature that has moved, been put somewhere, come or gone is always awake.
        if (i < crowd->count && world->wakes[i] > world->core.next_tick) {
            continue;
        }
        const slot *self = &world->slots[i];
        actor *body_there = &crowd->items[i];
        body_there->status = self->status == SLOT_LIVE ? ACTOR_PRESENT : ACTOR_FREE;
        if (self->status == SLOT_LIVE) {
            body_there->position = place_narrow(slot_mind(self)->presence.body.position);
            body_there->radius = self->pack->head.radius;
            body_there->height = self->pack->head.height;
            body_there->role = ROLE_BODY;
            body_there->gaze = (feint_vec3){0, 0, 0};
        }
        crowd->moved = true;
    }
    crowd->count = world->count;
    actors_sort(crowd);
}
