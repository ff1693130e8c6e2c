#include "tree/tree.h"

static const field parallel_fields[] = {
    {"parallel", FIELD_NODES, "Runs its children at once, until all are done or one fails.", NULL},
};

static const field race_fields[] = {
    {"race", FIELD_NODES,
     "Runs its children at once. The first to end interrupts the rest, and gives the outcome.", NULL},
};

static void start_all(agent *who, const node *self) {
    FOR_EACH_CHILD(child, self) {
        tree_try(who, child);
    }
}

static void resume_parallel(agent *who, const node *self, const node *child, feint_outcome outcome) {
    FOR_EACH_CHILD(other, self) {
        if (outcome == FEINT_DONE && agent_strand(who, other)->phase != STRAND_IDLE) {
            return;
        }
    }
    tree_end_with_child(who, self, child, outcome);
}

const node_kind parallel_kind = {
    KIND_FIELDS(parallel_fields),
    .children = CHILDREN_AT_ONCE,
    .start = start_all,
    .resume = resume_parallel,
};

const node_kind race_kind = {
    KIND_FIELDS(race_fields),
    .children = CHILDREN_AT_ONCE,
    .start = start_all,
    .resume = tree_end_with_child,
};
