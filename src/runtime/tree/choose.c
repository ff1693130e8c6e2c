#include "base/hash.h"
#include "tree/guard.h"
#include "tree/tree.h"

enum {
    CHOOSE_CHILDREN,
    CHOOSE_AVOIDS,
    CHOOSE_HISTORY
};

static const field choose_fields[] = {
    {"choose", FIELD_NODES,
     "Draws one child by `weight`, among those whose guards hold. Fails if there is none, or if that child "
     "fails.",
     NULL},
    [CHOOSE_AVOIDS] = {"avoid_last", FIELD_SIZE,
                       "Leaves out the last so many choices, up to 4, unless there is no other.", NULL},
    [CHOOSE_HISTORY] = {.type = FIELD_MEMORY},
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

/// Zero for a child that is not being avoided, and the more the more lately it was chosen.
static uint32_t staleness(const node *self, const node *child, uint64_t history) {
    uint32_t avoided = self->fields[CHOOSE_AVOIDS];
    for (uint32_t ago = 0; history && ago < avoided; ago++, history >>= 16) {
        if ((uint16_t)history == child->index - self->index) {
            return HISTORY_LENGTH - ago;
        }
    }
    return 0;
}

/// Each child replaces the choice so far with its share of the weight so far, so one pass is enough.
static void start_choose(agent *who, const node *self) {
    int64_t unkept = 0;
    int64_t *history = self->fields[CHOOSE_HISTORY] == FEINT_NONE
                           ? &unkept
                           : &agent_memory(who)[self->fields[CHOOSE_HISTORY]];
    const node *chosen = NULL;
    uint32_t freshest = HISTORY_LENGTH;
    double total = 0;
    FOR_EACH_CHILD(child, self) {
        uint32_t stale = staleness(self, child, (uint64_t)*history);
        double weight = stale <= freshest && guard_admits(who, child) ? weigh(who, child) : 0;
        if (weight > 0) {
            total = stale < freshest ? weight : total + weight;
            freshest = stale;
            chosen = random_fraction(random_next(&agent_mind(who)->random)) < weight / total ? child : chosen;
        }
    }
    if (chosen) {
        *history = (int64_t)((uint64_t)*history << 16 | (uint16_t)(chosen->index - self->index));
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
