// Functions, methods, parameters and arrows.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// Function: `async`? `function` `*`? Identifier? Signature Body
NodeId Grammar::parse_function(Kind node_kind, const Prefix& prefix) {
  ast::Function::Fields function = {.is_async = eat(Tok::Async), .is_declare = prefix.is_declare};
  expect(Tok::Function);
  function.is_generator = eat(Tok::Star);
  const bool is_declaration = node_kind == Kind::FunctionDeclaration;
  if (is_identifier(kind()) || (is_declaration && !prefix.is_default_export))
    function.name = parse_identifier();
  parse_signature_and_body(function, !is_declaration);
  if (!function.body) end_statement();
  return make<ast::Function>(node_kind, prefix.start, function);
}

// Method: Signature Body
NodeId Grammar::parse_method(MethodHead head, bool needs_body) {
  const uint32_t start = here();
  ast::Function::Fields function = {.is_async = head.is_async, .is_generator = head.is_generator};
  parse_signature_and_body(function, needs_body);
  if (!function.body) end_statement();
  return make<ast::FunctionExpression>(start, function);
}

// Signature: TypeParameters? `(` Parameter,* `)` (`:` ReturnType)?
void Grammar::parse_signature(ast::Function::Fields& function) {
  function.type_parameters = parse_type_parameters();
  expect(Tok::OpenParen);
  function.params = parse_delimited(Tok::CloseParen, [this] { return parse_parameter(); });
  if (is_typescript_ && at(Tok::Colon)) function.return_type = parse_return_type();
}

void Grammar::parse_signature_and_body(ast::Function::Fields& function, bool needs_body) {
  const FunctionContext outer = std::exchange(function_, {function.is_async, function.is_generator});
  parse_signature(function);
  if (needs_body || !is_typescript_ || at(Tok::OpenBrace)) function.body = parse_function_body();
  function_ = outer;
}

// Parameter: Decorator* modifier* (`...` Binding | Binding (`=` Assignment)?)
NodeId Grammar::parse_parameter() {
  const uint32_t start = here();
  const size_t decorators = open_list();
  ast::Member::Fields modifiers;
  if (!at(Tok::Identifier)) {
    parse_decorators();
    const Modifiers others = is_typescript_ ? parse_modifiers(modifiers) : Modifiers{};
    if (others.is_accessor || others.is_async || modifiers.is_declare || modifiers.is_abstract)
      fail({start, here()}, "A parameter cannot have this modifier.");
  }
  const uint32_t own_start = here();
  NodeId parameter;
  if (eat(Tok::Ellipsis)) {
    const NodeId argument = parse_bare_binding();
    const bool optional = is_typescript_ && eat(Tok::Question);
    parameter = make<ast::RestElement>(own_start, {argument, parse_annotation(), optional});
    if (is_formatting_ && !is_typescript_ && guesses_ == 0 && at(Tok::Comma) && peek() != Tok::CloseParen)
      fail(node(parameter).span(), "A rest parameter must be the last.");
  } else {
    parameter = parse_default(own_start, parse_binding(true));
  }
  if (own_start == start) return parameter;
  return make<ast::TSParameterProperty>(
      start, {close_list(decorators), parameter, modifiers.is_static, modifiers.is_override,
              modifiers.is_readonly, modifiers.accessibility});
}

NodeId Grammar::parse_function_body() {
  const uint32_t start = here();
  expect(Tok::OpenBrace);
  return make<ast::BlockStatement>(start, {parse_statements(Tok::CloseBrace, true)});
}

// Arrow: `async`? (Identifier | Signature) `=>` (Body | Assignment). At `(`, `<` or `async`.
NodeId Grammar::try_arrow(Limits limits) {
  if (!may_be_arrow()) return {};
  const uint32_t start = here();
  ast::Function::Fields arrow;
  NodeId whole;
  const NodeId head = guess(Guess::Arrow, [&] {
    arrow = {};
    const NodeId result = parse_arrow_head(arrow);
    if (!result || !limits.before_colon || !arrow.return_type) return result;
    // In `a ? (b) : c => d`, the colon belongs to the arrow only if another one follows.
    whole = parse_arrow_body(start, arrow, limits);
    return at(Tok::Colon) ? whole : NodeId{};
  });
  if (!head) return {};
  return whole ? whole : parse_arrow_body(start, arrow, limits);
}

// A quick test that spares most parentheses the attempt.
bool Grammar::may_be_arrow() {
  if (at(Tok::Async)) {
    const Tok following = peek_on_line();
    return following == Tok::OpenParen || following == Tok::Less || is_identifier(following);
  }
  if (at(Tok::Less)) {
    // In TSX, `<T>` is always an element; `<T,>` and `<T extends U>` are type parameters.
    return is_typescript_ && (!options_.jsx || looking_at([this] {
             next();
             eat(Tok::Const);
             next();
             return at(Tok::Comma) || at(Tok::Assign) || at(Tok::Extends);
           }));
  }
  const Token first = lexer_.peek();
  if (is_identifier(first.kind) || first.kind == Tok::This) {
    const char adjacent = storage_.source.data()[first.end];  // NOLINT(readability-simplify-subscript-expr)
    return adjacent != '.' && adjacent != '(' && adjacent != '[';
  }
  return first.kind == Tok::CloseParen || first.kind == Tok::OpenBrace || first.kind == Tok::OpenBracket ||
         first.kind == Tok::Ellipsis;
}

// Reads up to `=>`. The result only tells whether that was found.
NodeId Grammar::parse_arrow_head(ast::Function::Fields& arrow) {
  arrow.is_async = eat(Tok::Async);
  const FunctionContext outer = function_;
  function_.may_await = outer.may_await || arrow.is_async;
  if (is_identifier(kind())) {
    const NodeId parameter = take_identifier();
    arrow.params = factory_.list({&parameter, 1});
  } else {
    parse_signature(arrow);
  }
  function_ = outer;
  return {at(Tok::Arrow) ? 1U : 0U};
}

NodeId Grammar::parse_arrow_body(uint32_t start, ast::Function::Fields arrow, Limits limits) {
  if (token().on_new_line && !is_loose_typescript_)
    return fail("`=>` must be on the same line as the parameters.");
  next();
  const FunctionContext outer = std::exchange(function_, {.may_await = arrow.is_async});
  arrow.body = at(Tok::OpenBrace) ? parse_function_body() : parse_assignment(limits);
  function_ = outer;
  return make<ast::ArrowFunctionExpression>(start, arrow);
}

}  // namespace silt::syntax
