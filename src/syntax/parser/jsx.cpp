// JSX. What follows a `>` or `}` may be text, so these rules stop on their last token and let the caller say
// how the next is read.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

namespace {

bool same_name(Node a, Node b) {
  while (a.is<ast::JSXMemberExpression>() && b.is<ast::JSXMemberExpression>()) {
    if (a.as<ast::JSXMemberExpression>().property().source() !=
        b.as<ast::JSXMemberExpression>().property().source())
      return false;
    a = a.as<ast::JSXMemberExpression>().object();
    b = b.as<ast::JSXMemberExpression>().object();
  }
  if (a.kind() != b.kind()) return false;
  if (!a.is<ast::JSXNamespacedName>()) return a.source() == b.source();
  const auto left = a.as<ast::JSXNamespacedName>();
  const auto right = b.as<ast::JSXNamespacedName>();
  return left.prefix().source() == right.prefix().source() && left.name().source() == right.name().source();
}

}  // namespace

NodeId Grammar::parse_jsx() {
  const uint32_t start = here();
  next();
  const NodeId element = parse_jsx_element(start);
  next();
  return element;
}

void Grammar::expect_unread(Tok wanted) {
  if (!at(wanted)) fail_expecting(wanted);
}

// Element: `<` (Name TypeArguments? Attribute*)? (`/` `>` | `>` Child* `<` `/` Name? `>`), after its `<`.
NodeId Grammar::parse_jsx_element(uint32_t start) {
  ast::JSXOpeningElement::Fields tag;
  ast::JSXTree::Fields tree;
  if (at(Tok::Greater)) {
    tree.opening = create<ast::JSXOpeningFragment>({start, token().end});
  } else {
    tag.name = parse_jsx_name(true);
    if (is_typescript_ && (at(Tok::Less) || at(Tok::ShiftLeft))) tag.type_arguments = parse_type_arguments();
    const size_t attributes = open_list();
    while (before_end(Tok::Greater) && !at(Tok::Slash)) add(parse_jsx_attribute());
    tag.attributes = close_list(attributes);
    tag.self_closing = eat(Tok::Slash);
    expect_unread(Tok::Greater);
    tree.opening = create<ast::JSXOpeningElement>({start, token().end}, tag);
  }

  const size_t children = open_list();
  while (!tag.self_closing && !tree.closing && !failed_) {
    lexer_.next_jsx_child();
    const uint32_t child_start = here();
    if (at(Tok::JsxText)) {
      add(create<ast::JSXText>({child_start, token().end}, {token_text()}));
    } else if (at(Tok::OpenBrace)) {
      add(parse_jsx_container(true));
    } else if (at(Tok::End)) {
      fail(node(tree.opening).span(), "This tag is never closed.");
    } else {
      expect(Tok::Less);
      if (eat(Tok::Slash)) {
        tree.closing = parse_jsx_closing(child_start, tag.name);
      } else {
        add(nested([this, child_start] { return parse_jsx_element(child_start); }));
      }
    }
  }
  tree.children = close_list(children);
  return create<ast::JSXTree>(tag.name ? Kind::JSXElement : Kind::JSXFragment, {start, token().end}, tree);
}

NodeId Grammar::parse_jsx_closing(uint32_t start, NodeId name) {
  const NodeId own = at(Tok::Greater) ? NodeId{} : parse_jsx_name(true);
  expect_unread(Tok::Greater);
  const Span span = {start, token().end};
  if (failed_) return {};
  if (!same_name(node(name), node(own)))
    return fail(span, "Expected `</" + std::string(node(name).source()) + ">`.");
  return own ? create<ast::JSXClosingElement>(span, {own}) : create<ast::JSXClosingFragment>(span);
}

NodeId Grammar::parse_jsx_identifier() {
  if (!is_word(kind()) || token().escaped) return fail_expecting("a name");
  lexer_.rescan_jsx_name();
  return take<ast::JSXIdentifier>({token_text()});
}

// Name: Identifier (`:` Identifier | (`.` Identifier)*)
NodeId Grammar::parse_jsx_name(bool allow_members) {
  const uint32_t start = here();
  NodeId name = parse_jsx_identifier();
  if (eat(Tok::Colon)) return make<ast::JSXNamespacedName>(start, {name, parse_jsx_identifier()});
  while (allow_members && eat(Tok::Dot))
    name = make<ast::JSXMemberExpression>(start, {name, parse_jsx_identifier()});
  return name;
}

// Attribute: `{` `...` Assignment `}` | Name (`=` (String | Container | Element))?
NodeId Grammar::parse_jsx_attribute() {
  const uint32_t start = here();
  if (eat(Tok::OpenBrace)) {
    expect(Tok::Ellipsis);
    const NodeId argument = parse_assignment();
    expect(Tok::CloseBrace);
    return make<ast::JSXSpreadAttribute>(start, {argument});
  }
  const NodeId name = parse_jsx_name(false);
  NodeId value;
  if (at(Tok::Assign)) {
    lexer_.next_jsx_value();
    if (at(Tok::OpenBrace)) {
      value = parse_jsx_container(false);
      next();
    } else {
      value = at(Tok::Less) ? nested([this] { return parse_jsx(); }) : parse_string();
    }
  }
  return make<ast::JSXAttribute>(start, {name, value});
}

// Container: `{` (`...`? Expression)? `}`
NodeId Grammar::parse_jsx_container(bool allow_spread) {
  const uint32_t start = here();
  next();
  const bool is_spread = allow_spread && eat(Tok::Ellipsis);
  const NodeId expression = at(Tok::CloseBrace) && !is_spread
                                ? create<ast::JSXEmptyExpression>({start + 1, here()})
                                : parse_expression();
  expect_unread(Tok::CloseBrace);
  const Span span = {start, token().end};
  if (is_spread) return create<ast::JSXSpreadChild>(span, {expression});
  return create<ast::JSXExpressionContainer>(span, {expression});
}

}  // namespace silt::syntax
