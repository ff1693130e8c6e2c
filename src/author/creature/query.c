// The fields of `find` and `become`.
#include "actions/actions.h"
#include "actions/find.h"
#include "creature/fields.h"

#include <string.h>

static uint32_t read_kind(baker *self, const datum *name) {
    if (datum_is(name, "actors")) {
        return 0;
    }
    // A kind that has been reported still makes `it` an actor.
    baker_find(self, name, "kind of actor", &self->compiler.kinds);
    return actor_kind(name->text);
}

static uint32_t read_variable(baker *self, const datum *name) {
    uint32_t index = baker_find(self, name, "variable", &self->compiler.variable_names);
    if (index != FEINT_NONE && self->compiler.variables.items[index].scope != SCOPE_OWN) {
        report_error(self->findings, name->at, "wrong-type", "`%s` is not under `vars`", name->text);
        return FEINT_NONE;
    }
    return index;
}

static uint32_t read_variables(baker *self, binding written) {
    const char *listed = "";
    names seen = {0};
    const datum *list = datum_as_list(self->memory, written.value);
    FOR_EACH_ENTRY(each, list) {
        const datum *name = binding_resolve((binding){each->value, written.scope, written.owner}).value;
        if (read_variable(self, name) != FEINT_NONE && names_find(&seen, name->text) == FEINT_NONE) {
            names_add(self->memory, &seen, name->text);
            listed = arena_format(self->memory, "%s%s,", listed, name->text);
        }
    }
    return baker_text(self, listed);
}

static uint32_t read_pick(baker *self, binding written) {
    const datum *top = datum_get(written.value, "top");
    double count = 0;
    if (datum_is(written.value, "best")) {
        return 1;
    }
    if (!top || written.value->entries.count != 1) {
        report_error(self->findings, written.value->at, "wrong-shape", "`pick` is `best`, or `{top: N}`");
    } else if (compile_constant(&self->compiler, (binding){top, written.scope, NULL}, false, &count) &&
               (count < 1 || count > MAX_TOP || count != floor(count))) {
        report_error(self->findings, top->at, "range", "`top` takes a whole number from 1 to %d", MAX_TOP);
        return FEINT_NONE;
    }
    return count >= 1 ? (uint32_t)count : FEINT_NONE;
}

static void read_terms(baker *self, binding written, uint32_t stored[2]) {
    compiler *out = &self->compiler;
    const datum *terms = written.value;
    if (!datum_expect(self->findings, terms, DATUM_MAP,
                      "expressions and their weights, as in `{it.distance: -1}`")) {
        return;
    }
    if (terms->entries.count > MAX_TERMS) {
        report_error(self->findings, terms->at, "limit", "a score has up to %d terms", MAX_TERMS);
        return;
    }
    for (uint32_t i = 0; i < terms->entries.count; i++) {
        const entry *each = &terms->entries.items[i];
        if (each->value->kind == DATUM_EMPTY && strchr(each->key->text, '(')) {
            report_error(self->findings, each->key->at, "syntax",
                         "a comma splits this in two here; quote this term");
            out->draft.count = 0;
            return;
        }
        feint_type type = compile_term(out, (binding){each->key, written.scope, written.owner}, i).type;
        if (type == FEINT_ACTOR || type == FEINT_PLACE) {
            report_error(self->findings, each->key->at, "wrong-type",
                         "a term is a number or a condition, such as `it.distance`");
        }
    }
    stored[0] = compile_finish(out, 0);
    out->surroundings = IN_TREE;
    out->aggregate_depth = 0;
    for (uint32_t i = 0; i < terms->entries.count; i++) {
        compile_typed(out, (binding){terms->entries.items[i].value, written.scope, written.owner},
                      FEINT_NUMBER, i);
    }
    stored[1] = compile_finish(out, 0);
}

/// In these, `it` is the candidate.
static void read_test(baker *self, field_type type, binding written, uint32_t *fields) {
    compiler *out = &self->compiler;
    out->surroundings =
        fields[FIND_RING] == FEINT_NONE && fields[FIND_GRID] == FEINT_NONE ? IN_ACTOR_QUERY : IN_PLACE_QUERY;
    out->aggregate_depth = 1;
    if (type == FIELD_TERMS) {
        read_terms(self, written, fields + FIND_TERMS);
    } else {
        compile_typed(out, written, FEINT_TRUTH, 0);
        fields[FIND_WHERE] = compile_finish(out, 0);
    }
    out->surroundings = IN_TREE;
    out->aggregate_depth = 0;
}

bool query_field_read(baker *self, field_type type, binding written, uint32_t index, uint32_t *fields) {
    switch (type) {
    case FIELD_FILTER:
    case FIELD_TERMS:
        read_test(self, type, written, fields);
        return true;
    case FIELD_KIND:
        fields[index] = read_kind(self, written.value);
        return true;
    case FIELD_VARIABLE:
        fields[index] = read_variable(self, written.value);
        return true;
    case FIELD_VARIABLES:
        fields[index] = read_variables(self, written);
        return true;
    case FIELD_PICK:
        fields[index] = read_pick(self, written);
        return true;
    default:
        return false;
    }
}

static void check_holder(baker *self, const datum *name, uint32_t index, bool may_be_actor) {
    feint_type type = index == FEINT_NONE ? TYPE_BAD : self->compiler.variables.items[index].type;
    if (type != TYPE_BAD && type != FEINT_PLACE && (type != FEINT_ACTOR || !may_be_actor)) {
        report_error(self->findings, name->at, "wrong-type", "`%s` holds %s; declare it under `vars` as %s",
                     name->text, type_name(type),
                     may_be_actor ? "`none`, for an actor" : "`[0, 0, 0]`, for a place");
    }
}

void query_check(baker *self, const draft_node *at) {
    const datum *group = at->group;
    if (at->kind == &become_kind) {
        check_holder(self, datum_get(group, "at"), at->fields[BECOME_AT], true);
        return;
    }
    if (group && !!datum_get(group, "from") + !!datum_get(group, "ring") + !!datum_get(group, "grid") != 1) {
        report_error(self->findings, group->at, "missing-key",
                     "a `find` takes its candidates from one of `from`, `ring` and `grid`");
    }
    check_holder(self, datum_get(group, "as"), at->fields[FIND_AS], datum_get(group, "from"));
}
