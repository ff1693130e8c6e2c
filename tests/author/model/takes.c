#include "checks.h"

TestSuite(model_takes, .fini = close_model);

#define SPAN(from, to) CHANNELS({"joint", FEINT_TRANSLATION, KEYS(from, 0, 0, 0, /**/ to, 0, 0, 1)})

static const char *with_takes(const written_take *takes) {
    return write_gltf("takes.gltf", NODES({"joint"}), takes);
}

Test(model_takes, a_take_starts_at_its_first_key_and_lasts_whole_frames) {
    open_model(with_takes(TAKES({"walk", SPAN(1.0 / 30, 41.0 / 30)})));
    cr_assert_eq(model->takes[0].frame_rate, 30);
    cr_assert_eq(model->takes[0].length, 40.0 / 30);
    ASSERT_AT(point_at("walk", 20.0 / 30, "joint", (feint_vec3){0}), 0, 0, 0.5F);
}

Test(model_takes, a_take_with_few_keys_follows_the_rate_of_the_others) {
    open_model(with_takes(TAKES(
        {"idle", SPAN(0, 1)},
        {"walk", CHANNELS({"joint", FEINT_ROTATION, KEYS(0, YAW(0), /**/ 7.0 / 24, YAW(9), /**/ 1, YAW(0))})},
        {"other", SPAN(0, 0.28)})));
    cr_assert_eq(model->takes[0].frame_rate, 24);
    cr_assert_eq(model->takes[1].frame_rate, 24);
    cr_assert_eq(model->takes[2].frame_rate, 25);
}

Test(model_takes, keys_that_are_on_no_frame_stay_where_they_are) {
    open_model(with_takes(TAKES({"odd", SPAN(0, 0.7771)})));
    cr_assert_eq(model->takes[0].frame_rate, 0);
    ASSERT_CLOSE(model->takes[0].length, 0.7771, 1e-7);
}

Test(model_takes, every_take_gets_a_name_of_its_own) {
    open_model(with_takes(TAKES({"hit", SPAN(0, 1)}, {"hit", SPAN(0, 1)}, {"hit_2", SPAN(0, 1)},
                                {"", SPAN(0, 1)}, {"hit", SPAN(0, 1)})));
    const char *names[] = {"hit", "hit_3", "hit_2", "take_3", "hit_4"};
    for (int i = 0; i < 5; i++) {
        cr_assert_str_eq(model->takes[i].name, names[i]);
    }
}

Test(model_takes, bad_keys_are_refused) {
    assert_refused(with_takes(TAKES({"back", SPAN(2, 1)})), "`back` go back in time");
    assert_refused(with_takes(TAKES({"long", SPAN(0, 3601)})), "longer than the limit of 3600 s");
    assert_refused(with_takes(TAKES({"nan", SPAN(0, NAN)})),
                   "NaN or infinite number in the key times of take `nan`");
    assert_refused(with_takes(TAKES({"far", CHANNELS({"joint", FEINT_SCALE, KEYS(0, 1, INFINITY, 1)})})),
                   "NaN or infinite number in the keys of take `far`");
    assert_refused(with_takes(TAKES({"twice", CHANNELS({"joint", FEINT_SCALE, KEYS(0, 1, 1, 1)},
                                                       {"joint", FEINT_SCALE, KEYS(0, 2, 2, 2)})})),
                   "two channels");
    assert_refused(with_takes(TAKES({"how", CHANNELS({"joint", FEINT_SCALE, KEYS(0, 1, 1, 1), "BEZIER"})})),
                   "unknown interpolation `BEZIER`");
}
