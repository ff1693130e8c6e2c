#include "support/findings.h"
#include "support/gltf_writer.h"

#include <sys/stat.h>

#define WAIT "\ntree: {wait: 1}"
#define RIG "\nrig: rig.gltf" WAIT

static void write_models(void) {
    write_gltf(
        "rig.gltf", NODES({"root"}, {"hand", "root", .box = 1}, {"foot", "root"}),
        TAKES({"Armature|Walk", CHANNELS({"root", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 2, 0, 0, 3)})},
              {"Wave", CHANNELS({"hand", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 1, 0)})}));
    cr_assert_eq(mkdir(scratch_path("más 动作"), 0777), 0);
    write_gltf("más 动作/kick.gltf", NODES({"root"}, {"foot", "root"}, {"hand", "root"}),
               TAKES({"Kick", CHANNELS({"foot", FEINT_TRANSLATION, KEYS(0, 0, 0, 0, /**/ 1, 0, 0, 2)})}));
}

TestSuite(clips, .init = write_models);

Test(clips, one_from_another_file_is_matched_by_joint_name_whichever_way_the_slashes_lean) {
    for (const char *slash = "/\\"; *slash; slash++) {
        fight *f = FIGHT(text("rig: .%crig.gltf\nclips: {a: {file: más 动作%ckick.gltf}}\ntree: {play: a}",
                              *slash, *slash));
        fight_to(f, 0.5);
        ASSERT_AT(fight_joint(f, "foot"), 0, 0, 1, 1e-3);
        ASSERT_AT(fight_joint(f, "hand"), 0, 0, 0, 1e-3);
    }
}

Test(clips, frames_are_the_takes_own_unless_the_file_gives_a_rate) {
    const char *yaml = "rig: rig.gltf\nclips: {a: {take: Wave, markers: {m: 15f}}}\n" ONCE("{play: a}");
    EXPECT(FIGHT(yaml, .shows = SHOW(MARKER)), 2, "0.5: marker m");
    EXPECT(FIGHT(text("fps: 60\n%s", yaml), .shows = SHOW(MARKER)), 2, "0.25: marker m");
}

Test(clips, a_sections_edge_may_be_a_marker) {
    EXPECT(
        FIGHT("clips: {a: {length: 1s, sections: {mid: [in, out]}, markers: {out: 0.7s, in: 0.2s}}}\n" ONCE(
            "{play: a.mid}")),
        2, "0: play a.mid, marker in; 0.5: stop a.mid done, done");
}

Test(clips, a_name_may_hold_a_point) {
    EXPECT(FIGHT("clips: {a.001: {length: 1s, sections: {b: [0, 0.5s]}}}\n" ONCE(
                     "{play: a.001}, {play: a.001.b}"),
                 .shows = SHOW(EMIT)),
           2, "1.5: done");
}

Test(clips, a_looping_take_named_idle_is_shown_when_nothing_plays) {
    fight *f = FIGHT("clips: {idle: {take: Wave, loop: true}}" RIG);
    fight_to(f, 2.25);
    ASSERT_AT(fight_joint(f, "hand"), 0, 0.25, 0, 1e-3);
}

Test(clips, a_gait_may_take_its_speed_from_its_root_motion) {
    fight *f = FIGHT("rig: rig.gltf\nlocomotion: {walk: auto}\ntree: {go: [0, 0, 99], speed: 3}\n"
                     "clips: {walk: {take: Armature|Walk, loop: true, markers: {step: 1s}}}");
    fight_to(f, 10);
    cr_assert_eq(fight_count(f, FEINT_EVENT_MARKER, "step"), 10);
    FINDS("locomotion: {a: auto}\nclips: {a: {take: Wave, loop: true}}" RIG,
          "1:17: this clip plays in place");
    FINDS("locomotion: {a: 1}\nclips: {a: {length: 1}}" WAIT,
          "1:14: `locomotion` takes up to 8 clips, each with `loop");
}

Test(clips, a_source_that_is_wrong_is_reported_once) {
    FINDS("clips: {a: {take: Walk, markers: {m: 9f}}}" RIG,
          "1:19: unknown take `Walk`; did you mean `Armature|Walk`?");
    FINDS("clips: {a: {take: Walk}}" WAIT, "1:19: a take needs a `rig` to play on");
    FINDS("clips: {a: {loop: true}}" WAIT, "1:12: a clip needs a `take` or a `length`");
    FINDS("clips: {a: {take: Wave, length: 1}}" RIG, "1:12: a take has its own length");
    FINDS("clips: {a: {file: rig.gltf}}" RIG,
          "1:12: say which `take` of this file; expected `Armature|Walk` or `Wave`");
    FINDS("clips: {a: {length: 3601}}" WAIT, "1:21: expected from 0 to 3600 s, but this is 3601");
    FINDS("rig: lost.glb\nclips: {a: {take: Walk}}\ntree: {play: a, hit: {bone: hand}}",
          text("1:6: %s: No such file", scratch_path("lost.glb")));
}

Test(clips, a_time_must_be_within_its_clip) {
    FINDS("clips: {a: {length: 1, markers: {m: 1.5}}}" WAIT,
          "1:37: 1.5 s is outside the clip, which lasts 1 s");
    FINDS("clips: {a: {length: 1, sections: {b: [0.5, 0.5]}}}" WAIT,
          "1:38: a section must end after it starts");
    FINDS("clips: {a: {length: 1, sections: {b: [0, 0.5]}}}\ntree: {play: a.b, to: 0.7}",
          "2:23: 0.7 s is not within what is played, from 0 to 0.5 s");
    SOUND("clips: {a: {length: 0.6667, sections: {b: [0, 0.667]}}}" WAIT);
}

Test(clips, a_misspelt_marker_in_place_of_a_time_gets_the_nearest_spelling) {
    FINDS("clips: {a: {length: 1, markers: {bail: 0.5}}}\ntree: {play: a, to: bial}",
          "2:21: unknown marker `bial`; did you mean `bail`?");
    FINDS("clips: {a: {length: 1, sections: {b: [0, End]}}}" WAIT,
          "1:42: unknown marker `End`; did you mean `end`?");
}

Test(clips, bones_and_the_tables_clips_must_exist) {
    FINDS("layers: {top: {mask: Hand}}" RIG, "1:22: unknown bone `Hand`; did you mean `hand`?");
    FINDS("layers: {top: {mask: {hand: 2}}}" RIG, "1:29: a mask's weight is from 0 to 1");
    FINDS("root: rot" RIG, "1:7: unknown bone `rot`; did you mean `root`?");
    FINDS("transitions: [{to: walk}]" WAIT, "1:20: unknown clip `walk`; there are none");
}

Test(clips, root_none_leaves_travel_in_the_pose) {
    fight *f = FIGHT("rig: rig.gltf\nroot: none\nclips: {a: {take: Armature|Walk}}\ntree: {play: a}");
    fight_to(f, 1);
    ASSERT_AT(fight_body(f).position, 0, 0, 0, 0);
    ASSERT_AT(fight_joint(f, "hand"), 0, 0, 1.5, 1e-3);
}
