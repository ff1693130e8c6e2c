#include "support/fight.h"

// The ring starts at 0, 0, 1, and touches the target once it has spread 4 m less 0.4 and half its width.
#define RING "body: {radius: 1}\n" ONCE("{ring: wave, speed: 2, reach: 6, width: 1, height: 0.5, damage: 9}")

Test(ring, it_hits_once_as_it_arrives_and_is_done_at_its_reach) {
    for (uint32_t rate = 1; rate <= 144; rate *= 12) {
        fight *f = FIGHT(RING, .tick_rate = rate);
        fight_add_actor(f, (feint_vec3){7, 0, 1}, NULL);
        EXPECT(f, 9, "0: ring wave; 1.55: hit wave; 3: ring_end wave done, done");
        feint_ring_event shape = fight_event(f, FEINT_EVENT_RING, 0)->ring;
        ASSERT_AT(shape.position, 0, 0, 1, 1e-6);
        cr_assert_eq(fight_event(f, FEINT_EVENT_RING_END, 0)->ring.ticket, shape.ticket);
        cr_assert_eq(fight_event(f, FEINT_EVENT_HIT, 0)->hit.damage, 9);
    }
}

static const char *jump(double from, double to) {
    fight *f = FIGHT(RING, .shows = SHOW(HIT));
    post_target(f, from, (feint_vec3){0, 0.6f, 5});
    post_target(f, to, (feint_vec3){0, 0, 5});
    return fight_to(f, 9);
}

Test(ring, it_can_be_jumped_but_not_landed_on) {
    cr_assert_str_eq(jump(1.5, 2.5), "");
    cr_assert_str_eq(jump(1.5, 2.4), "2.4: hit wave");
}

Test(ring, it_stays_where_it_began_when_the_body_moves_on) {
    fight *f = FIGHT(RING, .shows = SHOW(HIT));
    post(f, 0.5, (feint_input){.type = FEINT_INPUT_TELEPORT, .vector = {50, 0, 0}});
    EXPECT(f, 9, "1.55: hit wave");
}
