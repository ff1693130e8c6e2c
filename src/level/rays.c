// Embree only says what a ray comes near. Its own hits differ from one processor to the next, so each is
// worked out here, and the order in which they come changes nothing.
#include "base/vector.h"
#include "scenery.h"

#include <embree3/rtcore.h>

/// Of a triangle's size, so that no ray slips between two that share a side.
#define OVERLAP 1e-7
/// How much further than needed Embree looks, as a share of the distance and of the coordinates.
#define SLACK 1e-4f

typedef struct triple {
    double x, y, z;
} triple;

typedef struct search {
    struct RTCIntersectContext embree; ///< First, so that Embree hands the whole of this back.
    feint_vec3 from, to;
    ray_filter filter;
    double fraction;
    uint32_t piece;
    triple normal;
} search;

static triple between(feint_vec3 from, feint_vec3 to) {
    return (triple){(double)to.x - from.x, (double)to.y - from.y, (double)to.z - from.z};
}

static double dot(triple a, triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static triple cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static void offer(search *ray, uint32_t piece, double fraction, triple normal) {
    if (fraction >= 0 && (fraction < ray->fraction || (fraction == ray->fraction && piece < ray->piece))) {
        ray->fraction = fraction;
        ray->piece = piece;
        ray->normal = normal;
    }
}

static void meet_triangle(search *ray, uint32_t piece, const feint_vec3 *corners) {
    triple first = between(corners[0], corners[1]);
    triple second = between(corners[0], corners[2]);
    triple normal = cross(first, second);
    triple along = between(ray->from, ray->to);
    double approach = -dot(along, normal);
    if (approach == 0 || (approach < 0 && ray->filter == FRONTS_OF_TRIANGLES)) {
        return;
    }
    triple start = between(corners[0], ray->from);
    triple moment = cross(start, along);
    double u = dot(second, moment) / approach;
    double v = -dot(first, moment) / approach;
    if (u >= -OVERLAP && v >= -OVERLAP && u + v <= 1 + OVERLAP) {
        offer(ray, piece, dot(start, normal) / approach, normal);
    }
}

static void into_box(const box *block, feint_vec3 point, double local[3]) {
    triple offset = between(block->middle, point);
    local[0] = offset.x * block->facing.z - offset.z * block->facing.x;
    local[1] = offset.y;
    local[2] = offset.x * block->facing.x + offset.z * block->facing.z;
}

static bool box_holds(const box *block, feint_vec3 point) {
    const double tolerance = 1e-3;
    double local[3];
    into_box(block, point, local);
    return fabs(local[0]) <= block->half.x && fabs(local[1]) <= block->half.y + tolerance &&
           fabs(local[2]) <= block->half.z;
}

static void meet_box(search *ray, uint32_t piece, const box *block) {
    if (block->is_hidden || box_holds(block, ray->from) || box_holds(block, ray->to)) {
        return;
    }
    const double half[3] = {block->half.x, block->half.y, block->half.z};
    const triple normals[3] = {
        {block->facing.z, 0, -block->facing.x}, {0, 1, 0}, {block->facing.x, 0, block->facing.z}};
    double from[3];
    double to[3];
    into_box(block, ray->from, from);
    into_box(block, ray->to, to);
    double enters = -1;
    double leaves = 1;
    int face = 0;
    for (int axis = 0; axis < 3; axis++) {
        double along = to[axis] - from[axis];
        if (along == 0) {
            leaves = fabs(from[axis]) > half[axis] ? -1 : leaves;
            continue;
        }
        double near = (-copysign(half[axis], along) - from[axis]) / along;
        face = near > enters ? axis : face;
        enters = fmax(enters, near);
        leaves = fmin(leaves, (copysign(half[axis], along) - from[axis]) / along);
    }
    if (enters <= leaves) {
        offer(ray, piece, enters, normals[face]);
    }
}

static void meet(const struct RTCIntersectFunctionNArguments *arguments) {
    const scenery *solid = arguments->geometryUserPtr;
    search *ray = (search *)arguments->context;
    uint32_t piece = arguments->primID;
    if (piece < solid->triangle_count) {
        meet_triangle(ray, piece, &solid->triangles[(size_t)3 * piece]);
    } else if (ray->filter == EVERYTHING) {
        meet_box(ray, piece, &solid->boxes[piece - solid->triangle_count]);
    }
    ((struct RTCRayHit *)arguments->rayhit)->ray.tfar = (float)ray->fraction + SLACK;
}

static bounds bounds_of_piece(const scenery *solid, uint32_t piece) {
    if (piece < solid->triangle_count) {
        return bounds_of(&solid->triangles[(size_t)3 * piece], 3);
    }
    const box *block = &solid->boxes[piece - solid->triangle_count];
    const feint_vec3 corners[] = {box_corner(block, 0, 0), box_corner(block, 1, 0), box_corner(block, 2, 0),
                                  box_corner(block, 3, 0)};
    bounds extent = bounds_of(corners, 4);
    extent.upper.y += 2 * block->half.y;
    return extent;
}

static void measure(const struct RTCBoundsFunctionArguments *arguments) {
    bounds extent = bounds_of_piece(arguments->geometryUserPtr, arguments->primID);
    float margin = SLACK * (20 + (vec3_length(extent.lower) + vec3_length(extent.upper)) / 10);
    *arguments->bounds_o =
        (struct RTCBounds){extent.lower.x - margin, extent.lower.y - margin, extent.lower.z - margin, 0,
                           extent.upper.x + margin, extent.upper.y + margin, extent.upper.z + margin, 0};
}

static void release_tree(void *tree) {
    rtcReleaseScene(tree);
}

static void release_device(void *device) {
    rtcReleaseDevice(device);
}

feint_status scenery_prepare(scenery *solid, arena *memory, feint_error *error) {
    RTCDevice device = rtcNewDevice("threads=1");
    if (!device) {
        return error_set(error, FEINT_ERROR_UNSUPPORTED, "Embree could not start");
    }
    arena_defer(memory, release_device, device);
    solid->tree = rtcNewScene(device);
    arena_defer(memory, release_tree, solid->tree);
    rtcSetSceneFlags(solid->tree, RTC_SCENE_FLAG_ROBUST);
    RTCGeometry pieces = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(pieces, solid->triangle_count + solid->box_count);
    rtcSetGeometryUserData(pieces, solid);
    rtcSetGeometryBoundsFunction(pieces, measure, NULL);
    rtcSetGeometryIntersectFunction(pieces, meet);
    rtcCommitGeometry(pieces);
    rtcAttachGeometry(solid->tree, pieces);
    rtcReleaseGeometry(pieces);
    rtcCommitScene(solid->tree);
    return rtcGetDeviceError(device) == RTC_ERROR_NONE ? FEINT_OK : error_no_memory(error);
}

static feint_level_hit describe(const scenery *solid, const search *ray) {
    triple along = between(ray->from, ray->to);
    double scale = copysign(1 / sqrt(dot(ray->normal, ray->normal)), -dot(ray->normal, along));
    // Kept within the piece's bounds, a point on a flat floor has exactly its height.
    bounds extent = bounds_of_piece(solid, ray->piece);
    return (feint_level_hit){
        {clamp((float)(ray->from.x + along.x * ray->fraction), extent.lower.x, extent.upper.x),
         clamp((float)(ray->from.y + along.y * ray->fraction), extent.lower.y, extent.upper.y),
         clamp((float)(ray->from.z + along.z * ray->fraction), extent.lower.z, extent.upper.z)},
        {(float)(ray->normal.x * scale), (float)(ray->normal.y * scale), (float)(ray->normal.z * scale)},
        (float)(sqrt(dot(along, along)) * ray->fraction),
        ray->piece < solid->triangle_count ? FEINT_NONE : ray->piece - solid->triangle_count};
}

bool scenery_cast(const scenery *solid, feint_vec3 from, feint_vec3 to, ray_filter filter,
                  feint_level_hit *hit) {
    if (!is_in_range(from) || !is_in_range(to)) {
        return false;
    }
    search ray = {.from = from, .to = to, .filter = filter, .fraction = 1, .piece = FEINT_NONE};
    rtcInitIntersectContext(&ray.embree);
    triple along = between(from, to);
    struct RTCRayHit query = {.ray = {from.x, from.y, from.z, 0, (float)along.x, (float)along.y,
                                      (float)along.z, .tfar = 1 + SLACK, .mask = UINT32_MAX}};
    rtcIntersect1(solid->tree, &ray.embree, &query);
    if (ray.piece != FEINT_NONE && hit) {
        *hit = describe(solid, &ray);
    }
    return ray.piece != FEINT_NONE;
}

typedef struct box_search {
    const scenery *solid;
    feint_vec3 point;
    uint32_t index;
} box_search;

static bool try_box(struct RTCPointQueryFunctionArguments *arguments) {
    box_search *wanted = arguments->userPtr;
    uint32_t index = arguments->primID - wanted->solid->triangle_count;
    if (arguments->primID >= wanted->solid->triangle_count && index < wanted->index &&
        box_holds(&wanted->solid->boxes[index], wanted->point)) {
        wanted->index = index;
    }
    return false;
}

const box *scenery_box_at(const scenery *solid, feint_vec3 point) {
    box_search wanted = {solid, point, FEINT_NONE};
    struct RTCPointQuery query = {point.x, point.y, point.z, 0, SLACK};
    struct RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(solid->tree, &query, &context, try_box, &wanted);
    return wanted.index == FEINT_NONE ? NULL : &solid->boxes[wanted.index];
}
