// Puts sockets for the legs and organs that the artist has not placed. An organ is a metre long before its
// socket's scale: an eye looks along +Z, a tongue reaches along +Z, and a tooth points along +Y.
#include "mimic/furniture.h"
#include "model/geometry.h"

#include <string.h>

enum {
    EYE_LEVELS = 12,
    MOST_TOOTHED_JAWS = 4,
    MOST_TEETH_IN_A_ROW = 6
};

static uint32_t count_sockets(const furniture *self, const char *role) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < self->sockets.count; i++) {
        count += strcmp(self->sockets.items[i].role, role) == 0;
    }
    return count;
}

static bool has_role(const furniture *self, const char *role) {
    bool found = count_sockets(self, role) > 0;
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

/// Draws a tooth back to the lip of a lid that is round.
static feint_vec3 on_lip(const furniture *self, const chunk *lid, feint_vec3 tooth, float size) {
    feint_vec3 lip = {tooth.x, tooth.y + fminf(0.3f * size, 0.5f * (lid->bounds.upper.y - tooth.y)), tooth.z};
    if (furniture_probe(self, lid, FROM_FRONT, &lip) && lip.z > lid->opens.middle.z) {
        tooth.z = fminf(tooth.z, lip.z - 0.3f * size);
    }
    return tooth;
}

/// The teeth of a lid's rim fall between its own.
static void add_teeth(furniture *self, const chunk *jaw) {
    const opening *mouth = &jaw->opens;
    float length = vec3_distance(mouth->edge[0], mouth->edge[1]);
    int count = (int)clamp(length / (0.12f * furniture_girth(self)), 2, MOST_TEETH_IN_A_ROW);
    float size = clamp(length / (float)count, 0.04f * furniture_girth(self), 0.17f * furniture_girth(self));
    for (int i = 1; i < 2 * count; i++) {
        feint_vec3 at = vec3_mix(mouth->edge[0], mouth->edge[1], (float)i / (float)(2 * count));
        at = jaw->means == MEANS_LID ? on_lip(self, jaw, at, size) : at;
        if (i % 2) {
            add_socket(self, "tooth", jaw, at, size)->place.rotation = pointing(mouth->bite);
        } else if (jaw->means == MEANS_LID) {
            add_socket(self, "tooth", NULL, at, size);
        }
    }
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
        float drop =
            fminf(0.6f * width, 0.3f * size.y) + 0.6f * size.y * (float)(tries % EYE_LEVELS) / EYE_LEVELS;
        for (int i = 0; i < 2; i++) {
            eyes[i] = (feint_vec3){box_centre(face).x + (i ? 0.2f : -0.2f) * size.x, face.upper.y - drop,
                                   face.upper.z};
            carriers[i] = furniture_probe(self, lid, FROM_FRONT, &eyes[i]);
        }
    }
    for (int i = 0; i < 2; i++) {
        // A thin lid's eyes sit on top of it, clear of its teeth; a door would carry them off.
        eyes[i].y = lid ? fmaxf(eyes[i].y, lid->opens.middle.y + 0.5f * width) : eyes[i].y;
        add_socket(self, "eye", lid || (carriers[i] && chunk_opens(carriers[i])) ? lid : carriers[i], eyes[i],
                   width);
    }
}

/// Of two that are as large, the higher.
static float prominence(const chunk *jaw) {
    return sqrtf(box_surface(jaw->bounds)) + 0.02f * jaw->bounds.upper.y;
}

/// Along both sides, clear of the face, and where the underside is: higher on a table than on a chest.
static void add_hips(furniture *self) {
    feint_vec3 size = box_size(self->bounds);
    feint_vec3 centre = box_centre(self->bounds);
    int pairs = fmaxf(size.x, size.z) > 2 ? 4 : 3;
    for (int i = 0; i < 2 * pairs; i++) {
        int pair = i / 2;
        float along = 0.64f * ((float)pair / (float)(pairs - 1) - 0.5f);
        float across = (i % 2 ? -1.0f : 1.0f) * (0.4f - 0.35f * fabsf(along));
        feint_vec3 hip = {centre.x + size.x * across, centre.y, centre.z + size.z * along};
        if (!furniture_probe(self, NULL, FROM_BELOW, &hip)) {
            hip = vec3_mix(hip, centre, 0.5f);
            furniture_probe(self, NULL, FROM_BELOW, &hip);
        }
        hip.y = fminf(hip.y + 0.04f * furniture_girth(self), self->bounds.upper.y);
        add_socket(self, "hip", NULL, hip, 1);
    }
}

static void check_hips(furniture *self) {
    uint32_t count = count_sockets(self, "hip");
    if (count == 1 || count > FEINT_MAX_LEGS) {
        furniture_note(self, "A mimic has 2 to %d legs, and this has sockets for %u, so %s.", FEINT_MAX_LEGS,
                       count, count == 1 ? "more were added" : "the last have none");
    }
    if (count < 2) {
        add_hips(self);
    }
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
    check_hips(self);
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
