#include "support/fight.h"
#include "support/gltf_writer.h"

/// What the game says, and what it was last asked.
typedef struct game {
    float wall; ///< Bodies stop at this z.
    feint_answer answer;
    float length;
    uint32_t asked;
    feint_body_request body;
    feint_ray_request ray;
} game;

static void move_bodies(void *context, feint_body_request *requests, uint32_t count) {
    game *self = context;
    self->asked += count;
    self->body = requests[count - 1];
    for (uint32_t i = 0; i < count; i++) {
        requests[i].blocked = !(requests[i].to.z <= self->wall);
        requests[i].to.z = requests[i].blocked ? self->wall : requests[i].to.z;
    }
}

static void cast_rays(void *context, feint_ray_request *requests, uint32_t count) {
    game *self = context;
    self->asked += count;
    self->ray = *requests;
    requests->answer = self->answer;
}

static void find_paths(void *context, feint_path_request *requests, uint32_t count) {
    game *self = context;
    self->asked += count;
    requests->answer = self->answer;
    requests->length = self->length;
}

#define HOSTED(self, node)                                                                                   \
    FIGHT("body: {radius: 1, height: 2, speed: 2}\nclips: {a: {length: 1s}}\n" ONCE(node),                   \
          .shows = SHOW(EMIT),                                                                               \
          .host = {self, .move_bodies = move_bodies, .cast_rays = cast_rays, .find_paths = find_paths})

Test(requests, a_charge_ends_at_a_wall) {
    game level = {.wall = 3.1f};
    fight *f = HOSTED(&level, "{play: a, drive: 12, until: blocked}, {emit: crash, when: blocked}, "
                              "{wait: 0.1s}, {emit: free, when: not blocked}");
    EXPECT(f, 2, "0.2667: crash; 0.3667: free, done");
    ASSERT_AT(fight_body(f).position, 0, 0, 3.1, 1e-6);
    ASSERT_AT(level.body.from, 0, 0, 3, 1e-5);
    ASSERT_AT(level.body.to, 0, 0, 3.2, 1e-5);
    cr_assert(level.body.radius == 1 && level.body.height == 2);
    cr_assert_eq(level.asked, 16, "a body at rest asks nothing");
}

Test(requests, go_fails_when_a_wall_stops_its_progress) {
    game level = {.wall = 1};
    fight *f = HOSTED(&level, "{go: target}");
    fight_to(f, 4);
    cr_assert_eq(fight_count(f, FEINT_EVENT_EMIT, "failed"), 1);
}

Test(requests, a_place_that_is_nonsense_leaves_the_body_where_it_was) {
    static const float nonsense[] = {NAN, -INFINITY, -1e30f};
    for (size_t i = 0; i < 3; i++) {
        game level = {.wall = 99};
        fight *f = HOSTED(&level, "{play: a, travel: 4}");
        fight_to(f, 0.5);
        level.wall = nonsense[i];
        EXPECT(f, 2, "1: done");
        ASSERT_AT(fight_body(f).position, 0, 0, 2, 1e-4);
    }
}

Test(requests, a_host_that_changes_nothing_gives_the_flat_floors_result) {
    game level = {.wall = 99};
    fight *hosted = HOSTED(&level, "{circle: [3, 0, 0]}, {play: a, travel: 0.7}");
    fight *alone = fight_with(hosted->pack, &(fight_options){0});
    fight_to(hosted, 9);
    fight_to(alone, 9);
    cr_assert_eq(fight_hash(hosted), fight_hash(alone));
}

Test(requests, sight_keeps_its_last_answer_while_the_game_says_not_yet) {
    game level = {.answer = FEINT_NOT_YET};
    fight *f =
        HOSTED(&level, "{wait: 9s, until: target.visible}, {emit: seen}, {wait: 9s, while: target.visible}");
    EXPECT(f, 1, "");
    ASSERT_AT(level.ray.from, 0, 1.6, 0, 1e-5);
    ASSERT_AT(level.ray.to, 0, 1.44, 5, 1e-5);
    level.answer = FEINT_CLEAR;
    EXPECT(f, 2, "1: seen");
    level.answer = FEINT_NOT_YET;
    EXPECT(f, 3, "");
    level.answer = FEINT_BLOCKED;
    EXPECT(f, 4, "3: failed");
}

Test(requests, a_path_is_asked_for_until_it_is_answered_and_then_less_often) {
    game level = {.answer = FEINT_NOT_YET, .length = 12};
    fight *f = HOSTED(&level, "{wait: 9s, until: target.path == 12}, {emit: found}, "
                              "{wait: 9s, while: target.reachable}");
    EXPECT(f, 1, "");
    cr_assert_eq(level.asked, 60);
    level.answer = FEINT_CLEAR;
    EXPECT(f, 2, "1: found");
    cr_assert_eq(level.asked, 64);
    level.length = NAN;
    EXPECT(f, 3, "2: failed");
}

Test(requests, with_no_host_the_way_is_clear_and_straight) {
    EXPECT(FIGHT(ONCE("{when: target.visible and target.reachable and target.path == 5, wait: 0}")), 1,
           "0: done");
}

Test(requests, a_creature_that_reads_no_answer_asks_nothing) {
    game level = {0};
    fight_to(HOSTED(&level, "{wait: 9s, until: target.distance < 1}"), 1);
    cr_assert_eq(level.asked, 0);
}

Test(requests, when_the_game_animates_root_motion_is_the_games_to_post) {
    write_gltf("rig.gltf", NODES({"root"}, {"hips", "root", .at = {0, 1, 0}, .box = 1}),
               TAKES({"run", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)})}));
    game level = {.wall = 99};
    fight *f = FIGHT("rig: rig.gltf\nclips: {run: {take: run}}\n" ONCE("{play: run}"), .game_animates = true,
                     .host = {&level, .move_bodies = move_bodies});
    post(f, 0.5, (feint_input){.type = FEINT_INPUT_MOVE, .vector = {0, 0, 0.25f}});
    fight_to(f, 2);
    ASSERT_AT(fight_body(f).position, 0, 0, 0.25, 1e-6);
    cr_assert_eq(level.asked, 1);
}
