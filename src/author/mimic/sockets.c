// Puts sockets for the organs that the artist has not placed. An organ is a metre long before its socket's
// scale: an eye looks along +Z, a tongue reaches along +Z, and a tooth points along +Y.
#include "mimic/furniture.h"
#include "model/geometry.h"

#include <string.h>

enum {
    EYE_LEVELS = 12,
    MOST_TOOTHED_JAWS = 4,
    MOST_TEETH_IN_A_ROW = 6
};

static bool has_role(const furniture *self, const char *role) {
    bool found = false;
    for (uint32_t i = 0; i < self->sockets.count; i++) {
        found |= strcmp(self->sockets.items[i].role, role) == 0;
    }
    FOR_EACH_CHUNK(each, self) {
        found |= strcmp(chunk_role(each), role) == 0;
    }
    return found;
}

static socket *add_socket(furniture *self, const char *role, const chunk *carrier, feint_vec3 at,
                          float size) {
    socket added = {furniture_claim(self, role),
                    role,
                    FEINT_NONE,
                    carrier ? (uint32_t)(carrier - self->chunks.items) : FEINT_NONE,
                    {at, {0, 0, 0, 1}, {size, size, size}}};
    *LIST_ADD(self->memory, self->sockets) = added;
    return &self->sockets.items[self->sockets.count - 1];
}

/// @param way  Along X or Y.
static feint_quat pointing(feint_vec3 way) {
    return quat_about((feint_vec3){0, 0, 1}, atan2f(-way.x, way.y));
}

/// The teeth of a lid's rim fall between its own.
static void add_teeth(furniture *self, const chunk *jaw) {
    const opening *mouth = &jaw->opens;
    float length = vec3_distance(mouth->edge[0], mouth->edge[1]);
    int count = (int)clamp(length / (0.12f * furniture_girth(self)), 2, MOST_TEETH_IN_A_ROW);
    float size = clamp(length / (float)count, 0.04f * furniture_girth(self), 0.17f * furniture_girth(self));
    for (int i = 1; i < 2 * count; i++) {
        feint_vec3 at = vec3_mix(mouth->edge[0], mouth->edge[1], (float)i / (float)(2 * count));
        if (i % 2) {
            add_socket(self, "tooth", jaw, at, size)->place.rotation = pointing(mouth->bite);
        } else if (jaw->means == MEANS_LID) {
            add_socket(self, "tooth", NULL, at, size);
        }
    }
}

/// How far forward a triangle is where it covers a point of the front view, or -INFINITY.
static float depth_at(const feint_vec3 corners[3], feint_vec3 at) {
    float weights[3];
    for (int i = 0; i < 3; i++) {
        weights[i] =
            vec3_cross(vec3_subtract(corners[(i + 1) % 3], at), vec3_subtract(corners[(i + 2) % 3], at)).z;
    }
    float sum = weights[0] + weights[1] + weights[2];
    if (sum == 0 || weights[0] / sum < 0 || weights[1] / sum < 0 || weights[2] / sum < 0) {
        return -INFINITY;
    }
    return (weights[0] * corners[0].z + weights[1] * corners[1].z + weights[2] * corners[2].z) / sum;
}

/// Moves a point along Z onto the foremost surface, and returns its chunk; or NULL if there is none.
/// @param only  The chunk to look at, or NULL for all.
static const chunk *land(const furniture *self, const chunk *only, feint_vec3 *at) {
    const chunk *found = NULL;
    FOR_EACH_CHUNK(each, self) {
        for (uint32_t i = 0; i < each->indices.count && (!only || each == only); i += 3) {
            feint_vec3 corners[] = {furniture_corner(self, each, i), furniture_corner(self, each, i + 1),
                                    furniture_corner(self, each, i + 2)};
            float depth = depth_at(corners, *at);
            if (depth > (found ? at->z : -INFINITY)) {
                at->z = depth;
                found = each;
            }
        }
    }
    return found;
}

/// As high as there is room for a pair, on the front of a lid or else of the whole piece.
static void add_eyes(furniture *self, const chunk *jaw) {
    const chunk *lid = jaw && jaw->means == MEANS_LID ? jaw : NULL;
    box face = lid ? lid->bounds : self->bounds;
    feint_vec3 size = box_size(face);
    float width = clamp(0.3f * size.x, 0.05f * furniture_girth(self), 0.19f * furniture_girth(self));
    feint_vec3 eyes[2];
    const chunk *carriers[2] = {NULL, NULL};
    for (int tries = 0; tries <= EYE_LEVELS && !(carriers[0] && carriers[1]); tries++) {
        float drop = fminf(0.6f * width, 0.3f * size.y) + 0.6f * size.y * (float)(tries % EYE_LEVELS) / EYE_LEVELS;
        for (int i = 0; i < 2; i++) {
            eyes[i] = (feint_vec3){box_centre(face).x + (i ? 0.2f : -0.2f) * size.x, face.upper.y - drop, face.upper.z};
            carriers[i] = land(self, lid, &eyes[i]);
        }
    }
    for (int i = 0; i < 2; i++) {
        // A thin lid's eyes sit on top of it, clear of its teeth; a door would carry them off.
        eyes[i].y = lid ? fmaxf(eyes[i].y, lid->opens.middle.y + 0.5f * width) : eyes[i].y;
        add_socket(self, "eye", lid || (carriers[i] && chunk_opens(carriers[i])) ? lid : carriers[i], eyes[i], width);
    }
}

/// Of two that are as large, the higher.
static float prominence(const chunk *jaw) {
    return sqrtf(box_surface(jaw->bounds)) + 0.02f * jaw->bounds.upper.y;
}

static void fit_artists_sockets(furniture *self) {
    for (uint32_t i = 0; i < self->sockets.count; i++) {
        socket *each = &self->sockets.items[i];
        each->parent = socket_carrier(self, each);
        const chunk *carrier = &self->chunks.items[each->parent];
        float size = (strcmp(each->role, "tongue") == 0 ? 0.7f : 0.16f) * furniture_girth(self);
        each->place.scale = (feint_vec3){size, size, size};
        if (strcmp(each->role, "tooth") == 0 && carrier->is_jaw) {
            each->place.rotation = pointing(carrier->opens.bite);
        }
    }
}

void sockets_place(furniture *self) {
    fit_artists_sockets(self);
    const chunk *largest = NULL;
    uint32_t toothed = has_role(self, "tooth") ? MOST_TOOTHED_JAWS : 0;
    FOR_EACH_CHUNK(each, self) {
        if (each->is_jaw && (!largest || prominence(each) > prominence(largest))) {
            largest = each;
        }
        if (each->is_jaw && toothed++ < MOST_TOOTHED_JAWS) {
            add_teeth(self, each);
        }
    }
    if (!has_role(self, "eye")) {
        add_eyes(self, largest);
    }
    feint_vec3 throat = largest ? largest->opens.middle : box_centre(self->bounds);
    // A pair of doors is one mouth.
    throat.x = largest && largest->means == MEANS_DOOR ? box_centre(self->bounds).x : throat.x;
    feint_vec3 lips = {throat.x, throat.y, self->bounds.upper.z};
    float reach = 0.7f * furniture_girth(self);
    if (!has_role(self, "tongue")) {
        add_socket(self, "tongue", NULL, (feint_vec3){lips.x, lips.y, lips.z - 0.55f * reach}, reach);
    }
    if (names_find(&self->part_names, "mouth") == FEINT_NONE) {
        add_socket(self, "mouth", NULL, lips, 1);
    }
}
