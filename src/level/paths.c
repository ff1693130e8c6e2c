// Paths between points in the world.
#include "level.h"

/// In cells. A body this near to a corner has reached it.
#define AT_CORNER 0.25

static bool find_footing_near(const feint_level *level, const footing *start, feint_vec3 to, footing *end) {
    const polygon *polygons = level->mesh.polygons;
    return level_footing(level, to, end) &&
           polygons[end->place.polygon].island == polygons[start->place.polygon].island;
}

bool feint_level_connected(const feint_level *level, feint_vec3 from, feint_vec3 to) {
    footing start;
    footing end;
    return level_footing(level, from, &start) && find_footing_near(level, &start, to, &end);
}

static uint16_t turn_before(const feint_level *level, arrival way, flat start) {
    bool is_passed = way.via != NO_INDEX && level->flood.corners[way.via].way.via == NO_INDEX &&
                     flat_distance(level->mesh.corners[way.via].at, start) < AT_CORNER;
    return is_passed ? NO_INDEX : way.via;
}

static uint32_t write_corners(const feint_level *level, const footing *start, const goal *end,
                              feint_vec3 *corners, uint32_t capacity) {
    bool steps_out = start->gap > level->mesh.field.cell;
    if (steps_out && capacity) {
        corners[0] = level_settle(level, start->place.at, start->place.height);
    }
    const corner_state *states = level->flood.corners;
    uint16_t last_turn = turn_before(level, end->way, start->place.at);
    uint32_t last = steps_out;
    for (uint16_t turn = last_turn; turn != NO_INDEX;
         turn = turn_before(level, states[turn].way, start->place.at)) {
        last++;
    }
    if (last < capacity) {
        corners[last] = level_settle(level, end->place.at, end->place.height);
    }
    uint32_t index = last;
    for (uint16_t turn = last_turn; turn != NO_INDEX;
         turn = turn_before(level, states[turn].way, start->place.at)) {
        if (--index < capacity) {
            corners[index] =
                level_settle(level, level->mesh.corners[turn].at, level->mesh.corners[turn].height);
        }
    }
    return last < capacity ? last + 1 : capacity;
}

static float length_of(const feint_level *level, const footing *start, const goal *end, float end_gap) {
    return start->gap + end->way.length * level->mesh.field.cell + end_gap;
}

bool feint_level_find_path(feint_level *level, feint_vec3 from, feint_vec3 to, feint_vec3 *corners,
                           uint32_t capacity, feint_level_path *path) {
    *path = (feint_level_path){INFINITY, 0};
    footing start;
    footing end;
    if (!level_footing(level, from, &start) || !find_footing_near(level, &start, to, &end)) {
        return false;
    }
    goal *only = &level->flood.goals[0];
    only->place = end.place;
    flood_run(&level->flood, start.place, 1);
    if (only->way.cost < INFINITY) {
        *path = (feint_level_path){length_of(level, &start, only, end.gap),
                                   write_corners(level, &start, only, corners, capacity)};
    }
    return only->way.cost < INFINITY;
}

/// Answers up to MAX_GOALS requests that share their start.
static void answer_run(feint_level *level, feint_path_request *requests, uint32_t count) {
    footing start;
    bool can_start = level_footing(level, requests[0].from, &start);
    goal *goals = level->flood.goals;
    uint32_t goal_count = 0;
    for (feint_path_request *request = requests; request < requests + count; request++) {
        footing end;
        bool is_connected = can_start && find_footing_near(level, &start, request->to, &end);
        request->answer = is_connected ? FEINT_CLEAR : FEINT_BLOCKED;
        request->length = is_connected ? end.gap : INFINITY;
        request->corner_count = 0;
        if (is_connected) {
            goals[goal_count++].place = end.place;
        }
    }
    if (goal_count == 0) {
        return;
    }
    flood_run(&level->flood, start.place, goal_count);
    for (feint_path_request *request = requests; request < requests + count; request++) {
        const goal *end = request->answer == FEINT_CLEAR ? goals++ : NULL;
        if (!end || end->way.cost == INFINITY) {
            request->answer = FEINT_BLOCKED;
            request->length = INFINITY;
            continue;
        }
        request->length = length_of(level, &start, end, request->length);
        if (request->wants_corners) {
            request->corner_count = write_corners(level, &start, end, request->corners, FEINT_MAX_CORNERS);
        }
    }
}

static bool is_same(feint_vec3 a, feint_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

void level_find_paths(void *context, feint_path_request *requests, uint32_t count) {
    for (uint32_t first = 0, end = 0; first < count; first = end) {
        do {
            end++;
        } while (end < count && end - first < MAX_GOALS && is_same(requests[end].from, requests[first].from));
        answer_run(context, requests + first, end - first);
    }
}
