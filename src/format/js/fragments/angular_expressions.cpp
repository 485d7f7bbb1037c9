#include <utility>

#include "base/stack.h"
#include "base/unicode.h"
#include "format/js/fragments/angular_reader.h"

namespace silt::js {

namespace {

using namespace ast;  // NOLINT(google-build-using-namespace)

constexpr uint32_t kMaxNesting = 1000;

NodeId parse_conditional(AngularReader& in);

// Every cycle in the grammar goes through here.
template <class Rule>
NodeId nested(AngularReader& in, const Rule& rule) {
  if (in.depth >= kMaxNesting) return in.fail();
  ++in.depth;
  const NodeId result = stack_is_low() ? on_new_stack(rule) : rule();
  --in.depth;
  return result;
}

// Any word, as after a dot.
NodeId parse_name(AngularReader& in) {
  const syntax::Token token = in.lexer.token();
  const bool is_name = is_word(token.kind) && !token.escaped &&
                       is_ascii(in.source.substr(token.start, token.end - token.start));
  return is_name ? in.take<Identifier>() : in.fail();
}

bool is_reserved(Tok kind) {
  return kind == Tok::Var || kind == Tok::Let || kind == Tok::As || kind == Tok::If || kind == Tok::Else ||
         kind == Tok::In || kind == Tok::Instanceof;
}

// A string may have line breaks in it, which the lexer refuses.
NodeId parse_string_of_lines(AngularReader& in) {
  const size_t start = in.source.find_first_not_of(" \t\n", in.lexer.previous_end());
  if (start == std::string_view::npos || (in.source[start] != '"' && in.source[start] != '\''))
    return in.fail();
  size_t end = start + 1;
  while (end < in.source.size() && in.source[end] != in.source[start]) end += in.source[end] == '\\' ? 2 : 1;
  if (end >= in.source.size()) return in.fail();
  in.lexer.resume_at(static_cast<uint32_t>(end + 1));
  return in.make_text<StringLiteral>(static_cast<uint32_t>(start));
}

// Template: (TemplateHead Piped)* TemplateTail
NodeId parse_template(AngularReader& in) {
  const uint32_t start = in.here();
  const size_t mark = in.items.size();
  for (bool more = true; more;) {
    if (!is_template(in.kind())) return in.fail();
    more = in.at(Tok::TemplateHead);
    const Span text = {in.here() + 1, in.lexer.token().end - (more ? 2 : 1)};
    in.items.push_back(in.factory.create<TemplateElement>(text, {Factory::source_text(text.size())}));
    in.lexer.next();
    if (!more) break;
    in.items.push_back(parse_piped(in));
    if (!in.at(Tok::CloseBrace)) return in.fail();
    in.lexer.rescan_template();
  }
  return in.make<TemplateLiteral>(start, {in.close_list(mark)});
}

// Element: `...`? Piped
NodeId parse_element(AngularReader& in) {
  const uint32_t start = in.here();
  return in.eat(Tok::Ellipsis) ? in.make<SpreadElement>(start, {parse_piped(in)}) : parse_piped(in);
}

// Property: `...` Piped | (name | String) `:` Piped | name
NodeId parse_property(AngularReader& in) {
  if (in.at(Tok::Ellipsis)) return parse_element(in);
  const uint32_t start = in.here();
  const bool is_quoted = in.at(Tok::String);
  const NodeId key = is_quoted ? in.take<StringLiteral>() : parse_name(in);
  if (in.eat(Tok::Colon)) return in.make<Property>(start, {key, parse_piped(in)});
  return is_quoted ? in.fail() : in.make<Property>(start, {.value = key});
}

// An opening bracket, items with commas between them, and `close`. Only a literal may end in a comma.
ListId parse_list(AngularReader& in, Tok close, NodeId (*parse_item)(AngularReader&)) {
  const size_t mark = in.items.size();
  in.lexer.next();
  while (!in.at(close) && !in.failed) {
    in.items.push_back(parse_item(in));
    if (!in.eat(Tok::Comma)) break;
    if (close == Tok::CloseParen && in.at(close)) in.fail();
  }
  in.expect(close);
  return in.close_list(mark);
}

bool at_arrow(AngularReader& in) {
  const syntax::Lexer::State start = in.lexer.save();
  if (in.eat(Tok::OpenParen)) {
    while (is_word(in.kind()) || in.at(Tok::Comma)) in.lexer.next();
    in.eat(Tok::CloseParen);
  } else {
    in.lexer.next();
  }
  const bool found = in.at(Tok::Arrow);
  in.lexer.restore(start);
  return found;
}

// Arrow: (name | `(` name,* `)`) `=>` Conditional
NodeId parse_arrow(AngularReader& in) {
  const uint32_t start = in.here();
  ListId parameters;
  if (in.at(Tok::OpenParen)) {
    parameters = parse_list(in, Tok::CloseParen, parse_name);
  } else {
    const NodeId name = parse_name(in);
    parameters = in.factory.list({&name, 1});
  }
  in.expect(Tok::Arrow);
  if (in.at(Tok::OpenBrace)) return in.fail();
  const bool allowed_pipes = std::exchange(in.allows_pipes, false);
  const bool allowed_assignment = std::exchange(in.allows_assignment, true);
  const NodeId body = parse_conditional(in);
  in.allows_pipes = allowed_pipes;
  in.allows_assignment = allowed_assignment;
  return in.make<ArrowFunctionExpression>(start, {.params = parameters, .body = body});
}

NodeId parse_parenthesized(AngularReader& in) {
  in.lexer.next();
  const NodeId inner = parse_piped(in);
  in.expect(Tok::CloseParen);
  if (!in.failed) in.tree.storage().flags[inner.index] |= silt::detail::kParenthesizedFlag;
  return inner;
}

NodeId parse_primary(AngularReader& in) {
  const uint32_t start = in.here();
  switch (in.kind()) {
    case Tok::String: return in.take<StringLiteral>();
    case Tok::Invalid: return parse_string_of_lines(in);
    case Tok::Number: return in.take<NumericLiteral>();
    case Tok::True:
    case Tok::False: return in.take<BooleanLiteral>();
    case Tok::Null: return in.take<NullLiteral>();
    case Tok::This: in.lexer.next(); return in.make<ThisExpression>(start);
    case Tok::Slash:
    case Tok::SlashAssign:
      in.lexer.rescan_regexp();
      return in.at(Tok::RegExp) ? in.take<RegExpLiteral>() : in.fail();
    case Tok::TemplateHead:
    case Tok::TemplateTail: return parse_template(in);
    case Tok::OpenParen: return at_arrow(in) ? parse_arrow(in) : parse_parenthesized(in);
    case Tok::OpenBracket:
      return in.make<ArrayExpression>(start, {parse_list(in, Tok::CloseBracket, parse_element)});
    case Tok::OpenBrace:
      return in.make<ObjectExpression>(start, {parse_list(in, Tok::CloseBrace, parse_property)});
    default: break;
  }
  if (!is_word(in.kind()) || is_reserved(in.kind())) return in.fail();
  return at_arrow(in) ? parse_arrow(in) : parse_name(in);
}

// Link: `?.`? (`.`? name | `[` Piped `]` | `(` Element,* `)`)
NodeId parse_link(AngularReader& in, uint32_t start, NodeId base, bool in_chain) {
  const bool optional = in.eat(Tok::QuestionDot);
  if (in.at(Tok::OpenParen)) {
    return in.make<CallExpression>(
        start, {base, {}, parse_list(in, Tok::CloseParen, parse_element), optional, in_chain});
  }
  if (in.eat(Tok::OpenBracket)) {
    const NodeId index = parse_piped(in);
    in.expect(Tok::CloseBracket);
    return in.make<MemberExpression>(start, {base, index, optional, true, in_chain});
  }
  if (!optional) in.expect(Tok::Dot);
  return in.make<MemberExpression>(start, {base, parse_name(in), optional, false, in_chain});
}

// Chain: Primary (Link | `!` | Template)* (`=` Conditional)?
// An assignment binds this tightly on its left, so `a && b = c` assigns to `b`.
NodeId parse_chain(AngularReader& in) {
  const uint32_t start = in.here();
  NodeId base = parse_primary(in);
  for (bool in_chain = false;;) {
    in_chain = in_chain || in.at(Tok::QuestionDot);
    if (in.at(Tok::Dot) || in.at(Tok::QuestionDot) || in.at(Tok::OpenBracket) || in.at(Tok::OpenParen)) {
      base = parse_link(in, start, base, in_chain);
    } else if (in.eat(Tok::Bang)) {
      base = in.make<TSNonNullExpression>(start, {base, in_chain});
    } else if (is_template(in.kind())) {
      base = in.make<TaggedTemplateExpression>(start, {base, {}, parse_template(in)});
    } else {
      break;
    }
  }
  if (!is_assignment(in.kind())) return base;
  const Node target = in.tree[base];
  const bool is_member = target.is<MemberExpression>() && !target.as<MemberExpression>().optional();
  if (!in.allows_assignment || !(is_member || target.is<Identifier>())) return in.fail();
  const Operator op = operator_of(in.kind());
  in.lexer.next();
  return in.make<AssignmentExpression>(start, {base, parse_conditional(in), op});
}

// There is no `++` or `--`: `a--b` is `a - -b`. Takes one character of these, and any other operator whole.
Operator take_operator(AngularReader& in) {
  const Tok kind = in.kind();
  if (kind != Tok::Increment && kind != Tok::Decrement) {
    in.lexer.next();
    return operator_of(kind);
  }
  in.lexer.resume_at(in.here() + 1);
  return kind == Tok::Increment ? Operator::Plus : Operator::Minus;
}

bool at_sign(const AngularReader& in) {
  return in.at(Tok::Plus) || in.at(Tok::Minus) || in.at(Tok::Increment) || in.at(Tok::Decrement);
}

// Unary: (`+` | `-` | `!` | `typeof` | `void`) Unary | Chain
NodeId parse_unary(AngularReader& in) {
  if (!at_sign(in) && !in.at(Tok::Bang) && !in.at(Tok::Typeof) && !in.at(Tok::Void)) return parse_chain(in);
  const uint32_t start = in.here();
  const Operator op = take_operator(in);
  const NodeId operand = nested(in, [&] { return parse_unary(in); });
  return in.at(Tok::StarStar) ? in.fail() : in.make<UnaryExpression>(start, {operand, op});
}

// Unlike in JavaScript, `??` binds tighter than `&&` and mixes with it.
enum class Level : uint8_t { None, Or, And, Coalesce, Equality, Relation, Sum, Product, Power };

Level level_here(AngularReader& in) {
  if (in.at(Tok::Greater)) in.lexer.rescan_greater();
  if (at_sign(in)) return Level::Sum;
  if (in.kind() >= Tok::Equal && in.kind() <= Tok::StrictNotEqual) return Level::Equality;
  if (in.kind() >= Tok::Less && in.kind() <= Tok::Instanceof) return Level::Relation;
  switch (in.kind()) {
    case Tok::Or: return Level::Or;
    case Tok::And: return Level::And;
    case Tok::Coalesce: return Level::Coalesce;
    case Tok::Star:
    case Tok::Slash:
    case Tok::Percent: return Level::Product;
    case Tok::StarStar: return Level::Power;
    default: return Level::None;
  }
}

// Operand: Unary (operator Operand)*, with operators that bind tighter than `floor`.
NodeId parse_operand(AngularReader& in, Level floor) {
  const uint32_t start = in.here();
  NodeId left = parse_unary(in);
  for (Level level = level_here(in); level > floor; level = level_here(in)) {
    const Operator op = take_operator(in);
    const NodeId right =
        nested(in, [&] { return parse_operand(in, level == Level::Power ? Level::Product : level); });
    left = level <= Level::Coalesce ? in.make<LogicalExpression>(start, {left, right, op})
                                    : in.make<BinaryExpression>(start, {left, right, op});
  }
  return left;
}

// Conditional: Operand (`?` Piped `:` Piped)?
NodeId parse_conditional(AngularReader& in) {
  return nested(in, [&] {
    const uint32_t start = in.here();
    const NodeId test = parse_operand(in, Level::None);
    if (!in.eat(Tok::Question)) return test;
    const NodeId consequent = parse_piped(in);
    in.expect(Tok::Colon);
    return in.make<ConditionalExpression>(start, {test, consequent, parse_piped(in)});
  });
}

// Pipe: name (`:` Conditional)*
NodeId parse_pipe(AngularReader& in) {
  const uint32_t start = in.here();
  const NodeId name = parse_name(in);
  if (!in.at(Tok::Colon)) return name;
  const size_t mark = in.items.size();
  in.items.push_back(name);
  while (in.eat(Tok::Colon)) in.items.push_back(parse_conditional(in));
  return in.make<SequenceExpression>(start, {in.close_list(mark)});
}

}  // namespace

// Piped: Conditional (`|` Pipe)*
NodeId parse_piped(AngularReader& in) {
  const uint32_t start = in.here();
  NodeId value = parse_conditional(in);
  while (in.eat(Tok::Bar)) {
    if (!in.allows_pipes) return in.fail();
    value = in.make<BinaryExpression>(start, {value, parse_pipe(in), Operator::BitOr});
  }
  return value;
}

}  // namespace silt::js
