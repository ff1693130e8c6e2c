/// What has to be read from an FBX file's own bytes, because Assimp loses it or takes it on trust.
#ifndef FEINT_MODEL_ASSIMP_FBX_FILE_H
#define FEINT_MODEL_ASSIMP_FBX_FILE_H

#include "model/assimp/fbx_curve.h"
#include "model/assimp/fbx_placement.h"

typedef struct fbx_node {
    const char *name;
    const char *label; ///< The name that Assimp gives it.
    fbx_placement placement;
} fbx_node;

/// One of a node's vectors in one take.
typedef struct fbx_track {
    uint32_t node;
    chain_link link;
    const fbx_curve *curves[3]; ///< By axis. NULL for one that has no keys.
    float unkeyed[3];
} fbx_track;

/// A take as the file lists it.
typedef struct fbx_stack {
    const char *name;
    double start, end; ///< Seconds.
    LIST(fbx_track) tracks;
} fbx_stack;

typedef struct fbx_file {
    LIST(fbx_node) nodes;
    LIST(fbx_stack) stacks;
} fbx_file;

/// Checks the file's version and its tree of nodes, and reads where the nodes are and how they move.
/// In `import->contents` it hides the takes from Assimp, and tags the name of each node.
///
/// Assimp matches bones to nodes by name, so it mixes up a mesh and a bone that are both `Head`,
/// and it does not say which nodes are bones. A tag is unique, and says whether its node is one.
fbx_file fbx_prepare(importer *import);

/// Each takes a node's name as Assimp reports it, tagged or not.
const char *fbx_untagged(const char *name);
bool fbx_is_bone(const char *name);

/// @param seconds  On the file's clock.
feint_vec3 fbx_track_at(const fbx_track *track, double seconds);

#endif
