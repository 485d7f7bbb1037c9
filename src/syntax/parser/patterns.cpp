// Binding patterns, and expressions that turn out to be the target of an assignment.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// Binding: (Identifier | ArrayPattern | ObjectPattern) (`?` | `!`)? Annotation?
NodeId Grammar::parse_binding(bool may_be_optional, bool* definite) {
  if (!is_typescript_) return parse_bare_binding();
  const Token first = token();
  ListId parts;
  if (at(Tok::OpenBracket)) {
    parts = parse_elements(&Grammar::parse_binding_element);
  } else if (eat(Tok::OpenBrace)) {
    parts = parse_delimited(Tok::CloseBrace, [this] { return parse_binding_property(); });
  } else if (is_identifier(kind()) || (may_be_optional && at(Tok::This))) {
    next();
  } else {
    return fail_expecting("a name or a pattern");
  }
  const bool optional = may_be_optional && eat(Tok::Question);
  if (definite != nullptr) *definite = !token().on_new_line && eat(Tok::Bang);
  const NodeId type = parse_annotation();
  if (first.kind == Tok::OpenBracket) return make<ast::ArrayPattern>(first.start, {parts, type, optional});
  if (first.kind == Tok::OpenBrace) return make<ast::ObjectPattern>(first.start, {parts, type, optional});
  return make<ast::Identifier>(
      first.start, {Factory::source_text(first.end - first.start), type, optional, first.escaped});
}

NodeId Grammar::parse_bare_binding() {
  if (is_identifier(kind())) return take_identifier();
  return nested([this] {
    const uint32_t start = here();
    if (at(Tok::OpenBracket))
      return make<ast::ArrayPattern>(start, {parse_elements(&Grammar::parse_binding_element)});
    if (!eat(Tok::OpenBrace)) return fail_expecting("a name or a pattern");
    return make<ast::ObjectPattern>(
        start, {parse_delimited(Tok::CloseBrace, [this] { return parse_binding_property(); })});
  });
}

// BindingElement: `...` Binding | Binding (`=` Assignment)?
NodeId Grammar::parse_binding_element() {
  const uint32_t start = here();
  if (eat(Tok::Ellipsis)) return make<ast::RestElement>(start, {parse_bare_binding()});
  return parse_default(start, parse_bare_binding());
}

// BindingProperty: `...` Binding | Key `:` BindingElement | Identifier (`=` Assignment)?
NodeId Grammar::parse_binding_property() {
  if (at(Tok::Ellipsis)) return parse_binding_element();
  if (at(Tok::PrivateName)) return fail("A pattern cannot have private names.");
  const uint32_t start = here();
  const bool may_be_shorthand = is_identifier(kind());
  const Key key = parse_key();
  if (may_be_shorthand && !at(Tok::Colon))
    return make<ast::Property>(start, {.value = parse_default(start, key.node)});
  expect(Tok::Colon);
  const uint32_t value_start = here();
  return make<ast::Property>(start,
                             {key.node, parse_default(value_start, parse_bare_binding()), key.computed});
}

NodeId Grammar::parse_default(uint32_t start, NodeId target) {
  return eat(Tok::Assign) ? make<ast::AssignmentPattern>(start, {target, parse_assignment()}) : target;
}

// Each kind of pattern has the fields of the expression that it looks like, so only the tag changes.
void Grammar::make_pattern(NodeId id) {
  const Node target = node(id);
  if (failed_ || target.parenthesized()) return check_simple_target(id);
  const auto convert = [&](Kind pattern, auto&& parts) {
    nested([&] {
      for (const Node part : parts) make_pattern(part);
      return id;
    });
    storage_.tags[id.index] = pattern;
  };
  switch (target.kind()) {
    case Kind::ArrayExpression: return convert(Kind::ArrayPattern, target.as<ast::Array>().elements());
    case Kind::ObjectExpression: return convert(Kind::ObjectPattern, target.as<ast::Object>().properties());
    case Kind::Property: return make_pattern(target.as<ast::Property>().value());
    case Kind::SpreadElement: {
      const Node argument = target.as<ast::Spread>().argument();
      if (argument.is<ast::AssignmentExpression>()) return check_simple_target(argument);
      return convert(Kind::RestElement, std::array{argument});
    }
    case Kind::AssignmentExpression:
      if (target.as<ast::Binary>().op() != Operator::Assign) return check_simple_target(id);
      storage_.tags[id.index] = Kind::AssignmentPattern;
      storage_.flags[id.index] = 0;
      return;
    case Kind::AssignmentPattern:
    case Kind::Hole: return;
    default: return check_simple_target(id);
  }
}

void Grammar::check_simple_target(NodeId id) {
  Node target = node(id);
  while (!target.is<ast::Identifier>()) {
    if (target.is<ast::MemberExpression>() && !target.as<ast::MemberExpression>().in_chain()) return;
    if (is_formatting_ && target.is<ast::MemberExpression, ast::CallExpression>()) return;
    if (target.is<ast::Cast>()) {
      target = target.as<ast::Cast>().expression();
    } else if (target.is<ast::TSNonNullExpression>()) {
      target = target.as<ast::TSNonNullExpression>().expression();
    } else if (target.is<ast::TSTypeAssertion>()) {
      target = target.as<ast::TSTypeAssertion>().expression();
    } else if (target.is<ast::ParenthesizedExpression>()) {
      target = target.as<ast::ParenthesizedExpression>().expression();
    } else {
      fail(node(id).span(), "This cannot be assigned to.");
      return;
    }
  }
}

// `{a = 1}` is read in any object, in case it becomes a pattern. This finds those that did not.
void Grammar::check_shorthand_initializers() {
  for (NodeId id = {1}; id.index < storage_.tags.size(); ++id.index) {
    if (!node(id).is<ast::ObjectExpression>()) continue;
    for (const Node item : node(id).as<ast::Object>().properties()) {
      const auto property = item.try_as<ast::Property>();
      if (!property || !property.value().is<ast::AssignmentPattern>()) continue;
      errors_.push_back(
          {.span = item.span(), .message = "Only a pattern can have a default here. Did you mean `:`?"});
      failed_ = !options_.recover;
      if (failed_) return;
    }
  }
}

}  // namespace silt::syntax
