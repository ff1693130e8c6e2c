#include "support/findings.h"
#include "support/gltf_writer.h"

#include <string.h>
#include <sys/stat.h>

static void write_base(void) {
    cr_assert_eq(mkdir(scratch_path("kin"), 0777), 0);
    scratch_text("kin/base.yaml",
                 "feint: 1\n"
                 "tuning: {rest: 1, passes: 1}\n"
                 "signals: [stagger]\n"
                 "clips: {a: {length: 1s, markers: {m: 0.5s}}}\n"
                 "moves: {hit: {play: a, times: passes, speed: 2}, pause: [{emit: x}, {wait: rest}]}\n"
                 "tree: [{do: hit}, {do: pause}, {emit: done}, {wait: forever}]\n");
}

TestSuite(extends, .init = write_base);

static const char *run_with(const char *own) {
    return fight_to(FIGHT(text("extends: kin/base.yaml\n%s", own), .shows = SHOW(EMIT) | SHOW(MARKER)), 9);
}

Test(extends, maps_are_merged) {
    cr_assert_str_eq(run_with(""), "0.25: marker m; 0.5: x; 1.5: done");
    cr_assert_str_eq(run_with("tuning: {rest: 2}\nclips: {a: {length: 2s, markers: {n: 1s}}}\nmoves:"),
                     "0.25: marker m; 0.5: marker n; 1: x; 3: done");
    cr_assert_str_eq(run_with("moves: {hit: {speed: 1}}"), "0.5: marker m; 1: x; 2: done");
}

Test(extends, lists_and_nodes_of_another_kind_are_replaced) {
    cr_assert_str_eq(run_with("moves: {pause: [{emit: y}], hit: {wait: 3}}"), "3: y, done");
    FINDS("extends: kin/base.yaml\nsignals: [poke]\ntree: {signal: stagger, wait: 1}",
          "3:16: unknown signal `stagger`");
}

Test(extends, a_key_with_no_value_removes_the_bases) {
    cr_assert_str_eq(run_with("moves: {hit: {speed: }}\nclips: {a: {markers: }}"), "1: x; 2: done");
}

Test(extends, of_several_bases_the_later_wins) {
    scratch_text("slow.yaml", "tuning: {rest: 5}");
    fight *f = FIGHT("extends: [kin/base.yaml, slow.yaml]", .shows = SHOW(EMIT));
    EXPECT(f, 9, "0.5: x; 5.5: done");
}

Test(extends, a_path_is_relative_to_the_file_that_holds_it_and_a_take_replaces_a_length) {
    write_gltf("kin/rig.gltf", NODES({"root", .box = 1}),
               TAKES({"Nod", CHANNELS({"root", FEINT_ROTATION, KEYS(0, PITCH(0), /**/ 3, PITCH(20))})}));
    scratch_text("kin/rigged.yaml", "extends: base.yaml\nrig: rig.gltf\nclips: {a: {take: Nod}}");
    EXPECT(FIGHT("extends: kin\\rigged.yaml", .shows = SHOW(EMIT)), 9, "1.5: x; 2.5: done");
}

Test(extends, a_mistake_is_shown_in_the_file_that_has_it) {
    FINDS("extends: kin/base.yaml\nclips: {a: {length: 0.25s}}", "base.yaml:4:38: 0.5 s is outside the clip");
    FINDS("extends: lost.yaml", text("1:10: %s: No such file", scratch_path("lost.yaml")));
}

Test(extends, a_cycle_is_refused) {
    scratch_text("one.yaml", "extends: kin/../two.yaml");
    scratch_text("two.yaml", "extends: ./one.yaml");
    FINDS("extends: one.yaml", "two.yaml:1:10: `extends` comes back to ./one.yaml");
}
