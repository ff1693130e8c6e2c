// Gives a jaw to furniture that has none, by slicing it level.
#include "mimic/furniture.h"
#include "model/geometry.h"

enum {
    LEVELS = 96
};

/// Where the chunk is most solid, as in a seat or a table's top, so that the mouth is wide. What faces up
/// above a level, less what faces down, is the area of the section there.
static float choose_height(const furniture *self, const chunk *whole) {
    float height = box_size(whole->bounds).y;
    float facing_up[LEVELS + 1] = {0};
    for (uint32_t i = 0; i < whole->indices.count; i += 3) {
        feint_vec3 a = furniture_corner(self, whole, i);
        feint_vec3 b = furniture_corner(self, whole, i + 1);
        feint_vec3 c = furniture_corner(self, whole, i + 2);
        float level = ((a.y + b.y + c.y) / 3 - whole->bounds.lower.y) / height * LEVELS;
        facing_up[lroundf(clamp(level, 0, LEVELS))] += vec3_cross(vec3_subtract(b, a), vec3_subtract(c, a)).y;
    }
    float area = 0;
    float best = 0.6f;
    float most = 0;
    for (int level = LEVELS; level > LEVELS / 5; level--) {
        area += facing_up[level];
        float fraction = ((float)level - 0.5f) / LEVELS;
        float score = fabsf(area) * (1 - fabsf(fraction - 0.6f));
        if (score > most) {
            most = score;
            best = fraction;
        }
    }
    return whole->bounds.lower.y + best * height;
}

/// Always from the lower end, so that the two triangles of an edge agree to the bit.
static uint32_t cut_edge(furniture *self, uint32_t one, uint32_t other, float height) {
    bool rises = self->vertices.items[one].position.y < self->vertices.items[other].position.y;
    feint_vertex made = self->vertices.items[rises ? one : other];
    feint_vertex top = self->vertices.items[rises ? other : one];
    float along = (height - made.position.y) / (top.position.y - made.position.y);
    made.position = vec3_mix(made.position, top.position, along);
    made.normal = vec3_direction(vec3_mix(made.normal, top.normal, along));
    for (int i = 0; i < 4; i++) {
        made.colour[i] += (top.colour[i] - made.colour[i]) * along;
    }
    self->cut = box_with(self->cut, made.position);
    *LIST_ADD(self->memory, self->vertices) = made;
    return self->vertices.count - 1;
}

/// @param sides  The chunks below and above.
static void cut_triangle(furniture *self, const uint32_t corners[3], float height, chunk *sides[2]) {
    int is_above[3];
    for (int i = 0; i < 3; i++) {
        is_above[i] = self->vertices.items[corners[i]].position.y > height;
    }
    for (int lone = 0; lone < 3; lone++) {
        int next = (lone + 1) % 3;
        int last = (lone + 2) % 3;
        if (is_above[lone] != is_above[next] && is_above[lone] != is_above[last]) {
            uint32_t near = cut_edge(self, corners[lone], corners[next], height);
            uint32_t far = cut_edge(self, corners[lone], corners[last], height);
            chunk_add_triangle(self, sides[is_above[lone]], (const uint32_t[]){corners[lone], near, far});
            chunk_add_triangle(self, sides[is_above[next]],
                               (const uint32_t[]){near, corners[next], corners[last]});
            chunk_add_triangle(self, sides[is_above[next]], (const uint32_t[]){near, corners[last], far});
            return;
        }
    }
    chunk_add_triangle(self, sides[is_above[0]], corners);
}

bool chunk_cut(furniture *self, uint32_t index) {
    chunk whole = self->chunks.items[index];
    if (box_size(whole.bounds).y < 1e-3f) {
        return false;
    }
    float height = choose_height(self, &whole);
    chunk *top = LIST_ADD(self->memory, self->chunks);
    chunk *sides[2] = {&self->chunks.items[index], top};
    *sides[0] = (chunk){.mesh = whole.mesh, .node = whole.node, .means = whole.means, .parent = FEINT_NONE};
    *top = *sides[0];
    top->means = MEANS_LID;
    top->is_jaw = true;
    for (uint32_t i = 0; i < whole.indices.count; i += 3) {
        cut_triangle(self, &whole.indices.items[i], height, sides);
    }
    // Pieces that were joined for being small may leave nothing to cut through.
    if (self->cut.lower.y > self->cut.upper.y) {
        self->cut = whole.bounds;
        self->cut.lower.y = self->cut.upper.y = height;
    }
    furniture_measure(self);
    furniture_note(self, "Nothing looked like a lid, so the jaw was cut from the body, %.2f m up.", height);
    return true;
}
