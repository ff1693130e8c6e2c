#include "ground.h"

#include "base/vector.h"

#include <string.h>

Test(legs_api, legs_climb_stairs_with_no_pack_or_world) {
    feint_legs_definition rules = feint_legs_defaults(4, 1.1f, 0.4f);
    feint_legs_input body = {0};
    feint_host host = ground_host(ground_of_stairs(0.15f, 0.3f, 9));
    feint_legs *legs = NULL;
    cr_assert_eq(feint_legs_create(&rules, &body, 7, NULL, &legs, NULL), FEINT_OK);
    feint_stance before = {0};
    feint_stance stance = {0};
    float slide = 0;
    for (int frame = 0; frame < 300; frame++, before = stance) {
        float seconds = (float)(frame % 4) / 100;
        body.position.z += 1.5f * seconds;
        body.position.y = clamp((body.position.z - 1.85f) / 2, 0, 1.5f);
        feint_legs_advance(legs, &body, seconds, &host);
        feint_legs_stance(legs, &stance);
        if (before.legs[0].planted && stance.legs[0].planted) {
            slide += vec3_distance(tip_of(before.legs), tip_of(stance.legs));
        }
    }
    cr_assert_lt(slide, 1e-3f);
    ASSERT_AT(tip_of(stance.legs), 0.6, 1.5, 7.35, 0.4);

    body.folded = true;
    cr_assert_eq(feint_legs_advance(legs, &body, 1, NULL), FEINT_OK);
    cr_assert_eq(feint_legs_stance(legs, &stance), FEINT_OK);
    cr_assert(stance.extension == 0 && stance.body.m[1][3] == 1.5f);
    cr_assert_eq(feint_legs_advance(legs, &body, NAN, NULL), FEINT_ERROR_ARGUMENT);
    body.position.x = INFINITY;
    cr_assert_eq(feint_legs_advance(legs, &body, 0.1f, NULL), FEINT_ERROR_ARGUMENT);
    feint_legs_destroy(legs);
}

static void assert_refused(feint_legs_definition rules, const char *message) {
    feint_legs *legs = NULL;
    feint_error error;
    cr_assert_eq(feint_legs_create(&rules, &(feint_legs_input){0}, 0, NULL, &legs, &error),
                 FEINT_ERROR_ARGUMENT);
    cr_assert(!legs && strstr(error.message, message), "%s", error.message);
}

Test(legs_api, a_definition_that_is_not_sound_is_refused_with_the_reason) {
    assert_refused(feint_legs_defaults(0, 1, 0.4f), "from 2 to 12 legs");
    assert_refused(feint_legs_defaults(13, 1, 0.4f), "from 2 to 12 legs");
    assert_refused(feint_legs_defaults(6, NAN, 0.4f), "bones are from 1 mm");
    feint_legs_definition rules = feint_legs_defaults(6, 1, 0.4f);
    rules.planted = 6;
    assert_refused(rules, "free to step");
    rules.legs[5] = feint_leg_defaults((feint_vec3){1, 0, 0}, 1, 7, 0);
    assert_refused(rules, "from 2 to 6 bones");
}
