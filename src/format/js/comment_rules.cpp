// Where a comment goes when its neighbours in the tree would put it in a worse place.

#include "format/js/attacher.h"
#include "format/js/queries.h"

namespace silt::js {

namespace {

// The function whose parameters stand directly in `node`, as far as comments go.
Node function_of(Node node) {
  if (node.is<Function>()) return node;
  if (node.is<MethodDefinition, TSMethodSignature>()) return node.as<Member>().value();
  const auto property = node.try_as<Property>();
  return property && property.role() != MemberRole::Value ? property.value() : Node();
}

bool is_bracketed_value(Node node) {
  return node
      .is<ObjectExpression, ArrayExpression, TemplateLiteral, TaggedTemplateExpression, TSTypeLiteral>();
}

}  // namespace

bool Attacher::apply_rule() {
  return in_empty_parameters() || before_cast_operand() || after_parenthesized_union() ||
         in_closing_parenthesis() || rule_for_enclosing() || before_union();
}

bool Attacher::in_empty_parameters() {
  const Node found = function_of(enclosing_);
  if (!found || !found.as<Function>().params().empty() || next_char() != ')') return false;
  const auto function = found.as<Function>();
  const Node after = function.return_type() ? function.return_type() : function.body();
  return next_token() > function.start() && (!after || start() < after.start()) &&
         dangle(enclosing_, Slot::Params);
}

// A JSDoc cast is about what follows it, and stays inside the parentheses that `??` gets in a conditional.
bool Attacher::before_cast_operand() {
  if (!following_ || (own_line() && !following_.is<LogicalExpression>()) || !context_.is_type_cast(*comment_))
    return false;
  const auto logical = following_.try_as<LogicalExpression>();
  if (logical && logical.op() == Operator::Coalesce && enclosing_.is<ConditionalExpression>())
    return lead(logical.left());
  return !own_line() && lead(following_);
}

bool Attacher::rule_for_enclosing() {
  switch (enclosing_.kind()) {
    case Kind::IfStatement: return in_if();
    case Kind::WhileStatement:
      return before_body(enclosing_.as<WhileStatement>().test(), enclosing_.as<WhileStatement>().body());
    case Kind::WithStatement:
      return before_body(enclosing_.as<WithStatement>().object(), enclosing_.as<WithStatement>().body());
    case Kind::ForStatement: return before_body(absent(), enclosing_.as<ForStatement>().body());
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return in_for_each();
    case Kind::TryStatement:
    case Kind::CatchClause: return in_try();
    case Kind::SwitchStatement:
    case Kind::SwitchCase: return in_switch();
    case Kind::LabeledStatement: return !inside_line() && lead(enclosing_);
    case Kind::ConditionalExpression:
    case Kind::TSConditionalType: return in_conditional();
    case Kind::ClassDeclaration:
    case Kind::ClassExpression:
    case Kind::TSInterfaceDeclaration: return in_class();
    case Kind::TSEnumDeclaration:
    case Kind::TSModuleDeclaration:
      return !inside_line() && following_.is<TSEnumBody, TSModuleBlock>() && open_block(following_);
    case Kind::ArrowFunctionExpression: return in_arrow() || in_function();
    case Kind::TaggedTemplateExpression:
      return end_of_line() && following_.is<TemplateLiteral>() && lead(following_);
    case Kind::TSParameterProperty:
      return preceding_.is<Decorator>() && !following_.is<Decorator>() &&
             (own_line() || !is_one_line() || !has_modifier(enclosing_)) && trail(preceding_);
    case Kind::TSPropertySignature: return in_property_signature();
    case Kind::ExportAllDeclaration:
      return !context_.is_typescript() && !preceding_ &&
             following_ == enclosing_.as<ExportAllDeclaration>().exported() && next_char() == '*' &&
             dangle(enclosing_);
    case Kind::Property: return in_function() || in_property();
    case Kind::MemberExpression: return own_line() && following_.is<Identifier>() && lead(enclosing_);
    case Kind::CallExpression:
    case Kind::NewExpression: return in_call();
    case Kind::VariableDeclarator:
    case Kind::AssignmentExpression:
    case Kind::TSTypeAliasDeclaration: return in_assignment();
    case Kind::AssignmentPattern: return own_line() && lead(enclosing_);
    case Kind::ObjectPattern:
    case Kind::ArrayPattern: return in_pattern();
    case Kind::UnaryExpression: return in_unary();
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return in_cast();
    case Kind::TSUnionType: return in_union();
    case Kind::TSMappedType: return in_mapped_type();
    case Kind::ImportSpecifier:
    case Kind::ExportSpecifier: return !inside_line() && lead(enclosing_);
    case Kind::ImportDeclaration:
    case Kind::ExportNamedDeclaration: return in_module_list();
    default:
      if (enclosing_.is<Member>()) return in_member() || in_function();
      return enclosing_.is<Function>() && in_function();
  }
}

// A comment after the head's `)` leads the body, and one before it stays in the head.
bool Attacher::before_body(Node head, Node body) {
  if (following_ != body) return false;
  if (head && next_char() == ')') return trail(head);
  const uint32_t head_end = preceding_ ? preceding_.end() : enclosing_.start();
  uint32_t close = context_.find_token(head_end, ")");
  while (trivia_.next_char(close + 1) == ')') close = trivia_.next_token(close + 1);
  return start() > close && lead(body);
}

bool Attacher::in_if() {
  const auto statement = enclosing_.as<IfStatement>();
  if (!following_) return false;
  if (following_ != statement.alternate()) return before_body(statement.test(), statement.consequent());
  const Node consequent = statement.consequent();
  if (start() > context_.find_token(consequent.end(), "else")) return lead(following_);
  const bool on_same_line = !trivia_.has_newline(context_.end_of(consequent), start());
  if (!consequent.is<BlockStatement>() && on_same_line && is_one_line()) return trail(consequent);
  return dangle(statement);
}

bool Attacher::in_for_each() {
  const auto loop = enclosing_.as<ForEach>();
  if (following_ != loop.right()) return before_body(absent(), loop.body());
  return is_after(loop.left(), loop.is<ForInStatement>() ? "in" : "of") ? lead(following_)
                                                                        : trail(preceding_);
}

bool Attacher::in_try() {
  if (inside_line() || !following_) return false;
  if (enclosing_.is<CatchClause>() && preceding_) return trail(preceding_);
  if (following_.is<BlockStatement>()) return open_block(following_);
  return following_.is<CatchClause>() && open_block(following_.as<CatchClause>().body());
}

bool Attacher::in_switch() {
  if (const auto statement = enclosing_.try_as<SwitchStatement>()) {
    return statement.cases().empty() && preceding_ && next_char() == '}' && dangle(statement);
  }
  const auto clause = enclosing_.as<SwitchCase>();
  if (!end_of_line() || clause.test() || !following_ || following_ != clause.consequent().front())
    return false;
  return following_.is<BlockStatement>() && !is_block() ? open_block(following_) : dangle(clause);
}

bool Attacher::in_conditional() {
  if (!following_) return false;
  if (inside_line() || (preceding_ && !trivia_.has_newline(preceding_.end(), start()))) return false;
  const bool is_alternate = preceding_ && enclosing_.is<ConditionalExpression>() &&
                            following_ == enclosing_.as<ConditionalExpression>().alternate();
  return options_.experimental_ternaries && is_alternate && !(is_block() && is_one_line())
             ? dangle(enclosing_)
             : lead(following_);
}

bool Attacher::in_class() {
  const auto type = enclosing_.try_as<Class>();
  const Node body = type ? type.body() : enclosing_.as<TSInterfaceDeclaration>().body();
  if (inside_line()) return false;
  if (type && !type.decorators().empty() && !following_.is<Decorator>() && preceding_.is<Decorator>()) {
    return trail(preceding_);
  }
  if (following_ == body) return open_block(body);
  if (!following_) return false;
  const NodeList listed = type ? type.implements() : enclosing_.as<TSInterfaceDeclaration>().extends();
  const Node base = type ? type.super_class() : absent();
  if (!preceding_ || (following_ != base && following_ != listed.front())) return false;
  if (following_ != base && own_line() && is_after(preceding_, type ? "implements" : "extends")) return false;
  return trail(preceding_);
}

// After `=>`, or before it on the parameters' line.
bool Attacher::in_arrow() {
  const Node body = enclosing_.as<Function>().body();
  if (following_ != body) return false;
  if (inside_line())
    return trivia_.slice(next_token(), next_token() + 2) == "=>" && dangle(enclosing_, Slot::BeforeArrow);
  const uint32_t head_end = preceding_ ? preceding_.end() : enclosing_.start();
  if (own_line() || start() < context_.find_token(head_end, "=>")) return false;
  return preceding_ && body.is<BlockStatement>() ? open_block(body) : lead(body);
}

bool Attacher::in_function() {
  const Node found = function_of(enclosing_);
  if (!found) return false;
  const auto function = found.as<Function>();
  const NodeList params = function.params();
  const char next = next_char();
  const bool is_method = enclosing_.is<MethodDefinition>();
  const bool is_abstract = is_method && enclosing_.as<Member>().is_abstract();
  const bool after_name = next == '(' && preceding_ && !function.is<ArrowFunctionExpression>();
  if (inside_line()) {
    if (after_name && (function.body() || is_method)) return trail(preceding_);
    if (following_ || function.body()) return false;
    if (is_method && !is_abstract) return trail(enclosing_);
    return next == ';' && function.is<FunctionDeclaration, FunctionExpression>() &&
           (is_abstract || !function.return_type()) && trail(enclosing_);
  }
  if (after_name && is_abstract) return trail(preceding_);
  if (preceding_ && preceding_ == params.back() && next == ')') return trail(preceding_);
  const bool opens_body = following_ && following_ == function.body() && following_.is<BlockStatement>() &&
                          !function.is<ArrowFunctionExpression>();
  return opens_body && !is_block() && next_token() == following_.start() && open_block(following_);
}

bool Attacher::in_property_signature() {
  if (!following_ || !preceding_) return false;
  // What follows a lone `|` is a union too, though it has no node.
  if (inside_line()) return !following_.is<TSUnionType>() && next_char() == '|' && lead(following_);
  return end_of_line() && (following_.is<Composite>() || (is_block() && is_after(preceding_, ":"))) &&
         lead(following_);
}

// Between a member's decorators and its name.
bool Attacher::in_member() {
  if (enclosing_.is<PropertyDefinition, AccessorProperty>() && inside_line() && !following_)
    return trail(enclosing_);
  return preceding_.is<Decorator>() && (own_line() || !is_block()) && trail(preceding_);
}

bool Attacher::in_property() {
  const auto property = enclosing_.as<Property>();
  if (property.role() == MemberRole::Value) return end_of_line() && lead(property);
  return (inside_line() || context_.is_typescript()) && preceding_ == property.key() && next_char() == '(' &&
         trail(preceding_);
}

bool Attacher::in_call() {
  const auto call = enclosing_.as<Call>();
  if (!preceding_ || (preceding_ != call.callee() && preceding_ != call.type_arguments())) return false;
  if (following_ && following_ == call.type_arguments()) return false;
  if (start() < context_.find_token(preceding_.end(), "("))
    return call.arguments().empty() && trail(preceding_);
  if (call.arguments().empty()) return dangle(call);
  return end_of_line() && preceding_ == call.callee() && lead(following_);
}

bool Attacher::in_assignment() {
  if (!following_ || !preceding_) return false;
  const auto alias = enclosing_.try_as<TSTypeAliasDeclaration>();
  const bool in_value = alias && following_ == alias.type() && is_after(alias.name(), "=");
  if (!in_value && !(end_of_line() && (is_block() || is_bracketed_value(following_)))) return false;
  return before_union() || lead(following_);
}

bool Attacher::in_union() {
  if (inside_line()) return false;
  if (comment_->is(kIgnoreComment) && own_line() && following_) {
    context_.mark(following_, kIgnored);
    comment_->bits &= ~kIgnoreComment;
  }
  return preceding_ && trail(preceding_);
}

// A comment before a union can be meant for its first member.
bool Attacher::before_union() {
  if (!following_.is<TSUnionType>()) return false;
  const Node first = following_.as<Composite>().types().front();
  if (comment_->is(kIgnoreComment) && own_line()) {
    context_.mark(first, kIgnored);
    comment_->bits &= ~kIgnoreComment;
    return false;
  }
  return is_block() && is_one_line() && !comment_->is(kIgnoreComment) && next_token() == following_.start() &&
         !trivia_.has_newline(end(), next_token()) && lead(first);
}

bool Attacher::in_mapped_type() {
  const auto type = enclosing_.as<TSMappedType>();
  if (following_ == type.key()) {
    if (comment_->is(kIgnoreComment) && !end_of_line()) context_.mark(type, kIgnored);
    return start() < context_.find_token(type.start(), "[") ? dangle(type) : lead(following_);
  }
  if (following_.is<Composite>() && following_ != type.type() && end_of_line()) return lead(following_);
  return following_ && following_ == type.type() && end_of_line() && is_block() &&
         is_after(preceding_, ":") && lead(following_);
}

bool Attacher::in_module_list() {
  return !inside_line() && preceding_.is<ImportSpecifier, ExportSpecifier>() && trivia_.ends_line(end()) &&
         trail(preceding_);
}

// A comment before the closing bracket stays inside, although an annotation follows.
bool Attacher::in_pattern() {
  if (!following_.is<TSTypeAnnotation>() || inside_line()) return false;
  if (next_char() == ':' || next_char() == '?') return lead(following_);
  return preceding_ ? trail(preceding_) : dangle(enclosing_);
}

// In `!(a &&\n b // comment\n)`, the comment is about `b`.
bool Attacher::in_unary() {
  if (!end_of_line() || following_ || !is_binaryish(preceding_) || !is_one_line()) return false;
  Node last = preceding_.as<Binary>().right();
  for (Node run = preceding_; is_transparent(last, run);)
    run = std::exchange(last, last.as<Binary>().right());
  return trivia_.has_newline(preceding_.start(), last.start()) &&
         !trivia_.has_newline(last.start(), start()) && trail(last);
}

bool Attacher::in_cast() {
  if (is_one_line() || !preceding_) return false;
  if (following_) return !inside_line() && lead(following_);
  return is_after(preceding_, "as") && trail(enclosing_);
}

// In `(A | B // comment\n)[]`, the comment is about `B`.
bool Attacher::after_parenthesized_union() {
  if (!end_of_line() || !preceding_.is<TSUnionType>()) return false;
  if (!(enclosing_.is<TSArrayType>() && !following_) && !enclosing_.is<Composite>()) return false;
  return trail(preceding_.as<Composite>().types().back());
}

// A comment before a last `)` stays inside if that is printed, and else goes after the statement.
bool Attacher::in_closing_parenthesis() {
  if (own_line() || following_ || !preceding_) return false;
  if (enclosing_.is<ExpressionStatement>()) return trail(enclosing_);
  if (!enclosing_.is<VariableDeclarator, ArrowFunctionExpression, ReturnStatement, AssignmentExpression>())
    return false;
  if (preceding_.is<SequenceExpression>())
    return trail(preceding_.as<SequenceExpression>().expressions().back());
  if (!preceding_.is<AssignmentExpression>()) return false;
  if (!enclosing_.is<AssignmentExpression>()) return trail(preceding_.as<Binary>().right());
  Node statement = enclosing_;
  while (statement.is<AssignmentExpression>()) statement = context_.parent(statement);
  return statement.is<ExpressionStatement>() && trail(statement);
}

}  // namespace silt::js
