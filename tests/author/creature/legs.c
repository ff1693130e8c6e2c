#include "support/findings.h"
#include "support/gltf_writer.h"

#define LEGS(keys) "legs: {" keys "}\ntree: {wait: 1}"
#define RIGGED(keys) LEGS(keys) "\nrig: rig.gltf"

Test(legs, every_key_may_be_left_out) {
    SOUND(LEGS(""));
    SOUND(LEGS("count: 12, bones: 6, reach: 0.2"));
    SOUND(LEGS("hips: [[1, 0, 0], {at: [-1, 0, 0], knee: [0, 0, 1], angle: -80}]"));
}

Test(legs, each_mistake_is_shown_where_it_is) {
    FINDS("legs: 6\ntree: {wait: 1}", "1:7: expected a map");
    FINDS(LEGS("raech: 1"), "1:8: unknown key `raech`; did you mean `reach`?");
    FINDS(LEGS("count: 13"), "1:15: `count` is a whole number from 2 to 12");
    FINDS(LEGS("bones: 1"), "1:15: `bones` is a whole number from 2 to 6");
    FINDS(LEGS("count: 4, planted: 4"), "1:27: `planted` is a whole number from 0 to 3");
    FINDS(LEGS("reach: 0"), "1:7: a leg's bones are from 1 mm to 1 km long");
    FINDS(LEGS("vary: 0.5"), "1:7: legs vary by at most 0.25");
    FINDS(LEGS("out: awake"), "1:13: unknown");
    FINDS(LEGS("hips: [[1, 0, 0]]"), "1:14: `hips` is a list of 2 to 12 legs");
    FINDS(LEGS("hips: [[1, 0, 0], [1, 0]]"), "1:26: expected");
    FINDS(LEGS("hips: [[1, 0, 0], {angle: 9}]"), "1:26: a leg needs `at`");
    FINDS(LEGS("hips: [[1, 0, 0], hip]"), "1:26: this names a bone, but the file has no `rig`");
    FINDS(LEGS("count: 3, hips: [[1, 0, 0], [-1, 0, 0]]"), "1:15: `hips` lists 2 legs, so leave `count` out");
    FINDS(LEGS("reach: 1, hips: [[1, 0, 0], {at: [0, 0, 1], distance: 2}]"),
          "1:36: a leg of 1.00 m is too short");
}

Test(legs, a_leg_of_the_rig_is_a_chain_of_its_own) {
    write_gltf("rig.gltf",
               NODES({"a", .at = {0, 1, 0}}, {"b", "a", .at = {1, 0, 0}}, {"c", "b", .at = {0, -1, 0}},
                     {"d", "c", .at = {0, 0, 1}}, {"e", .at = {0, 2, 0}}, {"f", "e", .at = {0, -1, 0}},
                     {"g", "f", .at = {0, -1, 0}}),
               NULL);
    SOUND(RIGGED("rise: -0.3, hips: [{from: a}, {from: e, knee: [0, 0, 1]}]"));
    FINDS(RIGGED("hips: [{from: a}, {from: e}]"),
          "1:26: a leg of 2.00 m is too short to step 2.00 m from its hip; give it less");
    FINDS(RIGGED("hips: [{from: a}, {from: f}]"), "1:26: a leg's tip is from 2 to 6 bones below its hip");
    FINDS(RIGGED("hips: [{from: a}, {from: e, to: d}]"),
          "1:26: a leg's tip is from 2 to 6 bones below its hip");
    FINDS(RIGGED("hips: [{from: a}, {from: b}]"), "1:26: this leg hangs from a bone of another");
    FINDS(RIGGED("hips: [{from: a}, {from: e, reach: 2}]"), "1:36: unknown key `reach`");
}
