/// An FBX file's objects, and the connections between them.
#ifndef FEINT_MODEL_ASSIMP_FBX_SURVEY_H
#define FEINT_MODEL_ASSIMP_FBX_SURVEY_H

#include "model/assimp/fbx_file.h"

/// A stack holds layers, a layer holds groups, and a group ties a curve for each axis to a node's property.
typedef enum fbx_kind {
    FBX_NODE,
    FBX_STACK,
    FBX_LAYER,
    FBX_GROUP,
    FBX_CURVE,
    FBX_OTHER,
} fbx_kind;

typedef struct fbx_object {
    int64_t id;
    fbx_kind kind;
    const char *name;
    uint32_t index; ///< Among the file's nodes or its stacks.
    bool is_placed;
    struct fbx_object *parent; ///< Of a node, a layer or a group.
    union {
        const struct fbx_object *base_layer; ///< Of a stack.
        struct {
            bool is_muted, is_faded;
        } layer;
        struct {
            struct fbx_object *curves[3];
            float unkeyed[3];
            bool has_unkeyed[3];
        } group;
        struct {
            fbx_curve_source source;
            const fbx_curve *decoded;
        } curve;
    };
} fbx_object;

typedef struct fbx_connection {
    int64_t child, parent;
    bytes property; ///< Of the parent. Empty where the child joins the parent itself.
} fbx_connection;

typedef struct fbx_survey {
    importer *import;
    fbx_dialect dialect;
    fbx_file file;
    LIST(fbx_object) objects; ///< In order of id, once they are all read.
    LIST(fbx_connection) connections;
} fbx_survey;

/// NULL unless there is such an object of that kind.
fbx_object *fbx_find(const fbx_survey *found, int64_t id, fbx_kind kind);

/// The axis that a group's property stands for, from 0; or 3 if none.
int fbx_axis_named(bytes property);

/// Gives each stack its tracks, and its keys' span if it states none.
void fbx_gather_tracks(fbx_survey *found);

#endif
