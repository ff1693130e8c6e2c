#include "actions/actions.h"

static const field wait_fields[] = {
    {"wait", FIELD_DURATION, "Waits this long, or `forever`.", NULL},
};

static void start_wait(agent *who, const node *self) {
    feint_time duration = agent_duration(who, self->fields[0]);
    if (duration > 0) {
        tree_sleep(who, self, agent_now(who) + duration);
    } else {
        tree_end_pass(who, self, FEINT_DONE);
    }
}

const node_kind wait_kind = {KIND_FIELDS(wait_fields), .start = start_wait};
