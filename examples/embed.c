// A boss in your own game loop, with libfeint alone:
//     feint bake examples/ogre.yaml -o ogre.pack && embed-example ogre.pack
#include <feint/feint.h>
#include <stdio.h>

int main(int count, char **arguments) {
    static char bytes[1 << 22];
    FILE *file = count == 2 ? fopen(arguments[1], "rb") : NULL;
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    feint_pack *pack = NULL;
    feint_world *world = NULL;
    feint_error error = {.message = "usage: embed-example PACK"};
    if (!file || fclose(file) != 0 || feint_pack_load(bytes, size, NULL, &pack, &error) != FEINT_OK ||
        feint_world_create(NULL, &world, &error) != FEINT_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    // The player is an actor: a capsule that the game moves, and that creatures target and hit.
    feint_actor_definition capsule = feint_actor_defaults();
    feint_creature_definition ogre = feint_creature_defaults(pack);
    feint_creature boss;
    feint_actor_add(world, &capsule, &ogre.target);
    feint_creature_spawn(world, &ogre, &boss);
    uint32_t health = feint_pack_find(pack, FEINT_VARIABLES, "health");
    uint32_t stagger = feint_pack_find(pack, FEINT_SIGNALS, "stagger");

    for (int frame = 1; frame <= 20 * 30; frame++) {
        feint_actor_move(world, ogre.target, (feint_vec3){0.01f * (float)frame, 0, 6});
        if (frame % 180 == 0) { // The player lands a blow every six seconds.
            feint_creature_add(world, boss, health, -40);
            feint_creature_signal(world, boss, stagger);
        }
        feint_world_advance(world, 1.0 / 30);

        feint_events events = feint_world_events(world);
        for (uint32_t i = 0; i < events.count; i++) {
            const feint_event *event = &events.items[i];
            printf("%6.3f %s %s\n", feint_time_to_seconds(event->time), feint_event_type_name(event->type),
                   event->name);
        }

        // Draw here: `body.matrix` places the boss, and `joints` skins its model.
        feint_body body;
        feint_matrix joints[256];
        feint_creature_body(world, boss, &body);
        feint_creature_pose(world, boss, joints, 256);
    }
    feint_world_destroy(world);
    feint_pack_destroy(pack);
    return 0;
}
