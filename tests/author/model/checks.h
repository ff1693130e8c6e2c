/// What the tests of models share.
#ifndef FEINT_TESTS_MODEL_CHECKS_H
#define FEINT_TESTS_MODEL_CHECKS_H

#include "support/gltf_writer.h"

/// Written so that NaN fails.
#define ASSERT_CLOSE(actual, expected, tolerance) assert_close(actual, expected, tolerance, #actual, __LINE__)
#define ASSERT_AT(actual, ...) assert_at(actual, (feint_vec3){__VA_ARGS__}, #actual, __LINE__)

void assert_close(double actual, double expected, double tolerance, const char *what, int line);
void assert_at(feint_vec3 actual, feint_vec3 expected, const char *what, int line);

/// The model that a test is looking at. A suite that uses it has `.fini = close_model`.
extern feint_model *model;
void open_model(const char *path);
void close_model(void);

/// Fails unless loading gives FEINT_ERROR_DATA, with the path and then a message that holds `cause`.
void assert_refused(const char *path, const char *cause);

/// Where a point in a node's own space is at a time in a take, or with a NULL take at rest.
feint_vec3 point_at(const char *take, double seconds, const char *node, feint_vec3 point);

/// The vertices of every mesh, posed likewise. The caller frees them.
feint_vec3 *posed_vertices(const char *take, double seconds, size_t *count);

#endif
