// No processor can predict which way these tests go, so they are joined with `&` and `|` into few branches.
#include "flood.h"

#include <string.h>

enum {
    /// Polygons in one straight line. Recast's rare folded polygon could otherwise lead a beam in a circle.
    MAX_DEPTH = 4096
};

/// The directions between two, which are less than half a turn apart.
typedef struct beam {
    flat right, left;
} beam;

/// The start or a corner, while it shines.
typedef struct lamp {
    flood *flood;
    flat at;
    double cost;
    uint16_t corner;
} lamp;

void flood_prepare(flood *self, const navmesh *mesh, arena *memory) {
    self->mesh = mesh;
    self->corners = ARENA_NEW(memory, corner_state, mesh->corner_count);
    for (uint32_t i = 0; i < mesh->corner_count; i++) {
        self->corners[i] =
            (corner_state){{.cost = INFINITY}, mesh->corners[i].at, mesh->corners[i].height, NO_INDEX};
    }
    self->lit = ARENA_NEW(memory, uint16_t, mesh->corner_count + 1);
    self->queue = ARENA_NEW(memory, queued, mesh->corner_count);
    self->first_goals = ARENA_NEW(memory, uint16_t, mesh->polygon_count);
    memset(self->first_goals, 0xff, mesh->polygon_count * sizeof *self->first_goals);
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

static void queue_put(flood *self, uint32_t position, queued item) {
    self->queue[position] = item;
    self->corners[item.corner].queue_position = (uint16_t)position;
}

static inline void queue_raise(flood *self, uint32_t position, queued item) {
    for (; position && item.least_cost < self->queue[(position - 1) / 2].least_cost;
         position = (position - 1) / 2) {
        queue_put(self, position, self->queue[(position - 1) / 2]);
    }
    queue_put(self, position, item);
}

static uint16_t queue_take(flood *self) {
    uint16_t first = self->queue[0].corner;
    queued last = self->queue[--self->queue_count];
    uint32_t position = 0;
    for (uint32_t child = 1; child < self->queue_count; position = child, child = 2 * child + 1) {
        child += child + 1 < self->queue_count &&
                 self->queue[child + 1].least_cost < self->queue[child].least_cost;
        queue_put(self, position, self->queue[child]);
    }
    queue_raise(self, position, last);
    self->corners[first].queue_position = NO_INDEX;
    return first;
}

static inline bool beam_holds(beam light, flat offset) {
    bool is_past_right = flat_cross(light.right, offset) >= 0;
    bool is_before_left = flat_cross(offset, light.left) >= 0;
    return is_past_right & is_before_left;
}

static double cost_from(const lamp *source, flat offset) {
    return source->cost + sqrt(flat_dot(offset, offset));
}

static inline double distance_to_goals(const flood *self, flat at) {
    flat gap = {larger(larger(self->goals_lower.x - at.x, at.x - self->goals_upper.x), 0),
                larger(larger(self->goals_lower.z - at.z, at.z - self->goals_upper.z), 0)};
    return sqrt(flat_dot(gap, gap));
}

/// Whether a line in this direction grazes a corner, and so leaves a shadow behind it.
static inline bool grazes(const corner *jut, flat heading) {
    return flat_cross(heading, jut->first_wall) * flat_cross(heading, jut->last_wall) >= 0;
}

static inline void light_corner(const lamp *source, uint16_t index, flat offset) {
    flood *self = source->flood;
    corner_state *state = &self->corners[index];
    double cost = cost_from(source, offset);
    if ((index != NO_CORNER) & grazes(&self->mesh->corners[index], offset) & (cost < state->way.cost)) {
        self->lit[self->lit_count] = index;
        self->lit_count += state->way.cost == INFINITY;
        state->way = (arrival){.cost = cost, .via = source->corner};
        queue_raise(self, state->queue_position == NO_INDEX ? self->queue_count++ : state->queue_position,
                    (queued){cost + distance_to_goals(self, state->at), index});
    }
}

static void light_goals(const lamp *source, uint16_t index, beam light) {
    flood *self = source->flood;
    for (uint16_t i = self->first_goals[index]; i != NO_INDEX; i = self->goals[i].next_in_polygon) {
        goal *end = &self->goals[i];
        flat offset = flat_between(source->at, end->place.at);
        double cost = cost_from(source, offset);
        arrival unused;
        arrival *const ways[2] = {&unused, &end->way};
        *ways[beam_holds(light, offset) & (cost < end->way.cost)] =
            (arrival){.cost = cost, .via = source->corner};
    }
}

/// Whether every point of a side is nearer by way of the corner at one of its ends than straight from the
/// lamp.
static bool is_outshone(const lamp *source, const polygon *shape, int side, flat start, flat end) {
    const double rounding = 1e-6;
    const corner_state *corners = source->flood->corners;
    double across = flat_distance(start, end) + rounding;
    bool by_start = corners[shape->corners[side]].way.cost + across < cost_from(source, end);
    bool by_end =
        corners[shape->corners[polygon_next(shape, side)]].way.cost + across < cost_from(source, start);
    return by_start | by_end;
}

/// Shines across a polygon at the `side_count` sides to the left of side `after`. The vertices at the two
/// ends of that stretch are left to the caller.
static void shine(const lamp *source, wedge after, int side_count, beam light, int depth) {
    const polygon *polygons = source->flood->mesh->polygons;
    const polygon *shape = &polygons[after.polygon];
    light_goals(source, after.polygon, light);
    int side = polygon_next(shape, after.vertex);
    flat start = flat_between(source->at, shape->vertices[side]);
    for (int left = side_count; left > 0; left--) {
        int next = polygon_next(shape, side);
        flat end = flat_between(source->at, shape->vertices[next]);
        double from_right = flat_cross(light.right, end);
        double from_left = flat_cross(end, light.left);
        if ((left > 1) & (from_right >= 0) & (from_left >= 0)) {
            light_corner(source, shape->corners[next], end);
        }
        wedge beyond = {shape->neighbours[side], shape->twins[side]};
        bool faces_away = flat_cross(start, end) > 0;
        bool starts_before_left = flat_cross(start, light.left) > 0;
        bool passes = (beyond.polygon != NO_INDEX) & (from_right > 0) & starts_before_left & faces_away &
                      (depth < MAX_DEPTH);
        if (passes && !is_outshone(source, shape, side, start, end)) {
            beam narrowed = {flat_cross(light.right, start) > 0 ? start : light.right,
                             from_left > 0 ? end : light.left};
            shine(source, beyond, polygons[beyond.polygon].count - 1, narrowed, depth + 1);
        }
        if (from_left < 0) {
            return;
        }
        side = next;
        start = end;
    }
}

static void shine_from_start(flood *self, spot start) {
    const lamp source = {self, start.at, 0, NO_CORNER};
    const polygon *shape = &self->mesh->polygons[start.polygon];
    for (uint16_t after = 0; after < shape->count; after++) {
        int side = polygon_next(shape, after);
        beam light = {flat_between(source.at, shape->vertices[side]),
                      flat_between(source.at, shape->vertices[side + 1])};
        light_corner(&source, shape->corners[side], light.right);
        if (flat_cross(light.right, light.left) > 0) {
            shine(&source, (wedge){start.polygon, after}, 1, light, 0);
        }
    }
}

/// Lights as much of a shadow as lies in one of the polygons about its corner.
static void shine_into_wedge(const lamp *source, wedge part, beam shadow) {
    const polygon *shape = &source->flood->mesh->polygons[part.polygon];
    int first = polygon_next(shape, part.vertex);
    int last = polygon_previous(shape, part.vertex);
    beam own = {flat_between(source->at, shape->vertices[first]),
                flat_between(source->at, shape->vertices[last])};
    beam light = shadow;
    if (beam_holds(shadow, own.right)) {
        light.right = own.right;
        light_corner(source, shape->corners[first], own.right);
    } else if (!beam_holds(own, shadow.right)) {
        return;
    }
    if (beam_holds(shadow, own.left)) {
        light.left = own.left;
        light_corner(source, shape->corners[last], own.left);
    }
    if (flat_cross(light.right, light.left) > 0) {
        shine(source, part, shape->count - 2, light, 0);
    }
}

/// Works out a way's length, once it is known to be the best. Returns the direction of its last stretch.
static inline flat measure(const flood *self, arrival *way, flat at, float height) {
    const corner_state *before = &self->corners[way->via];
    flat heading = flat_between(before->at, at);
    float rise = height - before->height;
    way->length = before->way.length + sqrtf((float)flat_dot(heading, heading) + rise * rise);
    return heading;
}

static void shine_from_corner(flood *self, uint16_t index) {
    const corner *jut = &self->mesh->corners[index];
    arrival *way = &self->corners[index].way;
    const lamp source = {self, jut->at, way->cost, index};
    flat heading = measure(self, way, jut->at, jut->height);
    bool turns_left = flat_cross(heading, jut->first_wall) + flat_cross(heading, jut->last_wall) > 0;
    beam shadow = turns_left ? (beam){heading, jut->last_wall} : (beam){jut->first_wall, heading};
    if (flat_cross(shadow.right, shadow.left) > 0) {
        for (wedge part = jut->first; part.polygon != NO_INDEX; part = navmesh_turn_left(self->mesh, part)) {
            shine_into_wedge(&source, part, shadow);
        }
    }
}

static void post_goals(flood *self, uint32_t goal_count) {
    self->goals_lower = self->goals_upper = self->goals[0].place.at;
    for (uint32_t i = 0; i < goal_count; i++) {
        goal *end = &self->goals[i];
        flat at = end->place.at;
        end->way = (arrival){.cost = INFINITY, .via = NO_CORNER};
        end->next_in_polygon = self->first_goals[end->place.polygon];
        self->first_goals[end->place.polygon] = (uint16_t)i;
        self->goals_lower =
            (flat){-larger(-self->goals_lower.x, -at.x), -larger(-self->goals_lower.z, -at.z)};
        self->goals_upper = (flat){larger(self->goals_upper.x, at.x), larger(self->goals_upper.z, at.z)};
    }
}

void flood_run(flood *self, spot start, uint32_t goal_count) {
    while (self->lit_count) {
        corner_state *stale = &self->corners[self->lit[--self->lit_count]];
        stale->way.cost = INFINITY;
        stale->queue_position = NO_INDEX;
    }
    self->queue_count = 0;
    self->corners[NO_CORNER].at = start.at;
    self->corners[NO_CORNER].height = start.height;
    post_goals(self, goal_count);
    shine_from_start(self, start);
    for (uint32_t settled = 0; settled < goal_count && self->queue_count;) {
        if (self->goals[settled].way.cost <= self->queue[0].least_cost) {
            settled++;
        } else {
            shine_from_corner(self, queue_take(self));
        }
    }
    for (goal *end = self->goals; end < self->goals + goal_count; end++) {
        measure(self, &end->way, end->place.at, end->place.height);
        self->first_goals[end->place.polygon] = NO_INDEX;
    }
}
