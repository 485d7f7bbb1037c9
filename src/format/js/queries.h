#pragma once

// Questions about the shape of expressions and types that several layouts ask.

#include "format/js/context.h"

namespace silt::js {

inline bool is_binaryish(Node node) { return node.is<BinaryExpression, LogicalExpression>(); }
inline bool is_function_value(Node node) { return node.is<FunctionExpression, ArrowFunctionExpression>(); }
inline bool is_call_like(Node node) { return node.is<Call, ImportExpression>(); }
inline bool is_object_type(Node node) { return node.is<TSTypeLiteral, TSMappedType>(); }
inline bool is_named(Node node, std::string_view name) {
  return node.is<Identifier>() && node.as<Identifier>().name() == name;
}
inline bool is_callee(Node node, Node parent) {
  return parent.is<Call>() && parent.as<Call>().callee() == node;
}
inline bool is_object_of(Node node, Node parent) {
  return parent.is<MemberExpression>() && parent.as<MemberExpression>().object() == node;
}
// The arguments of a call, `new` or `import()`.
inline NodeList arguments_of(Node node) {
  if (node.is<Call>()) return node.as<Call>().arguments();
  return node.is<TSImportType>() ? node.as<TSImportType>().arguments()
                                 : node.as<ImportExpression>().arguments();
}
// Those of a program, a block or a case.
inline NodeList statements_of(Node holder) {
  if (holder.is<Block>()) return holder.as<Block>().body();
  return holder.is<Program>() ? holder.as<Program>().body() : holder.as<SwitchCase>().consequent();
}
// The statements, members, elements or properties of what may be printed an item at a time.
inline NodeList items_in(Node holder) {
  if (holder.is<Members>()) return holder.as<Members>().members();
  if (holder.is<Array>()) return holder.as<Array>().elements();
  return holder.is<Object>() ? holder.as<Object>().properties() : statements_of(holder);
}
inline Node without_non_null(Node node) {
  while (node.is<TSNonNullExpression>()) node = node.as<TSNonNullExpression>().expression();
  return node;
}

// In TypeScript, Prettier sees a node around each optional chain. It ends paths, and hides the chain's
// comments from the rules of its parent.
bool ends_typed_chain(const Context& context, Node node);
inline bool shows_comment(const Context& context, Node node) {
  return context.has_comment(node) && !ends_typed_chain(context, node);
}

// Finds an item of the list by its place in the source.
uint32_t index_in(NodeList items, Node item);
// The child that an expression's text starts with, or a placeholder that tests false.
Node left_operand(Node node);
// The statement that a compound statement ends with, or such a placeholder.
Node last_statement(Node node);
bool is_in_loop_head(const Context& context, Node declaration);
// The type inside a TSTypeAnnotation, which may be absent.
inline Node annotated_type(Node annotation) {
  return annotation ? annotation.as<TSTypeAnnotation>().type() : annotation;
}

bool is_bitwise(Operator op);
inline bool is_word(Operator op) { return op >= Operator::Typeof && op <= Operator::Delete; }
// Whether `a inner b outer c` is one run that needs no parentheses.
bool continues_run(Operator outer, Operator inner);
// Whether `child` is printed as more operands of its parent's run.
bool joins_run(Binary parent, Node child, bool on_left);
// A non-empty object or array, or JSX: it starts on the line of the logical operator before it.
bool is_huggable_operand(Node right);
bool has_huggable_right(Node node);

// Several objects, or several arrays, each with more than one entry.
bool is_table(NodeList elements);
// `compose(a => b, c => d)`, or `pipe(x, map(a => b))`.
bool composes_functions(NodeList arguments);
// `const f = decorator(...)((...) => {...})`, as some libraries wrap functions.
bool is_decorated_function(const Context& context, Function function);

// `a.b.c`, also with computed links.
bool is_member_path(Node node);
// A keyword, a literal, or a name without type arguments.
bool is_simple_type(Node node);
// { a: 1 } | null: one object or name, and otherwise only `null` and `void`.
bool hugs_union(const Context& context, Node node);
// An argument that does not by itself make a member chain break.
bool is_simple_argument(Node node, int depth = 2);
// `it("...", () => {})` and its relatives. `outer` is the call's parent, if that is to be considered.
bool is_test_call(Node node, Node outer = {});

}  // namespace silt::js
