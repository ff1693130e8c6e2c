// A move's definition is baked in as the one child of each `do` that names it.
#include "actions/actions.h"

static const field do_fields[] = {
    [DO_MOVE] = {"do", FIELD_MOVE, "Runs a move.", NULL},
    [DO_WITH] = {"with", FIELD_BINDINGS, "What each of the move's `params` stands for.", NULL},
    [DO_FADE] = {"fade", FIELD_DURATION,
                 "The fade of the play that the move starts with, unless that has its own.", NULL},
};

static feint_event *announce(agent *who, const node *self, feint_event_type type) {
    const feint_pack *pack = agent_pack(who);
    uint32_t move = self->fields[DO_MOVE];
    return agent_event(who, type, move, pack->text + pack->moves[move].name);
}

static void start_do(agent *who, const node *self) {
    announce(who, self, FEINT_EVENT_MOVE_START);
    if (self->fields[DO_FADE] != FEINT_NONE) {
        who->offered_fade = (float)agent_amount(who, self->fields[DO_FADE], 0);
    }
    tree_enter(who, self + 1);
}

static void stop_do(agent *who, const node *self, feint_outcome outcome) {
    who->offered_fade = TABLE_FADE;
    announce(who, self, FEINT_EVENT_MOVE_END)->outcome = outcome;
}

/// The definition's modifiers are the move's own, so one that its `while` ends is reported as interrupted.
static void resume_do(agent *who, const node *self, const node *child, feint_outcome outcome) {
    (void)child;
    tree_end_pass(who, self, outcome);
}

uint32_t move_around(const agent *who, const node *self) {
    while (self->kind != &do_kind && self->parent != NO_NODE) {
        self = agent_node(who, self->parent);
    }
    return self->kind == &do_kind ? self->fields[DO_MOVE] : FEINT_NONE;
}

const node_kind do_kind = {
    KIND_FIELDS(do_fields), .children = CHILDREN_ONE_OF, .takes_guard = true,
    .closing_events = 1,    .start = start_do,           .stop = stop_do,
    .resume = resume_do,
};
