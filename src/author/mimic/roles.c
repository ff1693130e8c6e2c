// Settles each chunk's role, from its name and failing that its size and place.
#include "mimic/furniture.h"
#include "model/sample.h"

static float overlap(float lower, float upper, float other_lower, float other_upper) {
    return fmaxf(0, fminf(upper, other_upper) - fmaxf(lower, other_lower));
}

/// `cabinetDrawer` is the cabinet if it is nearly as large as the whole.
static bool is_misnamed(const furniture *self, const chunk *named) {
    feint_vec3 size = box_size(named->bounds);
    feint_vec3 whole = box_size(self->bounds);
    return !named->is_declared && (named->means == MEANS_DOOR || named->means == MEANS_DRAWER) &&
           size.x > 0.8f * whole.x && size.y > 0.8f * whole.y && size.z > 0.8f * whole.z;
}

/// A lid may be larger than the box beneath it, so height counts against a chunk.
static float bulk(const furniture *self, const chunk *of) {
    float raised = (of->bounds.lower.y - self->bounds.lower.y) / fmaxf(box_size(self->bounds).y, 1e-6f);
    return box_surface(of->bounds) * (1 - 0.9f * raised);
}

void body_choose(furniture *self) {
    chunk *body = NULL;
    FOR_EACH_CHUNK(each, self) {
        each->means = is_misnamed(self, each) ? MEANS_NOTHING : each->means;
        if (each->means == MEANS_NOTHING && (!body || bulk(self, each) > bulk(self, body))) {
            body = each;
        }
    }
    if (body && !furniture_largest(self, MEANS_BODY)) {
        body->means = MEANS_BODY;
    }
}

/// How much of the furniture's front it covers, if it is a thin panel there.
static float door_score(const furniture *self, const chunk *panel) {
    feint_vec3 size = box_size(panel->bounds);
    feint_vec3 whole = box_size(self->bounds);
    bool is_door = size.z < 0.4f * fminf(whole.z, size.x) &&
                   panel->bounds.lower.z > box_centre(self->bounds).z &&
                   size.y > 0.4f * fmaxf(whole.y, whole.z) && size.x > 0.25f * whole.x;
    return is_door ? size.x * size.y / (whole.x * whole.y) : 0;
}

/// How much of the floor it covers, if it is broad and no broad chunk lies upon it.
static float lid_score(const furniture *self, const chunk *panel) {
    box own = panel->bounds;
    feint_vec3 whole = box_size(self->bounds);
    float area = box_size(own).x * box_size(own).z;
    if (area <= 0.25f * whole.x * whole.z || own.lower.y < self->bounds.lower.y + 0.1f * whole.y) {
        return 0;
    }
    FOR_EACH_CHUNK(each, self) {
        box other = each->bounds;
        float shared = overlap(own.lower.x, own.upper.x, other.lower.x, other.upper.x) *
                       overlap(own.lower.z, own.upper.z, other.lower.z, other.upper.z);
        feint_vec3 above = box_centre(own);
        if (other.upper.y > own.upper.y && shared > 0.6f * area &&
            furniture_probe(self, each, FROM_ABOVE, &above) && above.y > own.upper.y) {
            return 0;
        }
    }
    return area / (whole.x * whole.z);
}

/// Takes the chunk with the best score, and those that are nearly as good.
static bool guess_jaws(furniture *self, meaning means, float (*score)(const furniture *, const chunk *)) {
    float best = 0;
    FOR_EACH_CHUNK(each, self) {
        best = each->means == MEANS_NOTHING ? fmaxf(best, score(self, each)) : best;
    }
    FOR_EACH_CHUNK(each, self) {
        if (each->means == MEANS_NOTHING && score(self, each) > 0.8f * best) {
            each->means = means;
            each->is_jaw = true;
        }
    }
    return best > 0;
}

static bool name_jaws(furniture *self, meaning first, meaning last, bool must_be_declared) {
    bool found = false;
    FOR_EACH_CHUNK(each, self) {
        each->is_jaw =
            each->means >= first && each->means <= last && (each->is_declared || !must_be_declared);
        found |= each->is_jaw;
    }
    return found;
}

