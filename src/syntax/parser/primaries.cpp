// Names, literals, arrays, objects and parentheses.

#include "syntax/parser/grammar.h"
#include "syntax/queries.h"

namespace silt::syntax {

NodeId Grammar::parse_primary() {
  const uint32_t start = here();
  switch (kind()) {
    case Tok::String: return take<ast::StringLiteral>({token_text()});
    case Tok::Number: return take<ast::NumericLiteral>({token_text()});
    case Tok::BigInt: return take<ast::BigIntLiteral>({token_text()});
    case Tok::True:
    case Tok::False: return take<ast::BooleanLiteral>({token_text()});
    case Tok::Null: return take<ast::NullLiteral>({token_text()});
    case Tok::This: return take<ast::ThisExpression>();
    case Tok::Super: return take<ast::Super>();
    case Tok::Slash:
    case Tok::SlashAssign:
      lexer_.rescan_regexp();
      return at(Tok::RegExp) ? take<ast::RegExpLiteral>({token_text()}) : fail_expecting("an expression");
    case Tok::TemplateHead:
    case Tok::TemplateTail: return parse_template(Kind::TemplateLiteral, false);
    case Tok::OpenParen: return parse_parenthesized();
    case Tok::OpenBracket:
      return make<ast::ArrayExpression>(start, {parse_elements(&Grammar::parse_spread_or_assignment)});
    case Tok::OpenBrace:
      next();
      return make<ast::ObjectExpression>(
          start, {parse_delimited(Tok::CloseBrace, [this] { return parse_property(); })});
    case Tok::Async:
      if (peek_on_line() != Tok::Function) return take_identifier();
      [[fallthrough]];
    case Tok::Function: return parse_function(Kind::FunctionExpression, {.start = start});
    case Tok::At:
    case Tok::Class:
      return nested([this, start] { return parse_class(Kind::ClassExpression, {start, open_list()}); });
    case Tok::New: return parse_new();
    case Tok::Import: return parse_import_expression();
    case Tok::Percent:
      return is_formatting_ && !is_typescript_ ? parse_intrinsic() : fail_expecting("an expression");
    case Tok::Less: return options_.jsx ? parse_jsx() : fail_expecting("an expression");
    default: return is_identifier(kind()) ? take_identifier() : fail_expecting("an expression");
  }
}

// Intrinsic: `%` Identifier, before Arguments. V8's own functions are called so; the `%` is part of the name.
NodeId Grammar::parse_intrinsic() {
  const uint32_t start = here();
  const bool is_called = looking_at([this] {
    next();
    return is_identifier(kind()) && peek() == Tok::OpenParen;
  });
  if (!is_called) return fail_expecting("an expression");
  next();
  std::string name = "%";
  name += storage_.source.substr(here(), token().end - here());
  next();
  return make<ast::Identifier>(start, {factory_.text(name)});
}

NodeId Grammar::parse_identifier() {
  return is_identifier(kind()) ? take_identifier() : fail_expecting("a name");
}

// An identifier or a reserved word.
NodeId Grammar::parse_name() { return is_word(kind()) ? take_identifier() : fail_expecting("a name"); }

NodeId Grammar::parse_string() {
  return at(Tok::String) ? take<ast::StringLiteral>({token_text()}) : fail_expecting("a string");
}

NodeId Grammar::parse_parenthesized() {
  const uint32_t start = here();
  const bool is_cast = !is_typescript_ && follows_type_cast();
  next();
  const NodeId inner = parse_expression();
  expect(Tok::CloseParen);
  if (failed_) return {};
  mark_parenthesized(inner);
  return is_cast ? make<ast::ParenthesizedExpression>(start, {inner}) : inner;
}

// Whether a JSDoc comment with `@type` or `@satisfies` stands directly before this token.
bool Grammar::follows_type_cast() const {
  if (storage_.comments.empty() || storage_.comments.back().span.start < lexer_.previous_end()) return false;
  const Span span = storage_.comments.back().span;
  return is_type_cast_comment(storage_.source.substr(span.start, span.size()));
}

// Template: (TemplateHead (Expression | Type))* TemplateTail
NodeId Grammar::parse_template(Kind node_kind, bool is_tagged) {
  const uint32_t start = here();
  const size_t mark = open_list();
  for (bool more = true; more;) {
    if (!is_template(kind())) fail_expecting(Tok::CloseBrace);
    if (token().escaped && !is_tagged && (!is_formatting_ || is_typescript_))
      fail("This template has an escape that is not valid.");
    if (failed_) break;
    more = at(Tok::TemplateHead);
    const Span text = {here() + 1, token().end - (more ? 2 : 1)};
    add(create<ast::TemplateElement>(text, {Factory::source_text(text.size())}));
    next();
    if (!more) break;
    add(node_kind == Kind::TemplateLiteral ? parse_expression() : parse_type());
    if (at(Tok::CloseBrace)) {
      lexer_.rescan_template();
    } else {
      fail_expecting(Tok::CloseBrace);
    }
  }
  return make<ast::Template>(node_kind, start, {close_list(mark)});
}

// `[` element?,* `]`
ListId Grammar::parse_elements(NodeId (Grammar::*parse_element)()) {
  next();
  return parse_delimited(Tok::CloseBracket, [this, parse_element]() -> NodeId {
    if (at(Tok::Comma)) return create<ast::Hole>({here(), here()});
    return (this->*parse_element)();
  });
}

// Property: `...` Assignment | Key `:` Assignment | MethodHead Key Method | Identifier (`=` Assignment)?
NodeId Grammar::parse_property() {
  if (at(Tok::Ellipsis)) return parse_spread_or_assignment();
  const uint32_t start = here();
  MethodHead head = parse_method_head();
  const bool may_be_shorthand = is_identifier(kind());
  if (at(Tok::PrivateName)) return fail("Only a class can have private names.");
  const Key key = parse_key();
  if (head.role == MemberRole::Value && (at(Tok::OpenParen) || at(Tok::Less))) head.role = MemberRole::Method;
  if (head.role != MemberRole::Value) {
    return make<ast::Property>(start, {key.node, parse_method(head, true), key.computed, head.role});
  }
  if (!may_be_shorthand || at(Tok::Colon)) {
    expect(Tok::Colon);
    return make<ast::Property>(start, {key.node, parse_assignment(), key.computed});
  }
  has_shorthand_initializer_ = has_shorthand_initializer_ || at(Tok::Assign);
  return make<ast::Property>(start, {.value = parse_default(start, key.node)});
}

// Key: name | PrivateName | String | Number | `[` Assignment `]`
Grammar::Key Grammar::parse_key() {
  if (is_word(kind())) return {take_identifier()};
  if (at(Tok::PrivateName)) return {parse_member_name()};
  if (!is_property_name(kind())) return {fail_expecting("a property's name")};
  if (!eat(Tok::OpenBracket)) return {parse_primary()};
  const NodeId key = parse_assignment();
  expect(Tok::CloseBracket);
  return {key, true};
}

// MethodHead: `async`? `*`? | `get` | `set`
Grammar::MethodHead Grammar::parse_method_head() {
  MethodHead head;
  if ((at(Tok::Get) || at(Tok::Set)) && is_property_name(peek())) {
    head.role = at(Tok::Get) ? MemberRole::Getter : MemberRole::Setter;
    next();
    return head;
  }
  if (at(Tok::Async)) {
    const Tok following = peek_on_line();
    head.is_async = (is_property_name(following) || following == Tok::Star) && eat(Tok::Async);
  }
  head.is_generator = eat(Tok::Star);
  if (head.is_async || head.is_generator) head.role = MemberRole::Method;
  return head;
}

}  // namespace silt::syntax
