/// The operations that read nothing but their operands, which the compiler also uses to fold constants.
#ifndef FEINT_EXPRESSION_ARITHMETIC_H
#define FEINT_EXPRESSION_ARITHMETIC_H

#include "expression/operation.h"

#include <math.h>

static inline double arithmetic(operation_code code, const double *r) {
    switch (code) {
    case OP_ADD:
        return r[0] + r[1];
    case OP_SUBTRACT:
        return r[0] - r[1];
    case OP_MULTIPLY:
        return r[0] * r[1];
    case OP_DIVIDE:
        return r[1] == 0 ? 0 : r[0] / r[1];
    case OP_REMAINDER:
        return r[1] == 0 ? 0 : r[0] - r[1] * floor(r[0] / r[1]);
    case OP_LESS:
        return r[0] < r[1];
    case OP_AT_MOST:
        return r[0] <= r[1];
    case OP_GREATER:
        return r[0] > r[1];
    case OP_AT_LEAST:
        return r[0] >= r[1];
    case OP_EQUAL:
        return r[0] == r[1];
    case OP_UNEQUAL:
        return r[0] != r[1];
    case OP_MIN:
        return r[1] < r[0] ? r[1] : r[0];
    case OP_MAX:
        return r[1] > r[0] ? r[1] : r[0];
    case OP_NEGATE:
        return 0 - r[0];
    case OP_NOT:
        return r[0] == 0;
    case OP_ABS:
        return fabs(r[0]);
    case OP_FLOOR:
        return floor(r[0]);
    case OP_SQRT:
        return r[0] > 0 ? sqrt(r[0]) : 0;
    case OP_SELECT:
        return r[0] != 0 ? r[1] : r[2];
    case OP_MIX:
        return r[0] + (r[1] - r[0]) * r[2];
    default:
        return 0;
    }
}

#endif
