/// What a pose should be: a model's linear keys, blended in double precision with nlerp. It shares no code
/// with the baker or the runtime. The benchmarks use it too.
#ifndef FEINT_TESTS_SOURCE_POSE_H
#define FEINT_TESTS_SOURCE_POSE_H

#include "feint/model.h"

typedef struct source_sample {
    uint32_t take;
    double seconds, weight;
} source_sample;

typedef struct source_matrix {
    double m[3][4];
} source_matrix;

/// Writes every node's world matrix, with root motion left in. The weights sum to 1.
void source_pose(const feint_model *model, const source_sample *samples, uint32_t count,
                 source_matrix *worlds);

/// Metres from where a node should be to a joint's matrix, once that is carried by root motion.
double source_error(const source_matrix *world, const feint_matrix *joint, feint_root_motion motion);

#endif
