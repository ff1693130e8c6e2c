#include "creature/fields.h"

#include "base/time.h"

#include <math.h>
#include <string.h>

bool field_constant(const baker *self, uint32_t expression, double *number) {
    if (expression == FEINT_NONE) {
        return false;
    }
    const pack_operation *first = &self->compiler.operations.items[self->compiler.starts.items[expression]];
    *number = first->number;
    return first->code == OP_CONSTANT && first[1].code == OP_END;
}

static const char *constant_problem(field_type type, term read) {
    if (read.has_unit && type != FIELD_DURATION) {
        return "takes a plain number, not a time";
    }
    if (read.constant == FOREVER && type != FIELD_DURATION && type != FIELD_COUNT) {
        return "cannot be `forever`";
    }
    if (type == FIELD_RATE) {
        return read.constant == 0 ? "cannot be zero, or the clip would never end" : NULL;
    }
    if (type != FIELD_NUMBER && read.constant < 0) {
        return "cannot be negative";
    }
    return type == FIELD_COUNT && read.constant != floor(read.constant) ? "takes a whole number" : NULL;
}

static uint32_t read_expression(baker *self, const field *spec, binding written) {
    static const feint_type types[FIELD_VALUES] = {
        [FIELD_CONDITION] = FEINT_TRUTH, [FIELD_PLACE] = FEINT_PLACE};
    term read = compile_typed(&self->compiler, written, types[spec->type], 0);
    const char *problem =
        read.is_constant && read.type == FEINT_NUMBER ? constant_problem(spec->type, read) : NULL;
    if (problem) {
        report_error(self->findings, written.value->at, "range", "`%s` %s", spec->key, problem);
    }
    uint32_t expression = compile_finish(&self->compiler, 0);
    return read.type == TYPE_BAD || problem ? FEINT_NONE : expression;
}

static uint32_t read_assignments(baker *self, binding written) {
    if (!datum_expect(self->findings, written.value, DATUM_MAP,
                      "variables and their values, as in `{health: 100}`")) {
        return FEINT_NONE;
    }
    FOR_EACH_ENTRY(each, written.value) {
        compile_assignment(&self->compiler, (binding){each->key, written.scope, written.owner},
                           (binding){each->value, written.scope, written.owner});
    }
    return compile_finish(&self->compiler, 0);
}

static void read_values(baker *self, binding written, uint32_t stored[2]) {
    if (!datum_expect(self->findings, written.value, DATUM_MAP, "names and numbers, as in `{speed: 3}`")) {
        return;
    }
    const char *listed = "";
    uint32_t count = 0;
    FOR_EACH_ENTRY(each, written.value) {
        if (count == FEINT_MAX_VALUES || strchr(each->key->text, ',')) {
            report_error(self->findings, each->key->at, "limit",
                         "a message carries up to %d values, with no comma in their names", FEINT_MAX_VALUES);
            break;
        }
        listed = arena_format(self->memory, "%s%s%s", listed, count ? "," : "", each->key->text);
        compile_typed(&self->compiler, (binding){each->value, written.scope, written.owner}, FEINT_NUMBER,
                      count++);
    }
    // Working out a value leaves scraps in the registers after it.
    for (; count < FEINT_MAX_VALUES; count++) {
        compile_operation(&self->compiler, (pack_operation){.code = OP_CONSTANT, .at = (uint8_t)count});
    }
    stored[0] = compile_finish(&self->compiler, 0);
    stored[1] = baker_text(self, listed);
}

/// A piece of `CLIP.SECTION`, which may itself be a parameter.
static const datum *piece(baker *self, binding whole, size_t start, size_t length) {
    datum *part = ARENA_NEW(self->memory, datum, 1);
    *part = *whole.value;
    part->text = arena_text(self->memory, whole.value->text + start, length);
    part->at.column += (uint32_t)start + (start && whole.value->is_quoted);
    return binding_resolve((binding){part, whole.scope, whole.owner}).value;
}

