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
  if (end_of_line() && following_ && context_.is_type_cast(*comment_)) return lead(following_);
  return rule_for_enclosing() || before_union() || after_parenthesized_operand();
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
    case Kind::ForOfStatement:
      return before_body(absent(), enclosing_.as<ForEach>().body()) ||
             (own_line() && following_ != enclosing_.as<ForEach>().body() && lead(enclosing_));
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
  if (inside_line() || !following_) return false;
  if (options_.experimental_ternaries) {
    if (own_line() && following_.kind() == enclosing_.kind()) return dangle(enclosing_);
  }
  if (own_line() || (preceding_ && !trivia_.has_newline(preceding_.end(), start()))) return false;
  const bool is_alternate = following_.end() == enclosing_.end();
  return options_.experimental_ternaries && is_alternate ? dangle(enclosing_) : lead(following_);
}

bool Attacher::in_class() {
  const auto type = enclosing_.try_as<Class>();
  const Node body = type ? type.body() : enclosing_.as<TSInterfaceDeclaration>().body();
  if (following_ == body && inside_line()) return false;
  if (inside_line()) return false;
  if (type && !type.decorators().empty() && !following_.is<Decorator>() && preceding_.is<Decorator>()) {
    return trail(preceding_);
  }
  if (following_ == body) return open_block(body);
  if (!following_) return false;
  const NodeList listed = type ? type.implements() : enclosing_.as<TSInterfaceDeclaration>().extends();
  const Node base = type ? type.super_class() : absent();
  if (following_ != base && following_ != listed.front()) return false;
  if (preceding_ && !preceding_.is<Decorator>() && (following_ == base || !base)) return trail(preceding_);
  if (following_ == base) return lead(enclosing_);
  return preceding_ == base && end_of_line() ? trail(preceding_) : dangle(enclosing_, Slot::Heritage);
}

bool Attacher::in_function() {
  const Node found = function_of(enclosing_);
  if (!found) return false;
  const auto function = found.as<Function>();
  const NodeList params = function.params();
  const char next = next_char();
  if (params.empty() && next == ')' && next_token() > function.start() &&
      (!function.return_type() || start() < function.return_type().start()) &&
      (!function.body() || start() < function.body().start())) {
    return dangle(enclosing_, Slot::Params);
  }
  if (inside_line()) {
    if (function.is<ArrowFunctionExpression>()) {
      return next == '=' && trivia_.at(next_token() + 1) == '>' && dangle(function, Slot::BeforeArrow);
    }
    const bool is_signature = function.is<TSCallSignatureDeclaration, TSConstructSignatureDeclaration,
                                          TSFunctionType, TSConstructorType>();
    if (next == '(' && preceding_ && !is_signature) return trail(preceding_);
    return next == ';' && !following_ && !function.body() && !is_signature && trail(enclosing_);
  }
  if (preceding_ && preceding_ == params.back() && next == ')') return trail(preceding_);
  const bool opens_body = following_ && following_ == function.body() && following_.is<BlockStatement>() &&
                          !function.is<ArrowFunctionExpression>();
  return opens_body && next_token() == following_.start() && open_block(following_);
}

// Between a member's decorators and its name.
bool Attacher::in_member() {
  if (end_of_line() && !preceding_.is<Decorator>()) return false;
  return preceding_.is<Decorator>() && (own_line() || !is_block()) && trail(preceding_);
}

bool Attacher::in_property() {
  const auto property = enclosing_.as<Property>();
  if (property.role() == MemberRole::Value) return end_of_line() && lead(property);
  return !end_of_line() && preceding_ == property.key() && next_char() == '(' && trail(preceding_);
}

bool Attacher::in_call() {
  const auto call = enclosing_.as<Call>();
  if (!preceding_ || (preceding_ != call.callee() && preceding_ != call.type_arguments())) return false;
  if (following_ && following_ == call.type_arguments()) return false;
  if (start() < context_.find_token(preceding_.end(), "("))
    return call.arguments().empty() && trail(preceding_);
  if (call.arguments().empty()) return dangle(call);
  return end_of_line() && lead(following_);
}

bool Attacher::in_assignment() {
  if (!end_of_line() || !following_ || !preceding_) return false;
  const auto alias = enclosing_.try_as<TSTypeAliasDeclaration>();
  if (alias && following_ != alias.type()) return false;
  const bool after_operator = alias && start() > context_.find_token(preceding_.end(), "=");
  return (is_block() || after_operator || is_bracketed_value(following_)) && !before_union()
             ? lead(following_)
             : bool(comment_->owner);
}

bool Attacher::in_union() {
  if (inside_line()) return false;
  if (comment_->is(kIgnoreComment) && following_) {
    context_.mark(following_, kIgnored);
    comment_->bits &= ~kIgnoreComment;
  }
  return preceding_ && trail(preceding_);
}

// A comment before a union can be meant for its first member.
bool Attacher::before_union() {
  if (!following_.is<TSUnionType>()) return false;
  const Node first = following_.as<Composite>().types().front();
  if (comment_->is(kIgnoreComment) && !inside_line()) {
    context_.mark(first, kIgnored);
    comment_->bits &= ~kIgnoreComment;
    return false;
  }
  return is_block() && is_one_line() && !comment_->is(kIgnoreComment) &&
         trivia_.skip_blanks(end()) == following_.start() && lead(first);
}

bool Attacher::in_mapped_type() {
  const auto type = enclosing_.as<TSMappedType>();
  if (following_ == type.key() && start() < context_.find_token(type.start(), "[")) return dangle(type);
  if (!inside_line()) return false;
  if (following_ == type.key()) return lead(following_);
  return preceding_ == type.key() && trail(preceding_);
}

bool Attacher::in_module_list() {
  return !inside_line() && preceding_.is<ImportSpecifier, ExportSpecifier>() && trivia_.ends_line(end()) &&
         trail(preceding_);
}

// A comment before the closing bracket stays inside, although an annotation follows.
bool Attacher::in_pattern() {
  if (!own_line() || !following_.is<TSTypeAnnotation>()) return false;
  return preceding_ ? trail(preceding_) : dangle(enclosing_);
}

// In `!(a &&\n b // comment\n)`, the comment is about `b`.
bool Attacher::in_unary() {
  if (!end_of_line() || following_ || !is_binaryish(preceding_) || !is_one_line()) return false;
  const Node last = preceding_.as<Binary>().right();
  return trivia_.has_newline(preceding_.start(), last.start()) &&
         !trivia_.has_newline(last.start(), start()) && trail(last);
}

bool Attacher::in_cast() {
  if (inside_line() || is_one_line() || !preceding_) return false;
  return following_ ? lead(following_) : trail(enclosing_);
}

// In `(A | B // comment\n)[]`, the comment is about `B`.
bool Attacher::after_parenthesized_operand() {
  if (!end_of_line() || !preceding_.is<TSUnionType>()) return false;
  if (!(enclosing_.is<TSArrayType>() && !following_) && !enclosing_.is<TSIntersectionType>()) return false;
  return trail(preceding_.as<Composite>().types().back());
}

}  // namespace silt::js
