// Operators, from the comma down to the unary ones.

#include "syntax/parser/grammar.h"

namespace silt::syntax {

namespace {

constexpr int kRelational = 8;

// silt::precedence by token, with TypeScript's `as` and `satisfies`.
constexpr std::array<uint8_t, 256> kPrecedence = [] {
  std::array<uint8_t, 256> table = {10, 10, 11, 11, 11, 12, 9, 9, 9, 6, 4, 5, 7,
                                    7,  7,  7,  8,  8,  8,  8, 8, 8, 3, 2, 1};
  table[static_cast<size_t>(Tok::As)] = table[static_cast<size_t>(Tok::Satisfies)] = kRelational;
  return table;
}();

bool ends_expression(char byte) { return byte == ',' || byte == ')' || byte == ';' || byte == ']'; }

bool mixes_with_coalesce(Node operand, Operator op) {
  return operand.is<ast::LogicalExpression>() && !operand.parenthesized() &&
         (operand.as<ast::Binary>().op() == Operator::Coalesce) != (op == Operator::Coalesce);
}

}  // namespace

// LoneExpression: Expression, and then the end of the text
ListId Grammar::parse_lone_expression() {
  const NodeId expression = parse_expression();
  if (!at(Tok::End)) fail_expecting("the end of the expression");
  return factory_.list({&expression, 1});
}

// Expression: Assignment (`,` Assignment)*
NodeId Grammar::parse_expression(Limits limits) {
  const uint32_t start = here();
  const NodeId first = parse_assignment(limits);
  if (!at(Tok::Comma)) return first;
  const size_t mark = open_list();
  add(first);
  while (eat(Tok::Comma)) add(parse_assignment(limits));
  return make<ast::SequenceExpression>(start, {close_list(mark)});
}

// Assignment: Yield | Arrow | Target `=` Assignment | Operand (`?` Assignment `:` Assignment)?
NodeId Grammar::parse_assignment(Limits limits) {
  // Half of all are one token.
  if (ends_expression(lexer_.adjacent_byte())) {
    if (at(Tok::Identifier)) return take_identifier();
    if (at(Tok::String)) return take<ast::StringLiteral>({token_text()});
    if (at(Tok::Number)) return take<ast::NumericLiteral>({token_text()});
  }
  if (guesses_ >= guesses_before_skimming_) [[unlikely]]
    return skim({limits});
  return parse_long_assignment(limits);
}

NodeId Grammar::parse_long_assignment(Limits limits) {
  return nested([this, limits] { return parse_assignment_here(limits); });
}

inline NodeId Grammar::parse_assignment_here(Limits limits) {
  const uint32_t start = here();
  bool may_be_test = false;
  const NodeId left = parse_before_conditional(limits, may_be_test);
  return at(Tok::Question) && may_be_test ? parse_conditional(start, left, limits) : left;
}

inline NodeId Grammar::parse_before_conditional(Limits limits, bool& may_be_test) {
  const uint32_t start = here();
  if (at(Tok::Identifier)) {
    // Most start so.
  } else if (at(Tok::OpenParen) || at(Tok::Async) || at(Tok::Less)) {
    if (const NodeId arrow = try_arrow(limits)) return arrow;
  } else if (at(Tok::Yield) && at_keyword_operator(function_.may_yield)) {
    return parse_yield(limits);
  }
  const NodeId left = parse_operand(0, limits);
  if (is_assignment(kind())) {
    const Operator op = operator_of(kind());
    if (op == Operator::Assign && node(left).is<ast::ArrayExpression, ast::ObjectExpression>()) {
      make_pattern(left);
    } else {
      check_simple_target(left);
    }
    next();
    return make<ast::AssignmentExpression>(start, {left, parse_assignment(limits), op});
  }
  if (at(Tok::Arrow) && node(left).is<ast::Identifier>() && !node(left).parenthesized()) {
    return parse_arrow_body(start, {.params = factory_.list({&left, 1})}, limits);
  }
  may_be_test = true;
  return left;
}

// Reads `a ? b : c ? d : ...` in a loop.
NodeId Grammar::parse_conditional(uint32_t start, NodeId test, Limits limits) {
  const size_t mark = open_list();
  NodeId last = test;
  const uint32_t outer_depth = depth_;
  for (bool may_be_test = true; may_be_test && eat(Tok::Question);) {
    // Each link is printed further to the right than the one before.
    if (is_formatting_ && ++depth_ > kMaxNesting) fail_too_deep();
    starts_.push_back(start);
    add(last);
    add(parse_assignment({.before_colon = true}));
    expect(Tok::Colon);
    start = here();
    may_be_test = false;
    last = parse_before_conditional(limits, may_be_test);
  }
  depth_ = outer_depth;
  while (items_.size() > mark) {
    const NodeId consequent = items_.pop_back();
    last = make<ast::ConditionalExpression>(starts_.pop_back(), {items_.pop_back(), consequent, last});
  }
  return last;
}

// Yield: `yield` (`*`? Assignment)?
NodeId Grammar::parse_yield(Limits limits) {
  const uint32_t start = here();
  next();
  const bool delegate = !token().on_new_line && eat(Tok::Star);
  const bool has_argument = delegate || (!token().on_new_line && at_expression_start());
  return make<ast::YieldExpression>(start, {has_argument ? parse_assignment(limits) : NodeId{}, delegate});
}

// Operand: (Unary | PrivateName) (operator Operand)*, with operators that bind tighter than the minimum.
inline NodeId Grammar::parse_operand(int min_precedence, Limits limits) {
  const uint32_t start = here();
  NodeId left;
  if (at(Tok::Identifier)) {
    left = parse_postfix(start, parse_suffixes(start, take_identifier(), Suffixes::All));
  } else if (at(Tok::PrivateName)) [[unlikely]] {
    if (min_precedence >= kRelational || limits.no_in || peek() != Tok::In)
      return fail_expecting("an expression");
    left = parse_member_name();
  } else {
    left = parse_unary();
  }
  if (kPrecedence[static_cast<size_t>(kind())] == 0) return left;
  return parse_operators(start, left, min_precedence, limits);
}

// TypeScript's own parser lets `??` mix with `||`, as its equal.
int Grammar::precedence_here() const {
  return kPrecedence[static_cast<size_t>(at(Tok::Coalesce) && is_loose_typescript_ ? Tok::Or : kind())];
}

NodeId Grammar::parse_operators(uint32_t start, NodeId left, int min_precedence, Limits limits) {
  for (;;) {
    if (at(Tok::Greater)) lexer_.rescan_greater();
    const int precedence = precedence_here();
    if (precedence <= min_precedence || (limits.no_in && at(Tok::In))) return left;
    if (!is_identifier(kind())) {
      left = parse_binary(start, left, precedence, limits);
      continue;
    }
    if (!is_typescript_ || token().on_new_line) return left;
    const Kind cast = at(Tok::As) ? Kind::TSAsExpression : Kind::TSSatisfiesExpression;
    next();
    left = make<ast::Cast>(cast, start, {left, parse_type()});
  }
}

NodeId Grammar::parse_binary(uint32_t start, NodeId left, int precedence, Limits limits) {
  const Operator op = operator_of(kind());
  if (op == Operator::Exponent) {
    if (node(left).is<ast::UnaryExpression, ast::AwaitExpression, ast::TSTypeAssertion>() &&
        !node(left).parenthesized()) {
      return fail(node(left).span(), "A unary expression before `**` needs parentheses.");
    }
    next();
    const NodeId right = nested([&] { return parse_operand(precedence - 1, limits); });
    return make<ast::BinaryExpression>(start, {left, right, op});
  }
  const Span op_span = {token().start, token().end};
  next();
  const NodeId right = parse_operand(precedence, limits);
  if (op < Operator::And) return make<ast::BinaryExpression>(start, {left, right, op});
  if (!is_loose_typescript_ &&
      (mixes_with_coalesce(node(left), op) || mixes_with_coalesce(node(right), op))) {
    return fail(op_span, "`??` needs parentheses to be mixed with `&&` or `||`.");
  }
  return make<ast::LogicalExpression>(start, {left, right, op});
}

// Unary: (operator | `await` | `<` Type `>`) Unary | LeftHandSide (`++` | `--`)?
NodeId Grammar::parse_unary() {
  const uint32_t start = here();
  const Operator op = operator_of(kind());
  switch (kind()) {
    case Tok::Plus:
    case Tok::Minus:
    case Tok::Bang:
    case Tok::Tilde:
    case Tok::Typeof:
    case Tok::Void:
    case Tok::Delete: next(); return make<ast::UnaryExpression>(start, {parse_nested_unary(), op});
    case Tok::Increment:
    case Tok::Decrement: {
      next();
      const NodeId target = parse_nested_unary();
      check_simple_target(target);
      return make<ast::UpdateExpression>(start, {target, op});
    }
    case Tok::Await:
      if (!at_keyword_operator(function_.may_await)) break;
      next();
      return make<ast::AwaitExpression>(start, {parse_nested_unary()});
    case Tok::Less: {
      if (!is_typescript_ || options_.jsx) break;
      next();
      const NodeId type = parse_type();
      expect(Tok::Greater);
      return make<ast::TSTypeAssertion>(start, {type, parse_nested_unary()});
    }
    default: break;
  }
  return parse_postfix(start, parse_left_hand_side());
}

inline NodeId Grammar::parse_postfix(uint32_t start, NodeId operand) {
  if ((!at(Tok::Increment) && !at(Tok::Decrement)) || token().on_new_line) [[likely]]
    return operand;
  const Operator postfix = operator_of(kind());
  check_simple_target(operand);
  next();
  return make<ast::UpdateExpression>(start, {operand, postfix, true});
}

NodeId Grammar::parse_nested_unary() {
  return nested([this] { return parse_unary(); });
}

// At `await` or `yield`. Where it is not an operator but can be nothing else, it is read as one, so that the
// semantic layer can say what is wrong.
bool Grammar::at_keyword_operator(bool enabled) {
  if (enabled) return true;
  const Tok following = peek_on_line();
  const bool is_operator = following >= Tok::String && following != Tok::Of && following != Tok::As &&
                           following != Tok::Satisfies && !is_template(following);
  // In a script, Prettier allows `await` outside functions.
  if (is_operator && is_formatting_ && !is_typescript_ && (at(Tok::Yield) || function_.is_inside)) {
    fail(at(Tok::Yield) ? "`yield` is allowed only in a generator."
                        : "`await` is allowed only in an async function and at the top level.");
  }
  return is_operator;
}

bool Grammar::at_expression_start() const {
  switch (kind()) {
    case Tok::Plus:
    case Tok::Minus:
    case Tok::Slash:
    case Tok::SlashAssign:
    case Tok::Less:
    case Tok::OpenParen:
    case Tok::OpenBracket:
    case Tok::OpenBrace:
    case Tok::At:
    case Tok::Class:
    case Tok::False:
    case Tok::Function:
    case Tok::Import:
    case Tok::New:
    case Tok::Null:
    case Tok::Super:
    case Tok::This:
    case Tok::True: return true;
    default:
      return is_identifier(kind()) || (kind() >= Tok::Bang && kind() <= Tok::Decrement) ||
             (kind() >= Tok::Invalid && kind() <= Tok::TemplateTail);
  }
}

}  // namespace silt::syntax
