#include "model/assimp/fbx_records.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_NESTING = 32,
    FIRST_WIDE_VERSION = 7500, ///< From which a record's sizes take eight bytes, not four.
};

static const char binary_magic[] = "Kaydara FBX Binary  \0\x1a";

typedef struct walker {
    importer *import;
    fbx_visitor *visit;
    void *context;
    const char *next, *end;
    size_t size_width;
} walker;

bool fbx_text_is(bytes text, const char *word) {
    return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}

static _Noreturn void refuse_damaged(const walker *walk) {
    import_refuse(walk->import, "not valid FBX: it is cut short or damaged at byte %td",
                  walk->next - walk->import->contents.data);
}

static bytes take_bytes(walker *walk, uint64_t size) {
    if (size > (uint64_t)(walk->end - walk->next)) {
        refuse_damaged(walk);
    }
    walk->next += size;
    return (bytes){walk->next - size, (size_t)size};
}

static uint64_t take_number(walker *walk, size_t size) {
    const char *digits = take_bytes(walk, size).data;
    uint64_t number = 0;
    while (size-- > 0) {
        number = number << 8 | (unsigned char)digits[size];
    }
    return number;
}

/// Stops at the first value of another type, since nothing that is wanted follows one.
static void take_binary_values(walker *walk, fbx_record *record) {
    for (int i = 0; i < FBX_KEPT_VALUES && walk->next < walk->end; i++) {
        char type = *walk->next++;
        if (type == 'S') {
            record->values[i].text = take_bytes(walk, take_number(walk, 4));
        } else if (type == 'I' || type == 'L') {
            record->values[i].number = (int64_t)take_number(walk, type == 'I' ? 4 : 8);
        } else {
            return;
        }
    }
}

/// A list of records ends with one of zeroes, or where its parent does.
static void walk_binary(walker walk, const fbx_record *parent, size_t depth) {
    import_limit(walk.import, depth, MAX_NESTING, "levels of records");
    while (!parent || walk.next < walk.end) {
        uint64_t end_offset = take_number(&walk, walk.size_width);
        if (end_offset == 0) {
            return;
        }
        take_number(&walk, walk.size_width);
        uint64_t values_size = take_number(&walk, walk.size_width);
        fbx_record record = {.parent = parent, .name = take_bytes(&walk, take_number(&walk, 1))};
        walker inner = walk;
        take_bytes(&walk, values_size);
        inner.end = walk.next;
        take_binary_values(&inner, &record);
        walk.visit(walk.context, &record);

        inner.next = walk.next;
        take_bytes(&walk, end_offset - (uint64_t)(walk.next - walk.import->contents.data));
        inner.end = walk.next;
        walk_binary(inner, &record, depth + 1);
    }
}

/// A quoted text, a word with any colon that ends it, or a brace. Empty at the end of the file.
static bytes next_token(walker *walk) {
    walk->next += strspn(walk->next, ", \t\r\n");
    while (*walk->next == ';') {
        walk->next += strcspn(walk->next, "\r\n");
        walk->next += strspn(walk->next, ", \t\r\n");
    }
    const char *first = walk->next;
    if (*first == '"') {
        return take_bytes(walk, strcspn(first + 1, "\"") + 2);
    }
    size_t size = strcspn(first, ", \t\r\n;\"{}:");
    return take_bytes(walk, size + (first[size] == ':' || (size == 0 && *first)));
}

static bool is_key(bytes token) {
    return token.size && token.data[token.size - 1] == ':';
}

/// Returns the token that follows the values.
static bytes take_text_values(walker *walk, fbx_record *record) {
    bytes token = next_token(walk);
    for (size_t i = 0; token.size && !is_key(token) && *token.data != '{' && *token.data != '}'; i++) {
        if (i < FBX_KEPT_VALUES && *token.data == '"') {
            record->values[i].text = (bytes){token.data + 1, token.size - 2};
        } else if (i < FBX_KEPT_VALUES) {
            record->values[i].number = strtoll(token.data, NULL, 10);
        }
        token = next_token(walk);
    }
    return token;
}

static void walk_text(walker *walk, const fbx_record *parent, size_t depth) {
    import_limit(walk->import, depth, MAX_NESTING, "levels of records");
    bytes token = next_token(walk);
    while (token.size && *token.data != '}') {
        fbx_record record = {.parent = parent, .name = {token.data, token.size - is_key(token)}};
        token = take_text_values(walk, &record);
        walk->visit(walk->context, &record);
        if (fbx_text_is(token, "{")) {
            walk_text(walk, &record, depth + 1);
            token = next_token(walk);
        } else if (token.size == 0) {
            refuse_damaged(walk);
        }
    }
    if (parent && token.size == 0) {
        refuse_damaged(walk);
    }
}

void fbx_walk(importer *import, fbx_visitor *visit, void *context) {
    const char *data = import->contents.data;
    walker walk = {import, visit, context, data, .end = data + import->contents.size};
    if (!has_prefix(data, binary_magic)) {
        walk_text(&walk, NULL, 0);
        return;
    }
    take_bytes(&walk, sizeof binary_magic);
    walk.size_width = take_number(&walk, 4) >= FIRST_WIDE_VERSION ? 8 : 4;
    walk_binary(walk, NULL, 0);
}
