// Statements and variable declarations.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// Statement* and then `close`.
ListId Grammar::parse_statements(Tok close, bool allow_directives) {
  const size_t mark = open_list();
  parse_items_until(close, [&] {
    allow_directives = allow_directives && at(Tok::String);
    if (!allow_directives) return parse_statement();
    const uint32_t start = here();
    const NodeId expression = parse_expression();
    allow_directives = node(expression).is<ast::StringLiteral>();
    end_statement();
    return make<ast::ExpressionStatement>(start, {expression, allow_directives});
  });
  if (close != Tok::End) expect(close);
  return close_list(mark);
}

NodeId Grammar::parse_statement() {
  return nested([this] { return parse_statement_here(); });
}

// The body of an `if`, a loop or a label, where `let` and a line end are an expression.
NodeId Grammar::parse_substatement() {
  if (at(Tok::Let) && peek_on_line() == Tok::End && peek() != Tok::OpenBracket)
    return parse_expression_statement();
  if (at(Tok::Const) || at(Tok::Let) || at(Tok::Class)) refuse_lexical_declaration();
  return parse_statement();
}

void Grammar::refuse_lexical_declaration() {
  if (is_formatting_ && !is_typescript_ && (at(Tok::Class) || at_variables(false)))
    fail("This declaration needs braces around it.");
}

NodeId Grammar::parse_statement_here() {
  const uint32_t start = here();
  switch (kind()) {
    case Tok::Identifier:
    case Tok::This: return parse_expression_statement();
    case Tok::OpenBrace: return parse_block();
    case Tok::Semicolon: return take<ast::EmptyStatement>();
    case Tok::If: return parse_if();
    case Tok::Return: return parse_exit(Kind::ReturnStatement);
    case Tok::Throw: return parse_exit(Kind::ThrowStatement);
    case Tok::Break: return parse_jump(Kind::BreakStatement);
    case Tok::Continue: return parse_jump(Kind::ContinueStatement);
    case Tok::For: return parse_for();
    case Tok::While: return make<ast::WhileStatement>(start, {parse_condition(), parse_substatement()});
    case Tok::With: return make<ast::WithStatement>(start, {parse_condition(), parse_substatement()});
    case Tok::Do: {
      next();
      const NodeId body = parse_substatement();
      if (!at(Tok::While)) fail_expecting(Tok::While);
      const NodeId test = parse_condition();
      eat(Tok::Semicolon);
      return make<ast::DoWhileStatement>(start, {body, test});
    }
    case Tok::Switch: return parse_switch();
    case Tok::Try: return parse_try();
    case Tok::Debugger:
      next();
      end_statement();
      return make<ast::DebuggerStatement>(start);
    case Tok::Import: {
      const Tok following = peek();
      return following == Tok::OpenParen || following == Tok::Dot ? parse_expression_statement()
                                                                  : parse_import();
    }
    case Tok::Export: return parse_export({start, open_list()});
    case Tok::At: return parse_decorated();
    default: {
      const NodeId declaration = try_declaration({start, open_list()});
      return declaration ? declaration : parse_expression_statement();
    }
  }
}

// Expression `;` | Identifier `:` Statement
NodeId Grammar::parse_expression_statement() {
  const uint32_t start = here();
  const NodeId expression = parse_expression();
  if (at(Tok::Colon) && node(expression).is<ast::Identifier>() && !node(expression).parenthesized()) {
    next();
    return make<ast::LabeledStatement>(start, {expression, nested([this] { return parse_substatement(); })});
  }
  end_statement();
  return make<ast::ExpressionStatement>(start, {expression});
}

// No node, and nothing read, if no declaration starts here.
NodeId Grammar::try_declaration(const Prefix& prefix) {
  if (at(Tok::Function) || (at(Tok::Async) && peek_on_line() == Tok::Function)) {
    return parse_function(Kind::FunctionDeclaration, prefix);
  }
  if (at(Tok::Class) || at(Tok::At)) return parse_class(Kind::ClassDeclaration, prefix);
  if (is_typescript_) {
    if (const NodeId declaration = try_type_declaration(prefix)) return declaration;
  }
  return at_variables(false) ? parse_variables(prefix, false) : NodeId{};
}

