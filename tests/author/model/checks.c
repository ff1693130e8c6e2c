#include "checks.h"

#include "base/matrix.h"

#include <string.h>

void assert_close(double actual, double expected, double tolerance, const char *what, int line) {
    cr_assert(fabs(actual - expected) <= tolerance, "line %d: %s is %.9g, not %.9g", line, what, actual,
              expected);
}

void assert_at(feint_vec3 actual, feint_vec3 expected, const char *what, int line) {
    cr_assert(vec3_distance(actual, expected) <= 1e-4F, "line %d: %s is %g %g %g, not %g %g %g", line, what,
              actual.x, actual.y, actual.z, expected.x, expected.y, expected.z);
}

feint_model *model;

void open_model(const char *path) {
    close_model();
    model = load_model(path);
}

void close_model(void) {
    feint_model_destroy(model);
    model = NULL;
}

void assert_refused(const char *path, const char *cause) {
    close_model();
    feint_error error = {0};
    cr_assert_eq(feint_model_load(path, &model, &error), FEINT_ERROR_DATA, "expected `%s`: %s", cause,
                 error.message);
    cr_assert_null(model);
    cr_assert_eq(strncmp(error.message, path, strlen(path)), 0, "%s", error.message);
    cr_assert(strstr(error.message + strlen(path), cause), "expected `%s`: %s", cause, error.message);
}

static feint_matrix *posed_worlds(const char *take, double seconds) {
    feint_transform *locals = calloc(model->node_count, sizeof *locals);
    feint_matrix *worlds = calloc(model->node_count, sizeof *worlds);
    feint_model_sample(model, take ? take_named(model, take) : FEINT_NONE, seconds, locals);
    feint_model_compose(model, locals, worlds);
    free(locals);
    return worlds;
}

feint_vec3 point_at(const char *take, double seconds, const char *node, feint_vec3 point) {
    feint_matrix *worlds = posed_worlds(take, seconds);
    point = matrix_point(&worlds[node_named(model, node)], point);
    free(worlds);
    return point;
}

feint_vec3 *posed_vertices(const char *take, double seconds, size_t *count) {
    *count = 0;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        *count += model->meshes[i].vertex_count;
    }
    feint_matrix *worlds = posed_worlds(take, seconds);
    feint_vec3 *positions = calloc(*count + 1, sizeof *positions);
    feint_vec3 *next = positions;
    for (uint32_t i = 0; i < model->mesh_count; i++) {
        feint_mesh_pose(&model->meshes[i], worlds, next);
        next += model->meshes[i].vertex_count;
    }
    free(worlds);
    return positions;
}
