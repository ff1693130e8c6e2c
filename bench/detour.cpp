#include "detour.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <memory>
#include <vector>

struct detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::vector<dtPolyRef> corridor;
    dtPolyRef first_polygon = 0;
};

detour *detour_create(const recast_polygons *polygons, uint32_t vertex_count, float layer, feint_vec3 size) {
    const std::vector<unsigned short> flags(polygons->polygon_count, 1);
    const std::vector<unsigned char> areas(polygons->polygon_count, 0);
    dtNavMeshCreateParams source{};
    source.verts = polygons->vertices;
    source.vertCount = static_cast<int>(vertex_count);
    source.polys = polygons->polygons;
    source.polyFlags = flags.data();
    source.polyAreas = areas.data();
    source.polyCount = static_cast<int>(polygons->polygon_count);
    source.nvp = MAX_SIDES;
    source.bmax[0] = size.x;
    source.bmax[1] = size.y;
    source.bmax[2] = size.z;
    source.cs = 1;
    source.ch = layer;
    unsigned char *bytes = nullptr;
    int byte_count = 0;
    auto peer = std::make_unique<detour>();
    if (!dtCreateNavMeshData(&source, &bytes, &byte_count) ||
        dtStatusFailed(peer->mesh.init(bytes, byte_count, DT_TILE_FREE_DATA)) ||
        dtStatusFailed(peer->query.init(&peer->mesh, 2048))) {
        return nullptr;
    }
    peer->corridor.resize(polygons->polygon_count);
    peer->first_polygon = peer->mesh.getPolyRefBase(peer->mesh.getTileAt(0, 0, 0));
    return peer.release();
}

void detour_destroy(detour *peer) {
    delete peer;
}

uint32_t detour_path(detour *peer, uint32_t first, feint_vec3 from, uint32_t last, feint_vec3 to,
                     feint_vec3 *points, uint32_t capacity) {
    int length = 0;
    int count = 0;
    peer->query.findPath(peer->first_polygon | first, peer->first_polygon | last, &from.x, &to.x,
                         &peer->filter, peer->corridor.data(), &length,
                         static_cast<int>(peer->corridor.size()));
    peer->query.findStraightPath(&from.x, &to.x, peer->corridor.data(), length, &points->x, nullptr, nullptr,
                                 &count, static_cast<int>(capacity));
    return static_cast<uint32_t>(count);
}