// Decorator+ (Class | Export)
NodeId Grammar::parse_decorated() {
  Prefix prefix = {here(), open_list()};
  parse_decorators();
  if (at(Tok::Export)) return parse_export(prefix);
  prefix.is_declare = is_typescript_ && eat(Tok::Declare);
  return parse_class(Kind::ClassDeclaration, prefix);
}

NodeId Grammar::parse_block() {
  const uint32_t start = here();
  expect(Tok::OpenBrace);
  return make<ast::BlockStatement>(start, {parse_statements(Tok::CloseBrace, false)});
}

bool Grammar::at_variables(bool in_for) {
  switch (kind()) {
    case Tok::Var:
    case Tok::Const: return true;
    case Tok::Let: {
      const Tok following = peek();
      return is_identifier(following) || following == Tok::OpenBracket || following == Tok::OpenBrace;
    }
    case Tok::Using:
      return is_identifier(peek_on_line()) && (!in_for || looking_at([this] {
               next();
               return !eat(Tok::Of) || at(Tok::Assign) || at(Tok::Semicolon) || at(Tok::Colon);
             }));
    case Tok::Await:
      return peek_on_line() == Tok::Using && looking_at([this] {
               next();
               return is_identifier(peek_on_line());
             });
    default: return false;
  }
}

// Variables: keyword (Binding (`=` Assignment)?),+ `;`
NodeId Grammar::parse_variables(const Prefix& prefix, bool in_for) {
  VariableKeyword keyword = VariableKeyword::Var;
  if (at(Tok::Let)) keyword = VariableKeyword::Let;
  if (at(Tok::Const)) keyword = VariableKeyword::Const;
  if (at(Tok::Using)) keyword = VariableKeyword::Using;
  if (eat(Tok::Await)) keyword = VariableKeyword::AwaitUsing;
  next();
  const size_t mark = open_list();
  do {
    const uint32_t start = here();
    bool definite = false;
    const NodeId target = parse_binding(false, &definite);
    const NodeId init = eat(Tok::Assign) ? parse_assignment({.no_in = in_for}) : NodeId{};
    add(make<ast::VariableDeclarator>(start, {target, init, definite}));
  } while (eat(Tok::Comma) && !(is_loose_typescript_ && at(Tok::Semicolon)));
  if (!in_for) end_statement();
  return make<ast::VariableDeclaration>(prefix.start, {close_list(mark), keyword, prefix.is_declare});
}

// keyword `(` Expression `)`
NodeId Grammar::parse_condition() {
  next();
  expect(Tok::OpenParen);
  const NodeId test = parse_expression();
  expect(Tok::CloseParen);
  return test;
}

// If: `if` Condition Statement (`else` Statement)?, with `else if` read in a loop.
NodeId Grammar::parse_if() {
  const size_t mark = open_list();
  NodeId last;
  for (;;) {
    starts_.push_back(here());
    add(parse_condition());
    add(parse_substatement());
    if (!eat(Tok::Else)) break;
    if (at(Tok::If)) continue;
    last = parse_substatement();
    break;
  }
  while (items_.size() > mark) {
    const NodeId consequent = items_.pop_back();
    last = make<ast::IfStatement>(starts_.pop_back(), {items_.pop_back(), consequent, last});
  }
  return last;
}

