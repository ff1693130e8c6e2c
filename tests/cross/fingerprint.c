// Runs a pack through a fixed script with libfeint alone, and prints every bit of every event, and the
// world's hash about once a second. Two platforms agree if their output is the same.
#include "feint/feint.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    CREATURES = 6,
    PIECES = 8,
    FRAME_RATE = 24,
    SECONDS = 60,
    MOST_BYTES = 1 << 24
};

static void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "feint-fingerprint: cannot %s\n", what);
        exit(1);
    }
}

static feint_pack *read_pack(const char *path, feint_simd simd) {
    static char bytes[MOST_BYTES];
    FILE *file = fopen(path, "rb");
    require(file, "open the pack");
    size_t size = fread(bytes, 1, sizeof bytes, file);
    (void)fclose(file);
    feint_pack *pack = NULL;
    require(feint_pack_load(bytes, size, &(feint_pack_options){.simd = simd}, &pack, NULL) == FEINT_OK,
            "load the pack");
    return pack;
}

static void print_events(const feint_world *world) {
    feint_events events = feint_world_events(world);
    for (const feint_event *each = events.items; each < events.items + events.count; each++) {
        printf("%" PRId64 " %" PRIu32 " %s %s %s %s", each->time, each->creature.index,
               feint_event_type_name(each->type), each->name, each->detail,
               feint_outcome_name(each->outcome));
        for (size_t i = 0; i < sizeof each->words / sizeof *each->words; i++) {
            printf(" %" PRIx32, each->words[i]);
        }
        putchar('\n');
    }
}

/// Rises and falls between -1 and 1.
static float zigzag(int frame, int period) {
    return (float)(abs(frame % period * 4 - 2 * period) - period) / (float)period;
}

/// A pack with no such signal or variable refuses the input, on every platform alike.
static void harass(feint_world *world, const feint_pack *pack, feint_creature creature) {
    feint_creature_signal(world, creature, feint_pack_find(pack, FEINT_SIGNALS, "stagger"));
    feint_creature_add(world, creature, feint_pack_find(pack, FEINT_VARIABLES, "health"), -90);
}

static void furnish(feint_world *world) {
    for (int i = 0; i < PIECES; i++) {
        feint_actor_definition piece = {
            {11 * zigzag(i, 5), 0, 8 * zigzag(i, 7)}, 0.6F, 1.5F, "furniture", .is_place = true};
        require(feint_actor_add(world, &piece, &(feint_actor){0}) == FEINT_OK, "furnish");
    }
}

static void move_target(feint_world *world, feint_actor target, int frame) {
    feint_vec3 position = {12 * zigzag(frame, 500), 0, 9 * zigzag(frame, 710)};
    feint_actor_move(world, target, position);
    feint_actor_look(world, target, (feint_vec3){zigzag(frame, 170), 0, zigzag(frame + 40, 170)});
    if (frame % 200 == 0) {
        feint_world_post(world, &(feint_input){.type = FEINT_INPUT_STIMULUS,
                                               .id = feint_stimulus_id("whistle"),
                                               .actor = target,
                                               .vector = position});
    }
}

int main(int count, char **arguments) {
    require(count == 2 || count == 3, "read the command line: feint-fingerprint PACK [scalar]");
    feint_pack *pack = read_pack(arguments[1], count == 3 ? FEINT_SIMD_SCALAR : FEINT_SIMD_BEST);
    feint_world *world = NULL;
    feint_actor_definition target = feint_actor_defaults();
    target.kind = "hunter";
    feint_creature_definition creature = feint_creature_defaults(pack);
    feint_creature creatures[CREATURES];
    require(feint_world_create(NULL, &world, NULL) == FEINT_OK &&
                feint_actor_add(world, &target, &creature.target) == FEINT_OK,
            "make a world");
    furnish(world);
    for (int i = 0; i < CREATURES; i++) {
        creature.position.x = 3.0F * (float)i;
        creature.heading = 67.0F * (float)i;
        require(feint_creature_spawn(world, &creature, &creatures[i]) == FEINT_OK, "spawn");
    }
    for (int frame = 1; frame <= SECONDS * FRAME_RATE; frame++) {
        move_target(world, creature.target, frame);
        if (frame % 31 == 0) {
            harass(world, pack, creatures[frame % CREATURES]);
        }
        require(feint_world_advance(world, 1.0 / FRAME_RATE) == FEINT_OK, "advance");
        print_events(world);
        uint64_t hash = 0;
        if (frame % (FRAME_RATE - 1) == 0) {
            require(feint_world_hash(world, &hash) == FEINT_OK, "hash");
            printf("hash %016" PRIx64 "\n", hash);
        }
    }
    feint_world_destroy(world);
    feint_pack_destroy(pack);
    return 0;
}
