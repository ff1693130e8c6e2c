#include "mimic/furniture.h"

void furniture_note(furniture *self, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *note = arena_format_list(self->memory, format, arguments);
    va_end(arguments);
    *LIST_ADD(self->memory, self->notes) = note;
}

void furniture_measure(furniture *self) {
    self->bounds = BOX_EMPTY;
    FOR_EACH_CHUNK(each, self) {
        each->bounds = BOX_EMPTY;
        for (uint32_t i = 0; i < each->indices.count; i++) {
            each->bounds = box_with(each->bounds, furniture_corner(self, each, i));
        }
        self->bounds = box_join(self->bounds, each->bounds);
    }
}

const char *furniture_claim(furniture *self, const char *wanted) {
    const char *name = wanted;
    for (uint32_t copy = 2; names_find(&self->part_names, name) != FEINT_NONE; copy++) {
        name = arena_format(self->memory, "%s_%u", wanted, copy);
    }
    names_add(self->memory, &self->part_names, name);
    return name;
}

chunk *furniture_largest(const furniture *self, meaning means) {
    chunk *largest = NULL;
    FOR_EACH_CHUNK(each, self) {
        if (each->means == means && (!largest || box_surface(each->bounds) > box_surface(largest->bounds))) {
            largest = each;
        }
    }
    return largest;
}

float furniture_girth(const furniture *self) {
    return fmaxf(sqrtf(box_surface(self->bounds) / 3), 0.3f * box_longest(self->bounds));
}

chunk *furniture_nearest(const furniture *self, feint_vec3 point) {
    chunk *nearest = NULL;
    float least = INFINITY;
    FOR_EACH_CHUNK(each, self) {
        // Of the bounds that hold the point, the smallest says most.
        float distance = box_distance(each->bounds, point) + 0.02f * sqrtf(box_surface(each->bounds));
        if (!nearest || distance < least) {
            nearest = each;
            least = distance;
        }
    }
    return nearest;
}

void chunk_add_triangle(furniture *self, chunk *into, const uint32_t corners[3]) {
    for (int i = 0; i < 3; i++) {
        *LIST_ADD(self->memory, into->indices) = corners[i];
    }
}

const char *chunk_role(const chunk *self) {
    static const char *const roles[MEANING_COUNT] = {
        [MEANS_BODY] = "body", [MEANS_LEG] = "leg",     [MEANS_TRIM] = "trim",    [MEANS_DRAWER] = "drawer",
        [MEANS_EYE] = "eye",   [MEANS_TOOTH] = "tooth", [MEANS_TONGUE] = "tongue"};
    const char *role = self->is_jaw ? "jaw" : roles[self->means];
    return role ? role : "chunk";
}
