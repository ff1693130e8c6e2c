#include "support/fight.h"

enum {
    MOST = 200
};

Test(avoid, a_crowd_spawned_on_one_spot_fans_out_and_gets_away) {
    for (uint32_t count = 2; count <= MOST; count *= 10) {
        fight *f = FIGHT("body: {radius: 0.4, speed: 3}\n" ONCE("{go: [0, 0, 1000]}"), .tick_rate = 30);
        feint_creature crowd[MOST] = {f->creature};
        for (uint32_t i = 1; i < count; i++) {
            crowd[i] = fight_spawn(f, (feint_vec3){0, 0, 0});
        }
        EXPECT(f, 15, "");
        feint_vec3 places[MOST];
        uint32_t overlaps = 0;
        for (uint32_t i = 0; i < count; i++) {
            f->creature = crowd[i];
            places[i] = fight_body(f).position;
            cr_assert_gt(places[i].z, 15, "%u of %u is at %g", i, count, places[i].z);
            for (uint32_t j = 0; j < i; j++) {
                overlaps += hypotf(places[i].x - places[j].x, places[i].z - places[j].z) < 0.55F;
            }
        }
        cr_assert_leq(overlaps, count / 10, "%u of %u", overlaps, count);
    }
}
