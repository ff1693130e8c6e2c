#include "support/findings.h"
#include "support/gltf_writer.h"

#include <string.h>

#define WAIT "\ntree: {wait: 1}"

Test(head, only_the_version_and_the_tree_are_required) {
    SOUND(WAIT);
    FINDS("name: a", "1:1: a creature needs a `tree`");
    expect_finding(findings_in(WAIT, strlen(WAIT)), "2:1: a creature file starts with `feint: 1`", __LINE__);
    expect_finding(findings_in("feint: 2" WAIT, 8 + strlen(WAIT)), "1:8: this is version `2`", __LINE__);
}

Test(head, a_section_that_is_still_empty_is_no_mistake) {
    SOUND("body:\nvars:\nsignals:\nclips:\nmoves:\nlayers:\ntransitions:\nlocomotion:\nlet:" WAIT);
}

Test(head, each_mistake_is_shown_where_it_is) {
    FINDS("body: {raduis: 1}" WAIT, "1:8: unknown key `raduis`; did you mean `radius`?");
    FINDS("body: {radius: -1}" WAIT, "1:16: expected from 0 to 1000000, but this is -1");
    FINDS("body: 3" WAIT, "1:7: expected a map of names under `body`, but found `3`");
    FINDS("fps: 0" WAIT, "1:6: `fps` must be more than zero");
    FINDS("signals: [a, a]" WAIT, "1:14: the signal `a` is given twice");
    FINDS("signals: {a: {bufer: 1}}" WAIT, "1:15: unknown key `bufer`; did you mean `buffer`?");
    FINDS("signals: [stagger]\npoise: {max: 9}" WAIT, "2:8: unknown variable `health`");
    FINDS("look: {bone: Head}" WAIT, "1:14: this names a bone, but the file has no `rig`");
}

Test(head, the_body_fits_the_rig_unless_it_is_given) {
    write_gltf("rig.gltf", NODES({"root", .at = {0, 1.5f, 0}, .box = 3}), NULL);
    feint_pack_info fitted = feint_pack_describe(pack_of("rig: rig.gltf" WAIT));
    cr_assert(fitted.radius == 1.5f && fitted.height == 3);
    cr_assert_eq(feint_pack_describe(pack_of("rig: rig.gltf\nbody: {height: 2}" WAIT)).height, 2);
}

Test(head, a_list_past_its_limit_is_refused_once) {
    SOUND(text("signals: [%s]" WAIT, repeated("s%d, ", 4096)));
    FINDS(text("signals: [%s]" WAIT, repeated("s%d, ", 5000)), "0:0: a creature has at most 4096 signals");
    FINDS(text("layers: {%s}" WAIT, repeated("l%d: {}, ", 8)),
          "1:66: `layers` lists up to 7 more above `base`");
}
