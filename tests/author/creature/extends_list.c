#include "feint/author.h"
#include "support/files.h"

#include <string.h>

Test(extends_list, later_bases_win_and_may_share_a_base) {
    scratch_text("shared.yaml", "feint: 1\ntree: {wait: forever}");
    scratch_text("first.yaml", "extends: shared.yaml\nname: first\nbody: {radius: 1, height: 5}");
    scratch_text("second.yaml", "extends: shared.yaml\nname: second\nbody: {height: 6}");
    feint_pack *pack;
    const char *path = scratch_text("own.yaml", "extends: [first.yaml, second.yaml]\nname: own");
    cr_assert_eq(feint_pack_open(path, NULL, &pack, NULL), FEINT_OK);
    feint_pack_info info = feint_pack_describe(pack);
    cr_assert_eq(info.radius, 1);
    cr_assert_eq(info.height, 6);
    cr_assert_str_eq(info.name, "own");
    feint_pack_destroy(pack);
}

static const char *error_of(const char *path) {
    feint_pack *pack;
    feint_error error;
    cr_assert_eq(feint_pack_open(path, NULL, &pack, &error), FEINT_ERROR_DATA);
    return text("%s", error.message);
}

Test(extends_list, a_cycle_or_a_swarm_of_bases_is_refused) {
    const char *path = scratch_text("0.yaml", "feint: 1\ntree: {wait: 1}");
    cr_assert_not_null(strstr(error_of(scratch_text("loop.yaml", "extends: [0.yaml, loop.yaml]")),
                              "comes back to loop.yaml"));
    for (int depth = 1; depth <= 30; depth++) {
        path =
            scratch_text(text("%d.yaml", depth), text("extends: [%d.yaml, %d.yaml]", depth - 1, depth - 1));
    }
    cr_assert_not_null(strstr(error_of(path), "more than 32 files"));
}
