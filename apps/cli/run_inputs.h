/// The inputs of `feint run --at`.
#ifndef FEINT_CLI_RUN_INPUTS_H
#define FEINT_CLI_RUN_INPUTS_H

#include "feint/feint.h"

/// Who takes part in a run.
typedef struct cast {
    const feint_pack *pack;
    feint_world *world;
    feint_creature *creatures;
    uint32_t count;
    feint_actor target;
} cast;

/// Posts each `TIME:INPUT` to every creature. Returns the exit status, having said what is wrong.
int run_inputs_post(const cast *run, const char *const *texts);

#endif
