#include "format/js/parentheses.h"

#include <algorithm>

#include "format/core/markup_placeholder.h"
#include "format/js/angle_brackets.h"
#include "format/js/queries.h"

namespace silt::js {

namespace {

// A node, and the one that holds it.
struct Place {
  const Context& context;
  const FormatOptions& options;
  Node node;
  Node parent;

  Place up() const { return {context, options, parent, context.parent(parent)}; }
  bool is_first_operand() const { return left_operand(parent) == node; }
  // Directly before `.`, `[`, `(`, a template or `!`, or after `new`.
  bool is_tight_operand() const {
    return is_object_of(node, parent) || is_callee(node, parent) ||
           (parent.is<TaggedTemplateExpression, TSNonNullExpression>() && is_first_operand());
  }
  bool is_exponent_base() const {
    return parent.is<BinaryExpression>() && parent.as<Binary>().op() == Operator::Exponent &&
           is_first_operand();
  }
  bool is_test() const { return parent.is<ConditionalExpression>() && is_first_operand(); }
  bool is_super_class() const { return parent.is<Class>() && parent.as<Class>().super_class() == node; }
  bool is_arrow_body() const {
    return parent.is<ArrowFunctionExpression>() && parent.as<Function>().body() == node;
  }
  // After `return (` and a line break, since a comment comes first.
  bool is_below_keyword() const {
    return parent.is<Exit, YieldExpression>() && starts_with_comment_line(context, options, node);
  }
  // The place of the largest expression whose text starts with this node's.
  Place outermost_start() const {
    Node outer = node;
    Node holder = parent;
    while (left_operand(holder) == outer) {
      outer = holder;
      holder = context.parent(holder);
    }
    return {context, options, outer, holder};
  }
};

bool starts_statement(const Place& place) { return place.outermost_start().parent.is<ExpressionStatement>(); }

bool is_declaration_keyword(std::string_view name) {
  return name != "async" && std::ranges::find(kRiskyNames, name) != kRiskyNames.end();
}

// Names that would be read as keywords.
bool identifier_needs(const Place& place) {
  const std::string_view name = place.node.as<Identifier>().name();
  const Node parent = place.parent;
  // html`<script>f((${a}) / 2)</script>`
  if (place.node.parenthesized() && format::find_markup_placeholder(name)) return true;
  // for ((let).a of b); and (let)[a] = 1 would be declarations.
  if (name == "let") {
    const Place outer = place.outermost_start();
    const bool is_target = outer.parent.is<ForEach>() && outer.parent.as<ForEach>().left() == outer.node;
    if (is_target) return true;
    if (is_object_of(place.node, parent) && parent.as<MemberExpression>().computed() &&
        !parent.as<MemberExpression>().optional()) {
      return outer.parent.is<ExpressionStatement>() ||
             (outer.parent.is<ForStatement>() && outer.parent.as<ForStatement>().init() == outer.node);
    }
  }
  if (name == "await" && place.is_first_operand() && !parent.is<Cast>() && starts_statement(place))
    return true;
  // for ((async) of a); would start an arrow function.
  if (const auto loop = parent.try_as<ForOfStatement>()) {
    return name == "async" && loop.left() == place.node && !loop.is_await();
  }
  // (type) as A would declare a type named `as`.
  if (!parent.is<Cast>() || !is_declaration_keyword(name)) return false;
  Node outer = parent;
  while (outer.is<Cast>()) outer = place.context.parent(outer);
  return outer.is<ExpressionStatement>();
}

// An object, function or class where a statement, or for an object an arrow's block, could start.
bool would_start_declaration(const Place& place) {
  const Place outer = place.outermost_start();
  if (outer.parent.is<ExpressionStatement>()) return true;
  return place.node.is<ObjectExpression>() && outer.is_arrow_body() &&
         !outer.node.is<SequenceExpression, AssignmentExpression>();
}

// export default (function () {}).a
bool starts_with_declaration(const Place& place) {
  for (Node node = place.node; node; node = left_operand(node)) {
    if (node != place.node && needs_parentheses(place.context, place.options, node)) return false;
    if (node.is<FunctionExpression, ClassExpression>()) return true;
  }
  return false;
}

// ("use strict"); means nothing, and must not start to.
bool would_be_directive(const Place& statement) {
  const auto is_directive = [](Node node) {
    return node.is<ExpressionStatement>() && node.as<ExpressionStatement>().is_directive();
  };
  if (is_directive(statement.node)) return false;
  if (!statement.parent.is<TSModuleBlock>()) return statement.parent.is<Program, BlockStatement>();
  // Prettier gives these no parentheses, so only the one that needs them has any.
  const NodeList body = statement.parent.as<Block>().body();
  uint32_t index = index_in(body, statement.node);
  while (index > 0 && body[index - 1].is<EmptyStatement>()) --index;
  return index == 0 || is_directive(body[index - 1]);
}

// for (a = (b in c);;) is no `for in` loop, and type A = { [(b in c)]: D } no mapped type.
bool is_misread_in(const Place& place) {
  return place.node.as<Binary>().op() == Operator::In &&
         (place.context.marked(place.node, kInLoopStart) || place.parent.is<TSPropertySignature>());
}

// What may follow `@` without parentheses: a dotted name, perhaps called.
bool is_plain_decorator(Node node) {
  if (node.is<CallExpression>() && !node.as<Call>().in_chain()) node = node.as<Call>().callee();
  while (const auto member = node.try_as<MemberExpression>()) {
    if (member.computed() || member.in_chain() || !member.property().is<Identifier>()) return false;
    node = member.object();
  }
  return node.is<Identifier>();
}

// Calls, members and their like: the end of an optional chain, or a call inside what `new` constructs.
bool link_needs(const Place& place) {
  const Node parent = place.parent;
  // (a?.b).c throws where a?.b.c does not.
  if (is_in_chain(place.node) && place.is_tight_operand() && !is_in_chain(parent)) return true;
  // new (a().b)()
  if (!parent.is<NewExpression>() || !is_callee(place.node, parent)) return false;
  Node node = place.node;
  while (node.is<MemberExpression, TaggedTemplateExpression, TSNonNullExpression>()) {
    node = left_operand(node);
    if (is_in_chain(node)) return false;
  }
  return node.is<CallExpression, ImportExpression>();
}

bool unary_needs(const Place& place) {
  // -(-a) and +(++a)
  if (const auto outer = place.parent.try_as<UnaryExpression>()) {
    const auto unary = place.node.as<Unary>();
    const Operator op = unary.op();
    if (unary.postfix()) return false;
    return (outer.op() == Operator::Plus && (op == Operator::Plus || op == Operator::Increment)) ||
           (outer.op() == Operator::Minus && (op == Operator::Minus || op == Operator::Decrement));
  }
  // (!a) in b, since its author may have meant !(a in b).
  if (place.node.is<UnaryExpression>() && place.parent.is<BinaryExpression>() && place.is_first_operand()) {
    const Operator op = place.parent.as<Binary>().op();
    if (op == Operator::In || op == Operator::Instanceof) return true;
  }
  return place.is_tight_operand() || place.is_exponent_base() || place.parent.is<TSInstantiationExpression>();
}

bool operand_needs(Operator outer, Operator inner, bool on_right) {
  const int outer_level = precedence(outer);
  const int inner_level = precedence(inner);
  if (outer_level > inner_level) return true;
  if (outer_level == inner_level && (on_right || !continues_run(outer, inner))) return true;
  // For clarity: (a % b) + c and (a + b) << c
  if (inner == Operator::Remainder)
    return outer == Operator::Plus || outer == Operator::Minus || is_bitwise(outer);
  return is_bitwise(outer);
}

// Binary and logical expressions, and casts.
bool infix_needs(const Place& place) {
  const Node node = place.node;
  const Node parent = place.parent;
  const bool is_cast = !node.is<Binary>();
  switch (parent.kind()) {
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return !node.is<Cast>();
    case Kind::ConditionalExpression:
      return node.is<Cast>() || (!is_cast && node.as<Binary>().op() == Operator::Coalesce);
    case Kind::UnaryExpression: return !place.context.has_comment(node);  // which brings its own
    case Kind::TSTypeAssertion:
    case Kind::UpdateExpression:
    case Kind::JSXSpreadAttribute:
    case Kind::SpreadElement:
    case Kind::AwaitExpression:
    case Kind::TSInstantiationExpression: return true;
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return place.is_super_class();
    case Kind::AssignmentExpression: return is_cast && place.is_first_operand();
    case Kind::AssignmentPattern: return is_cast && parent.as<AssignmentPattern>().left() == node;

    case Kind::LogicalExpression:
      if (node.is<LogicalExpression>()) return node.as<Binary>().op() != parent.as<Binary>().op();
      [[fallthrough]];
    case Kind::BinaryExpression:
      if (node.is<TSTypeAssertion>()) return is_bitwise(parent.as<Binary>().op()) || place.is_exponent_base();
      return is_cast ||
             operand_needs(parent.as<Binary>().op(), node.as<Binary>().op(), !place.is_first_operand());
    default: return place.is_tight_operand();
  }
}

bool await_or_yield_needs(const Place& place) {
  if (place.node.is<YieldExpression>() && place.parent.is<AwaitExpression, TSTypeAssertion>()) return true;
  return place.parent.is<UnaryExpression, LogicalExpression, BinaryExpression, SpreadElement, Cast,
                         TSInstantiationExpression>() ||
         place.is_tight_operand() || place.is_test();
}

// Conditionals and arrow functions, which reach as far right as they can.
bool is_loose_operand(const Place& place) {
  return place.parent.is<UnaryExpression, BinaryExpression, LogicalExpression, AwaitExpression,
                         TSTypeAssertion, Cast, TSInstantiationExpression>() ||
         place.is_tight_operand();
}

// while ((a = b)) and ({ a } = b), but not a = b = c or for (a = b, c = d; ; )
bool assignment_needs(const Place& place) {
  const Node parent = place.parent;
  const auto is_loop_head = [](const Place& part) {
    const auto loop = part.parent.try_as<ForStatement>();
    return loop && (loop.init() == part.node || loop.update() == part.node);
  };
  if (parent.is<ExpressionStatement>()) return place.node.as<Binary>().left().is<ObjectPattern>();
  if (parent.is<SequenceExpression>()) return !is_loop_head(place.up());
  if (parent.is<TSPropertySignature>()) return false;
  return !parent.is<AssignmentExpression>() && !is_loop_head(place) && !place.is_below_keyword();
}

bool jsx_needs(const Place& place) {
  const Node parent = place.parent;
  if (is_callee(place.node, parent)) return true;
  if (parent.is<BinaryExpression>())
    return parent.as<Binary>().op() == Operator::Less && place.is_first_operand();
  return !parent.is<ArrayExpression, ArrowFunctionExpression, AssignmentExpression, AssignmentPattern, Call,
                    ConditionalExpression, ExpressionStatement, JSXAttribute, JSXTree, JSXExpressionContainer,
                    LogicalExpression, Property, Exit, VariableDeclarator, YieldExpression,
                    ExportDefaultDeclaration>();
}

bool is_constrained_infer(Node type) {
  return type.is<TSInferType>() && type.as<TSInferType>().type_parameter().as<TSTypeParameter>().constraint();
}

// Before `[]`, `[T]` or `?`, or after `...` or `keyof`.
bool is_tight_type_operand(const Place& place) {
  const Node parent = place.parent;
  return parent.is<TSArrayType, TSOptionalType, TSRestType, TSTypeOperator>() ||
         (parent.is<TSIndexedAccessType>() && parent.as<TSIndexedAccessType>().object() == place.node);
}

// Function, constructor and conditional types.
bool loose_type_needs(const Place& place) {
  const Node node = place.node;
  // (): (() => A) => b
  if (node.is<TSFunctionType>() && place.parent.is<TSTypeAnnotation>() &&
      place.up().parent.is<ArrowFunctionExpression>()) {
    return true;
  }
  // <T extends (A extends B ? C : D)>
  if (node.is<TSConditionalType>() && place.parent.is<TSTypeParameter>() &&
      place.parent.as<TSTypeParameter>().constraint() == node) {
    return true;
  }
  if (const auto conditional = place.parent.try_as<TSConditionalType>()) {
    if (conditional.check_type() == node) return true;
    if (conditional.extends_type() != node) return false;
    if (node.is<TSConditionalType>()) return true;
    // A extends (() => infer B extends C) ? D : E
    Node result = annotated_type(node.as<Function>().return_type());
    if (result.is<TSTypePredicate>()) result = result.as<TSTypePredicate>().type();
    return is_constrained_infer(result);
  }
  return place.parent.is<Composite>() || is_tight_type_operand(place);
}

// Parents that put every kind of expression, or nearly so, in parentheses.
bool parent_demands(const Place& place) {
  const Node node = place.node;
  switch (place.parent.kind()) {
    case Kind::ClassDeclaration:
    case Kind::ClassExpression:
      return place.is_super_class() &&
             without_non_null(node)
                 .is<ArrowFunctionExpression, Binary, AwaitExpression, ConditionalExpression, NewExpression,
                     ObjectExpression, SequenceExpression, TaggedTemplateExpression, Unary,
                     YieldExpression>();
    case Kind::ExportDefaultDeclaration: return starts_with_declaration(place);
    case Kind::Decorator: return !is_plain_decorator(node);
    case Kind::VariableDeclarator: {
      // `for (var a = (b) in c)`
      const Place declaration = place.up().up();
      return declaration.parent.is<ForInStatement>() &&
             declaration.parent.as<ForEach>().left() == declaration.node &&
             place.parent.as<VariableDeclarator>().init() == node;
    }
    default: return false;
  }
}

// The first child of what starts with a word or a sign.
Node prefixed_operand(Node node) {
  if (node.is<NewExpression>()) return node.as<Call>().callee();
  if (node.is<Unary>()) return node.as<Unary>().argument();
  if (node.is<AwaitExpression>()) return node.as<AwaitExpression>().argument();
  return node.is<TSTypeAssertion>() ? node.as<TSTypeAssertion>().expression() : Node();
}

// return (/* one⏎two */ a).b
bool starts_with_long_comment(const Context& context, const FormatOptions& options, Node operand) {
  const auto spans_lines = [&](const AttachedComment& comment) { return context.spans_lines(comment); };
  for (Node node = operand; node && !node.is<JSXTree>(); node = left_operand(node)) {
    const bool is_enclosed = node != operand && needs_parentheses(context, options, node);
    if (is_enclosed && ends_typed_chain(context, node)) return false;
    if (context.any_comment(node, kLeading, spans_lines)) return true;
    if (is_enclosed) return false;
  }
  return false;
}

}  // namespace

// Spares the commonest nodes the rules below, which these sets must cover.
constinit const std::array<ParenthesesFilter, 256> kParenthesesFilters = [] {
  enum : uint8_t {
    kLink = ParenthesesFilter::kLink,
    kAny = 2,
    kDemanding = 4,
    kTight = 8,
    kStatement = 16,
    kOperand = 32
  };
  std::array<ParenthesesFilter, 256> table = {};
  table.fill({.risky_parents = kAny, .as_parent = kAny});
  const auto parents = [&](uint8_t set, std::initializer_list<Kind> kinds) {
    for (const Kind kind : kinds) table[static_cast<uint8_t>(kind)].as_parent |= set;
  };
  const auto only_under = [&](uint8_t sets, std::initializer_list<Kind> kinds) {
    for (const Kind kind : kinds) table[static_cast<uint8_t>(kind)].risky_parents = sets;
  };
  using K = Kind;
  parents(kDemanding, {K::ClassDeclaration, K::ClassExpression, K::ExportDefaultDeclaration, K::Decorator,
                       K::VariableDeclarator});
  parents(kLink, {K::MemberExpression, K::CallExpression});
  parents(kTight, {K::NewExpression, K::TaggedTemplateExpression, K::TSNonNullExpression});
  parents(kOperand, {K::MemberExpression});
  parents(kStatement, {K::ExpressionStatement});
  only_under(kDemanding | kLink | kTight, {K::CallExpression, K::MemberExpression});
  only_under(kDemanding | kOperand, {K::NumericLiteral});
  only_under(kDemanding | kStatement, {K::StringLiteral});
  only_under(kDemanding, {K::ThisExpression, K::BooleanLiteral, K::NullLiteral, K::NewExpression,
                          K::ArrayExpression, K::TemplateLiteral});
  only_under(0, {K::ExpressionStatement,
                 K::BlockStatement,
                 K::VariableDeclaration,
                 K::VariableDeclarator,
                 K::IfStatement,
                 K::ReturnStatement,
                 K::FunctionDeclaration,
                 K::SwitchCase,
                 K::Property,
                 K::MethodDefinition,
                 K::ImportDeclaration,
                 K::ImportSpecifier,
                 K::ExportNamedDeclaration,
                 K::TSTypeAnnotation,
                 K::TSTypeReference,
                 K::TSKeywordType,
                 K::TSQualifiedName,
                 K::TSTypeParameter,
                 K::TSTypeParameterDeclaration,
                 K::TSTypeParameterInstantiation,
                 K::TSPropertySignature,
                 K::JSXAttribute,
                 K::JSXIdentifier,
                 K::JSXOpeningElement,
                 K::JSXClosingElement,
                 K::JSXExpressionContainer,
                 K::TSLiteralType,
                 K::TSTypeLiteral,
                 K::TSArrayType,
                 K::TSIndexedAccessType,
                 K::TSCallSignatureDeclaration,
                 K::ClassBody,
                 K::Program});
  return table;
}();

bool needs_parentheses_here(const Context& context, const FormatOptions& options, Node node) {
  const Place place = {context, options, node, context.parent(node)};
  const Node parent = place.parent;
  if (node.is<Identifier>()) return identifier_needs(place);

  if (parent.is<ParenthesizedExpression>()) return false;
  if (parent_demands(place)) return true;
  switch (node.kind()) {
    case Kind::StringLiteral: return parent.is<ExpressionStatement>() && would_be_directive(place.up());
    case Kind::NumericLiteral: return is_object_of(node, parent);
    case Kind::ObjectExpression: return would_start_declaration(place);
    case Kind::FunctionExpression:
      return is_callee(node, parent) || parent.is<TaggedTemplateExpression>() || starts_statement(place);
    case Kind::ClassExpression:
      return (parent.is<NewExpression>() && is_callee(node, parent)) || starts_statement(place) ||
             (!node.as<Class>().decorators().empty() &&
              (place.is_super_class() || parent.is<ExportDefaultDeclaration>()));
    case Kind::CallExpression:
    case Kind::MemberExpression:
    case Kind::TaggedTemplateExpression:
    case Kind::TSNonNullExpression:
    case Kind::ImportExpression: return link_needs(place);
    case Kind::UnaryExpression:
    case Kind::UpdateExpression: return unary_needs(place);
    case Kind::BinaryExpression:
      return infix_needs(place) || is_misread_in(place) ||
             would_open_type_arguments(context, options, node.as<Binary>());
    case Kind::LogicalExpression:
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression:
    case Kind::TSTypeAssertion: return infix_needs(place);
    case Kind::SequenceExpression: return !parent.is<ForStatement>() && !place.is_below_keyword();
    case Kind::AwaitExpression:
    case Kind::YieldExpression: return await_or_yield_needs(place);
    case Kind::AssignmentExpression: return assignment_needs(place);
    case Kind::ConditionalExpression:
      return is_loose_operand(place) || parent.is<SpreadElement, JSXSpreadAttribute>() ||
             (place.is_test() && !options.experimental_ternaries);
    case Kind::ArrowFunctionExpression: return is_loose_operand(place) || place.is_test();
    case Kind::TSInstantiationExpression:
      if (const auto binary = parent.try_as<BinaryExpression>())
        return place.is_first_operand() ||
               (binary.op() != Operator::In && binary.op() != Operator::Instanceof);
      return place.is_tight_operand() || place.is_super_class() || parent.is<TSInstantiationExpression>();
    case Kind::JSXElement:
    case Kind::JSXFragment: return jsx_needs(place);
    case Kind::TSFunctionType:
    case Kind::TSConstructorType:
    case Kind::TSConditionalType: return loose_type_needs(place);
    case Kind::TSUnionType:
    case Kind::TSIntersectionType: return parent.is<Composite>() || is_tight_type_operand(place);
    case Kind::TSInferType:
      if (parent.is<Composite>()) return is_constrained_infer(node);
      return !parent.is<TSRestType>() && is_tight_type_operand(place);
    case Kind::TSTypeOperator: return is_tight_type_operand(place);
    case Kind::TSTypeQuery:
      return parent.is<TSArrayType, TSIndexedAccessType>() && is_tight_type_operand(place);
    default: return false;
  }
}

bool starts_with_comment_line(const Context& context, const FormatOptions& options, Node operand) {
  if (!context.marked(operand, unsigned{kLeading} | kIgnored | kHoldsComment)) return false;
  if (starts_with_long_comment(context, options, operand)) return true;
  // return new // c⏎A().b counts too, though return new // c⏎A() does not.
  const bool looks_past_prefixes = bool(left_operand(operand));
  for (Node node = operand; node;) {
    if (context.has_leading_line_break(node)) return true;
    const Node left = left_operand(node);
    node = left || !looks_past_prefixes ? left : prefixed_operand(node);
  }
  return false;
}

bool is_bare_conditional_body(Node body) {
  if (!body.is<ConditionalExpression>()) return false;
  while (const Node left = left_operand(body)) body = left;
  return !body.is<ObjectExpression>();
}

}  // namespace silt::js