static uint32_t read_span(baker *self, binding written) {
    const char *text = written.value->text;
    const char *point = strrchr(text, '.');
    if (!point || names_find(&self->clip_names, text) != FEINT_NONE) {
        return baker_find(self, written.value, "clip", &self->clip_names);
    }
    size_t length = (size_t)(point - text);
    uint32_t index = baker_find(self, piece(self, written, 0, length), "clip", &self->clip_names);
    if (index == FEINT_NONE) {
        return FEINT_NONE;
    }
    const clip *whole = &self->clips.items[index];
    // A section's own name wins over a parameter's, so that `clip.windup` is safe beside one called `windup`.
    uint32_t section = names_find(&whole->sections, point + 1);
    if (section == FEINT_NONE) {
        section = baker_find(self, piece(self, written, length + 1, strlen(point + 1)), "section",
                             &whole->sections);
    }
    return section == FEINT_NONE ? FEINT_NONE : whole->first_section + section;
}

static uint32_t cut_span(baker *self, binding written, uint32_t index) {
    if (index == FEINT_NONE) {
        return index;
    }
    pack_span cut = self->spans.items[index];
    feint_time whole_end = cut.to;
    if (!clip_time(self, &self->clips.items[cut.clip], written, &cut.to)) {
        return index;
    }
    if (cut.to <= cut.from || cut.to > whole_end) {
        report_error(self->findings, written.value->at, "range",
                     "%g s is not within what is played, from %g to %g s", time_to_seconds(cut.to),
                     time_to_seconds(cut.from), time_to_seconds(whole_end));
    }
    *LIST_ADD(self->memory, self->spans) = cut;
    return self->spans.count - 1;
}

static uint32_t read_choice(baker *self, const field *spec, const datum *written) {
    names choices = {0};
    for (const char *const *each = spec->choices; *each; each++) {
        names_add(self->memory, &choices, *each);
    }
    return baker_find(self, written, spec->key, &choices);
}

static uint32_t read_size(baker *self, const field *spec, binding written) {
    double size = 0;
    if (!compile_constant(&self->compiler, written, false, &size)) {
        return FEINT_NONE;
    }
    if (size < 1 || size > MAX_NAMES || size != floor(size)) {
        report_error(self->findings, written.value->at, "range", "`%s` takes a whole number from 1 to %d",
                     spec->key, MAX_NAMES);
        return FEINT_NONE;
    }
    return (uint32_t)size;
}

static uint32_t read_single(baker *self, const field *spec, binding written) {
    const datum *name = written.value;
    switch (spec->type) {
    case FIELD_ASSIGNMENTS:
        return read_assignments(self, written);
    case FIELD_SPAN:
        return read_span(self, written);
    case FIELD_LAYER:
        return baker_find(self, name, "layer", &self->layer_names);
    case FIELD_MARKER:
        return baker_find(self, name, "marker", &self->marker_names) == FEINT_NONE
                   ? FEINT_NONE
                   : names_find(&self->labels, name->text);
    case FIELD_LABEL:
        return baker_declare(self, name, "label", &self->labels);
    case FIELD_MOVE:
        return baker_find(self, name, "move", &self->move_names);
    case FIELD_SIGNAL:
        return baker_find(self, name, "signal", &self->signal_names);
    case FIELD_JOINT:
        return baker_joint(self, name);
    case FIELD_BRANCHES:
        return branches_read(self, written);
    case FIELD_GROUP:
        return 1;
    case FIELD_FLAG:
        return datum_flag(self->findings, name) ? 1 : FEINT_NONE;
    case FIELD_CHOICE:
        return read_choice(self, spec, name);
    case FIELD_SIZE:
        return read_size(self, spec, written);
    default:
        return spec->type < FIELD_ASSIGNMENTS ? read_expression(self, spec, written) : FEINT_NONE;
    }
}

void field_read(baker *self, const field *specs, uint32_t index, binding written, uint32_t *stored) {
    written = binding_resolve(written);
    if (specs[index].type == FIELD_VALUES) {
        read_values(self, written, stored + index);
    } else if (specs[index].type == FIELD_END) {
        stored[0] = cut_span(self, written, stored[0]);
    } else if (!query_field_read(self, specs[index].type, written, index, stored)) {
        stored[index] = read_single(self, &specs[index], written);
    }
}
