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
    float height;
    arrival way;
    uint16_t corner;
} lamp;

void flood_prepare(flood *self, const navmesh *mesh, arena *memory) {
    self->mesh = mesh;
    self->corners = ARENA_NEW(memory, corner_state, mesh->corner_count);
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

static void queue_raise(flood *self, uint32_t position, queued item) {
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

static bool beam_holds(beam light, flat offset) {
    return (flat_cross(light.right, offset) >= 0) & (flat_cross(offset, light.left) >= 0);
}

/// Takes the straight line from a lamp as the way to somewhere, if that is the best yet.
static bool improve(arrival *way, const lamp *source, flat offset, float height) {
    double squared = flat_dot(offset, offset);
    double cost = source->way.cost + sqrt(squared);
    if (cost >= way->cost) {
        return false;
    }
    float rise = height - source->height;
    *way = (arrival){cost, source->way.length + sqrtf((float)squared + rise * rise), source->corner};
    return true;
}

static double distance_to_goals(const flood *self, flat at) {
    flat gap = {larger(larger(self->goals_lower.x - at.x, at.x - self->goals_upper.x), 0),
                larger(larger(self->goals_lower.z - at.z, at.z - self->goals_upper.z), 0)};
    return sqrt(flat_dot(gap, gap));
}

/// Whether a line in this direction grazes a corner, and so leaves a shadow behind it.
static bool grazes(const corner *jut, flat heading) {
    return flat_cross(heading, jut->first_wall) * flat_cross(heading, jut->last_wall) >= 0;
}

static void light_corner(const lamp *source, uint16_t index, flat offset) {
    flood *self = source->flood;
    const corner *jut = &self->mesh->corners[index];
    corner_state *state = &self->corners[index];
    if (state->flood_number != self->number) {
        *state = (corner_state){{.cost = INFINITY}, self->number, NO_INDEX};
    }
    if (improve(&state->way, source, offset, jut->height) && grazes(jut, offset)) {
        queue_raise(self, state->queue_position == NO_INDEX ? self->queue_count++ : state->queue_position,
                    (queued){state->way.cost + distance_to_goals(self, jut->at), index});
    }
}

static void light_goals(const lamp *source, uint16_t first, beam light) {
    flood *self = source->flood;
    for (uint16_t i = first; i != NO_INDEX; i = self->goals[i].next_in_polygon) {
        goal *end = &self->goals[i];
        flat offset = flat_between(source->at, end->place.at);
        bool is_new = end->way.cost == INFINITY;
        if (beam_holds(light, offset) && improve(&end->way, source, offset, end->place.height) && is_new) {
            self->goals_left--;
            self->enough = larger(self->enough, end->way.cost);
        }
    }
}

static void shine(const lamp *source, uint16_t index, beam light, int depth) {
    const polygon *shape = &source->flood->mesh->polygons[index];
    light_goals(source, source->flood->first_goals[index], light);
    flat start = flat_between(source->at, shape->vertices[0]);
    double start_from_right = flat_cross(light.right, start);
    double start_from_left = flat_cross(start, light.left);
    for (int side = 0; side < shape->count; side++) {
        flat end = flat_between(source->at, shape->vertices[side + 1]);
        double end_from_right = flat_cross(light.right, end);
        double end_from_left = flat_cross(end, light.left);
        if ((start_from_right >= 0) & (start_from_left >= 0) & (shape->corners[side] != NO_INDEX)) {
            light_corner(source, shape->corners[side], start);
        }
        if ((end_from_right > 0) & (start_from_left > 0) & (shape->neighbours[side] != NO_INDEX) &&
            flat_cross(start, end) > 0 && depth < MAX_DEPTH) {
            shine(source, shape->neighbours[side],
                  (beam){start_from_right > 0 ? start : light.right, end_from_left > 0 ? end : light.left},
                  depth + 1);
        }
        start = end;
        start_from_right = end_from_right;
        start_from_left = end_from_left;
    }
}

static void shine_from_start(flood *self, spot start) {
    const lamp source = {self, start.at, start.height, {.cost = 0}, NO_INDEX};
    const polygon *shape = &self->mesh->polygons[start.polygon];
    for (int side = 0; side < shape->count; side++) {
        beam light = {flat_between(start.at, shape->vertices[side]),
                      flat_between(start.at, shape->vertices[side + 1])};
        if (flat_cross(light.right, light.left) > 0) {
            shine(&source, start.polygon, light, 0);
        }
    }
}

static void shine_from_corner(flood *self, uint16_t index, flat start) {
    const navmesh *mesh = self->mesh;
    const corner *jut = &mesh->corners[index];
    const lamp source = {self, jut->at, jut->height, self->corners[index].way, index};
    flat heading =
        flat_between(source.way.via == NO_INDEX ? start : mesh->corners[source.way.via].at, jut->at);
    if (!grazes(jut, heading)) {
        return;
    }
    bool turns_left = flat_cross(heading, jut->first_wall) + flat_cross(heading, jut->last_wall) > 0;
    beam shadow = turns_left ? (beam){heading, jut->last_wall} : (beam){jut->first_wall, heading};
    for (wedge next = jut->first; next.polygon != NO_INDEX; next = navmesh_turn_left(mesh, next)) {
        const polygon *shape = &mesh->polygons[next.polygon];
        beam own = {flat_between(jut->at, shape->vertices[next.vertex + 1]),
                    flat_between(jut->at, polygon_vertex_before(shape, next.vertex))};
        bool starts_in_shadow = beam_holds(shadow, own.right);
        beam light = {starts_in_shadow ? own.right : shadow.right,
                      beam_holds(shadow, own.left) ? own.left : shadow.left};
        if ((starts_in_shadow || beam_holds(own, shadow.right)) && flat_cross(light.right, light.left) > 0) {
            shine(&source, next.polygon, light, 0);
        }
    }
}

static void post_goals(flood *self, uint32_t goal_count) {
    self->goals_lower = self->goals_upper = self->goals[0].place.at;
    for (uint32_t i = 0; i < goal_count; i++) {
        goal *end = &self->goals[i];
        flat at = end->place.at;
        end->way.cost = INFINITY;
        end->next_in_polygon = self->first_goals[end->place.polygon];
        self->first_goals[end->place.polygon] = (uint16_t)i;
        self->goals_lower =
            (flat){-larger(-self->goals_lower.x, -at.x), -larger(-self->goals_lower.z, -at.z)};
        self->goals_upper = (flat){larger(self->goals_upper.x, at.x), larger(self->goals_upper.z, at.z)};
    }
}

void flood_run(flood *self, spot start, uint32_t goal_count) {
    self->number++;
    self->queue_count = 0;
    self->goals_left = goal_count;
    self->enough = 0;
    post_goals(self, goal_count);
    shine_from_start(self, start);
    while (self->queue_count && (self->goals_left || self->queue[0].least_cost < self->enough)) {
        shine_from_corner(self, queue_take(self), start.at);
    }
    for (uint32_t i = 0; i < goal_count; i++) {
        self->first_goals[self->goals[i].place.polygon] = NO_INDEX;
    }
}
