#include "navmesh.h"

enum {
    BUCKETS_PER_POLYGON = 32,
};

flat polygon_nearest_on_side(const polygon *shape, int side, flat point) {
    flat start = shape->vertices[side];
    flat along = flat_between(start, shape->vertices[side + 1]);
    double reached = flat_dot(flat_between(start, point), along);
    double whole = flat_dot(along, along);
    if (reached <= 0) {
        return start;
    }
    return flat_mix(start, shape->vertices[side + 1], reached < whole ? reached / whole : 1);
}

flat polygon_nearest(const polygon *shape, flat point) {
    flat nearest = point;
    double least = INFINITY;
    for (int i = 0; i < shape->count; i++) {
        if (polygon_side(shape, i, point) <= 0) {
            flat candidate = polygon_nearest_on_side(shape, i, point);
            flat gap = flat_between(candidate, point);
            if (flat_dot(gap, gap) < least) {
                least = flat_dot(gap, gap);
                nearest = candidate;
            }
        }
    }
    return nearest;
}

static void copy_polygons(navmesh *mesh, const recast_polygons *baked, arena *memory, arena *scratch) {
    for (size_t i = 0; i < mesh->polygon_count; i++) {
        const uint16_t *indices = &baked->polygons[i * 2 * MAX_SIDES];
        polygon *shape = &mesh->polygons[i];
        *shape = (polygon){.island = NO_INDEX};
        grid_vertex outline[MAX_SIDES];
        for (; shape->count < MAX_SIDES && indices[shape->count] != NO_INDEX; shape->count++) {
            int side = shape->count;
            const uint16_t *vertex = &baked->vertices[(size_t)3 * indices[side]];
            outline[side] = (grid_vertex){vertex[0], vertex[1], vertex[2]};
            shape->vertices[side] = (flat){vertex[0], vertex[2]};
            shape->neighbours[side] = indices[MAX_SIDES + side];
        }
        shape->vertices[shape->count] = shape->vertices[0];
        shape->ground = relief_survey(&mesh->field, outline, shape->count, memory, scratch);
    }
}

static void find_twins(navmesh *mesh) {
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        polygon *shape = &mesh->polygons[i];
        for (int side = 0; side < shape->count; side++) {
            if (shape->neighbours[side] == NO_INDEX) {
                continue;
            }
            const polygon *other = &mesh->polygons[shape->neighbours[side]];
            for (uint8_t twin = 0; twin < other->count; twin++) {
                if (other->neighbours[twin] == i &&
                    flat_distance(other->vertices[twin + 1], shape->vertices[side]) == 0) {
                    shape->twins[side] = twin;
                }
            }
        }
    }
}

static void add_corner_if_it_juts(navmesh *mesh, wedge first) {
    wedge last = first;
    for (wedge next = first; next.polygon != NO_INDEX; next = navmesh_turn_left(mesh, next)) {
        last = next;
    }
    const polygon *shape = &mesh->polygons[first.polygon];
    const polygon *final = &mesh->polygons[last.polygon];
    flat at = shape->vertices[first.vertex];
    corner found = {at, flat_between(at, shape->vertices[first.vertex + 1]),
                    flat_between(at, final->vertices[polygon_previous(final, last.vertex)]),
                    navmesh_height(mesh, shape, at), first};
    if (flat_cross(found.first_wall, found.last_wall) < 0) {
        for (wedge next = first; next.polygon != NO_INDEX; next = navmesh_turn_left(mesh, next)) {
            mesh->polygons[next.polygon].corners[next.vertex] = (uint16_t)mesh->corner_count;
        }
        mesh->corners[mesh->corner_count++] = found;
    }
}

static void find_corners(navmesh *mesh, arena *memory) {
    mesh->corners = ARENA_NEW(memory, corner, (size_t)mesh->polygon_count * MAX_SIDES);
    mesh->corner_count = 1;
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        for (int side = 0; side < mesh->polygons[i].count; side++) {
            if (mesh->polygons[i].neighbours[side] == NO_INDEX) {
                add_corner_if_it_juts(mesh, (wedge){(uint16_t)i, (uint16_t)side});
            }
        }
    }
}

