/// ozz-animation, called as its own samples call it, with its importer's default settings.
#ifndef FEINT_BENCH_OZZ_SHIM_H
#define FEINT_BENCH_OZZ_SHIM_H

#include "feint/model.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ozz_rig ozz_rig;

/// One creature's sampling caches and model-space matrices.
typedef struct ozz_poser ozz_poser;

typedef struct ozz_sample {
    uint32_t clip;
    float ratio; ///< 0 to 1 through the clip.
    float weight;
} ozz_sample;

/// Limbs of two bones, and the corrections that ozz last found for them.
typedef struct ozz_limbs ozz_limbs;

typedef struct ozz_shim {
    /// The model's joints, in its order, and a clip for each take, whose keys are all taken as linear. NULL
    /// if ozz refuses them.
    ozz_rig *(*create_rig)(const feint_model *model);
    void (*destroy_rig)(ozz_rig *rig);
    size_t (*clips_size)(const ozz_rig *rig);

    ozz_poser *(*create_poser)(const ozz_rig *rig);
    void (*destroy_poser)(ozz_poser *poser);

    /// Samples two clips, blends them and writes the poser's matrices.
    bool (*pose)(ozz_rig *rig, ozz_poser *poser, const ozz_sample samples[2]);
    feint_vec3 (*position)(const ozz_rig *rig, const ozz_poser *poser, uint32_t node);

    /// @param joints  Three model-space matrices a limb. Each knee opens about its own Z.
    ozz_limbs *(*create_limbs)(const feint_matrix *joints, uint32_t count);
    void (*destroy_limbs)(ozz_limbs *limbs);
    bool (*solve_limbs)(ozz_limbs *limbs, const feint_vec3 *targets, feint_vec3 pole);

    /// Of the hip and of the knee, each in its own space.
    void (*corrections)(const ozz_limbs *limbs, uint32_t index, feint_quat found[2]);
} ozz_shim;

/// NULL in a build without OZZ_ROOT.
extern const ozz_shim *const ozz_peer;

#ifdef __cplusplus
}
#endif

#endif
