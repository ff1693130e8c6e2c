// `emit` and `call`.
#include "support/fight.h"

static void answer(fight *f, uint32_t call, bool done) {
    uint32_t ticket = fight_event(f, FEINT_EVENT_CALL, call)->message.ticket;
    cr_assert_eq(feint_creature_answer(f->world, f->creature, ticket, done), FEINT_OK);
}

Test(message, it_carries_named_values) {
    fight *f = FIGHT("vars: {n: 3}\n" ONCE("{emit: x, with: {twice: n * 2, far: target.distance}}"));
    fight_to(f, 1);
    const feint_event *sent = fight_event(f, FEINT_EVENT_EMIT, 0);
    cr_assert_str_eq(sent->detail, "twice,far");
    cr_assert_arr_eq(sent->message.values, ((float[]){6, 5, 0, 0}), sizeof sent->message.values);
}

Test(message, a_call_ends_as_the_game_answers) {
    fight *f = FIGHT(ONCE("{call: open}, {call: shut}"));
    EXPECT(f, 1, "0: call open");
    answer(f, 0, true);
    EXPECT(f, 2, "1: call_end open done, call shut");
    answer(f, 1, false);
    EXPECT(f, 3, "2: call_end shut failed, failed");
}

Test(message, a_call_with_no_answer_fails_at_its_limit_or_the_default) {
    EXPECT(FIGHT(ONCE("{call: open}")), 60, "0: call open; 5: call_end open failed, failed");
    EXPECT(FIGHT(ONCE("{call: open, limit: 20s}")), 60, "0: call open; 20: call_end open failed, failed");
}

Test(message, an_answer_that_comes_just_before_the_limit_is_in_time) {
    const char *calls[] = {"{call: open}", "{call: open, limit: 5s}"};
    for (int i = 0; i < 2; i++) {
        fight *f = FIGHT(text(ONCE("%s"), calls[i]), .tick_rate = 10);
        fight_to(f, 4.95);
        answer(f, 0, true);
        EXPECT(f, 6, "5: call_end open done, done");
    }
}

Test(message, a_late_answer_does_not_end_the_next_call) {
    fight *f = FIGHT("tree: {call: open, limit: 1s}");
    fight_to(f, 1.5);
    answer(f, 0, true);
    EXPECT(f, 1.9, "");
}

Test(message, calls_at_once_are_answered_by_ticket_or_by_label) {
    fight *f = FIGHT(ONCE("{parallel: [{call: open}, {call: open}, {call: shut}]}"), .shows = SHOW(CALL_END));
    uint32_t shut = fight_index(f, FEINT_LABELS, "shut");
    post(f, 0, (feint_input){.type = FEINT_INPUT_ANSWER, .id = shut, .value = 1});
    EXPECT(f, 1, "0: call_end shut done");
    answer(f, 1, true);
    EXPECT(f, 2, "1: call_end open done");
    cr_assert_eq(fight_event(f, FEINT_EVENT_CALL_END, 1)->message.ticket,
                 fight_event(f, FEINT_EVENT_CALL, 1)->message.ticket);
}
