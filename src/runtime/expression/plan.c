#include "expression/expression.h"

#include "base/error.h"
#include "base/memory.h"

/// @param left  The operations that follow it in its expression.
static bool operation_is_sound(const feint_pack *pack, const pack_operation *operation, uint32_t expression,
                               uint32_t left) {
    if (operation->code >= OP_COUNT || operation->at > REGISTER_COUNT - WIDEST_OPERANDS) {
        return false;
    }
    switch (operation->code) {
    case OP_LOAD:
    case OP_STORE:
    case OP_SLOT_BELOW:
    case OP_SLOT_ABOVE:
        return operation->large < pack->head.slot_count;
    case OP_LOAD_EACH:
    case OP_STORE_EACH:
        return operation->large < pack->counts[TABLE_VARIABLES] &&
               pack->variables[operation->large].scope == SCOPE_EACH;
    case OP_AND:
    case OP_OR:
        return operation->large < left;
    case OP_RANDOM:
        return operation->small < pack->head.seed_count;
    case OP_ELAPSED:
        return operation->large < pack->counts[TABLE_NODES];
    case OP_AGGREGATE:
        return operation->large < expression && operation->small < FOLD_COUNT && operation->number >= 0 &&
               operation->number < UINT32_MAX;
    case OP_BOUND:
        return operation->small < MAX_AGGREGATE_DEPTH;
    case OP_COMPONENT:
        return operation->small < 3;
    default:
        return true;
    }
}

static uint64_t operation_reads(const feint_pack *pack, const pack_operation *operation) {
    switch (operation->code) {
    case OP_LOAD:
    case OP_SLOT_BELOW:
    case OP_SLOT_ABOVE:
        return reads_slot(operation->large);
    case OP_LOAD_EACH:
        return READS_ROWS;
    case OP_AGGREGATE:
        return READS_TICK | pack->expression_reads[operation->large];
    default:
        return (operation->code >= OP_ELAPSED ? READS_TICK : 0) |
               (operation->code >= OP_PATH && operation->code <= OP_PLACE_CLAIMED ? READS_INQUIRY : 0);
    }
}

static bool plan_expression(feint_pack *pack, uint32_t expression) {
    bool is_last = expression + 1 == pack->counts[TABLE_EXPRESSIONS];
    uint32_t first = pack->expression_starts[expression];
    uint32_t end = is_last ? pack->counts[TABLE_OPERATIONS] : pack->expression_starts[expression + 1];
    if (first >= end || end > pack->counts[TABLE_OPERATIONS] || pack->operations[end - 1].code != OP_END) {
        return false;
    }
    for (uint32_t i = first; i < end; i++) {
        const pack_operation *operation = &pack->operations[i];
        if (!operation_is_sound(pack, operation, expression, end - i - 1)) {
            return false;
        }
        pack->expression_reads[expression] |= operation_reads(pack, operation);
        pack->asks_sight |= operation->code == OP_TARGET_VISIBLE;
        pack->asks_paths |= operation->code == OP_TARGET_PATH || operation->code == OP_TARGET_REACHABLE;
    }
    return true;
}

feint_status expressions_plan(feint_pack *pack, feint_error *error) {
    uint32_t count = pack->counts[TABLE_EXPRESSIONS];
    pack->expression_reads = memory_allocate_zeroed(&pack->allocator, count, sizeof *pack->expression_reads);
    if (!pack->expression_reads) {
        return error_no_memory(error);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!plan_expression(pack, i)) {
            return pack_damaged(error, "expressions");
        }
    }
    return FEINT_OK;
}
