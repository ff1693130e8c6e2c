#ifndef FEINT_BASE_ERROR_H
#define FEINT_BASE_ERROR_H

#include "feint/base.h"

#if defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/// Fills `error`, if there is one, and returns `status`.
PRINTF_LIKE(3, 4) feint_status error_set(feint_error *error, feint_status status, const char *format, ...);

static inline feint_status error_no_memory(feint_error *error) {
    (void)error_set(error, FEINT_ERROR_MEMORY, "out of memory");
    return FEINT_ERROR_MEMORY;
}

#endif
