#include "support/fight.h"
#include "support/gltf_writer.h"

static void write_rig(void) {
    write_gltf("rig.gltf",
               NODES({"root"}, {"leg", "root", .box = 1}, {"spine", "root", .at = {0, 1, 0}},
                     {"head", "spine", .at = {0, 1, 0}}),
               TAKES({"lean", CHANNELS({"leg", FEINT_TRANSLATION, KEYS(0, 1, 0, 0, /**/ 4, 1, 0, 0)},
                                       {"head", FEINT_TRANSLATION, KEYS(0, 1, 1, 0, /**/ 4, 1, 1, 0)})},
                     {"nod", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 3)},
                                      {"leg", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)},
                                      {"head", FEINT_TRANSLATION, KEYS(0, 0, 1, 1, /**/ 1, 0, 1, 3)})}));
}

TestSuite(layer, .init = write_rig);

static fight *layered(const char *layer, const char *keys, double seconds) {
    fight *f = FIGHT(text("rig: rig.gltf\nclips: {lean: {take: lean}, nod: {take: nod}}\nlayers: {top: %s}\n"
                          "tree: {play: lean, fade: 0, during: {play: nod, layer: top, fade: 0%s}}",
                          layer, keys));
    fight_to(f, seconds);
    return f;
}

Test(layer, a_mask_covers_its_bone_and_those_below_it) {
    fight *f = layered("{mask: spine}", "", 0.5);
    ASSERT_AT(fight_joint(f, "head"), 0, 2, 2, 1e-3);
    ASSERT_AT(fight_joint(f, "leg"), 1, 0, 0, 1e-3);
}

Test(layer, a_masks_weight_holds_as_far_as_a_bone_with_its_own) {
    fight *f = layered("{mask: {root: 0.5, head: 0.25}}", "", 0.5);
    ASSERT_AT(fight_joint(f, "head"), 0.75, 2, 0.5, 1e-3);
    ASSERT_AT(fight_joint(f, "leg"), 0.5, 0, 0.5, 1e-3);
}

Test(layer, an_additive_one_adds_the_change_since_the_first_frame) {
    fight *f = layered("{additive: true}", "", 0.5);
    ASSERT_AT(fight_joint(f, "head"), 1, 2, 1, 1e-3);
    ASSERT_AT(fight_joint(f, "leg"), 1, 0, 1, 1e-3);
}

Test(layer, only_the_base_moves_the_body) {
    ASSERT_AT(fight_body(layered("{}", "", 2)).position, 0, 0, 0, 0);
}

Test(layer, it_fades_out_when_its_play_ends_unless_it_holds) {
    ASSERT_AT(fight_joint(layered("{mask: spine}", "", 1.075), "head"), 0.5, 2, 1.5, 2e-3);
    ASSERT_AT(fight_joint(layered("{mask: spine}", "", 2), "head"), 1, 2, 0, 1e-3);
    ASSERT_AT(fight_joint(layered("{mask: spine}", ", hold: true", 2), "head"), 0, 2, 3, 1e-3);
}
