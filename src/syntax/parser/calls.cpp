// Calls, members and what else can follow a primary expression.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

// LeftHandSide: Primary Suffix*
NodeId Grammar::parse_left_hand_side(Suffixes suffixes) {
  const uint32_t start = here();
  const NodeId base = at(Tok::Identifier) ? take_identifier() : parse_primary();
  return parse_suffixes(start, base, suffixes);
}

// Suffix: `.` name | `[` Expression `]` | TypeArguments? (Arguments | Template)? | `?.` link | `!`
NodeId Grammar::parse_suffixes(uint32_t start, NodeId base, Suffixes suffixes) {
  bool in_chain = false;
  NodeId type_arguments;
  for (;;) {
    switch (kind()) {
      case Tok::Dot:
        next();
        base = make<ast::MemberExpression>(
            start, {.object = base, .property = parse_member_name(), .in_chain = in_chain});
        break;
      case Tok::OpenBracket:
        if (suffixes == Suffixes::Decorator) return base;
        base = make<ast::MemberExpression>(
            start, {.object = base, .property = parse_index(), .computed = true, .in_chain = in_chain});
        break;
      case Tok::OpenParen:
        if (suffixes == Suffixes::NoCalls) return base;
        base = make<ast::CallExpression>(
            start, {base, std::exchange(type_arguments, {}), parse_arguments(), false, in_chain});
        break;
      case Tok::QuestionDot:
        if (suffixes == Suffixes::NoCalls)
          return fail("An optional chain needs parentheses to follow `new`.");
        in_chain = true;
        base = parse_optional_link(start, base);
        break;
      case Tok::TemplateHead:
      case Tok::TemplateTail:
        if (in_chain) return fail("An optional chain cannot be a template's tag.");
        base = make<ast::TaggedTemplateExpression>(
            start, {base, std::exchange(type_arguments, {}), parse_template(Kind::TemplateLiteral, true)});
        break;
      case Tok::Bang:
        if (!is_typescript_ || token().on_new_line) return base;
        next();
        base = make<ast::TSNonNullExpression>(start, {base, in_chain});
        break;
      case Tok::Less:
      case Tok::ShiftLeft:
        type_arguments = is_typescript_ ? try_type_arguments() : NodeId{};
        if (!type_arguments) return base;
        if (is_template(kind()) || (at(Tok::OpenParen) && suffixes != Suffixes::NoCalls)) break;
        base = make<ast::TSInstantiationExpression>(start, {base, std::exchange(type_arguments, {})});
        break;
      default: return base;
    }
  }
}

NodeId Grammar::parse_optional_link(uint32_t start, NodeId base) {
  next();
  const NodeId type_arguments =
      is_typescript_ && (at(Tok::Less) || at(Tok::ShiftLeft)) ? parse_type_arguments() : NodeId{};
  if (type_arguments || at(Tok::OpenParen)) {
    return make<ast::CallExpression>(start, {base, type_arguments, parse_arguments(), true, true});
  }
  const bool computed = at(Tok::OpenBracket);
  return make<ast::MemberExpression>(
      start, {base, computed ? parse_index() : parse_member_name(), true, computed, true});
}

NodeId Grammar::parse_member_name() {
  if (at(Tok::PrivateName)) return take<ast::PrivateIdentifier>({token_text(), token().escaped});
  return parse_name();
}

NodeId Grammar::parse_index() {
  next();
  const NodeId index = parse_expression();
  expect(Tok::CloseBracket);
  return index;
}

// Arguments: `(` (`...`? Assignment),* `)`
ListId Grammar::parse_arguments() {
  expect(Tok::OpenParen);
  return parse_delimited(Tok::CloseParen, [this] { return parse_spread_or_assignment(); });
}

NodeId Grammar::parse_spread_or_assignment() {
  const uint32_t start = here();
  if (!eat(Tok::Ellipsis)) return parse_assignment();
  return make<ast::SpreadElement>(start, {parse_assignment()});
}