// For: `for` `await`? `(` (init? `;` Expression? `;` Expression? | left (`in` | `of`) right) `)` Statement
NodeId Grammar::parse_for() {
  const uint32_t start = here();
  next();
  const bool is_await = eat(Tok::Await);
  expect(Tok::OpenParen);
  const Token first = token();
  NodeId init;
  if (at_variables(true)) {
    init = parse_variables({.start = here()}, true);
  } else if (!at(Tok::Semicolon)) {
    init = parse_expression({.no_in = true});
  }
  if (is_await && !at(Tok::Of)) fail_expecting(Tok::Of);

  if (init && (at(Tok::In) || at(Tok::Of))) {
    const bool is_of = at(Tok::Of);
    if (node(init).is<ast::ArrayExpression, ast::ObjectExpression>()) {
      make_pattern(init);
    } else if (!node(init).is<ast::VariableDeclaration>()) {
      check_simple_target(init);
      const bool is_async = first.kind == Tok::Async && lexer_.previous_end() == first.end && !is_await;
      if (is_of && (first.kind == Tok::Let || is_async))
        fail({first.start, first.end}, "This name needs parentheses before `of`.");
    }
    next();
    const NodeId right = is_of ? parse_assignment() : parse_expression();
    expect(Tok::CloseParen);
    return make<ast::ForEach>(is_of ? Kind::ForOfStatement : Kind::ForInStatement, start,
                              {init, right, parse_substatement(), is_await});
  }

  const auto parse_clause = [this](Tok end) {
    const NodeId clause = at(end) ? NodeId{} : parse_expression();
    expect(end);
    return clause;
  };
  expect(Tok::Semicolon);
  return make<ast::ForStatement>(
      start, {init, parse_clause(Tok::Semicolon), parse_clause(Tok::CloseParen), parse_substatement()});
}

// Switch: `switch` Condition `{` ((`case` Expression | `default`) `:` Statement*)* `}`
NodeId Grammar::parse_switch() {
  const uint32_t start = here();
  const NodeId discriminant = parse_condition();
  expect(Tok::OpenBrace);
  const size_t cases = open_list();
  while (before_end(Tok::CloseBrace)) {
    const uint32_t case_start = here();
    NodeId test;
    if (!eat(Tok::Default)) {
      expect(Tok::Case);
      test = parse_expression({.before_colon = true});
    }
    expect(Tok::Colon);
    const size_t body = open_list();
    while (before_end(Tok::CloseBrace) && !at(Tok::Case) && !at(Tok::Default)) add(parse_statement());
    add(make<ast::SwitchCase>(case_start, {test, close_list(body)}));
  }
  expect(Tok::CloseBrace);
  return make<ast::SwitchStatement>(start, {discriminant, close_list(cases)});
}

// Try: `try` Block (`catch` (`(` Binding `)`)? Block)? (`finally` Block)?
NodeId Grammar::parse_try() {
  const uint32_t start = here();
  next();
  ast::TryStatement::Fields fields = {parse_block()};
  if (const uint32_t catch_start = here(); eat(Tok::Catch)) {
    NodeId param;
    if (eat(Tok::OpenParen)) {
      param = parse_binding(false);
      expect(Tok::CloseParen);
    }
    fields.handler = make<ast::CatchClause>(catch_start, {param, parse_block()});
  }
  if (eat(Tok::Finally)) fields.finalizer = parse_block();
  if (!fields.handler && !fields.finalizer) fail_expecting("`catch` or `finally`");
  return make<ast::TryStatement>(start, fields);
}

// (`break` | `continue`) Identifier? `;`
NodeId Grammar::parse_jump(Kind node_kind) {
  const uint32_t start = here();
  next();
  const NodeId label = may_end_statement() ? NodeId{} : parse_identifier();
  end_statement();
  return make<ast::Jump>(node_kind, start, {label});
}

// (`return` Expression? | `throw` Expression) `;`
NodeId Grammar::parse_exit(Kind node_kind) {
  const uint32_t start = here();
  next();
  const NodeId argument = may_end_statement() ? NodeId{} : parse_expression();
  if (!argument && node_kind == Kind::ThrowStatement)
    fail({start, lexer_.previous_end()}, "`throw` needs a value on the same line.");
  end_statement();
  return make<ast::Exit>(node_kind, start, {argument});
}

}  // namespace silt::syntax
