#include "actions/actions.h"

static const field set_fields[] = {
    {"set", FIELD_ASSIGNMENTS, "Gives variables new values, in the order written.", NULL},
};

static void start_set(agent *who, const node *self) {
    expression_value(&who->facts, self->fields[0]);
    tree_end_pass(who, self, FEINT_DONE);
}

const node_kind set_kind = {KIND_FIELDS(set_fields), .start = start_set};
