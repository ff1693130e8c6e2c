// `tuning`, `let`, `globals`, `each` and `vars`, which share one set of names.
#include "creature/baker.h"
#include "expression/lexer.h"

static bool is_free(baker *self, const datum *name) {
    const compiler *known = &self->compiler;
    const char *problem = NULL;
    if (!lexer_is_name(name->text)) {
        problem = "cannot be used in an expression; a name has only letters, digits and `_`";
    } else if (compiler_reserves(name->text) || datum_is(name, "target") || datum_is(name, "actors")) {
        problem = "already has a meaning in expressions";
    } else if (names_find(&known->variable_names, name->text) != FEINT_NONE ||
               names_find(&known->definition_names, name->text) != FEINT_NONE) {
        problem = "is already a variable, a `tuning` or a `let`";
    } else if (names_find(&known->kinds, name->text) != FEINT_NONE) {
        problem = "is already a kind of actor";
    }
    if (problem) {
        report_error(self->findings, name->at, "bad-name", "`%s` %s", name->text, problem);
    }
    return !problem;
}

static void declare_definitions(baker *self, const char *key, bool is_tuning) {
    compiler *out = &self->compiler;
    const datum *section = datum_section(self->findings, self->file, key);
    FOR_EACH_ENTRY(each, section) {
        if (is_free(self, each->key) &&
            baker_declare(self, each->key, "definition", &out->definition_names) != FEINT_NONE) {
            *LIST_ADD(self->memory, out->definitions) = (definition){each->value, is_tuning, false};
        }
    }
}

/// One that nothing uses is checked all the same.
static void check_definitions(baker *self) {
    compiler *out = &self->compiler;
    uint32_t expression_count = out->starts.count;
    uint32_t operation_count = out->operations.count;
    for (uint32_t i = 0; i < out->definitions.count; i++) {
        definition *each = &out->definitions.items[i];
        owner anyone = {0, 0, false};
        out->is_trial = each->is_open = true;
        term read = compile_term(out, (binding){each->value, NULL, &anyone}, 0);
        out->is_trial = each->is_open = false;
        out->draft.count = 0;
        if (each->is_tuning && !read.is_constant && read.type < FEINT_PLACE) {
            report_error(self->findings, each->value->at, "wrong-type",
                         "`tuning` holds constants; this belongs under `let`");
        }
    }
    out->starts.count = expression_count;
    out->operations.count = operation_count;
}

pack_variable *variables_add(baker *self, const datum *name, feint_type type, variable_scope kept) {
    compiler *out = &self->compiler;
    if (!is_free(self, name) || baker_declare(self, name, "variable", &out->variable_names) == FEINT_NONE) {
        return NULL;
    }
    uint32_t *used = kept == SCOPE_EACH ? &self->head.each_count : &self->head.slot_count;
    pack_variable *added = LIST_ADD(self->memory, out->variables);
    *added = (pack_variable){baker_text(self, name->text), type, kept, *used, 0};
    *used += type_width(type);
    return added;
}

static void read_shared(baker *self, const datum *section, variable_scope kept) {
    compiler *out = &self->compiler;
    FOR_EACH_ENTRY(each, section) {
        owner nobody = {FEINT_NONE, 0, false};
        term first = compile_term(out, (binding){each->value, NULL, &nobody}, 0);
        out->draft.count = 0;
        if (first.type != TYPE_BAD && (!first.is_constant || first.type > FEINT_TRUTH)) {
            report_error(self->findings, each->value->at, "wrong-type",
                         "this must start as a constant number, `true` or `false`");
        }
        if (kept == SCOPE_EACH && compiler_reserves_member(each->key->text)) {
            report_error(self->findings, each->key->at, "bad-name", "every actor already has a `%s`",
                         each->key->text);
        }
        // Kinds may share a variable by giving it alike.
        uint32_t earlier = names_find(&out->variable_names, each->key->text);
        const pack_variable *same = earlier == FEINT_NONE ? NULL : &out->variables.items[earlier];
        if (same && same->scope == kept && same->type == first.type && same->first == first.constant) {
            continue;
        }
        pack_variable *added = variables_add(self, each->key, first.type, kept);
        if (added) {
            added->first = first.constant;
        }
    }
}

static void read_own(baker *self) {
    compiler *out = &self->compiler;
    owner birth = {FEINT_NONE, FEINT_NONE, false};
    const datum *section = datum_section(self->findings, self->file, "vars");
    FOR_EACH_ENTRY(each, section) {
        term first = compile_term(out, (binding){each->value, NULL, &birth}, 0);
        const pack_variable *added = variables_add(self, each->key, first.type, SCOPE_OWN);
        if (added) {
            compile_store(out, added->slot, type_width(added->type));
        }
    }
    poise_start(self);
    self->head.start = compile_finish(out, 0);
}

void definitions_read(baker *self) {
    compiler *out = &self->compiler;
    names_add(self->memory, &out->variable_names, "target");
    *LIST_ADD(self->memory, out->variables) =
        (pack_variable){.name = baker_text(self, "target"), .type = FEINT_ACTOR};
    self->head.slot_count = 1;
    declare_definitions(self, "tuning", true);
    declare_definitions(self, "let", false);
}

void variables_read(baker *self) {
    read_shared(self, datum_section(self->findings, self->file, "globals"), SCOPE_GLOBAL);
    const datum *kinds = datum_section(self->findings, self->file, "each");
    FOR_EACH_ENTRY(kind, kinds) {
        if (!datum_is(kind->key, "actors") && is_free(self, kind->key)) {
            baker_declare(self, kind->key, "kind", &self->compiler.kinds);
        }
        read_shared(self, datum_section(self->findings, kinds, kind->key->text), SCOPE_EACH);
    }
    read_own(self);
    check_definitions(self);
}
