// Walking a body over the navmesh.
#include "level.h"

enum {
    MAX_NEARBY = 64,
    /// Halvings of a foot's length in search of a step's edge.
    EDGE_SEARCHES = 6,
};

/// Metres up or down for each along, at most, while a body is near the ground.
#define STEEPEST_RISE 2.0f
#define LEVEL_ENOUGH 1e-3f

static bool is_listed(const uint16_t *list, uint32_t count, uint16_t item) {
    for (uint32_t i = 0; i < count; i++) {
        if (list[i] == item) {
            return true;
        }
    }
    return false;
}

/// Goes to the place nearest to `to` among the polygons that join up near the way there.
static spot slide(const navmesh *mesh, spot from, flat to) {
    flat middle = flat_mix(from.at, to, 0.5);
    double range = flat_distance(from.at, to) / 2 + 0.01;
    uint16_t nearby[MAX_NEARBY] = {from.polygon};
    uint32_t count = 1;
    double least = INFINITY;
    spot best = from;
    for (uint32_t i = 0; i < count && least > 0; i++) {
        const polygon *shape = &mesh->polygons[nearby[i]];
        flat reached = polygon_nearest(shape, to);
        if (flat_distance(reached, to) < least) {
            least = flat_distance(reached, to);
            best = (spot){reached, 0, nearby[i]};
        }
        for (int side = 0; side < shape->count && count < MAX_NEARBY; side++) {
            uint16_t next = shape->neighbours[side];
            if (next != NO_INDEX && !is_listed(nearby, count, next) &&
                flat_distance(polygon_nearest_on_side(shape, side, middle), middle) <= range) {
                nearby[count++] = next;
            }
        }
    }
    return best;
}

/// Takes strides too short to clear any obstacle, since each has been grown by the body's radius.
static spot walk(const feint_level *level, spot from, flat offset, bool *was_turned) {
    const field *cells = &level->mesh.field;
    double length = sqrt(flat_dot(offset, offset));
    double stride = fmax(level->radius / cells->cell, 1);
    double left = fmin(length, 2.0 * (cells->width + cells->depth));
    while (left > 0) {
        double share = fmin(stride, left) / length;
        flat to = {from.at.x + offset.x * share, from.at.z + offset.z * share};
        from = slide(&level->mesh, from, to);
        *was_turned |= flat_distance(from.at, to) > 0;
        left -= stride;
    }
    from.height = navmesh_height(&level->mesh, &level->mesh.polygons[from.polygon], from.at);
    return from;
}

static feint_vec3 on_ground(const feint_level *level, feint_vec3 point, float height) {
    point.y = height;
    point.y = level_ground(level, point);
    return point;
}

/// The ground's mean height between two points on it.
static float mean_height(const feint_level *level, feint_vec3 a, feint_vec3 b, float height, int searches) {
    feint_vec3 middle = on_ground(level, vec3_mix(a, b, 0.5f), height);
    if (searches == 0 || fabsf(middle.y - (a.y + b.y) / 2) < LEVEL_ENOUGH) {
        return middle.y;
    }
    return (mean_height(level, a, middle, height, searches - 1) +
            mean_height(level, middle, b, height, searches - 1)) /
           2;
}

/// The mean over a foot's length turns stairs into a ramp, and leaves flat ground and slopes as they are.
static float height_under(const feint_level *level, feint_vec3 at, feint_vec3 heading) {
    feint_vec3 half = vec3_scale(heading, fminf(0.35f * level->step, level->radius));
    float height = level_ground(level, at);
    return mean_height(level, on_ground(level, vec3_subtract(at, half), height),
                       on_ground(level, vec3_add(at, half), height), height, EDGE_SEARCHES);
}

static feint_vec3 move_over_mesh(const feint_level *level, spot start, feint_vec3 from, feint_vec3 to) {
    const field *cells = &level->mesh.field;
    flat offset = flat_between(flat_of(from), flat_of(to));
    bool was_turned = false;
    spot end = walk(level, start, (flat){offset.x / cells->cell, offset.z / cells->cell}, &was_turned);
    feint_vec3 reached = field_to_world(cells, end.at, end.height);
    if (!was_turned && flat_distance(flat_of(reached), flat_of(to)) < cells->cell) {
        reached = (feint_vec3){to.x, reached.y, to.z};
    }
    feint_vec3 moved = {reached.x - from.x, 0, reached.z - from.z};
    float travel = vec3_length(moved);
    reached.y = height_under(level, reached, vec3_scale(moved, travel > 0 ? 1 / travel : 0));
    // The mean depends on the heading, so a turn on the stairs would otherwise be a jolt.
    if (fabsf(reached.y - from.y) <= LAG_STEPS * level->step) {
        reached.y = clamp(reached.y, from.y - STEEPEST_RISE * travel, from.y + STEEPEST_RISE * travel);
    }
    return reached;
}

feint_vec3 feint_level_move(const feint_level *level, feint_vec3 from, feint_vec3 to, bool *blocked) {
    float wanted = (float)flat_distance(flat_of(from), flat_of(to));
    feint_vec3 reached = from;
    footing start;
    bool can_move = is_in_range(to) && level_footing(level, from, &start);
    if (can_move && start.gap > 0) {
        reached = vec3_mix(from, level_settle(level, start.place.at, start.place.height),
                           fminf(wanted / start.gap, 1));
    } else if (can_move) {
        reached = move_over_mesh(level, start.place, from, to);
    }
    if (blocked) {
        *blocked = !can_move || flat_distance(flat_of(from), flat_of(reached)) < wanted / 4;
    }
    return reached;
}
