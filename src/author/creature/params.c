#include "creature/params.h"

bool params_are_optional(const move *called) {
    const datum *params = datum_get(called->written, "params");
    if (!params) {
        return true;
    }
    bool optional = params->kind != DATUM_TEXT;
    FOR_EACH_ENTRY(each, params) {
        optional &= each->key && each->value->kind != DATUM_EMPTY;
    }
    return optional;
}

static bool bind(baker *self, scope *bound, const entry *param, binding with, spot at) {
    const datum *name = param->key ? param->key : param->value;
    uint32_t index = baker_declare(self, name, "parameter", &bound->parameters);
    if (index != bound->bindings.count) {
        if (index != FEINT_NONE) {
            report_error(self->findings, name->at, "duplicate-key", "the parameter `%s` is given twice",
                         name->text);
        }
        return false;
    }
    const datum *given = datum_get(with.value, name->text);
    bool has_default = param->key && param->value->kind != DATUM_EMPTY;
    *LIST_ADD(self->memory, bound->bindings) =
        (binding){given ? given : param->value, given ? with.scope : NULL, with.owner};
    if (!given && !has_default) {
        report_error(self->findings, at, "missing-key", "this move needs `with: {%s: ...}`", name->text);
    }
    return given || has_default;
}

const scope *params_bind(baker *self, const move *called, binding with, spot at) {
    scope *bound = ARENA_NEW(self->memory, scope, 1);
    if (with.value &&
        !datum_expect(self->findings, with.value, DATUM_MAP, "the move's parameters and their values")) {
        return NULL;
    }
    bool is_whole = true;
    const datum *params = datum_get(called->written, "params");
    if (params && params->kind != DATUM_EMPTY) {
        params = params->kind == DATUM_MAP ? params : datum_as_list(self->memory, params);
        FOR_EACH_ENTRY(each, params) {
            is_whole &= bind(self, bound, each, with, at);
        }
    }
    for (uint32_t i = 0; with.value && i < with.value->entries.count; i++) {
        baker_find(self, with.value->entries.items[i].key, "parameter", &bound->parameters);
    }
    return is_whole ? bound : NULL;
}
