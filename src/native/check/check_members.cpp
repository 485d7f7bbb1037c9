#include <algorithm>

#include "native/check/assignability.h"
#include "native/check/checker.h"

namespace silt::native::check {
namespace {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::string_view method_name(ast::Call call) {
  const auto access = call.callee().try_as<ast::MemberExpression>();
  return access && !access.computed() ? access.property().source() : "";
}

// Whether the callback of `filter` or `find` could be a type guard, declared or inferred.
bool may_select_subtype(ast::Call call) {
  const auto arrow = call.arguments().front().try_as<ast::ArrowFunctionExpression>();
  const auto test = (arrow ? arrow.body() : call.arguments().front()).try_as<ast::BinaryExpression>();
  return !test || arrow.return_type() || test.op() == Operator::Instanceof || test.op() == Operator::In;
}

std::string count_text(TypeRef callee) {
  const std::string least = std::to_string(callee->required);
  if (callee->rest != nullptr) return "at least " + least;
  return callee->required == callee->parts.size() ? least
                                                  : least + " to " + std::to_string(callee->parts.size());
}

}  // namespace

// The type without null and undefined, which it must not have.
TypeRef Checker::present(Node node, TypeRef type) {
  const TypeRef rest = types_.without_nullish(type);
  if (rest != type && !type->is_partial) {
    const bool has_null =
        std::ranges::any_of(members_of(type), [](TypeRef member) { return member->is(Form::Null); });
    report(node, std::string("this value is possibly ") + (has_null ? "null" : "undefined"),
           "test it first, use `?.` or `??`, or assert with `!` that it is there");
  }
  return rest;
}

TypeRef Checker::member(ast::MemberExpression node, bool is_written) {
  const TypeRef whole = expression(node.object());
  const TypeRef owner = node.in_chain() ? types_.without_nullish(whole) : present(node.object(), whole);
  const bool changes_list =
      node.computed() ? is_written
                      : is_one_of(node.property().source(),
                                  {"push", "pop", "shift", "unshift", "splice", "sort", "reverse", "fill"});
  if (owner->is_readonly && changes_list)
    report(node, "this array is readonly", "change a copy, such as [...array]");
  TypeRef type = node.computed()
                     ? element(owner, expression(node.property()))
                     : property(node.property(), *property_name(node.property(), false), owner, is_written);
  if (is_written && owner->is(Form::Union)) return types_.unknown();
  if (node.in_chain() && whole != owner) type = types_.or_undefined(type);
  // A test of one key may have narrowed what another key names.
  return node.in_chain() || node.computed() ? types_.narrowed(type) : type;
}

TypeRef Checker::element(TypeRef owner, TypeRef index) {
  if (owner->is(Form::Object))
    return owner->shape().index != nullptr && owner->shape().properties.empty() ? owner->shape().index
                                                                                : types_.unknown();
  if (!index->is(Form::Number)) return types_.unknown();
  if (!owner->is(Form::Tuple) || owner->is_fresh) return types_.element_of(owner);
  for (size_t i = 0; i < owner->parts.size(); ++i) {
    if (index->text == std::to_string(i)) return owner->parts[i];
  }
  return types_.unknown();
}

TypeRef Checker::property(Node key, const std::string& name, TypeRef owner, bool is_written) {
  std::vector<TypeRef> found;
  TypeRef lacking = nullptr;
  for (const TypeRef choice : members_of(owner)) {
    const Shape* shape = declarations_.shape_of(choice);
    if (shape == nullptr || is_universal_property(name)) return types_.unknown();
    const auto entry = shape->properties.find(name);
    if (entry == shape->properties.end()) {
      // The compiler refuses what the library lacks.
      const bool may_have = shape->is_open || (choice->is_fresh && choice != owner);
      may_have ? found.push_back(shape->index != nullptr ? shape->index : types_.unknown())
               : void(lacking = choice);
      continue;
    }
    const Property& known = entry->second;
    found.push_back(known.type);
    if (choice != owner) continue;
    const Place home = known.private_to;
    if (home.module != nullptr &&
        (home.module != module_ || key.start() < home.span.start || key.start() >= home.span.end)) {
      report(key, "the property '" + name + "' is private",
             "make it public, or reach it through a method of its class");
    } else if (is_written && known.is_readonly && !enclosing_.is_constructor) {
      report(key, "cannot assign to '" + name + "' because it is read-only",
             "remove `readonly` or add a setter, or make a changed copy");
    }
  }
  if (lacking != nullptr && (found.empty() || !owner->is_partial)) {
    report(key,
           "the property '" + name + "' does not exist on type '" +
               type_text(found.empty() ? owner : lacking) + "'",
           found.empty() ? "check its spelling, or add it to the type"
                         : "first test which member of the union the value is");
    return types_.unknown();
  }
  return types_.either(found, owner->is_partial);
}

TypeRef Checker::call(ast::Call node) {
  TypeRef callee = types_.unknown();
  if (!node.callee().is<ast::Super>()) {
    callee = expression(node.callee());
    callee = node.in_chain() ? types_.without_nullish(callee) : present(node.callee(), callee);
  } else if (enclosing_.klass && enclosing_.klass.super_class()) {
    callee = declarations_.constructor(enclosing_.klass.super_class(),
                                       enclosing_.klass.super_type_arguments(), {module_});
  }
  if (callee->is_primitive() || callee->is(Form::Array) ||
      (callee->is(Form::Object) && !callee->shape().is_open && !callee->shape().properties.empty() &&
       callee->text.empty())) {
    report(node.callee(), "a value of type '" + type_text(types_.widened(callee)) + "' cannot be called",
           "remove the parentheses, or call a function");
  }
  check_arguments(node, callee);

  const std::string_view name = method_name(node);
  const bool may_be_guard =
      !callee->is(Form::Function) || callee->is_guard || callee->result->is(Form::Unknown);
  if (may_be_guard) std::ranges::for_each(node.arguments(), [&](Node argument) { forget_type(argument); });
  if (!name.empty() && (!callee->is(Form::Function) || callee->is_guard || name == "every"))
    forget_type(node.callee().as<ast::MemberExpression>().object());
  if (!callee->is(Form::Function) || node.in_chain()) return types_.unknown();
  if (is_one_of(name, {"filter", "find", "findLast"})) {
    const TypeRef item =
        callee->result->is(Form::Array) ? callee->result->parts[0] : types_.without_nullish(callee->result);
    if (item->is(Form::Union) || (!item->is_primitive() && may_select_subtype(node))) return types_.unknown();
  }
  return callee->result;
}

TypeRef Checker::construction(ast::Call node) {
  check_arguments(node, declarations_.constructor(node.callee(), node.type_arguments(), {module_}));
  if (!node.callee().is<ast::Identifier>()) return expression(node.callee()), types_.unknown();
  const Node declaration = sole_declaration(modules_.resolve(*module_, node.callee()));
  if (!declaration || !declaration.is<ast::Class>()) return types_.unknown();
  if (declaration.as<ast::Class>().is_abstract()) {
    report(node.callee(), "an abstract class cannot be instantiated", "create one of its subclasses");
  }
  return declarations_.named(node.callee(), node.type_arguments(), {module_});
}

void Checker::check_arguments(ast::Call node, TypeRef callee) {
  bool is_known = callee->is(Form::Function);
  const size_t count = node.arguments().size();
  for (uint32_t i = 0; i < count; ++i) {
    is_known &= !node.arguments()[i].is<ast::SpreadElement>();
    const TypeRef wanted = !is_known ? nullptr : i < callee->parts.size() ? callee->parts[i] : callee->rest;
    check_value(node.arguments()[i], wanted != nullptr ? wanted : types_.unknown());
  }
  if (is_known && (count < callee->required || (count > callee->parts.size() && callee->rest == nullptr))) {
    const std::string expected = count_text(callee);
    report(node,
           "expected " + expected + (expected == "1" ? " argument" : " arguments") + ", but got " +
               std::to_string(count),
           "pass the arguments that the function declares");
  }
}

}  // namespace silt::native::check
