/// One number's course through time, as an FBX file keys it.
#ifndef FEINT_MODEL_ASSIMP_FBX_CURVE_H
#define FEINT_MODEL_ASSIMP_FBX_CURVE_H

#include "model/assimp/fbx_records.h"

typedef enum fbx_mode {
    FBX_STRAIGHT,
    FBX_CUBIC,
    FBX_HOLD,      ///< Keeps a key's value until the next key.
    FBX_HOLD_NEXT, ///< Takes the next key's value at once.
} fbx_mode;

typedef struct fbx_tangent {
    float slope;  ///< For each second.
    float weight; ///< How far it reaches, as a share of the time to the neighbouring key.
} fbx_tangent;

typedef struct fbx_key {
    float value;
    fbx_mode mode; ///< Of the way to the next key.
    fbx_tangent in, out;
} fbx_key;

typedef struct fbx_curve {
    const double *times; ///< Seconds on the file's clock, never falling.
    const fbx_key *keys;
    uint32_t count;
    bool runs_before, runs_after; ///< It cycles or slopes on past that end, where others keep still.
} fbx_curve;

enum {
    FBX_CURVE_ARRAYS = 5
};

/// What a curve's records hold, not yet decoded.
typedef struct fbx_curve_source {
    bytes arrays[FBX_CURVE_ARRAYS];
    bool runs_before, runs_after;
} fbx_curve_source;

/// How a file writes its curves.
typedef struct fbx_dialect {
    int64_t version;
    double ticks_per_second;
} fbx_dialect;

/// Takes in a record from anywhere within a curve's, if it is of use.
void fbx_curve_note(fbx_curve_source *source, const fbx_record *record);

/// @param node  The name of the node that it moves, for errors.
fbx_curve fbx_curve_decode(importer *import, const fbx_curve_source *source, fbx_dialect dialect,
                           const char *node);

/// The curve must have a key. Past either end it keeps that end's value.
float fbx_curve_at(const fbx_curve *curve, double seconds);

#endif
