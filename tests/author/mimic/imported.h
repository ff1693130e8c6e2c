/// A model made into a mimic with body.yaml and no brain, and baked. One lives at a time.
#ifndef FEINT_TESTS_MIMIC_IMPORTED_H
#define FEINT_TESTS_MIMIC_IMPORTED_H

#include "feint/mimic.h"
#include "support/fight.h"
#include "support/furniture.h"

enum {
    MOST_JOINTS = 400
};

typedef struct imported {
    feint_mimic *mimic;
    feint_bake *baked;
    feint_pack *pack;
    const char *roles; ///< As in `chest body, lid jaw`.
    const char *notes; ///< A line each.
} imported;

/// Fails the test unless it bakes with no finding. Of the options, only `scale` and `front` are read.
const imported *import_with(const char *path, feint_mimic_options options);
#define IMPORT(...) import_with(write_furniture("piece.gltf", BOXES(__VA_ARGS__)), (feint_mimic_options){0})

/// A suite's `fini`.
void imported_release(void);

void imported_pose(const imported *self, const char *clip, double seconds, feint_matrix pose[MOST_JOINTS]);

/// Where a point of the sleeping furniture is carried to by a joint, at a time in a clip.
feint_vec3 imported_carry(const imported *self, const char *joint, feint_vec3 point, const char *clip,
                          double seconds);

uint32_t imported_count(const imported *self, const char *role);

#endif
