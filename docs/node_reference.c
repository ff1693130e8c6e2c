// Prints nodes.md from the table that the parser and the runtime read.
#include "actions/actions.h"

#include <stdio.h>

static const char *const takes[] = {
    [FIELD_NUMBER] = "number",
    [FIELD_AMOUNT] = "number, 0 or more",
    [FIELD_RATE] = "number, not 0",
    [FIELD_DURATION] = "time",
    [FIELD_COUNT] = "count or `forever`",
    [FIELD_CONDITION] = "condition",
    [FIELD_PLACE] = "actor or place",
    [FIELD_ASSIGNMENTS] = "map",
    [FIELD_VALUES] = "map",
    [FIELD_SPAN] = "clip",
    [FIELD_LAYER] = "layer",
    [FIELD_MARKER] = "marker",
    [FIELD_LABEL] = "name",
    [FIELD_MOVE] = "move",
    [FIELD_SIGNAL] = "signal",
    [FIELD_JOINT] = "bone",
    [FIELD_FLAG] = "`true` or `false`",
    [FIELD_CHOICE] = "word",
    [FIELD_SIZE] = "constant count",
    [FIELD_BRANCHES] = "names",
    [FIELD_NODE] = "node",
    [FIELD_NODES] = "nodes",
    [FIELD_BINDINGS] = "map",
    [FIELD_FILTER] = "condition",
    [FIELD_TERMS] = "map",
    [FIELD_VARIABLE] = "variable",
    [FIELD_VARIABLES] = "variables",
    [FIELD_GROUP] = "map",
    [FIELD_KIND] = "kind",
    [FIELD_PICK] = "word or map",
    [FIELD_END] = "marker or time",
};

static void print_fields(const field *fields, uint32_t count) {
    puts("\n| Key | Takes | Meaning |\n|---|---|---|");
    for (const field *each = fields; each < fields + count; each++) {
        if (each->key) {
            printf("| `%s` | %s | %s |\n", each->key, takes[each->type], each->help);
        }
    }
}

static void print_kinds(bool composites) {
    for (uint32_t i = 0; i < node_kind_count; i++) {
        const node_kind *kind = node_kinds[i];
        if ((kind->fields->type == FIELD_NODES) == composites) {
            printf("\n### %s\n", kind->fields->key);
            print_fields(kind->fields, kind->field_count);
        }
    }
}

int main(void) {
    puts("<!-- Written by `./dev docs`. -->\n# Nodes\n\n"
         "A node is a map with one kind, that kind's keys and any modifiers. Numbers, times, counts, "
         "conditions and\n"
         "places are [expressions](expressions.md). A key such as `hit.radius` is written `hit: {radius: "
         "1}`.\n"
         "[The creature file](creature-file.md) says how nodes work together.\n\n## Modifiers");
    print_fields(modifier_fields, MODIFIER_COUNT);
    puts("\n## Composites");
    print_kinds(true);
    puts("\n## Leaves");
    print_kinds(false);
    return 0;
}
