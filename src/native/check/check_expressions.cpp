#include <algorithm>

#include "native/check/assignability.h"
#include "native/check/checker.h"

namespace silt::native::check {

// Takes any node, or none.
TypeRef Checker::expression(Node node, TypeRef expected) {
  constexpr int kMostDepth = 500;
  lost_track_ |= depth_ > kMostDepth;
  if (!node || depth_ > kMostDepth) return types_.unknown();
  ++depth_;
  const TypeRef type = evaluate(node, expected);
  --depth_;
  return type;
}

TypeRef Checker::evaluate(Node node, TypeRef expected) {
  switch (node.kind()) {
    case Kind::StringLiteral:
    case Kind::NumericLiteral:
    case Kind::BooleanLiteral: return declarations_.literal(node, true);
    case Kind::NullLiteral: return types_.basic(Form::Null);
    case Kind::TemplateLiteral: children(node); return types_.basic(Form::String);
    case Kind::Identifier: return as_mentioned(node, variable(node));
    case Kind::ThisExpression: return as_mentioned(node, enclosing_.self);
    case Kind::ArrayExpression: return array_literal(node.as<ast::Array>());
    case Kind::ObjectExpression: return object_literal(node.as<ast::Object>());
    case Kind::ArrowFunctionExpression: return function(node.as<ast::Function>(), expected, enclosing_);
    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression: return function(node.as<ast::Function>(), expected, {types_.unknown()});
    case Kind::UnaryExpression:
    case Kind::UpdateExpression: return unary(node.as<ast::Unary>());
    case Kind::BinaryExpression:
    case Kind::LogicalExpression: return binary(node.as<ast::Binary>());
    case Kind::AssignmentExpression: return assignment(node.as<ast::Binary>());
    case Kind::MemberExpression: return as_mentioned(node, member(node.as<ast::MemberExpression>(), false));
    case Kind::CallExpression: return call(node.as<ast::Call>());
    case Kind::NewExpression: return construction(node.as<ast::Call>());
    case Kind::TSNonNullExpression:
      return types_.without_nullish(expression(node.as<ast::TSNonNullExpression>().expression()));
    case Kind::TSAsExpression:
      expression(node.as<ast::Cast>().expression());
      return read(node.as<ast::Cast>().type());
    case Kind::TSSatisfiesExpression:
      check_value(node.as<ast::Cast>().expression(), read(node.as<ast::Cast>().type()));
      return types_.unknown();
    case Kind::TSTypeAssertion:
      expression(node.as<ast::TSTypeAssertion>().expression());
      return read(node.as<ast::TSTypeAssertion>().type());
    case Kind::ConditionalExpression: {
      const auto choice = node.as<ast::ConditionalExpression>();
      expression(choice.test());
      return types_.either(
          {expression(choice.consequent(), expected), expression(choice.alternate(), expected)});
    }
    default: statement(node); return types_.unknown();
  }
}

TypeRef Checker::variable(Node identifier) {
  const std::string_view name = identifier.as<ast::Identifier>().name();
  if (!module_->semantic.symbol_of(identifier)) {
    if (name == "undefined") return types_.basic(Form::Undefined);
    if (name == "Math" || name == "console") return declarations_.library(name);
    const auto& globals = declarations_.library("Globals")->shape().properties;
    const auto found = globals.find(name);
    return found == globals.end() ? types_.unknown() : found->second.type;
  }
  const Binding binding = modules_.resolve(*module_, identifier);
  const Node declaration = sole_declaration(binding);
  if (!declaration || binding.module->is_prelude) return types_.unknown();
  const SymbolKey key = {binding.module, binding.symbol};
  if (const auto found = variables_.find(key); found != variables_.end()) return found->second;
  const EnumSet<DeclarationKind> kinds = binding.module->semantic[binding.symbol].kinds;
  if (kinds.has(DeclarationKind::Function))
    return variables_[key] = declarations_.signature(declaration.as<ast::Function>(), {binding.module});
  if (kinds.has_any({DeclarationKind::Class, DeclarationKind::Enum}))
    return variables_[key] = declarations_.namespace_object(declaration, *binding.module);
  return types_.unknown();
}

TypeRef Checker::array_literal(ast::Array node) {
  Type tuple = {.form = Form::Tuple, .is_fresh = true};
  for (const Node item : node.elements()) tuple.parts.push_back(expression(item));
  const bool has_spread =
      std::ranges::any_of(node.elements(), [](Node item) { return item.is<ast::SpreadElement>(); });
  return has_spread ? types_.array(types_.unknown()) : types_.make(std::move(tuple));
}

TypeRef Checker::object_literal(ast::Object node) {
  Type object = {.form = Form::Object, .is_fresh = true};
  bool is_known = true;
  for (const Node item : node.properties()) {
    const auto entry = item.try_as<ast::Property>();
    if (entry && entry.computed()) expression(entry.key());
    const TypeRef value = expression(entry ? entry.value() : item);
    const auto name =
        entry ? property_name(entry.key() ? entry.key() : entry.value(), entry.computed()) : std::nullopt;
    is_known &= name.has_value();
    if (!name) continue;
    const bool is_accessor = entry.role() == MemberRole::Getter || entry.role() == MemberRole::Setter;
    object.known_shape.properties[*name] = {is_accessor ? types_.unknown() : types_.narrowed(value)};
  }
  return is_known ? types_.make(std::move(object)) : types_.unknown();
}

TypeRef Checker::unary(ast::Unary node) {
  const bool writes = node.is<ast::UpdateExpression>();
  const TypeRef operand =
      writes ? types_.narrowed(assignment_target(node.argument())) : expression(node.argument());
  if (writes) require_number(node.argument(), operand);
  switch (node.op()) {
    case Operator::Typeof:
      if (!types_.without_nullish(operand)->is(Form::Union)) forget_type(node.argument());
      return types_.basic(Form::String);
    case Operator::Not:
    case Operator::Delete: return types_.basic(Form::Boolean);
    case Operator::Void: return types_.basic(Form::Undefined);
    default:
      return operand->is(Form::Unknown) && node.op() != Operator::Plus ? operand : types_.basic(Form::Number);
  }
}

TypeRef Checker::binary(ast::Binary node) {
  const TypeRef left = expression(node.left());
  return operation(node.op(), node, left, expression(node.right()));
}

TypeRef Checker::operation(Operator op, ast::Binary node, TypeRef left, TypeRef right) {
  const auto is_only = [&](TypeRef type, Form form) {
    return std::ranges::all_of(members_of(types_.without_nullish(type)),
                               [&](TypeRef member) { return member->is(form); });
  };
  switch (op) {
    case Operator::Or:
    case Operator::Coalesce: return types_.either({types_.without_nullish(left), right}, true);
    case Operator::And:
      return left->is(Form::Boolean) && right->is(Form::Boolean) ? types_.basic(Form::Boolean)
                                                                 : types_.unknown();
    case Operator::In: forget_type(node.right()); return types_.basic(Form::Boolean);
    case Operator::Instanceof: forget_type(node.left()); return types_.basic(Form::Boolean);
    case Operator::StrictEqual:
    case Operator::StrictNotEqual: require_overlap(node, left, right); [[fallthrough]];
    case Operator::Equal:
    case Operator::NotEqual: return types_.basic(Form::Boolean);
    case Operator::Less:
    case Operator::LessEqual:
    case Operator::Greater:
    case Operator::GreaterEqual:
      if (left->is_primitive() && right->is_primitive())
        require_overlap(node, types_.basic(left->form), types_.basic(right->form));
      present(node.left(), left);
      present(node.right(), right);
      return types_.basic(Form::Boolean);
    case Operator::Plus:
      if (left->is(Form::String) || right->is(Form::String)) return types_.basic(Form::String);
      if (!(is_only(left, Form::Number) && (is_only(right, Form::Number) || right->is(Form::Boolean))))
        return types_.unknown();
      [[fallthrough]];
    default:
      require_number(node.left(), left);
      require_number(node.right(), right);
      return left->is(Form::Unknown) && right->is(Form::Unknown) ? left : types_.basic(Form::Number);
  }
}

TypeRef Checker::assignment(ast::Binary node) {
  if (node.op() != Operator::Assign && node.op() < Operator::AndAssign) {
    const TypeRef target = assignment_target(node.left());
    const auto op =
        static_cast<Operator>(static_cast<int>(node.op()) - static_cast<int>(Operator::PlusAssign));
    const TypeRef result = operation(op, node, types_.narrowed(target), expression(node.right()));
    require_fit(node, result, target);
    return result;
  }
  const TypeRef target = assignment_target(node.left());
  const TypeRef value = expression(node.right(), target);
  require_fit(node.right(), value, target);
  return node.op() == Operator::Assign && !value->is_fresh ? value : types_.unknown();
}

// The declared type of what is assigned to.
TypeRef Checker::assignment_target(Node node) {
  if (const auto access = node.try_as<ast::MemberExpression>()) {
    const TypeRef type = member(access, true);
    mentioned_.insert(path_of(node));
    return type;
  }
  if (!node.is<ast::Identifier>()) {
    // A pattern or a cast: its parts count as mentioned.
    expression(node);
    return types_.unknown();
  }
  const SymbolId symbol = module_->semantic.symbol_of(node);
  if (symbol && module_->semantic[symbol].kinds.has_any({DeclarationKind::Const, DeclarationKind::Import})) {
    report(node, "cannot assign to '" + std::string(node.source()) + "' because it is a constant",
           "declare it with `let` in this file");
    return types_.unknown();
  }
  mentioned_.insert(path_of(node));
  return variable(node);
}

void Checker::require_number(Node node, TypeRef type) {
  type = present(node, type);
  if (!find_mismatch(declarations_, type, types_.basic(Form::Number))) return;
  report(node, "arithmetic needs a number, but this is of type '" + type_text(types_.widened(type)) + "'",
         "convert it with Number(...)");
}

void Checker::require_overlap(Node node, TypeRef a, TypeRef b) {
  // Comparing a constant with another value of its kind is how programs switch features off.
  if (may_be_equal(a, b) || (a->is_fresh && b->is_fresh && a->form == b->form)) return;
  report(node, "types '" + type_text(a) + "' and '" + type_text(b) + "' have no value in common",
         "correct the value, or convert one side");
}

}  // namespace silt::native::check