/// An artist's own meshes are never cut, but a table's top can be its jaw as a whole.
static bool make_jaw(furniture *self) {
    chunk *body = furniture_largest(self, MEANS_BODY);
    if (self->is_split) {
        return chunk_cut(self, (uint32_t)(body - self->chunks.items));
    }
    if (!body || body->is_declared || lid_score(self, body) == 0) {
        return false;
    }
    body->means = MEANS_LID;
    body->is_jaw = true;
    return true;
}

void jaws_choose(furniture *self) {
    bool has_jaw =
        name_jaws(self, MEANS_JAW, MEANS_DRAWER, true) || name_jaws(self, MEANS_JAW, MEANS_DOOR, false) ||
        name_jaws(self, MEANS_DRAWER, MEANS_DRAWER, false) || guess_jaws(self, MEANS_DOOR, door_score) ||
        guess_jaws(self, MEANS_LID, lid_score) || make_jaw(self);
    const chunk *body = furniture_largest(self, MEANS_BODY);
    if (body && body->name && !body->is_declared) {
        furniture_note(self, "Took `%s` as the body.", body->name);
    }
    if (!has_jaw) {
        furniture_note(self, "Nothing looked like a lid or a door, so it has no jaw. Name a mesh `jaw`.");
    }
}

/// The first of each name keeps it, before any copy is given a number.
void parts_name(furniture *self) {
    names_add(self->memory, &self->part_names, ROOT_NAME);
    bool *is_named = ARENA_NEW(self->memory, bool, self->chunks.count);
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < self->chunks.count; i++) {
            chunk *each = &self->chunks.items[i];
            const char *wanted = each->name ? each->name : chunk_role(each);
            if (!is_named[i] && (pass || names_find(&self->part_names, wanted) == FEINT_NONE)) {
                each->name = furniture_claim(self, wanted);
                is_named[i] = true;
            }
        }
    }
    for (uint32_t i = 0; i < self->sockets.count; i++) {
        self->sockets.items[i].name = furniture_claim(self, self->sockets.items[i].name);
    }
}

/// A handle on a door, or a vase on a lid.
static bool rides(const furniture *self, const chunk *rider, const chunk *carrier) {
    if (!self->is_split && node_is_within(self->model, rider->node, carrier->node)) {
        return true;
    }
    feint_vec3 centre = box_centre(rider->bounds);
    float slack = 0.04f * box_longest(self->bounds);
    if (carrier->means != MEANS_LID) {
        return box_distance(carrier->bounds, centre) < slack && centre.z > box_centre(carrier->bounds).z &&
               box_surface(rider->bounds) < 0.25f * box_surface(carrier->bounds);
    }
    feint_vec3 foot = {centre.x, rider->bounds.lower.y, centre.z};
    bool touches = box_distance(carrier->bounds, foot) < slack;
    return touches && foot.y > carrier->opens.middle.y - slack / 2 && centre.y > carrier->opens.middle.y;
}

void riders_find(furniture *self) {
    FOR_EACH_CHUNK(rider, self) {
        float least = INFINITY;
        FOR_EACH_CHUNK(carrier, self) {
            float distance = box_distance(carrier->bounds, box_centre(rider->bounds));
            if (chunk_opens(carrier) && !chunk_opens(rider) && rider->means != MEANS_BODY &&
                distance < least && rides(self, rider, carrier)) {
                rider->parent = (uint32_t)(carrier - self->chunks.items);
                least = distance;
            }
        }
        if (rider->parent != FEINT_NONE && rider->means == MEANS_NOTHING) {
            rider->means = MEANS_TRIM;
        }
    }
}

uint32_t socket_carrier(const furniture *self, const socket *carried) {
    const chunk *carrier = furniture_nearest(self, carried->place.translation);
    uint32_t deepest = 0;
    FOR_EACH_CHUNK(each, self) {
        if (!self->is_split && carried->node != FEINT_NONE && each->node > deepest &&
            node_is_within(self->model, carried->node, each->node)) {
            carrier = each;
            deepest = each->node;
        }
    }
    return (uint32_t)(carrier - self->chunks.items);
}
