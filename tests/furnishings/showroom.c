#include "showroom.h"

#include <stdio.h>
#include <string.h>

test_showroom showroom;

void showroom_open(void) {
    static char paths[HOUSE_MOST_KINDS][1024];
    feint_error error;
    cr_assert_eq(house_load(SHARE_FOLDER, &showroom.home, &error), FEINT_OK, "%s", error.message);
    for (uint32_t i = 0; i < showroom.home->kind_count; i++) {
        const char *name = showroom.home->kinds[i].name;
        (void)snprintf(paths[i], sizeof paths[i], "%s/mimics/%s/%s.yaml", SHARE_FOLDER, name, name);
        showroom.creature_files[i] = paths[i];
    }
}

void showroom_close(void) {
    feint_world_destroy(showroom.world);
    house_destroy(showroom.home);
}

uint32_t showroom_kind(const char *name) {
    uint32_t kind = 0;
    while (strcmp(showroom.home->kinds[kind].name, name) != 0) {
        kind++;
    }
    return kind;
}

uint32_t showroom_piece(uint32_t kind) {
    uint32_t piece = 0;
    while (showroom.home->pieces[piece].kind != kind) {
        piece++;
    }
    return piece;
}

void showroom_possess(uint32_t piece, house_spot spot, feint_vec3 hunter) {
    feint_world_destroy(showroom.world);
    feint_world_definition world = feint_world_defaults();
    world.host = feint_level_host(showroom.home->level);
    cr_assert_eq(feint_world_create(&world, &showroom.world, NULL), FEINT_OK);

    feint_actor_definition actor = feint_actor_defaults();
    actor.kind = "hunter";
    actor.position = hunter;
    cr_assert_eq(feint_actor_add(showroom.world, &actor, &showroom.hunter), FEINT_OK);

    feint_creature_definition creature =
        feint_creature_defaults(showroom.home->kinds[showroom.home->pieces[piece].kind].pack);
    creature.position = spot.position;
    creature.heading = spot.heading;
    cr_assert_eq(feint_creature_spawn(showroom.world, &creature, &showroom.creature), FEINT_OK);
    showroom.mimic.piece = piece;
    showroom_advance(0.1);
}

void showroom_stimulate(const char *stimulus) {
    feint_body body;
    cr_assert_eq(feint_creature_body(showroom.world, showroom.creature, &body), FEINT_OK);
    feint_input input = {.type = FEINT_INPUT_STIMULUS,
                         .id = feint_stimulus_id(stimulus),
                         .actor = showroom.hunter,
                         .value = 1,
                         .vector = body.position,
                         .creature = showroom.creature};
    cr_assert_eq(feint_world_post(showroom.world, &input), FEINT_OK);
}

void showroom_advance(double seconds) {
    enum {
        MOST_JOINTS = 128
    };
    static feint_matrix pose[MOST_JOINTS];
    static feint_stance stance;
    cr_assert_eq(feint_world_advance(showroom.world, seconds), FEINT_OK);
    cr_assert_eq(feint_creature_pose(showroom.world, showroom.creature, pose, MOST_JOINTS), FEINT_OK);
    cr_assert_eq(feint_creature_legs(showroom.world, showroom.creature, &stance), FEINT_OK);
    showroom.mimic = (mimic_sight){showroom.mimic.piece, stance.body, pose, .stance = &stance};
}
