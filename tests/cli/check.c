#include "support/program.h"

static const char *broken(void) {
    return scratch_text("broken.yaml", "feint: 1\n"
                                       "clips: {bite: {length: 1s}}\n"
                                       "tree:\n"
                                       "  - play: bit\n"
                                       "  - {wait: 1s, when: 3}\n"
                                       "  - {emit: x, times: forever}\n");
}

static const char *sound(void) {
    return scratch_text("sound.yaml", "feint: 1\ntree: {wait: 1s, times: forever}\n");
}

Test(check, it_shows_every_mistake_at_once_with_its_place) {
    const char *path = broken();
    program_result result = RUN("feint", "check", path, sound());
    cr_assert_eq(result.exit_status, 1);
    cr_assert_str_eq(result.output, text("%s: ok\n", sound()));
    assert_holds(result.errors, text("%s:4:11: unknown clip `bit`; did you mean `bite`?\n"
                                     "%s:5:22: expected true or false, but this is a number\n"
                                     "%s:6:5: warning: this loop takes no time",
                                     path, path, path));
}

Test(check, json_is_a_finding_a_line) {
    program_result result = RUN("feint", "check", "--json", sound(), broken());
    cr_assert(result.exit_status == 1 && !*result.errors);
    json_t *lines = json_lines(result.output);
    cr_assert_eq(json_array_size(lines), 3);
    json_decref(lines);
    assert_holds(result.output,
                 "broken.yaml\",\"line\":4,\"column\":11,\"severity\":\"error\",\"code\":\"unknown-name\",");
    assert_holds(result.output,
                 "\"line\":6,\"column\":5,\"severity\":\"warning\",\"code\":\"zero-time-loop\",");
}

Test(check, a_loop_that_takes_no_time_fails_the_check_but_still_runs) {
    const char *spinner = scratch_text("spinner.yaml", "feint: 1\ntree: {times: forever, wait: 0}\n");
    assert_fails(RUN("feint", "check", spinner), 1, "spinner.yaml:2:7: warning: this loop takes no time");
    program_result result = RUN("feint", "run", spinner, "--for", "0.1s");
    cr_assert_eq(result.exit_status, 0);
    assert_holds(result.output, "over its budget");
}

Test(check, the_reference_creatures_pass) {
    program_result result =
        RUN("feint", "check", corpus_path("../creatures/wolf.yaml"), corpus_path("../creatures/kaiju.yaml"));
    cr_assert(result.exit_status == 0 && !*result.errors, "%s", result.errors);
}

Test(check, what_is_not_a_creature_file_is_named) {
    assert_fails(RUN("feint", "check", scratch_path("lost.yaml")), 1, "lost.yaml: No such file or directory");
    assert_fails(RUN("feint", "check", scratch_path(".")), 1, ": not a regular file");
    assert_fails(RUN("feint", "check", scratch_bytes("rig.glb", "glTF\2\0\0\0", 8)), 1, "rig.glb:1:5: ");
    assert_fails(RUN("feint", "check"), 2, "usage");
}
