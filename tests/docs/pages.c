// The manual must stay true.
#include "support/program.h"

#include <string.h>

Test(pages, the_node_reference_is_up_to_date) {
    cr_assert_str_eq(RUN("feint-node-reference").output, read_whole(PROJECT_FOLDER "/docs/nodes.md", NULL),
                     "run ./dev docs");
}

Test(pages, the_embedding_example_fights_to_the_end) {
    const char *pack = scratch_path("ogre.pack");
    cr_assert_eq(RUN("feint", "bake", PROJECT_FOLDER "/examples/ogre.yaml", "-o", pack).exit_status, 0);
    program_result run = RUN("embed-example", pack);
    cr_assert_eq(run.exit_status, 0);
    cr_assert_not_null(strstr(run.output, " hit smash\n"));
    cr_assert_not_null(strstr(run.output, " shot boulder\n"));
    cr_assert_not_null(strstr(run.output, " move_start reel\n"));
    // The third blow is posted in frame 540, which begins at 17.967 s.
    cr_assert_not_null(strstr(run.output, "17.967 emit defeated\n"));
}
