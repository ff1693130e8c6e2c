#include "actions/actions.h"
#include "actions/play.h"

static const field await_fields[] = {
    [AWAIT_MARKER] = {"await", FIELD_MARKER,
                      "Waits for a marker of an enclosing or parallel `play`. Fails when that clip stops.",
                      NULL},
    // Set when no such clip has the marker: it then fails with the last of them.
    [AWAIT_ANY_CLIP] = {.type = FIELD_FLAG},
};

static void start_await(agent *who, const node *self) {
    (void)who, (void)self;
}

void await_hear(agent *who, uint32_t label) {
    for (uint32_t i = 0; i < agent_pack(who)->strand_count; i++) {
        const node *self = agent_running(who, i, &await_kind);
        if (self && self->fields[AWAIT_MARKER] == label) {
            tree_end_pass(who, self, FEINT_DONE);
        }
    }
}

static bool any_can_answer(const agent *who, const node *self, const node *first, const node *end) {
    for (const node *each = first; each < end; each++) {
        if (each->kind == &play_kind &&
            (self->fields[AWAIT_ANY_CLIP] != FEINT_NONE ||
             play_has_marker(agent_pack(who), each, self->fields[AWAIT_MARKER]))) {
            return true;
        }
    }
    return false;
}

/// Whether a strand is running a play with the marker, or has one ahead of it.
static bool strand_can_answer(const agent *who, const node *self, const strand *line) {
    const node *at = agent_node(who, line->node);
    if (line->phase != STRAND_RETURNING &&
        any_can_answer(who, self, at, line->phase == STRAND_RUNNING ? at + 1 : node_after(at))) {
        return true;
    }
    // What follows the node that holds the await comes too late for it.
    while (!node_contains(at, self->index) && agent_node(who, at->parent)->strand == at->strand) {
        const node *parent = agent_node(who, at->parent);
        if (parent->kind->children == CHILDREN_IN_TURN &&
            any_can_answer(who, self, node_after(at), node_after(parent))) {
            return true;
        }
        at = parent;
    }
    return false;
}

typedef enum prospect {
    NO_CLIP,
    DEADLOCK, ///< Its clips all lie behind awaits that wait for one another.
    HOPEFUL,
} prospect;

static prospect prospect_of(const agent *who, const node *self, uint8_t *seen);

static bool strand_goes_on(const agent *who, uint32_t index, uint8_t *seen) {
    const strand *line = &who->strands[index];
    const node *at = agent_node(who, line->node);
    if (line->phase != STRAND_RUNNING || line->deadline < TIME_NEVER || at->kind == &play_kind) {
        return line->phase != STRAND_IDLE;
    }
    if (seen[index / 8] >> (index % 8) & 1) {
        return false;
    }
    seen[index / 8] |= (uint8_t)(1U << (index % 8));
    if (at->kind == &await_kind) {
        return prospect_of(who, at, seen) != DEADLOCK;
    }
    bool goes_on = at->kind->children != CHILDREN_AT_ONCE;
    FOR_EACH_CHILD(child, at) {
        goes_on = goes_on || strand_goes_on(who, child->strand, seen);
    }
    return goes_on;
}

static prospect prospect_of(const agent *who, const node *self, uint8_t *seen) {
    prospect best = NO_CLIP;
    for (uint32_t i = 0; i < agent_pack(who)->strand_count && best != HOPEFUL; i++) {
        if (who->strands[i].phase != STRAND_IDLE && strand_can_answer(who, self, &who->strands[i])) {
            best = strand_goes_on(who, i, seen) ? HOPEFUL : DEADLOCK;
        }
    }
    return best;
}

static bool review_await(agent *who, const node *self) {
    uint8_t seen[MAX_STRANDS / 8] = {0};
    if (prospect_of(who, self, seen) == HOPEFUL) {
        return false;
    }
    tree_fail(who, self);
    return true;
}

const node_kind await_kind = {KIND_FIELDS(await_fields), .start = start_await, .review = review_await};
