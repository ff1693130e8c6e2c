#include "ambush.h"

#include "party.h"

#include <string.h>

static void find_regions(void *context, feint_region_request *requests, uint32_t count) {
    (void)context;
    for (feint_region_request *each = requests; each < requests + count; each++) {
        each->floor = each->position.x < -20;
        each->room = each->floor ? 2 : each->position.z > 20;
    }
}

static float screened[2];

void ambush_screen_off(float least, float most) {
    screened[0] = least;
    screened[1] = most;
}

static void cast_rays(void *context, feint_ray_request *requests, uint32_t count) {
    (void)context;
    for (feint_ray_request *each = requests; each < requests + count; each++) {
        each->answer = each->to.z > screened[0] && each->to.z < screened[1] ? FEINT_BLOCKED : FEINT_CLEAR;
    }
}

fight *ambush_start(uint64_t seed) {
    static feint_pack *pack;
    if (!pack) {
        cr_assert_eq(feint_pack_open(HOUSE_FOLDER "/furniture/wardrobe.pack", NULL, &pack, NULL), FEINT_OK);
    }
    fight *self =
        fight_with(pack, &(fight_options){.shows = SHOW(EMIT),
                                          .seed = seed,
                                          .host = {.cast_rays = cast_rays, .find_regions = find_regions}});
    cr_assert_eq(feint_actor_remove(self->world, self->target), FEINT_OK);
    self->target = (feint_actor){0};
    return self;
}

feint_actor ambush_add_hunter(fight *self, float x, float z) {
    feint_actor hunter = fight_add_actor(self, (feint_vec3){x, 0, z}, "hunter");
    ambush_look(self, 0, hunter, x, z);
    return hunter;
}

feint_actor ambush_add_piece(fight *self, float x, float z) {
    feint_actor_definition definition = feint_actor_defaults();
    definition.position = (feint_vec3){x, 0, z};
    definition.kind = "furniture";
    definition.is_place = true;
    feint_actor piece;
    cr_assert_eq(feint_actor_add(self->world, &definition, &piece), FEINT_OK);
    return piece;
}

void ambush_look(fight *self, double seconds, feint_actor hunter, float x, float z) {
    post(self, seconds, (feint_input){.type = FEINT_INPUT_ACTOR_LOOK, .actor = hunter, .vector = {x, 0, z}});
}

void ambush_noise(fight *self, double seconds, const char *name, feint_actor hunter, float distance) {
    feint_input noise = {.time = feint_time_from_seconds(seconds),
                         .type = FEINT_INPUT_STIMULUS,
                         .id = feint_stimulus_id(name),
                         .actor = hunter,
                         .vector = {0, 0, distance}};
    cr_assert_eq(feint_world_post(self->world, &noise), FEINT_OK);
}

void ambush_shoot(fight *self, double seconds, feint_actor hunter, double damage) {
    post(
        self, seconds,
        (feint_input){
            .type = FEINT_INPUT_STIMULUS, .id = feint_stimulus_id("shot"), .actor = hunter, .value = damage});
}

void ambush_scare(fight *self) {
    post_set(self, 0, "noise", 1000);
    post_set(self, 0, "health", 50);
    post_set(self, 0, "shield", 10);
}

const feint_event *ambush_await(fight *self, feint_event_type type, const char *name, double deadline) {
    for (uint32_t next = self->event_count;
         feint_time_to_seconds(feint_world_time(self->world)) < deadline;) {
        (void)fight_to(self,
                       feint_time_to_seconds(feint_world_time(self->world) + feint_world_tick(self->world)));
        for (; next < self->event_count; next++) {
            if (self->events[next].type == type && (!name || strcmp(self->events[next].name, name) == 0)) {
                return &self->events[next];
            }
        }
    }
    return NULL;
}
