#include "support/program.h"

#include <string.h>

#define WATCHER PROJECT_FOLDER "/examples/watcher.yaml"
#define WHISTLE PROJECT_FOLDER "/examples/whistle.scenario.yaml"

static void assert_has(const char *output, const char *part) {
    cr_assert_not_null(strstr(output, part), "no `%s` in:\n%s", part, output);
}

Test(scenario, the_example_wakes_flees_and_changes_only_once_unwatched) {
    program_result run = RUN("feint", "run", (WATCHER), "--scenario", (WHISTLE), "--for", "10s");
    cr_assert_eq(run.exit_status, 0, "%s", run.errors);
    assert_has(run.output, "2.000    emit awake, health 80\n");
    assert_has(run.output, "found den at -4.00, 0.00, -8.00\n");
    assert_has(run.output, "7.000    become at -4.00, 0.00, -8.00\n");
    assert_has(run.output, "ends at -4.000, 0.000, -8.000");
}

Test(scenario, the_frame_rate_and_a_save_change_nothing) {
    const char *whole =
        RUN("feint", "run", (WATCHER), "--scenario", (WHISTLE), "--for", "10s", "--json").output;
    cr_assert_str_eq(
        RUN("feint", "run", (WATCHER), "--scenario", (WHISTLE), "--for", "10s", "--json", "--fps", "7")
            .output,
        whole);
    const char *saved = scratch_path("saved");
    const char *first =
        RUN("feint", "run", (WATCHER), "--scenario", (WHISTLE), "--for", "3.5s", "--save", saved, "--json")
            .output;
    const char *rest = RUN("feint", "run", (WATCHER), "--load", saved, "--for", "6.5s", "--json").output;
    cr_assert_str_eq(text("%.*s%s", (int)(strstr(first, "{\"t\":3.5,") - first), first, rest), whole);
}

Test(scenario, a_stimulus_can_be_given_on_the_command_line) {
    program_result run = RUN("feint", "run", (WATCHER), "--for", "3s", "--at", "1s:stimulus=shot,35", "--at",
                             "2s:stimulus=whistle", "--at", "2s:stimulus=whistle");
    assert_has(run.output, "2.000    emit awake, health 65\n");
}

Test(scenario, every_mistake_is_shown_with_its_place) {
    const char *path = scratch_text("bad.yaml", "actors:\n"
                                                "  ann: {kind: huntr, at: [0, 5]}\n"
                                                "script:\n"
                                                "  - {at: 2s, actor: anne, noise: whistle}\n"
                                                "  - {at: 1s, actor: ann, noise: wistle}\n");
    program_result run = RUN("feint", "run", (WATCHER), "--scenario", path, "--for", "1s");
    cr_assert_eq(run.exit_status, 1);
    assert_has(run.errors, "bad.yaml:2:15: unknown kind of actor `huntr`; did you mean `hunter`?\n");
    assert_has(run.errors, "bad.yaml:2:26: expected a place");
    assert_has(run.errors, "bad.yaml:4:21: unknown actor `anne`; did you mean `ann`?\n");
    assert_has(run.errors, "bad.yaml:5:10: steps go in order of time");
    assert_has(run.errors, "bad.yaml:5:33: unknown stimulus `wistle`; did you mean `whistle`?\n");
}

Test(scenario, a_query_that_cannot_work_is_refused) {
    const char *path = scratch_text("bad.yaml", "feint: 1\n"
                                                "vars: {n: 0, den: none}\n"
                                                "tree:\n"
                                                "  - {find: {from: actors, as: n}}\n"
                                                "  - {find: {ring: 3, as: den}}\n"
                                                "  - {find: {where: it.seen}}\n"
                                                "  - {wait: 1s, when: den.floor == 1}\n"
                                                "  - {find: {from: actors, score: {min(1, it.x): 1}}}\n");
    program_result run = RUN("feint", "check", path);
    assert_has(run.errors, "bad.yaml:4:31: `n` holds a number; declare it under `vars` as `none`");
    assert_has(run.errors, "bad.yaml:5:26: `den` holds an actor; declare it under `vars` as `[0, 0, 0]`");
    assert_has(run.errors, "bad.yaml:6:12: a `find` takes its candidates from one of");
    assert_has(run.errors, "bad.yaml:7:26: `floor` asks the host about the level");
    assert_has(run.errors, "quote this");
}