/// An island takes the number of its first polygon.
static void find_islands(navmesh *mesh, arena *scratch) {
    uint16_t *pending = ARENA_NEW(scratch, uint16_t, mesh->polygon_count);
    for (uint32_t first = 0; first < mesh->polygon_count; first++) {
        if (mesh->polygons[first].island != NO_INDEX) {
            continue;
        }
        pending[0] = mesh->polygons[first].island = (uint16_t)first;
        for (uint32_t count = 1; count;) {
            const polygon *shape = &mesh->polygons[pending[--count]];
            for (int side = 0; side < shape->count; side++) {
                uint16_t next = shape->neighbours[side];
                if (next != NO_INDEX && mesh->polygons[next].island == NO_INDEX) {
                    mesh->polygons[next].island = shape->island;
                    pending[count++] = next;
                }
            }
        }
    }
}

static void measure_areas(navmesh *mesh, arena *memory) {
    mesh->area_through = ARENA_NEW(memory, double, mesh->polygon_count);
    mesh->island_areas = ARENA_NEW(memory, double, mesh->polygon_count);
    double total = 0;
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        const polygon *shape = &mesh->polygons[i];
        for (int side = 1; side + 1 < shape->count; side++) {
            double area = polygon_side(shape, side, shape->vertices[0]) / 2;
            mesh->island_areas[shape->island] += area;
            total += area;
        }
        mesh->area_through[i] = total;
    }
}

static bool touches_square(const polygon *shape, flat lower, double size) {
    for (int i = 0; i < shape->count; i++) {
        flat along = flat_between(shape->vertices[i], shape->vertices[i + 1]);
        flat innermost = {lower.x + (along.z > 0 ? size : 0), lower.z + (along.x < 0 ? size : 0)};
        if (polygon_side(shape, i, innermost) < 0) {
            return false;
        }
    }
    return true;
}

/// Counts a polygon in each bucket that it touches; or, once there is a list, counts it off again into that.
static void spread(navmesh *mesh, uint16_t index) {
    // Nothing may be found standing in a polygon of no area, from which there is no view.
    if (mesh->area_through[index] == (index ? mesh->area_through[index - 1] : 0)) {
        return;
    }
    const polygon *shape = &mesh->polygons[index];
    flat lower = shape->vertices[0];
    flat upper = lower;
    for (int i = 1; i < shape->count; i++) {
        lower = (flat){fmin(lower.x, shape->vertices[i].x), fmin(lower.z, shape->vertices[i].z)};
        upper = (flat){fmax(upper.x, shape->vertices[i].x), fmax(upper.z, shape->vertices[i].z)};
    }
    int shift = mesh->bucket_shift;
    for (int z = (int)lower.z >> shift; z <= (int)upper.z >> shift; z++) {
        for (int x = (int)lower.x >> shift; x <= (int)upper.x >> shift; x++) {
            uint32_t *bucket = &mesh->buckets[z * mesh->bucket_width + x];
            if (!touches_square(shape, (flat){x << shift, z << shift}, 1 << shift)) {
                continue;
            }
            if (mesh->bucket_polygons) {
                mesh->bucket_polygons[--*bucket] = index;
            } else {
                ++*bucket;
            }
        }
    }
}

static void fill_buckets(navmesh *mesh, arena *memory) {
    uint32_t count = UINT32_MAX;
    while (count > BUCKETS_PER_POLYGON * mesh->polygon_count) {
        mesh->bucket_shift++;
        mesh->bucket_width = (mesh->field.width >> mesh->bucket_shift) + 1;
        count = (uint32_t)(mesh->bucket_width * ((mesh->field.depth >> mesh->bucket_shift) + 1));
    }
    mesh->buckets = ARENA_NEW(memory, uint32_t, count + 1);
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        spread(mesh, (uint16_t)i);
    }
    for (uint32_t i = 0; i < count; i++) {
        mesh->buckets[i + 1] += mesh->buckets[i];
    }
    mesh->bucket_polygons = ARENA_NEW(memory, uint16_t, mesh->buckets[count]);
    for (uint32_t i = 0; i < mesh->polygon_count; i++) {
        spread(mesh, (uint16_t)i);
    }
}

void navmesh_build(navmesh *mesh, const recast_polygons *baked, arena *memory, arena *scratch) {
    mesh->polygon_count = baked->polygon_count;
    mesh->polygons = ARENA_NEW(memory, polygon, mesh->polygon_count);
    copy_polygons(mesh, baked, memory, scratch);
    find_twins(mesh);
    find_corners(mesh, memory);
    find_islands(mesh, scratch);
    measure_areas(mesh, memory);
    fill_buckets(mesh, memory);
}
