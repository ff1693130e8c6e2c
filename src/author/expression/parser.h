/// What the grammar, and the names and functions that it meets, share while one expression is read.
#ifndef FEINT_EXPRESSION_PARSER_H
#define FEINT_EXPRESSION_PARSER_H

#include "expression/compiler.h"
#include "expression/lexer.h"

typedef struct parser {
    compiler *compiler;
    lexer lexer;
    binding context;
    uint32_t open_aggregates; ///< Those written in this very text.
} parser;

/// A term that is about to be added to the draft.
term parser_term(const parser *self, feint_type type);
term parser_constant(parser *self, feint_type type, double number, uint32_t at);

/// Stops reading, once the cause has been reported.
term parser_give_up(parser *self);

term parse_expression(parser *self, uint32_t at);

/// Reports a term that is not of the wanted type. An actor serves as a place.
bool parser_convert(parser *self, term *read, feint_type wanted, uint32_t at, spot where);

/// Combines the `count` terms that end the draft, working it out now if they are all constant.
term parser_apply(parser *self, operation_code code, const term *operands, uint32_t count, feint_type type,
                  uint32_t at);

/// Each is called with the name taken, and a function's opening bracket too.
term parse_name(parser *self, token name, uint32_t at);
term parse_member(parser *self, term whose, token name, uint32_t at);
term parse_call(parser *self, token name, uint32_t at);
term parse_sense(parser *self, term whose, token name, uint32_t at);

bool senses_have_member(const char *name);
void senses_list_members(arena *memory, names *known);

/// Reports a name that only has a meaning in a query, unless it is in one.
void parser_need_query(parser *self, token name);

#endif