// New: `new` LeftHandSide Arguments? | `new.target`
NodeId Grammar::parse_new() {
  const Token keyword = token();
  next();
  if (at(Tok::Dot)) {
    const NodeId meta =
        make<ast::Identifier>(keyword.start, {Factory::source_text(keyword.end - keyword.start)});
    next();
    if (storage_.source.substr(here(), token().end - here()) != "target") return fail_expecting("`target`");
    return make<ast::MetaProperty>(keyword.start, {meta, take_identifier()});
  }
  NodeId callee = nested([this] {
    const uint32_t start = here();
    const NodeId base = parse_primary();
    if (node(base).is<ast::ImportExpression>() && !node(base).parenthesized()) {
      return fail(node(base).span(), "`import()` cannot follow `new`.");
    }
    return parse_suffixes(start, base, Suffixes::NoCalls);
  });
  const NodeId type_arguments = split_type_arguments(callee);
  return make<ast::NewExpression>(
      keyword.start, {callee, type_arguments, at(Tok::OpenParen) ? parse_arguments() : ListId{}});
}

// `import` (`.source` | `.defer`)? Arguments | `import.meta`
NodeId Grammar::parse_import_expression() {
  const Token keyword = token();
  next();
  ImportPhase phase = ImportPhase::None;
  if (eat(Tok::Dot)) {
    if (storage_.source.substr(here(), token().end - here()) == "meta") {
      const NodeId meta = create<ast::Identifier>({keyword.start, keyword.end},
                                                  {Factory::source_text(keyword.end - keyword.start)});
      return make<ast::MetaProperty>(keyword.start, {meta, take_identifier()});
    }
    if (!at(Tok::Source) && !at(Tok::Defer)) return fail_expecting("`meta`, `source` or `defer`");
    phase = at(Tok::Source) ? ImportPhase::Source : ImportPhase::Defer;
    next();
  }
  return make<ast::ImportExpression>(keyword.start, {parse_import_arguments(), phase});
}

ListId Grammar::parse_import_arguments() {
  if (at(Tok::OpenParen) && peek() == Tok::CloseParen) {
    next();
    fail_expecting("a module's name");
  }
  return parse_arguments();
}

// In an expression, `<...>` is type arguments only if what follows could not continue a comparison.
NodeId Grammar::try_type_arguments() {
  const size_t errors = errors_.size();
  const Checkpoint start = checkpoint();
  const uint32_t overflows_before = overflows_;
  const NodeId arguments = guess(Guess::TypeArguments, [this] {
    const NodeId list = parse_type_arguments();
    const char adjacent =
        storage_.source.data()[lexer_.previous_end()];  // NOLINT(readability-simplify-subscript-expr)
    if (adjacent == '=' || at(Tok::Plus) || at(Tok::Minus) || at(Tok::Less) || at(Tok::Greater))
      return NodeId{};
    const bool is_operator = at(Tok::Slash) || at(Tok::As) || at(Tok::Satisfies);
    const bool fits = at(Tok::OpenParen) || is_template(kind()) || token().on_new_line || is_operator ||
                      !at_expression_start();
    return fits ? list : NodeId{};
  });
  // `a < b < c < ...` is a flat chain, though it is too deep as types. Only the innermost guess gets this
  // second chance, or each level of `a<(b=a<(b=...` would read all the others again.
  if (too_deep_ && overflows_ == overflows_before + 1) {
    too_deep_ = false;
    has_skimmed_ = has_skimmed_ && guesses_ > 0;
    errors_.resize(errors);
    rewind(start);
  }
  return arguments;
}

// For `new` and heritage clauses, which own the type arguments at the end of the expression just read.
NodeId Grammar::split_type_arguments(NodeId& expression) {
  const auto instantiation = node(expression).try_as<ast::TSInstantiationExpression>();
  if (!instantiation || instantiation.parenthesized()) return {};
  const NodeId arguments = instantiation.type_arguments();
  Checkpoint without = checkpoint();
  without.nodes = std::exchange(expression, instantiation.expression()).index;
  if (!failed_) rewind(without);
  return arguments;
}

}  // namespace silt::syntax
