// Brings the furniture to a creature's size, facing +Z, on the floor at the origin.
#include "mimic/furniture.h"

/// Metres along the longest side.
#define SMALLEST_PLAUSIBLE 0.25f
#define LARGEST_PLAUSIBLE 5.0f
#define SMALLEST_ALLOWED 0.05f
#define LARGEST_ALLOWED 50.0f

static const char *const front_names[] = {"+Z", "+X", "-Z", "-X"};

/// Turns so that the side `front`, counted in quarter turns from +Z, faces +Z.
static feint_vec3 face_forward(feint_vec3 v, int front) {
    for (int i = 0; i < front; i++) {
        v = (feint_vec3){-v.z, v.y, v.x};
    }
    return v;
}

static box box_facing(box bounds, int front) {
    return box_with(box_with(BOX_EMPTY, face_forward(bounds.lower, front)),
                    face_forward(bounds.upper, front));
}

static void move_all(furniture *self, float scale, int front, feint_vec3 offset) {
    for (uint32_t i = 0; i < self->vertices.count; i++) {
        feint_vertex *each = &self->vertices.items[i];
        each->position = vec3_add(face_forward(vec3_scale(each->position, scale), front), offset);
        each->normal = face_forward(each->normal, front);
    }
    FOR_EACH_CHUNK(each, self) {
        each->origin = vec3_add(face_forward(vec3_scale(each->origin, scale), front), offset);
    }
    for (uint32_t i = 0; i < self->sockets.count; i++) {
        feint_vec3 *at = &self->sockets.items[i].place.translation;
        *at = vec3_add(face_forward(vec3_scale(*at, scale), front), offset);
    }
    furniture_measure(self);
}

feint_status size_choose(furniture *self) {
    float longest = box_longest(self->bounds);
    if (!(longest > 1e-12f && longest < 1e12f)) {
        return error_set(self->error, FEINT_ERROR_DATA,
                         "%s: its meshes measure %g m, which no scale can mend", self->path, longest);
    }
    feint_vec3 size = box_size(self->bounds);
    const char *measure = arena_format(self->memory, "%.3g x %.3g x %.3g m", size.x, size.y, size.z);
    bool is_plausible = longest >= SMALLEST_PLAUSIBLE && longest <= LARGEST_PLAUSIBLE;
    // A slip of units is a power of ten, and exactly one of those makes it from 0.4 to 4 m.
    float slip = is_plausible ? 1 : (float)pow(10, floor(log10(4.0 / longest)));
    bool is_given = self->options->scale > 0;
    self->scale = is_given ? self->options->scale : slip;
    float scaled = longest * self->scale;
    if (is_given && !(scaled >= SMALLEST_ALLOWED && scaled <= LARGEST_ALLOWED)) {
        return error_set(self->error, FEINT_ERROR_DATA,
                         "%s: it measures %s, so --scale %g makes it %.3g m long; try --scale %g", self->path,
                         measure, self->scale, scaled, slip);
    }
    if (!is_given && (slip < 0.0009f || slip > 1001)) {
        return error_set(self->error, FEINT_ERROR_DATA,
                         "%s: it measures %s, which is no size for furniture in any unit; try --scale %g",
                         self->path, measure, slip);
    }
    if (self->scale != 1) {
        furniture_note(self, "It measures %s%s --scale %g, which makes it %.3g m along its longest side.",
                       measure, is_given ? ", and was given" : ", an implausible size for furniture. Applied",
                       self->scale, scaled);
        move_all(self, self->scale, 0, (feint_vec3){0});
    }
    return FEINT_OK;
}

/// The side that doors and drawers come nearest to; -1 if there are none. +Z wins what is close.
static int front_by_doors(const furniture *self) {
    int best = -1;
    float least = INFINITY;
    for (int front = 0; front < 4; front++) {
        float outermost = box_facing(self->bounds, front).upper.z;
        float gaps = 0;
        float count = 0;
        FOR_EACH_CHUNK(each, self) {
            box seen = box_facing(each->bounds, front);
            bool is_edge_on = each->means == MEANS_DOOR && box_size(seen).z > box_size(seen).x;
            if (each->means == MEANS_DOOR || each->means == MEANS_DRAWER) {
                gaps += (outermost - seen.upper.z) / box_longest(self->bounds) + (is_edge_on ? 1.0f : 0);
                count++;
            }
        }
        if (count > 0 && gaps / count < least - 0.002f) {
            least = gaps / count;
            best = front;
        }
    }
    return best;
}

/// The side away from a chair's back or a bed's head; -1 if the top is not to one side.
static int front_by_height(const furniture *self) {
    box top = BOX_EMPTY;
    for (uint32_t i = 0; i < self->vertices.count; i++) {
        feint_vec3 at = self->vertices.items[i].position;
        top = at.y > self->bounds.upper.y - 0.15f * box_size(self->bounds).y ? box_with(top, at) : top;
    }
    for (int front = 0; front < 4; front++) {
        box whole = box_facing(self->bounds, front);
        box back = box_facing(top, front);
        if (back.upper.z < box_centre(whole).z && box_size(back).x > 0.5f * box_size(whole).x) {
            return front;
        }
    }
    return -1;
}

static int choose_front(furniture *self) {
    if (self->options->front != FEINT_FRONT_GUESSED) {
        return (int)self->options->front - FEINT_FRONT_PLUS_Z;
    }
    FOR_EACH_CHUNK(each, self) {
        if (each->is_declared && each->means >= MEANS_JAW && each->means <= MEANS_DRAWER) {
            return 0;
        }
    }
    int by_doors = front_by_doors(self);
    int front = by_doors < 0 ? front_by_height(self) : by_doors;
    const char *reason = by_doors < 0 ? "away from its tall side" : "where its doors or drawers are";
    furniture_note(self, "Took %s as its front, %s. --front chooses another.",
                   front_names[front < 0 ? 0 : front], front < 0 ? "since nothing showed otherwise" : reason);
    return front < 0 ? 0 : front;
}

/// An origin that is nearly right is kept, so that the mimic can stand exactly where the furniture stood.
void furniture_place(furniture *self) {
    int front = choose_front(self);
    box bounds = box_facing(self->bounds, front);
    feint_vec3 centre = box_centre(bounds);
    feint_vec3 size = box_size(bounds);
    if (fabsf(centre.x) > 0.15f * size.x || fabsf(centre.z) > 0.15f * size.z ||
        fabsf(bounds.lower.y) > 0.02f) {
        self->offset = vec3_subtract(self->offset, (feint_vec3){centre.x, bounds.lower.y, centre.z});
        furniture_note(self, "Moved it by %.3f, %.3f, %.3f m, to stand on the floor around the origin.",
                       self->offset.x, self->offset.y, self->offset.z);
    }
    self->turn = (const float[]){0, -90, 180, 90}[front];
    move_all(self, 1, front, self->offset);
}
