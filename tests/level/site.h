/// Builds small levels out of blocks:
///
///     ground(10);
///     block(-1, 0, 2, /**/ 1, 3, 2.2);
///     feint_level *level = bake_site();
///
/// Each test starts with an empty site. LEVEL_SUITE frees what was baked.
#ifndef FEINT_TESTS_SITE_H
#define FEINT_TESTS_SITE_H

#include "feint/level.h"
#include "support/fight.h"

#define LEVEL_SUITE(name) TestSuite(name, .init = clear_site, .fini = clear_site)
#define AT(x, y, z) ((feint_vec3){(float)(x), (float)(y), (float)(z)})

/// What will be baked. A test may change it.
extern feint_level_definition site;

void clear_site(void);

void quad(feint_vec3 a, feint_vec3 b, feint_vec3 c, feint_vec3 d);

/// A solid box between two corners.
void block(double x0, double y0, double z0, double x1, double y1, double z1);

/// A floor at height 0, out to `half` each way.
void ground(double half);

/// A flight 2 m wide that rises along +Z from the origin, and a landing 4 m long. Returns the landing's
/// middle.
feint_vec3 stairs(double riser, double tread, int count);

void obstacle(feint_vec3 position, feint_vec3 size, float heading);
void use_model(const char *path);

/// Fails the test unless the site bakes.
feint_level *bake_site(void);

/// Infinite if there is no way.
float path_length(feint_level *level, feint_vec3 from, feint_vec3 to);

/// Two random points with a way between them.
void connected_pair(const feint_level *level, uint64_t *state, feint_vec3 *from, feint_vec3 *to);

#endif
