#ifndef FEINT_BASE_SIMD_H
#define FEINT_BASE_SIMD_H

#include "feint/base.h"

/// What FEINT_SIMD_BEST stands for on this processor.
feint_simd simd_best(void);

#endif
