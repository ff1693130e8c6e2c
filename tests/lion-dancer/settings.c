#include "sparring.h"

#include <criterion/redirect.h>
#include <stdio.h>
#include <string.h>

TestSuite(settings, .init = isolate);

/// Saving first makes the folder.
static settings loaded_from(const char *contents) {
    settings kept = {{1, 1, 1, 1, 1, 1}};
    settings_save(&kept);
    scratch_text("feint/lion-dancer/settings.json", contents);
    cr_redirect_stderr();
    settings_load(&kept);
    (void)fflush(stderr);
    return kept;
}

Test(settings, a_value_out_of_range_is_named_and_the_rest_are_read) {
    settings kept = loaded_from("{\"volume\": 11, \"music\": 4}");
    cr_assert(kept.values[SETTING_VOLUME] == 1 && kept.values[SETTING_MUSIC] == 4);
    cr_assert_stderr_eq_str(text("%s: `volume` is not a whole number from 0 to 10\n", settings_file()));
}

Test(settings, a_file_that_is_not_json_changes_nothing) {
    cr_assert_eq(loaded_from("{\"volume\": 4,\n oops").values[SETTING_VOLUME], 1);
    char said[512] = "";
    cr_assert(fgets(said, sizeof said, cr_get_redirected_stderr()) && strstr(said, "settings.json:2:"));
}
