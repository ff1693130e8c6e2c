#include "support/findings.h"

static const char *waits(const char *duration) {
    return fight_to(FIGHT(text("fps: 24\ntuning: {beat: 250ms}\n" ONCE("{wait: '%s'}"), duration)), 9);
}

Test(lexer, a_time_is_in_seconds_milliseconds_or_frames) {
    const char *halves[] = {"0.5",  ".5s",  "0.5 s",    "500ms",           "12f",
                            "5e-1", "+0.5", "2 * beat", "6f + 250\u00a0ms"};
    for (size_t i = 0; i < sizeof halves / sizeof *halves; i++) {
        cr_expect_str_eq(waits(halves[i]), "0.5: done", "%s", halves[i]);
    }
}

Test(lexer, a_unit_that_it_cannot_honour_is_refused) {
    FINDS("tree: {wait: 14f}", "1:14: `14f` needs a frame rate; add `fps:` to the file");
    FINDS("tree: {wait: 2min}", "1:14: unknown unit `min`");
    FINDS("tree: {go: target, within: 2m}", "1:28: unknown unit `m`");
    FINDS("tree: {go: target, within: 2s}", "1:28: `within` takes a plain number, not a time");
    FINDS("tree: {wait: 1e999}", "1:14: `1e999` is too large");
}

Test(lexer, another_languages_operators_get_the_remedy) {
    FINDS("tree: {wait: 1, when: blocked && blocked}", "1:31: unexpected `&&`; write `and`");
    FINDS("tree: {wait: 1, when: blocked || blocked}", "1:31: unexpected `||`; write `or`");
    FINDS("tree: {wait: 1, when: '!blocked'}", "1:24: unexpected `!`; write `not`");
    FINDS("tree: {wait: 1, when: elapsed = 1}", "1:31: unexpected `=`; write `==` to compare");
}
