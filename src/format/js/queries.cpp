#include "format/js/queries.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/unicode.h"

namespace silt::js {

namespace {

using namespace std::string_view_literals;

// Whether the expression is written `path`, a dotted name.
bool is_dotted(Node node, std::string_view path) {
  for (;;) {
    const size_t dot = path.rfind('.');
    if (dot == std::string_view::npos) return is_named(node, path);
    const auto member = node.try_as<MemberExpression>();
    if (!member || member.computed() || member.optional() ||
        !is_named(member.property(), path.substr(dot + 1))) {
      return false;
    }
    node = member.object();
    path = path.substr(0, dot);
  }
}

bool is_test_callee(Node callee) {
  // clang-format off
  static constexpr std::array kNames = {
      "it"sv, "it.only"sv, "it.skip"sv, "describe"sv, "describe.only"sv, "describe.skip"sv,
      "test"sv, "test.only"sv, "test.skip"sv, "test.fixme"sv, "test.step"sv,
      "test.describe"sv, "test.describe.only"sv, "test.describe.skip"sv, "test.describe.fixme"sv,
      "test.describe.parallel"sv, "test.describe.parallel.only"sv,
      "test.describe.serial"sv, "test.describe.serial.only"sv,
      "skip"sv, "xit"sv, "xdescribe"sv, "xtest"sv, "fit"sv, "fdescribe"sv, "ftest"sv,
  };
  // clang-format on
  return std::ranges::any_of(kNames, [&](std::string_view name) { return is_dotted(callee, name); });
}

template <size_t Count>
bool calls_one_of(Node node, const std::array<std::string_view, Count>& names) {
  if (!node.is<CallExpression>()) return false;
  const auto callee = node.as<Call>().callee().try_as<Identifier>();
  return callee && std::ranges::find(names, callee.name()) != names.end();
}

bool is_angular_wrapper(Node node) {
  return calls_one_of(node, std::array{"async"sv, "inject"sv, "fakeAsync"sv, "waitForAsync"sv});
}

bool is_keyword(Node type, TypeKeyword keyword) {
  return type.is<TSKeywordType>() && type.as<TSKeywordType>().keyword() == keyword;
}

}  // namespace

Node left_operand(Node node) {
  switch (node.kind()) {
    case Kind::BinaryExpression:
    case Kind::LogicalExpression:
    case Kind::AssignmentExpression: return node.as<Binary>().left();
    case Kind::MemberExpression: return node.as<MemberExpression>().object();
    case Kind::CallExpression: return node.as<Call>().callee();
    case Kind::TaggedTemplateExpression: return node.as<TaggedTemplateExpression>().tag();
    case Kind::ConditionalExpression: return node.as<ConditionalExpression>().test();
    case Kind::SequenceExpression: return node.as<SequenceExpression>().expressions().front();
    case Kind::UpdateExpression: return node.as<Unary>().postfix() ? node.as<Unary>().argument() : Node();
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return node.as<Cast>().expression();
    case Kind::TSNonNullExpression: return node.as<TSNonNullExpression>().expression();
    case Kind::TSInstantiationExpression: return node.as<Instantiation>().expression();
    default: return {};
  }
}

uint32_t index_in(NodeList items, Node item) {
  uint32_t low = 0;
  for (uint32_t high = items.size(); low < high;) {
    const uint32_t middle = std::midpoint(low, high);
    if (items[middle].start() < item.start()) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

Node last_statement(Node node) {
  switch (node.kind()) {
    case Kind::IfStatement: {
      const auto branch = node.as<IfStatement>();
      return branch.alternate() ? branch.alternate() : branch.consequent();
    }
    case Kind::ForStatement: return node.as<ForStatement>().body();
    case Kind::ForInStatement:
    case Kind::ForOfStatement: return node.as<ForEach>().body();
    case Kind::WhileStatement: return node.as<WhileStatement>().body();
    case Kind::WithStatement: return node.as<WithStatement>().body();
    case Kind::LabeledStatement: return node.as<LabeledStatement>().body();
    default: return {};
  }
}

bool is_in_loop_head(const Context& context, Node declaration) {
  const Node outer = context.parent(declaration);
  return outer.is<ForStatement, ForEach>() && last_statement(outer) != declaration;
}

bool ends_typed_chain(const Context& context, Node node) {
  if (!context.is_typescript() || !is_in_chain(node)) return false;
  const Node outer = context.parent(node);
  return !is_in_chain(outer) || left_operand(outer) != node || node.parenthesized();
}

bool is_bitwise(Operator op) { return op >= Operator::ShiftLeft && op <= Operator::BitXor; }

// a + b - c is one run, but (a == b) == c, (a * b) / c and (a << b) << c are not.
bool continues_run(Operator outer, Operator inner) {
  if (precedence(outer) != precedence(inner)) return false;
  const auto within = [&](Operator first, Operator last) { return outer >= first && outer <= last; };
  if (within(Operator::Exponent, Operator::ShiftRightUnsigned)) return false;
  if (within(Operator::Equal, Operator::StrictNotEqual)) return false;
  if (within(Operator::Multiply, Operator::Remainder)) return outer == inner && outer != Operator::Remainder;
  // Without parentheses, TypeScript could read `a < b > c` as type arguments.
  return inner != Operator::Less || outer != Operator::Greater;
}

bool joins_run(Binary parent, Node child, bool on_left) {
  if (!is_binaryish(child)) return false;
  const Operator op = child.as<Binary>().op();
  return on_left ? continues_run(parent.op(), op) : parent.is<LogicalExpression>() && op == parent.op();
}

bool has_huggable_right(Node node) {
  if (!node.is<LogicalExpression>()) return false;
  const Operator op = node.as<Binary>().op();
  while (node.is<LogicalExpression>() && node.as<Binary>().op() == op) node = node.as<Binary>().right();
  return is_huggable_operand(node);
}

bool is_huggable_operand(Node right) {
  if (right.is<ObjectExpression>()) return !right.as<Object>().properties().empty();
  if (right.is<ArrayExpression>()) return !right.as<Array>().elements().empty();
  return right.is<JSXTree>();
}

bool is_table(NodeList elements) {
  if (elements.size() < 2) return false;
  const Kind kind = elements[0].kind();
  return std::all_of(elements.begin(), elements.end(), [&](Node element) {
    if (element.kind() != kind) return false;
    if (element.is<ObjectExpression>()) return element.as<Object>().properties().size() > 1;
    return element.is<ArrayExpression>() && element.as<Array>().elements().size() > 1;
  });
}

bool composes_functions(NodeList arguments) {
  int functions = 0;
  for (const Node argument : arguments) {
    if (is_function_value(argument)) {
      if (++functions > 1) return true;
    } else if (const auto call = without_non_null(argument).try_as<CallExpression>()) {
      const NodeList inner = call.arguments();
      if (std::any_of(inner.begin(), inner.end(), is_function_value)) return true;
    }
  }
  return false;
}

bool is_decorated_function(const Context& context, Function function) {
  if (!function.is<ArrowFunctionExpression>() || !function.body().is<BlockStatement>()) return false;
  const auto call = context.parent(function).try_as<CallExpression>();
  if (!call || call.arguments().size() != 1 || call.arguments()[0] != function ||
      !call.callee().is<CallExpression>()) {
    return false;
  }
  const Node decorator = call.callee().as<Call>().callee();
  const auto member = decorator.try_as<MemberExpression>();
  if (!decorator.is<Identifier>() &&
      !(member && member.object().is<Identifier>() && member.property().is<Identifier>())) {
    return false;
  }
  const Node holder = context.parent(call);
  if (holder.is<VariableDeclarator>()) {
    const auto declaration = context.parent(holder).as<VariableDeclaration>();
    return declaration.keyword() == VariableKeyword::Const && declaration.declarations().size() == 1;
  }
  if (const auto assignment = holder.try_as<AssignmentExpression>()) {
    const auto target = assignment.left().try_as<MemberExpression>();
    return target && is_named(target.object(), "module") && is_named(target.property(), "exports");
  }
  return holder.is<ExportDefaultDeclaration, TSExportAssignment>();
}

bool is_member_path(Node node) {
  if (!node.is<MemberExpression>()) return false;
  while (node.is<MemberExpression>()) node = node.as<MemberExpression>().object();
  return node.is<Identifier>();
}

bool is_simple_type(Node node) {
  if (node.is<TSTypeReference>()) return !node.as<TSTypeReference>().type_arguments();
  return node.is<TSKeywordType, TSThisType, TSLiteralType, TSTemplateLiteralType>();
}

bool hugs_union(const Context& context, Node node) {
  uint32_t objects = 0;
  for (const Node type : node.as<Composite>().types()) {
    if (context.has_comment(type)) return false;
    if (type.is<TSTypeLiteral, TSTypeReference>()) {
      ++objects;
    } else if (!is_keyword(type, TypeKeyword::Null) && !is_keyword(type, TypeKeyword::Void)) {
      return false;
    }
  }
  return objects == 1;
}

bool is_simple_argument(Node node, int depth) {
  if (depth <= 0) return false;
  const auto simple_inside = [&](Node child) { return is_simple_argument(child, depth - 1); };
  for (;;) {
    switch (node.kind()) {
      case Kind::RegExpLiteral: {
        const std::string_view raw = node.as<Literal>().raw();
        return display_width(raw.substr(1, raw.rfind('/') - 1)) <= 5;
      }
      case Kind::Identifier:
      case Kind::PrivateIdentifier:
      case Kind::ThisExpression:
      case Kind::Super: return true;
      case Kind::TemplateLiteral:
        return std::ranges::all_of(node.as<Template>().parts(), [&](Node part) {
          if (!part.is<TemplateElement>()) return simple_inside(part);
          return part.as<TemplateElement>().raw().find('\n') == std::string_view::npos;
        });
      case Kind::ObjectExpression:
        return std::ranges::all_of(node.as<Object>().properties(), [&](Node item) {
          const auto property = item.try_as<Property>();
          return property && !property.computed() && (!property.key() || simple_inside(property.value()));
        });
      case Kind::ArrayExpression:
        return std::ranges::all_of(node.as<Array>().elements(), [&](Node element) {
          return element.is<Hole>() || simple_inside(element);
        });
      case Kind::CallExpression:
      case Kind::NewExpression:
      case Kind::ImportExpression: {
        const NodeList arguments = arguments_of(node);
        if (static_cast<int>(arguments.size()) > depth || !std::ranges::all_of(arguments, simple_inside))
          return false;
        if (node.is<ImportExpression>()) return true;
        node = node.as<Call>().callee();
        break;
      }
      case Kind::MemberExpression:
        if (!is_simple_argument(node.as<MemberExpression>().property(), depth)) return false;
        node = node.as<MemberExpression>().object();
        break;
      case Kind::TSNonNullExpression: node = node.as<TSNonNullExpression>().expression(); break;
      case Kind::UnaryExpression:
      case Kind::UpdateExpression: {
        const Operator op = node.as<Unary>().op();
        if (is_word(op)) return false;
        node = node.as<Unary>().argument();
        break;
      }
      default: return node.is<Literal>();
    }
  }
}

bool is_test_call(Node node, Node outer) {
  if (!node.is<CallExpression>() || node.as<Call>().optional()) return false;
  const NodeList arguments = node.as<Call>().arguments();
  // beforeEach(inject((a) => {})), and the `inject` in it.
  if (arguments.size() == 1) {
    if (is_function_value(arguments[0])) return is_angular_wrapper(node) && outer && is_test_call(outer);
    return is_angular_wrapper(arguments[0]) &&
           calls_one_of(node, std::array{"beforeEach"sv, "beforeAll"sv, "afterEach"sv, "afterAll"sv});
  }
  if (arguments.size() > 3 || !arguments[0].is<StringLiteral, TemplateLiteral>()) return false;
  if (arguments[2] && !arguments[2].is<NumericLiteral>()) return false;
  const Node body = arguments[1];
  const bool takes_function =
      is_function_value(body) && (!arguments[2] || (body.as<Function>().body().is<BlockStatement>() &&
                                                    body.as<Function>().params().size() <= 1));
  return (takes_function || is_angular_wrapper(body)) && is_test_callee(node.as<Call>().callee());
}

}  // namespace silt::js
