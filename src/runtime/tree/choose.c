#include "base/hash.h"
#include "tree/guard.h"
#include "tree/tree.h"

static const field choose_fields[] = {
    {"choose", FIELD_NODES,
     "Draws one child by `weight`, among those whose guards hold. Fails if there is none, or if that child "
     "fails.",
     NULL},
};

static const field best_fields[] = {
    {"best", FIELD_NODES, "The same, taking the highest `weight`, and the first of any that tie.", NULL},
};

static double weigh(agent *who, const node *child) {
    who->facts.entering = child->index;
    double weight =
        agent_number(who, child->modifiers[MODIFIER_WEIGHT], node_has(child, MODIFIER_WEIGHT) ? 0 : 1);
    who->facts.entering = NO_NODE;
    return weight;
}

static void run_chosen(agent *who, const node *self, const node *chosen) {
    if (chosen) {
        tree_enter(who, chosen);
    } else {
        tree_fail(who, self);
    }
}

/// Each child replaces the choice so far with its share of the weight so far, so one pass is enough.
static void start_choose(agent *who, const node *self) {
    const node *chosen = NULL;
    double total = 0;
    FOR_EACH_CHILD(child, self) {
        double weight = guard_admits(who, child) ? weigh(who, child) : 0;
        if (weight > 0) {
            total += weight;
            chosen = random_fraction(random_next(&agent_mind(who)->random)) < weight / total ? child : chosen;
        }
    }
    run_chosen(who, self, chosen);
}

static void start_best(agent *who, const node *self) {
    const node *chosen = NULL;
    double highest = -INFINITY;
    FOR_EACH_CHILD(child, self) {
        double weight = guard_admits(who, child) ? weigh(who, child) : -INFINITY;
        if (weight > highest) {
            highest = weight;
            chosen = child;
        }
    }
    run_chosen(who, self, chosen);
}

const node_kind choose_kind = {
    KIND_FIELDS(choose_fields),
    .children = CHILDREN_ONE_OF,
    .start = start_choose,
    .resume = tree_end_with_child,
};

const node_kind best_kind = {
    KIND_FIELDS(best_fields),
    .children = CHILDREN_ONE_OF,
    .start = start_best,
    .resume = tree_end_with_child,
};
