/// What has to be read from an FBX file's own bytes, because Assimp loses it or takes it on trust.
#ifndef FEINT_MODEL_ASSIMP_FBX_FILE_H
#define FEINT_MODEL_ASSIMP_FBX_FILE_H

#include "model/importer.h"

/// A take as the file lists it. Assimp leaves out those that key no node.
typedef struct fbx_stack {
    const char *name;
    double start, end; ///< Seconds.
} fbx_stack;

typedef LIST(fbx_stack) fbx_stacks;

/// Checks the file's version and its tree of nodes, and tags the name of each node in `import->contents`.
///
/// Assimp matches curves and bones to nodes by name, so it mixes up a mesh and a bone that are both `Head`,
/// and it does not say which nodes are bones. A tag is unique, and says whether its node is one.
fbx_stacks fbx_prepare(importer *import);

/// Each takes a node's name as Assimp reports it, tagged or not.
const char *fbx_untagged(const char *name);
bool fbx_is_bone(const char *name);

#endif
