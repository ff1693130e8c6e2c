// `emit` and `call`: messages to the game.
#include "actions/actions.h"

enum {
    MESSAGE_LABEL,
    MESSAGE_VALUES,
    MESSAGE_VALUE_NAMES
};

#define VALUE_FIELDS                                                                                         \
    [MESSAGE_VALUES] = {"with", FIELD_VALUES, "Up to four named numbers for the game.", NULL},               \
    [MESSAGE_VALUE_NAMES] = {.type = FIELD_TEXT}

static const field emit_fields[] = {
    [MESSAGE_LABEL] = {"emit", FIELD_LABEL, "Tells the game something, and is done at once.", NULL},
    VALUE_FIELDS,
};

static const field call_fields[] = {
    [MESSAGE_LABEL] =
        {"call", FIELD_LABEL,
         "Asks the game to do something, and ends as it answers. With no answer it fails at its "
         "`limit`, or after 5 s.",
         NULL},
    VALUE_FIELDS,
};

static void send(agent *who, const node *self, feint_event_type type, uint32_t ticket) {
    feint_event *event = agent_labelled_event(who, type, self->fields[MESSAGE_LABEL]);
    event->message.ticket = ticket;
    if (self->fields[MESSAGE_VALUES] != FEINT_NONE && self->fields[MESSAGE_VALUE_NAMES] != FEINT_NONE) {
        double registers[REGISTER_COUNT] = {0};
        expression_run(&who->facts, self->fields[MESSAGE_VALUES], registers);
        for (int i = 0; i < FEINT_MAX_VALUES; i++) {
            event->message.values[i] = isnan(registers[i]) ? 0 : (float)registers[i];
        }
        event->detail = agent_pack(who)->text + self->fields[MESSAGE_VALUE_NAMES];
    }
}

static void start_emit(agent *who, const node *self) {
    send(who, self, FEINT_EVENT_EMIT, 0);
    tree_end_pass(who, self, FEINT_DONE);
}

static uint32_t *ticket_of(const agent *who, const node *self) {
    return agent_frame(who, self);
}

static uint32_t ticket_size(const node *self) {
    (void)self;
    return sizeof(uint32_t);
}

static void start_call(agent *who, const node *self) {
    *ticket_of(who, self) = agent_new_ticket(who);
    send(who, self, FEINT_EVENT_CALL, *ticket_of(who, self));
    tree_wait_on_game(who, self);
}

static void stop_call(agent *who, const node *self, feint_outcome outcome) {
    feint_event *event = agent_labelled_event(who, FEINT_EVENT_CALL_END, self->fields[MESSAGE_LABEL]);
    event->outcome = outcome;
    event->message.ticket = *ticket_of(who, self);
}

void call_take_answer(agent *who, const feint_input *input) {
    for (uint32_t i = 0; i < agent_pack(who)->strand_count; i++) {
        const node *self = agent_running(who, i, &call_kind);
        if (self && (input->ticket ? input->ticket == *ticket_of(who, self)
                                   : input->id == self->fields[MESSAGE_LABEL])) {
            tree_end_pass(who, self, input->value != 0 ? FEINT_DONE : FEINT_FAILED);
            return;
        }
    }
}

const node_kind emit_kind = {KIND_FIELDS(emit_fields), .start = start_emit};

const node_kind call_kind = {
    KIND_FIELDS(call_fields), .closing_events = 1, .frame_size = ticket_size,
    .start = start_call,      .stop = stop_call,   .finish = tree_fail,
};
