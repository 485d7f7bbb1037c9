#pragma once

#include "format/js/printer.h"

namespace silt::js {

Doc print_program(Printer& p, Program program);
Doc print_block(Printer& p, Block block);
// Whether a block with nothing in it is `{}`, and not spread over two lines.
bool closes_when_empty(const Context& context, Node block);
Doc statement_item(Printer& p, NodeList statements, uint32_t index);
Doc print_expression_statement(Printer& p, ExpressionStatement statement);
// Whether the statement is an element that is all of a block of code in Markdown, and so gets no semicolon.
bool is_sample_element(const Printer& p, ExpressionStatement statement);
// Whether it is an expression that follows another statement with no semicolon between them.
inline bool could_continue_previous(const Printer& p, Node statement) {
  return !p.options.semi && statement.is<ExpressionStatement>() &&
         p.parent(statement).is<Program, Block, SwitchCase>();
}
bool needs_leading_semicolon(const Printer& p, Node statement);
Doc leading_semicolon(Printer& p, Node statement);
// The JSDoc cast that the statement's leading semicolon has to go before, if there is one.
const AttachedComment* cast_after_semicolon(Printer& p, Node statement);
Doc print_variables(Printer& p, VariableDeclaration declaration);
Doc print_clause(Printer& p, Node body);
// `!(a && b)` and `!!(a || b)` bring parentheses of their own to break in.
bool is_negated_logic(Node test);
Doc print_condition(Printer& p, Node test);
Doc condition_in_full(Printer& p, Node test);
Doc print_if(Printer& p, IfStatement statement);
Doc print_for(Printer& p, ForStatement loop);
Doc print_for_each(Printer& p, ForEach loop);
Doc print_do_while(Printer& p, DoWhileStatement loop);
Doc print_switch(Printer& p, SwitchStatement statement);
Doc print_case(Printer& p, SwitchCase clause);
Doc print_try(Printer& p, TryStatement statement);
Doc print_catch(Printer& p, CatchClause clause);
Doc print_labeled(Printer& p, LabeledStatement statement);
Doc print_exit(Printer& p, Exit statement);
// The operand of `return`, `throw` or `yield`, which must start on the keyword's line.
Doc print_restricted_operand(Printer& p, Node operand);

}  // namespace silt::js
