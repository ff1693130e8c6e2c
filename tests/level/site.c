#include "site.h"

#include "support/gltf_writer.h"

#include <string.h>

feint_level_definition site;

static feint_vec3 corners[3 * 2048];
static feint_obstacle obstacles[64];
static feint_model *model;
static feint_level *baked;

void clear_site(void) {
    feint_level_destroy(baked);
    feint_model_destroy(model);
    baked = NULL;
    model = NULL;
    site = feint_level_defaults();
    site.triangles = corners;
    site.obstacles = obstacles;
}

void quad(feint_vec3 a, feint_vec3 b, feint_vec3 c, feint_vec3 d) {
    const feint_vec3 both[] = {a, b, c, a, c, d};
    size_t first = (size_t)3 * site.triangle_count;
    cr_assert(first + 6 <= sizeof corners / sizeof *corners);
    memcpy(&corners[first], both, sizeof both);
    site.triangle_count += 2;
}

void block(double x0, double y0, double z0, double x1, double y1, double z1) {
    quad(AT(x0, y1, z0), AT(x0, y1, z1), AT(x1, y1, z1), AT(x1, y1, z0));
    quad(AT(x0, y0, z0), AT(x1, y0, z0), AT(x1, y0, z1), AT(x0, y0, z1));
    quad(AT(x0, y0, z0), AT(x0, y0, z1), AT(x0, y1, z1), AT(x0, y1, z0));
    quad(AT(x1, y0, z0), AT(x1, y1, z0), AT(x1, y1, z1), AT(x1, y0, z1));
    quad(AT(x0, y0, z0), AT(x0, y1, z0), AT(x1, y1, z0), AT(x1, y0, z0));
    quad(AT(x0, y0, z1), AT(x1, y0, z1), AT(x1, y1, z1), AT(x0, y1, z1));
}

void ground(double half) {
    block(-half, -0.2, -half, half, 0, half);
}

feint_vec3 stairs(double riser, double tread, int count) {
    for (int i = 0; i < count; i++) {
        block(-1, 0, i * tread, 1, (i + 1) * riser, i + 1 < count ? (i + 1) * tread : i * tread + 4);
    }
    return AT(0, count * riser, (count - 1) * tread + 2);
}

void obstacle(feint_vec3 position, feint_vec3 size, float heading) {
    cr_assert(site.obstacle_count < sizeof obstacles / sizeof *obstacles);
    obstacles[site.obstacle_count++] = (feint_obstacle){position, size, heading};
}

void use_model(const char *path) {
    site.model = model = load_model(path);
}

feint_level *bake_site(void) {
    feint_error error;
    feint_level_destroy(baked);
    cr_assert_eq(feint_level_bake(&site, &baked, &error), FEINT_OK, "%s", error.message);
    return baked;
}

float path_length(feint_level *level, feint_vec3 from, feint_vec3 to) {
    feint_level_path path;
    bool is_found = feint_level_find_path(level, from, to, NULL, 0, &path);
    cr_assert_eq(is_found, feint_level_connected(level, from, to));
    cr_assert_eq(is_found, path.length < INFINITY);
    return path.length;
}

void connected_pair(const feint_level *level, uint64_t *state, feint_vec3 *from, feint_vec3 *to) {
    do {
        *from = feint_level_random_point(level, state);
        *to = feint_level_random_point(level, state);
    } while (!feint_level_connected(level, *from, *to));
}
