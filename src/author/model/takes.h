#ifndef FEINT_MODEL_TAKES_H
#define FEINT_MODEL_TAKES_H

#include "model/importer.h"

/// Makes a take of each draft: starts it at zero, finds its frame rate and gives it a name of its own.
const feint_take *takes_finish(importer *import);

#endif
