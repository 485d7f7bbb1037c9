#include "format/js/assignments.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/js/member_chain.h"
#include "format/js/print.h"
#include "format/js/types.h"

namespace silt::js {

namespace {

Node target_of(Node node) {
  if (node.is<VariableDeclarator>()) return node.as<VariableDeclarator>().target();
  return node.is<AssignmentExpression>() ? node.as<Binary>().left() : Node();
}

// const { a = 1, b, c: d } = e: more than two properties, one of them with a key or a default.
bool is_complex_destructuring(Node target) {
  if (!target.is<ObjectPattern>() || target.as<Object>().properties().size() <= 2) return false;
  return std::ranges::any_of(target.as<Object>().properties(), [](Node item) {
    const auto property = item.try_as<Property>();
    return property && (property.key() || !property.value().is<Identifier>());
  });
}

Node type_arguments_of(Node type) {
  return type.is<TSTypeReference>() ? type.as<TSTypeReference>().type_arguments() : Node();
}

// const a: Map<B, Array<C>> = d
bool is_complex_annotation(Node annotation) {
  const Node arguments = annotation ? type_arguments_of(annotated_type(annotation)) : annotation;
  if (!arguments || arguments.as<TypeList>().params().size() <= 1) return false;
  return std::ranges::any_of(arguments.as<TypeList>().params(), [](Node type) {
    return type_arguments_of(type) || type.is<TSConditionalType>();
  });
}

// type A<B extends C, D> = E
bool has_complex_type_parameters(Node node) {
  const auto alias = node.try_as<TSTypeAliasDeclaration>();
  if (!alias || !alias.type_parameters()) return false;
  const NodeList parameters = alias.type_parameters().as<TypeList>().params();
  return parameters.size() > 1 && std::ranges::any_of(parameters, [](Node parameter) {
           return parameter.as<TSTypeParameter>().constraint() ||
                  parameter.as<TSTypeParameter>().default_type();
         });
}

bool is_generic(Node type) {
  return type_arguments_of(type) || (type.is<TSFunctionType>() && type.as<Function>().type_parameters());
}

// Looks through `!`, `await`, `yield`, `...` and the other prefix operators.
Node innermost_operand(Node node) {
  for (;;) {
    if (node.is<UnaryExpression>()) {
      node = node.as<Unary>().argument();
    } else if (node.is<AwaitExpression>()) {
      node = node.as<AwaitExpression>().argument();
    } else if (node.is<YieldExpression>() && node.as<YieldExpression>().argument()) {
      node = node.as<YieldExpression>().argument();
    } else if (node.is<TSNonNullExpression>()) {
      node = node.as<TSNonNullExpression>().expression();
    } else {
      return node;
    }
  }
}

bool is_breakable_binary(Node node) { return is_binaryish(node) && !has_huggable_right(node); }

Doc arrange_assignment(Printer& p, Layout layout, Doc left, Doc op, Doc right) {
  if (layout == Layout::BreakLeft) return p.group(left, op, " ", p.group(right));
  if (!p.is_text(left)) left = p.group(left);
  switch (layout) {
    case Layout::BreakAfterOperator: return p.group(left, op, p.group(p.indent(kLine, right)));
    case Layout::NeverBreak: return p.group(left, op, " ", right);
    case Layout::Chain: return p.concat(left, op, kLine, right);
    case Layout::ChainTail: return p.concat(left, op, p.indent(kLine, right));
    case Layout::ChainTailArrows: return p.concat(left, op, p.group(right));
    default: {
      const GroupId id = p.group_id();
      return p.group(left, op, p.named_group(id, false, p.indent(kLine)), p.boundary,
                     p.indent_if_break(id, right));
    }
  }
}

// const {⏎a = 1,⏎b,⏎c,⏎} = d keeps its value on the line of the `=`.
bool prefers_breaking_left(Node node) {
  const Node target = target_of(node);
  if (!target) return false;
  if (is_complex_destructuring(target)) return true;
  const auto declarator = node.try_as<VariableDeclarator>();
  if (!declarator) return false;
  return is_complex_annotation(annotation_of(target)) || declarator.init().is<ArrowFunctionExpression>();
}

// A path from a name whose calls have at most one short argument: it has no good place to break.
bool is_poorly_breakable_chain(const Printer& p, Node node) {
  for (; node.is<MemberExpression, CallExpression, TSNonNullExpression>(); node = left_operand(node)) {
    const auto call = node.try_as<CallExpression>();
    if (!call) continue;
    const NodeList arguments = call.arguments();
    if (p.context.marked(call, kLongChain) || arguments.size() > 1) return false;
    if (!arguments.empty() && !is_short_argument(p, arguments[0])) return false;
    if (const Node list = call.type_arguments()) {
      const NodeList types = list.as<TypeList>().params();
      if (types.size() > 1 || types[0].is<Composite, TSTypeLiteral>() || p.context.marked(list, kWillBreak))
        return false;
    }
  }
  return node.is<Identifier, ThisExpression>();
}

// Nothing if the kind of the value does not settle it.
std::optional<bool> kind_breaks_after_operator(const Printer& p, Node right) {
  switch (right.kind()) {
    case Kind::BinaryExpression:
    // a =⏎b + c, but a = b || {⏎c⏎}
    case Kind::LogicalExpression: return !has_huggable_right(right);
    case Kind::SequenceExpression: return true;
    case Kind::TSConditionalType: {
      // type A =⏎B<C> extends D ? E : F
      const auto type = right.as<TSConditionalType>();
      return p.options.experimental_ternaries || is_generic(type.check_type()) ||
             is_generic(type.extends_type());
    }
    case Kind::ConditionalExpression: {
      // a =⏎b && c ? d : e
      const auto ternary = right.as<ConditionalExpression>();
      if (!p.options.experimental_ternaries) return is_breakable_binary(ternary.test());
      return ternary.consequent().is<ConditionalExpression>() ||
             ternary.alternate().is<ConditionalExpression>();
    }
    case Kind::ClassExpression: return !right.as<Class>().decorators().empty();
    default: return std::nullopt;
  }
}

bool breaks_after_operator(Printer& p, Node right, bool short_key, Doc& printed_right) {
  if (const std::optional<bool> breaks = kind_breaks_after_operator(p, right)) return *breaks;
  if (short_key) return false;
  // a =⏎"a long string", and a =⏎await b.c.d(e)
  const Node core = innermost_operand(right);
  if (!core.is<MemberExpression, CallExpression>()) return core.is<StringLiteral>();
  printed_right = print(p, right);
  return is_poorly_breakable_chain(p, core);
}

// After so short a key, moving the value to the next line would gain nothing.
bool is_short_key(const Printer& p, size_t width) {
  constexpr size_t kLeastGain = 3;
  return width < p.options.tab_width + kLeastGain;
}

// For a value that would go below its operator, unless its key is short or it is a long member chain.
Layout foresee_poorly_breakable(Printer& p, Node node, Node core) {
  while (core.is<MemberExpression, TSNonNullExpression>()) core = left_operand(core);
  if (const auto call = core.try_as<CallExpression>())
    return is_member_chain(p, call) && !MemberChain(p, call).is_short() ? Layout::Fluid : Layout::None;
  const auto property = node.try_as<Property>();
  const bool may_be_short = property && (!property.key().is<Identifier>() ||
                                         is_short_key(p, property.key().as<Identifier>().name().size()));
  return may_be_short || prefers_breaking_left(node) ? Layout::None : Layout::BreakAfterOperator;
}

// May print the right side, where its layout cannot depend on the answer.
Layout choose_layout(Printer& p, Node node, Doc left, Node right, Doc& printed_right) {
  const bool is_tail = !right.is<AssignmentExpression>();
  // a =⏎b =⏎c =⏎d has a line for each target, but a = b = c is two plain assignments.
  if (node.is<AssignmentExpression>() && p.parent(node).is<AssignmentExpression, VariableDeclarator>()) {
    if (!is_tail) return Layout::Chain;
    if (!p.parent(p.parent(node)).is<ExpressionStatement, VariableDeclaration>()) {
      const bool is_arrow_chain =
          right.is<ArrowFunctionExpression>() && right.as<Function>().body().is<ArrowFunctionExpression>();
      return is_arrow_chain ? Layout::ChainTailArrows : Layout::ChainTail;
    }
  }
  if (!is_tail && right.as<Binary>().right().is<AssignmentExpression>()) return Layout::BreakAfterOperator;
  // type A =⏎| B⏎| C
  if (right.is<TSUnionType>() && !hugs_union(p.context, right)) return Layout::BreakAfterOperator;
  // a =⏎// c⏎b
  const auto is_starred = [&](const AttachedComment& comment) { return p.context.is_starred(comment); };
  if (shows_comment(p.context, right) &&
      (p.context.has_leading_line_break(right) || p.context.any_comment(right, kLeading, is_starred))) {
    return Layout::BreakAfterOperator;
  }
  if (is_json(p.options)) return Layout::NeverBreak;
  // a = require("a long path")
  if (node.is<ImportAttribute>() ||
      (right.is<CallExpression>() && is_named(right.as<Call>().callee(), "require")))
    return Layout::NeverBreak;
  if (p.can_break(left) && prefers_breaking_left(node)) return Layout::BreakLeft;

  const bool short_key = node.is<Property>() && p.is_text(left) && is_short_key(p, p.flat_width(left)) &&
                         !node.as<Property>().key().is<MemberExpression, CallExpression>();
  if (breaks_after_operator(p, right, short_key, printed_right)) return Layout::BreakAfterOperator;
  if (has_complex_type_parameters(node)) return Layout::BreakLeft;
  // a = `a long template`, a = 1 and a = class {} gain nothing from the next line.
  const bool unbreakable =
      short_key ||
      right.is<TemplateLiteral, TaggedTemplateExpression, BooleanLiteral, NumericLiteral, ClassExpression>();
  return unbreakable && !p.can_break(left) ? Layout::NeverBreak : Layout::Fluid;
}

}  // namespace

bool is_in_assignment_chain(const Printer& p, Node node, Node right) {
  return right.is<AssignmentExpression>() ||
         (node.is<AssignmentExpression>() && p.parent(node).is<AssignmentExpression, VariableDeclarator>());
}

Layout foresee_layout(Printer& p, Node node, Node right) {
  if (right.is<TSUnionType>() && !hugs_union(p.context, right)) return Layout::BreakAfterOperator;
  const std::optional<bool> breaks = kind_breaks_after_operator(p, right);
  // Only a pattern in braces has lines that break with the whole.
  if (prefers_breaking_left(node) && (breaks == true || target_of(node).is<ObjectPattern>()))
    return Layout::None;
  if (breaks) return *breaks ? Layout::BreakAfterOperator : Layout::Fluid;
  const Node core = innermost_operand(right);
  const bool may_break = core.is<StringLiteral>() ||
                         (core.is<MemberExpression, CallExpression>() && is_poorly_breakable_chain(p, core));
  return may_break ? foresee_poorly_breakable(p, node, core) : Layout::Fluid;
}

Doc print_assignment(Printer& p, Node node, Doc left, Doc op, Node right) {
  if (!right) return left;
  Doc printed_right;
  const Layout layout = choose_layout(p, node, left, right, printed_right);
  if (!printed_right) printed_right = print(p, right, {.layout = layout});
  return arrange_assignment(p, layout, left, op, printed_right);
}

bool is_short_argument(const Printer& p, Node argument) {
  // Up to a quarter of the line.
  const auto is_short = [&](std::string_view text, size_t extra = 0) {
    return (utf16_length(text) + extra) * 4 <= p.options.print_width;
  };
  while (!p.has_comment(argument) && argument.is<UnaryExpression>())
    argument = argument.as<Unary>().argument();
  if (p.has_comment(argument)) return false;
  switch (argument.kind()) {
    case Kind::ThisExpression: return true;
    case Kind::Identifier: return is_short(argument.as<Identifier>().name());
    case Kind::StringLiteral: return is_short(argument.as<Literal>().raw());
    case Kind::RegExpLiteral: {
      const std::string_view raw = argument.as<Literal>().raw();
      return is_short(raw.substr(1, raw.rfind('/') - 1));
    }
    case Kind::TemplateLiteral: {
      const NodeList parts = argument.as<Template>().parts();
      const std::string_view raw = parts[0].as<TemplateElement>().raw();
      return parts.size() == 1 && is_short(raw) && raw.find('\n') == std::string_view::npos;
    }
    case Kind::CallExpression: {
      const auto callee = argument.as<Call>().callee().try_as<Identifier>();
      return callee && argument.as<Call>().arguments().empty() && is_short(callee.name(), 2);
    }

    default: return argument.is<Literal>();
  }
}

}  // namespace silt::js
