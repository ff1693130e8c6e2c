#include "creature/baker.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CHAIN = 32
};

typedef enum region {
    REGION_FILE,
    REGION_DATA,
    REGION_CLIPS,
    REGION_CLIP,
    REGION_MOVES,
    REGION_NODE
} region;

static region region_under(region within, const char *key) {
    if (within == REGION_FILE) {
        if (strcmp(key, "tree") == 0) {
            return REGION_NODE;
        }
        if (strcmp(key, "moves") == 0) {
            return REGION_MOVES;
        }
        return strcmp(key, "clips") == 0 ? REGION_CLIPS : REGION_DATA;
    }
    if (within == REGION_MOVES || (within == REGION_NODE && strcmp(key, "during") == 0)) {
        return REGION_NODE;
    }
    return within == REGION_CLIPS ? REGION_CLIP : REGION_DATA;
}

static const node_kind *kind_of(const datum *map) {
    FOR_EACH_ENTRY(each, map) {
        if (kind_named(each->key->text)) {
            return kind_named(each->key->text);
        }
    }
    return NULL;
}

/// A clip comes from a take or has a length, so giving either drops the other.
static bool is_outdated(const char *key, const datum *own, region within) {
    bool is_source = strcmp(key, "take") == 0 || strcmp(key, "file") == 0;
    bool has_source = datum_get(own, "take") || datum_get(own, "file");
    return within == REGION_CLIP &&
           (is_source ? datum_get(own, "length") != NULL : has_source && strcmp(key, "length") == 0);
}

static const datum *merge(arena *memory, const datum *base, const datum *own, region within) {
    if (base->kind != DATUM_MAP || own->kind != DATUM_MAP ||
        (within == REGION_NODE && kind_of(own) && kind_of(own) != kind_of(base))) {
        return own;
    }
    datum *merged = ARENA_NEW(memory, datum, 1);
    *merged = (datum){.kind = DATUM_MAP, .at = own->at, .text = ""};
    FOR_EACH_ENTRY(each, base) {
        const char *key = each->key->text;
        const datum *newer = datum_get(own, key);
        // At the top, a key with nothing under it is a section that is yet to be written.
        if (newer && newer->kind != DATUM_EMPTY) {
            const datum *own_key = own->entries.items[names_find(&own->keys, key)].key;
            datum_put(memory, merged,
                      (entry){own_key, merge(memory, each->value, newer, region_under(within, key))});
        } else if (newer ? within == REGION_FILE : !is_outdated(key, own, within)) {
            datum_put(memory, merged, *each);
        }
    }
    FOR_EACH_ENTRY(each, own) {
        if (!datum_get(base, each->key->text)) {
            datum_put(memory, merged, *each);
        }
    }
    return merged;
}

static const datum *load_chain(report *findings, const char *path, bytes text, names *chain) {
    const datum *own = document_parse(findings, path, text);
    if (!own || !datum_expect(findings, own, DATUM_MAP, "a creature file, which starts with `feint: 1`")) {
        return NULL;
    }
    const datum *extends = datum_get(own, "extends");
    const char *base_path = extends ? datum_path(findings, extends) : NULL;
    if (!base_path) {
        return extends ? NULL : own;
    }
    feint_error error;
    if (file_read(findings->memory, base_path, DOCUMENT_SIZE_LIMIT, &text, &error) != FEINT_OK) {
        report_error(findings, extends->at, "file", "%s", error.message);
        return NULL;
    }
    uint32_t seen = chain->list.count;
    char *real = realpath(base_path, NULL);
    arena_defer(findings->memory, free, real);
    if (names_add(findings->memory, chain, real ? real : base_path) < seen || seen >= LONGEST_CHAIN) {
        report_error(findings, extends->at, "cycle",
                     "`extends` comes back to %s, or passes through more than %d files", extends->text,
                     LONGEST_CHAIN);
        return NULL;
    }
    const datum *base = load_chain(findings, base_path, text, chain);
    return base ? merge(findings->memory, base, own, REGION_FILE) : NULL;
}

const datum *extends_load(report *findings, const char *path, bytes text) {
    names chain = {0};
    return load_chain(findings, path, text, &chain);
}
