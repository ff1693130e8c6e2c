// Finds the surface that is seen from one side.
#include "mimic/furniture.h"

/// The point as seen from that side: Z is toward the viewer. Doing it twice gives the point back.
static feint_vec3 seen(feint_vec3 point, side from) {
    if (from == FROM_FRONT) {
        return point;
    }
    return from == FROM_ABOVE ? (feint_vec3){point.x, point.z, point.y}
                              : (feint_vec3){point.x, -point.z, -point.y};
}

/// The triangle's Z where it covers the point, or -INFINITY.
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

const chunk *furniture_probe(const furniture *self, const chunk *only, side from, feint_vec3 *point) {
    const chunk *found = NULL;
    feint_vec3 at = seen(*point, from);
    FOR_EACH_CHUNK(each, self) {
        for (uint32_t i = 0; i < each->indices.count && (!only || each == only); i += 3) {
            feint_vec3 corners[3];
            for (uint32_t corner = 0; corner < 3; corner++) {
                corners[corner] = seen(furniture_corner(self, each, i + corner), from);
            }
            float depth = depth_at(corners, at);
            if (depth > (found ? at.z : -INFINITY)) {
                at.z = depth;
                found = each;
            }
        }
    }
    *point = seen(at, from);
    return found;
}
