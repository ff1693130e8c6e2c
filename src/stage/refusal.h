#ifndef FEINT_STAGE_REFUSAL_H
#define FEINT_STAGE_REFUSAL_H

#include "feint/base.h"

#include <stdio.h>

/// Fills `error`, if there is one, with `subject: reason`, and returns `status`.
static inline feint_status refuse(feint_error *error, feint_status status, const char *subject,
                                  const char *reason) {
    if (error) {
        error->status = status;
        (void)snprintf(error->message, sizeof error->message, "%.200s: %s", subject, reason);
    }
    return status;
}

#endif
