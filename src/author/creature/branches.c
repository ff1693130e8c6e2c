// `blocks`: a node names the branches that must wait for it, and each branch is marked with the names it goes
// by.
#include "actions/actions.h"
#include "creature/fields.h"

enum {
    MOST_BRANCH_NAMES = 30
};

#define EVERY_BRANCH (1U << MOST_BRANCH_NAMES)

static uint32_t read_name(baker *self, const datum *name) {
    if (datum_is(name, "all")) {
        return EVERY_BRANCH;
    }
    bool is_signal = names_find(&self->move_names, name->text) == FEINT_NONE &&
                     names_nearest(&self->signal_names, name->text);
    if (baker_find(self, name, "move or signal", is_signal ? &self->signal_names : &self->move_names) ==
        FEINT_NONE) {
        return 0;
    }
    uint32_t index = names_add(self->memory, &self->branch_names, name->text);
    if (index >= MOST_BRANCH_NAMES) {
        report_error(self->findings, name->at, "limit", "a file's `blocks` name at most %d moves and signals",
                     MOST_BRANCH_NAMES);
        return 0;
    }
    return 1U << index;
}

uint32_t branches_read(baker *self, binding written) {
    uint32_t blocked = 0;
    const datum *listed = datum_as_list(self->memory, written.value);
    FOR_EACH_ENTRY(each, listed) {
        blocked |=
            read_name(self, binding_resolve((binding){each->value, written.scope, written.owner}).value);
    }
    self->has_blocks = true;
    return blocked;
}

static uint32_t bit_of(const baker *self, const names *list, uint32_t index) {
    uint32_t bit = index == FEINT_NONE ? index : names_find(&self->branch_names, list->list.items[index]);
    return bit < MOST_BRANCH_NAMES ? 1U << bit : 0;
}

void branches_mark(baker *self) {
    for (uint32_t i = 1; self->has_blocks && i < self->nodes.count; i++) {
        draft_node *branch = &self->nodes.items[i];
        if (self->nodes.items[branch->parent].kind != &priority_kind) {
            continue;
        }
        uint32_t bits = EVERY_BRANCH | bit_of(self, &self->signal_names, branch->modifiers[MODIFIER_SIGNAL]);
        for (uint32_t call = i; call < branch->end && self->nodes.items[call].kind == &do_kind; call++) {
            bits |= bit_of(self, &self->move_names, self->nodes.items[call].fields[DO_MOVE]);
        }
        branch->modifiers[MODIFIER_BRANCH] = bits;
    }
}
