// Finds how each lid, door and drawer opens.
#include "mimic/furniture.h"

/// Where the artist's origin lies in the chunk's bounds, from -1 to 1 along each axis. Zero if it is not
/// the chunk's own, or is too far off to be a hinge.
static feint_vec3 origin_within(const furniture *self, const chunk *jaw) {
    if (!jaw->has_origin || box_distance(jaw->bounds, jaw->origin) > 0.06f * box_longest(self->bounds)) {
        return (feint_vec3){0};
    }
    feint_vec3 off = vec3_subtract(jaw->origin, box_centre(jaw->bounds));
    feint_vec3 size = box_size(jaw->bounds);
    return (feint_vec3){2 * off.x / (size.x + 1e-6f), 2 * off.y / (size.y + 1e-6f),
                        2 * off.z / (size.z + 1e-6f)};
}

/// The rim that a lid rests on. A latch may hang below it.
static float rim_height(const furniture *self, const chunk *lid) {
    feint_vec3 centre = box_centre(lid->bounds);
    float rim = lid->bounds.lower.y;
    FOR_EACH_CHUNK(each, self) {
        centre.y = each->bounds.upper.y;
        if (centre.y < lid->bounds.upper.y && each->bounds.lower.y < lid->bounds.upper.y &&
            box_surface(each->bounds) > 0.3f * box_surface(lid->bounds) &&
            box_distance(each->bounds, centre) == 0) {
            rim = fmaxf(rim, centre.y);
        }
    }
    return rim;
}

/// How far a lid's front may rise: less for a lower bunk than for a chest.
static float headroom(const furniture *self, const chunk *lid) {
    float room = 1.6f;
    FOR_EACH_CHUNK(each, self) {
        float gap = each->bounds.lower.y - lid->bounds.upper.y;
        room = each->is_jaw && gap > 0 ? fminf(room, gap) : room;
    }
    return room;
}

static const char *hinge_lid(const furniture *self, chunk *lid) {
    bool is_cut = self->cut.lower.y <= self->cut.upper.y;
    box mouth = is_cut ? self->cut : lid->bounds;
    bool is_given = origin_within(self, lid).z < -0.6f;
    float height = is_cut ? mouth.lower.y : rim_height(self, lid);
    if (!is_given) {
        lid->origin = (feint_vec3){box_centre(mouth).x, height, mouth.lower.z};
    }
    feint_vec3 inset = vec3_scale(box_size(mouth), 0.09f);
    lid->opens = (opening){.axis = {-1, 0, 0},
                           .swing = clamp(headroom(self, lid) / (box_size(mouth).z + 1e-6f), 0.2f, 1),
                           .edge = {{mouth.lower.x + inset.x, height, mouth.upper.z - inset.z},
                                    {mouth.upper.x - inset.x, height, mouth.upper.z - inset.z}},
                           .bite = {0, -1, 0},
                           .middle = {box_centre(mouth).x, height, box_centre(mouth).z}};
    return is_given ? "lifts about its origin" : "lifts about its back edge";
}

/// One of a pair hangs from its outer side, and a single door from the side away from its handle.
static float hinge_side(const furniture *self, const chunk *door) {
    float centre = box_centre(door->bounds).x;
    float width = box_size(door->bounds).x;
    float aside = centre - box_centre(self->bounds).x;
    if (fabsf(aside) > 0.25f * width) {
        return aside > 0 ? 1 : -1;
    }
    box handle = BOX_EMPTY;
    for (uint32_t i = 0; i < door->indices.count; i++) {
        feint_vec3 at = furniture_corner(self, door, i);
        handle =
            at.z >= door->bounds.upper.z - 0.1f * box_size(door->bounds).z ? box_with(handle, at) : handle;
    }
    return box_centre(handle).x < centre - 0.1f * width ? 1 : -1;
}

static const char *hinge_door(const furniture *self, chunk *door) {
    feint_vec3 within = origin_within(self, door);
    feint_vec3 half = vec3_scale(box_size(door->bounds), 0.5f);
    feint_vec3 centre = box_centre(door->bounds);
    centre.z = door->bounds.lower.z + fminf(half.z, 0.1f * fminf(half.x, half.y));
    bool is_sideways = fabsf(within.x) > 0.6f;
    // An origin at the foot of a tall door is only where the artist stood it.
    bool is_flap = !is_sideways && (within.y > 0.6f || (within.y < -0.6f && half.y < 1.2f * half.x));
    float hand = is_sideways ? copysignf(1, within.x) : hinge_side(self, door);
    feint_vec3 bite = is_flap ? (feint_vec3){0, -copysignf(1, within.y), 0} : (feint_vec3){-hand, 0, 0};
    feint_vec3 across = {bite.x * half.x, bite.y * half.y, 0};
    feint_vec3 along = {is_flap ? 0.8f * half.x : 0, is_flap ? 0 : 0.8f * half.y, 0};
    if (!is_sideways && !is_flap) {
        door->origin = vec3_subtract(centre, across);
    }
    feint_vec3 lip = vec3_add(centre, across);
    door->opens = (opening){.axis = vec3_cross(bite, (feint_vec3){0, 0, 1}),
                            .swing = 1.7f,
                            .edge = {vec3_subtract(lip, along), vec3_add(lip, along)},
                            .bite = bite,
                            .middle = centre};
    if (is_sideways || is_flap) {
        return "swings about its origin";
    }
    return hand > 0 ? "swings about its +X edge" : "swings about its -X edge";
}

static const char *hinge_drawer(const furniture *self, chunk *drawer) {
    box bounds = drawer->bounds;
    feint_vec3 size = box_size(bounds);
    feint_vec3 centre = box_centre(bounds);
    float travel = fmaxf(size.z, 0.4f * box_size(self->bounds).z);
    float lip = bounds.upper.z - 0.12f * size.z;
    drawer->origin = centre;
    drawer->opens = (opening){.axis = {1, 0, 0},
                              .slide = {0, 0, 1.2f * travel},
                              .swing = 0.2f,
                              .edge = {{centre.x - 0.42f * size.x, bounds.upper.y, lip},
                                       {centre.x + 0.42f * size.x, bounds.upper.y, lip}},
                              .bite = {0, 1, 0},
                              .middle = {centre.x, bounds.upper.y, bounds.upper.z}};
    return "slides out";
}

/// A mesh that is called a jaw is a door if it is a panel, and a lid otherwise.
static meaning shape_of(const furniture *self, const chunk *jaw) {
    feint_vec3 size = box_size(jaw->bounds);
    bool is_panel = size.z < 0.4f * box_size(self->bounds).z && size.z < size.y;
    if (jaw->means == MEANS_DOOR && size.y < 0.3f * size.z) {
        return MEANS_LID;
    }
    if (jaw->means == MEANS_JAW) {
        return is_panel ? MEANS_DOOR : MEANS_LID;
    }
    return jaw->means;
}

void hinges_find(furniture *self) {
    static const char *(*const finders[MEANING_COUNT])(const furniture *, chunk *) = {
        [MEANS_LID] = hinge_lid, [MEANS_DOOR] = hinge_door, [MEANS_DRAWER] = hinge_drawer};
    FOR_EACH_CHUNK(each, self) {
        if (!chunk_opens(each)) {
            each->origin = box_centre(each->bounds);
            continue;
        }
        each->means = shape_of(self, each);
        const char *how = finders[each->means](self, each);
        if (each->is_declared || self->is_split) {
            furniture_note(self, "`%s` %s.", each->name, how);
        } else {
            furniture_note(self, "Took `%s` as a %s that %s.", each->name, chunk_role(each), how);
        }
    }
}
