// The mistakes that only show in how nodes stand to one another.
#include "actions/actions.h"
#include "actions/play.h"
#include "creature/fields.h"

#include <string.h>

static const draft_node *parent_of(const baker *self, const draft_node *child) {
    return child->parent == FEINT_NONE ? NULL : &self->nodes.items[child->parent];
}

static const draft_node *end_of(const baker *self, const draft_node *first) {
    return &self->nodes.items[first->end];
}

static bool has(const draft_node *at, modifier which) {
    return at->modifiers[which] != FEINT_NONE;
}

/// A modifier that the node's own map gives, rather than one that it has from its move.
static const datum *written(const draft_node *at, const char *key) {
    return has(at, MODIFIER_FORCED) ? NULL : datum_get(at->written, key);
}

static void check_modifiers(baker *self, const draft_node *at, const draft_node *parent) {
    bool is_drawn = parent->kind == &choose_kind || parent->kind == &best_kind;
    bool is_definition = parent->kind == &do_kind;
    bool is_whole_tree = parent->written == at->written;
    if (written(at, "weight") && !is_drawn && !is_definition) {
        report_error(self->findings, written(at, "weight")->at, "wrong-place",
                     "`weight` only counts on a child of `choose` or `best`");
    }
    if (written(at, "optional") && has(at, MODIFIER_OPTIONAL) && !is_whole_tree &&
        (is_drawn || parent->kind == &priority_kind)) {
        report_error(self->findings, written(at, "optional")->at, "wrong-place",
                     "`%s` already passes over a child whose guard is false, so `optional` does nothing here",
                     parent->kind->fields->key);
    }
    if (has(at, MODIFIER_RESTART) && !has(at, MODIFIER_SIGNAL) && !datum_get(at->written, "signal") &&
        !has(at, MODIFIER_FORCED)) {
        report_error(self->findings, at->written->at, "missing-key", "`restart` needs a `signal`");
    }
}

static void check_exclusive(baker *self, const draft_node *at, uint32_t one, uint32_t other) {
    if (at->fields[one] != FEINT_NONE && at->fields[other] != FEINT_NONE) {
        report_error(self->findings, at->written->at, "conflict", "give `%s` or `%s`, not both",
                     at->kind->fields[one].key, at->kind->fields[other].key);
    }
}

static void check_most(baker *self, const draft_node *at, const char *key, int most) {
    for (uint32_t i = 0; i < at->kind->field_count; i++) {
        const field *spec = &at->kind->fields[i];
        double number = at->fields[i];
        if (spec->key && strcmp(spec->key, key) == 0 && at->fields[i] != FEINT_NONE &&
            (spec->type == FIELD_SIZE || field_constant(self, at->fields[i], &number)) && number > most) {
            report_error(self->findings, written(at, key)->at, "range", "`%s` goes up to %d", key, most);
        }
    }
}

static uint32_t layer_of(const draft_node *play) {
    return play->fields[PLAY_LAYER] == FEINT_NONE ? 0 : play->fields[PLAY_LAYER];
}

static void check_play(baker *self, const draft_node *at) {
    check_exclusive(self, at, PLAY_TRAVEL, PLAY_DRIVE);
    check_exclusive(self, at, PLAY_TURN, PLAY_AIM);
    check_exclusive(self, at, HIT_TO, HIT_LENGTH);
    bool is_reported = datum_get(at->written, "layer") && at->fields[PLAY_LAYER] == FEINT_NONE;
    for (const draft_node *above = parent_of(self, at); above && !is_reported;
         above = parent_of(self, above)) {
        if (above->kind == &play_kind && layer_of(above) == layer_of(at)) {
            report_error(
                self->findings, at->written->at, "conflict",
                "this plays on the same layer as the `play` that it runs `during`; give it another `layer`");
        }
    }
}

typedef struct company {
    bool has_play, has_marker;
} company;

/// A play that has been reported is given the benefit of the doubt.
static void meet(const baker *self, const draft_node *first, const draft_node *end, uint32_t label,
                 company *found) {
    for (const draft_node *each = first; each < end && !found->has_marker; each++) {
        if (each->kind == &play_kind || !each->kind) {
            feint_time time = 0;
            uint32_t span = each->fields[PLAY_SPAN];
            found->has_play = true;
            found->has_marker =
                span == FEINT_NONE ||
                clip_marker(self, &self->clips.items[self->spans.items[span].clip], label, &time);
        }
    }
}

/// Whether it is part of the game's copy of a move that is also used elsewhere, and is judged there.
static bool is_spare(const baker *self, const draft_node *at) {
    while (at && !has(at, MODIFIER_FORCED)) {
        at = parent_of(self, at);
    }
    return at && self->moves.items[at->fields[DO_MOVE]].is_used;
}

static void check_await(baker *self, draft_node *at) {
    uint32_t label = at->fields[AWAIT_MARKER];
    company found = {false, false};
    for (const draft_node *inner = at, *outer; (outer = parent_of(self, inner)); inner = outer) {
        if (outer->kind->children == CHILDREN_AT_ONCE) {
            meet(self, outer, inner, label, &found);
            meet(self, end_of(self, inner), end_of(self, outer), label, &found);
        }
    }
    at->fields[AWAIT_ANY_CLIP] = found.has_marker ? FEINT_NONE : 1;
    if (found.has_marker || is_spare(self, at)) {
        return;
    }
    if (!found.has_play) {
        report_error(
            self->findings, at->written->at, "await-alone",
            "`await` needs a clip to listen to: put it in a play's `during`, or in a `parallel` beside one");
    } else if (label != FEINT_NONE) {
        report_warning(self->findings, at->written->at, "marker-cannot-come",
                       "no clip that this `await` listens to has the marker `%s`, so it always fails",
                       self->labels.list.items[label]);
    }
}

/// Returns the most strands that a node's descendants use at once, besides its own.
static uint32_t count_branches(baker *self, const draft_node *at) {
    uint32_t most = 0;
    bool is_reported = false;
    for (const draft_node *child = at + 1; child < end_of(self, at); child = end_of(self, child)) {
        uint32_t below = count_branches(self, child);
        is_reported |= below >= MAX_STRANDS;
        if (at->kind && at->kind->children == CHILDREN_AT_ONCE) {
            most += 1 + below;
        } else {
            most = below > most ? below : most;
        }
    }
    if (most >= MAX_STRANDS && !is_reported) {
        report_error(self->findings, at->written->at, "limit", "this runs more than %d branches at once",
                     MAX_STRANDS - 1);
    }
    return most;
}

void tree_check(baker *self) {
    count_branches(self, self->nodes.items);
    for (uint32_t i = 1; i < self->nodes.count; i++) {
        draft_node *at = &self->nodes.items[i];
        check_modifiers(self, at, parent_of(self, at));
        if (at->kind == &play_kind) {
            check_play(self, at);
        } else if (at->kind == &await_kind) {
            check_await(self, at);
        } else if (at->kind == &choose_kind) {
            check_most(self, at, "avoid_last", HISTORY_LENGTH);
        } else if (at->kind == &shoot_kind) {
            check_most(self, at, "count", MOST_IN_FAN);
        } else if (at->kind == &find_kind || at->kind == &become_kind) {
            query_check(self, at);
        }
    }
}
