#include "rigs.h"

#include "base/simd.h"
#include "pack/pack.h"
#include "rig/rig_bake.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *file;
} choices[RIG_CHOICE_COUNT] = {
    [WOLF] = {"Wolf", "quaternius/Wolf.gltf"},
    [KAIJU] = {"kaiju", "mesh2motion/kaiju-animations.glb"},
    [KNIGHT] = {"Knight", "kaykit/Knight.glb"},
};

static feint_pack *bake_every_take(const bench_settings *settings, const feint_model *model) {
    arena *memory = arena_create();
    rig_clip_source *clips = ARENA_NEW(memory, rig_clip_source, model->take_count);
    for (uint32_t take = 0; take < model->take_count; take++) {
        clips[take] = (rig_clip_source){model, take};
    }
    rig_source source = {model, feint_model_root(model), clips, &(rig_layer_source){0}, model->take_count, 1,
                         NULL};
    baked_rig baked;
    require(rig_bake(memory, &source, &baked, NULL), "baking");
    feint_pack *pack = allocate(1, sizeof *pack);
    pack->header = memcpy(allocate(baked.contents.size, 1), baked.contents.data, baked.contents.size);
    pack->counts[TABLE_RIG] = (uint32_t)baked.contents.size;
    pack->simd = settings->pack_options.simd ? settings->pack_options.simd : simd_best();
    require(rig_open(&pack->rig, pack->header, baked.contents.size, NULL), "loading");
    arena_destroy(memory);
    return pack;
}

bench_rig open_rig(const bench_settings *settings, rig_choice choice) {
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/rigs/%s", settings->corpus, choices[choice].file);
    bench_rig opened = {0};
    feint_error error = {0};
    require(feint_model_load(path, &opened.model, &error), error.message);
    opened.pack = bake_every_take(settings, opened.model);
    if (ozz_peer) {
        opened.ozz = ozz_peer->create_rig(opened.model);
        require(opened.ozz ? FEINT_OK : FEINT_ERROR_DATA, "building the rig in ozz");
    }
    return opened;
}

void close_rig(bench_rig *opened) {
    if (opened->ozz) {
        ozz_peer->destroy_rig(opened->ozz);
    }
    free(opened->pack->header);
    free(opened->pack);
    feint_model_destroy(opened->model);
}

result worst_rig(const bench_settings *settings, uint32_t size,
                 result (*measure)(const bench_rig *opened, uint32_t size)) {
    result worst = {0};
    for (rig_choice choice = 0; choice < RIG_CHOICE_COUNT; choice++) {
        bench_rig opened = open_rig(settings, choice);
        keep_worst(&worst, choices[choice].name, measure(&opened, size));
        close_rig(&opened);
    }
    return worst;
}
