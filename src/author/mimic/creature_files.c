// Writes the two creature files of one piece.
#include "mimic/furniture.h"

#include <string.h>

typedef struct page {
    arena *memory;
    LIST(char) letters;
} page;

PRINTF_LIKE(2, 3) static void print(page *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(self->memory, format, arguments);
    va_end(arguments);
    for (; *text; text++) {
        *LIST_ADD(self->memory, self->letters) = *text;
    }
}

/// Whatever an artist has called a thing stays text.
static void print_text(page *self, const char *text) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./";
    const char *quote = text[strspn(text, plain)] || strcmp(text, "null") == 0 ? "'" : "";
    print(self, "%s", quote);
    for (; *text; text++) {
        print(self, *text == '\'' ? "'%c" : "%c", *text);
    }
    print(self, "%s", quote);
}

static void print_key(page *self, const char *key, const char *text) {
    print(self, "%s: ", key);
    print_text(self, text);
    print(self, "\n");
}

/// Adding zero turns -0 into 0.
static double rounded(double number) {
    return round(number * 1e4) / 1e4 + 0.0;
}

static void print_vector(page *self, const char *key, feint_vec3 v) {
    print(self, ", %s: [%g, %g, %g]", key, rounded(v.x), rounded(v.y), rounded(v.z));
}

static void start_part(page *self, const char *name, const char *role) {
    print(self, "  ");
    print_text(self, name);
    print(self, ": {role: ");
    print_text(self, role);
}

static void print_parts(page *self, const furniture *piece) {
    print(self, "\nparts:\n  " ROOT_NAME ": {}\n");
    FOR_EACH_CHUNK(each, piece) {
        start_part(self, each->name, chunk_role(each));
        if (chunk_opens(each)) {
            print_vector(self, "hinge", each->origin);
            print_vector(self, "axis", each->opens.axis);
            print(self, ", swing: %.2g", each->opens.swing);
        }
        if (each->means == MEANS_DRAWER) {
            print_vector(self, "slide", each->opens.slide);
        }
        print(self, "}\n");
    }
    for (uint32_t i = 0; i < piece->sockets.count; i++) {
        start_part(self, piece->sockets.items[i].name, piece->sockets.items[i].role);
        print(self, "}\n");
    }
}

static void print_body(page *self, const furniture *piece) {
    feint_vec3 size = box_size(piece->bounds);
    print(self, "\ntuning: {girth: %.3g}\n", furniture_girth(piece));
    print(self, "body: {radius: %.3g, height: %.3g}\n", fmaxf((size.x + size.z) / 4, 0.05f),
          fmaxf(size.y, 0.1f));
}

/// Long enough to reach the floor from the highest hip, and to climb a stair.
static void print_legs(page *self, const furniture *piece) {
    float reach = fmaxf(1.1f * furniture_girth(piece), 0.8f);
    uint32_t count = 0;
    print(self, "legs:\n  hips: [");
    for (uint32_t i = 0; i < piece->sockets.count && count < FEINT_MAX_LEGS; i++) {
        const socket *each = &piece->sockets.items[i];
        if (strcmp(each->role, "hip") == 0) {
            print(self, "%s", count++ ? ", " : "");
            print_text(self, each->name);
            reach = fmaxf(reach, 1.9f * fabsf(each->place.translation.y));
        }
    }
    print(self, "]\n  reach: %.3g\n", reach);
}

bytes generated_write(const furniture *self, const char *rig, const char *brain) {
    page file = {.memory = self->memory};
    print(&file, "# Written by `feint mimic`, and replaced at each import. Make changes in the file that "
                 "extends it.\n");
    for (uint32_t i = 0; i < self->notes.count; i++) {
        print(&file, "# %s\n", self->notes.items[i]);
    }
    print(&file, "feint: 1\n");
    print_key(&file, "extends", brain);
    print_key(&file, "name", self->options->name);
    print_key(&file, "rig", rig);
    print_body(&file, self);
    print_legs(&file, self);
    print_parts(&file, self);
    return (bytes){file.letters.items, file.letters.count};
}

bytes creature_write(const furniture *self, const char *generated) {
    page file = {.memory = self->memory};
    print(&file, "# Yours to edit: importing the model again leaves this file alone.\nfeint: 1\n");
    print_key(&file, "extends", generated);
    print(&file, "\n# Anything here wins over the files that it extends. For example:\n"
                 "# tuning: {gape: 45, parting: 0.2}\n"
                 "# clips: {answer: {tracks: {jaw: {pitch: [0, 20, 0, 20, 0]}}}}\n");
    return (bytes){file.letters.items, file.letters.count};
}
