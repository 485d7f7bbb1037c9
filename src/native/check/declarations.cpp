#include "native/check/declarations.h"

#include <algorithm>

#include "native/literals.h"

namespace silt::native::check {
namespace {

// Adds what `shape` does not have yet.
void inherit(Shape& shape, TypeRef parent) {
  shape.is_open |= !parent->is(Form::Object) || parent->shape().is_open;
  if (parent->is(Form::Object))
    shape.properties.insert(parent->shape().properties.begin(), parent->shape().properties.end());
}

Node without_modifiers(Node parameter) {
  const auto property = parameter.try_as<ast::TSParameterProperty>();
  return property ? property.parameter() : parameter;
}

bool is_optional_parameter(Node node) {
  if (node.is<ast::Identifier>()) return node.as<ast::Identifier>().optional();
  if (node.is<ast::Array>()) return node.as<ast::Array>().optional();
  return node.is<ast::Object>() && node.as<ast::Object>().optional();
}

bool has_signature(NodeList members) {
  return std::ranges::any_of(members, [](Node member) { return member.is<ast::Function>(); });
}

}  // namespace

std::optional<std::string> property_name(Node key, bool is_computed) {
  if (key.is<ast::StringLiteral>()) return to_utf8(string_value(key.source()));
  if (key.is<ast::NumericLiteral>()) return number_text(number_value(key.source()));
  if (is_computed) return std::nullopt;
  return to_utf8(cook(key.is<ast::Identifier>() ? key.as<ast::Identifier>().name() : key.source()));
}

Node annotation_of(Node pattern) {
  pattern = without_modifiers(pattern);
  if (pattern.is<ast::AssignmentPattern>()) pattern = pattern.as<ast::AssignmentPattern>().left();
  Node annotation = pattern.try_as<ast::TSTypeAnnotation>();
  pattern.for_each_child([&](Node child) {
    if (child.is<ast::TSTypeAnnotation>()) annotation = child;
  });
  return annotation;
}

// JavaScript declares no types: any of its parameters may be left out.
Node sole_declaration(const Binding& binding) {
  if (binding && binding.module->is_javascript) return {};
  if (!binding || !binding.symbol || binding.module->semantic.declarations(binding.symbol).size() != 1)
    return {};
  return binding.module->semantic.parent(binding.module->semantic[binding.symbol].declaration);
}

TypeRef Declarations::read(Node node, const Context& context) {
  if (!node || types_.is_full()) return types_.unknown();
  switch (node.kind()) {
    case Kind::TSTypeAnnotation: return read(node.as<ast::TSTypeAnnotation>().type(), context);
    case Kind::TSKeywordType: return keyword(node.as<ast::TSKeywordType>().keyword());
    case Kind::TSLiteralType: return literal(node.as<ast::TSLiteralType>().literal(), false);
    case Kind::TSTemplateLiteralType: return types_.basic(Form::String);
    case Kind::TSArrayType: return types_.array(read(node.as<ast::TSArrayType>().element(), context));
    case Kind::TSTupleType: return tuple(node.as<ast::TSTupleType>(), context);
    case Kind::TSFunctionType: return signature(node.as<ast::Function>(), context);
    case Kind::TSIntersectionType: return intersection(node.as<ast::Composite>().types(), context);
    case Kind::TSTypeReference: {
      const auto reference = node.as<ast::TSTypeReference>();
      return named(reference.name(), reference.type_arguments(), context);
    }
    case Kind::TSUnionType: {
      std::vector<TypeRef> members;
      for (const Node member : node.as<ast::Composite>().types()) members.push_back(read(member, context));
      return types_.either(members);
    }
    case Kind::TSTypeOperator: {
      const auto operation = node.as<ast::TSTypeOperator>();
      if (operation.op() != TypeOperator::Readonly) return types_.unknown();
      Type list = *read(operation.type(), context);
      list.is_readonly = true;
      return types_.make(std::move(list));
    }
    case Kind::TSTypeLiteral: {
      const NodeList members = node.as<ast::Members>().members();
      if (members.empty() || has_signature(members)) return types_.unknown();
      return object("", {}, [=, this](Shape& shape) { add_members(shape, members, false, {}, context); });
    }
    default: return types_.unknown();
  }
}

TypeRef Declarations::keyword(TypeKeyword keyword) {
  switch (keyword) {
    case TypeKeyword::Boolean: return types_.basic(Form::Boolean);
    case TypeKeyword::Null: return types_.basic(Form::Null);
    case TypeKeyword::Number: return types_.basic(Form::Number);
    case TypeKeyword::String: return types_.basic(Form::String);
    case TypeKeyword::Undefined: return types_.basic(Form::Undefined);
    case TypeKeyword::Void: return types_.make({.form = Form::Undefined, .text = "void"});
    default: return types_.unknown();
  }
}

TypeRef Declarations::literal(Node node, bool is_fresh) {
  Type type = {.is_fresh = is_fresh};
  if (node.is<ast::StringLiteral>()) {
    type.form = Form::String, type.text = '"' + *property_name(node, true) + '"';
  } else if (node.is<ast::NumericLiteral>()) {
    type.form = Form::Number, type.text = *property_name(node, true);
  } else if (node.is<ast::BooleanLiteral>()) {
    type.form = Form::Boolean, type.text = node.source();
  } else if (const auto negated = node.try_as<ast::UnaryExpression>()) {
    return types_.basic(negated.argument().is<ast::NumericLiteral>() && negated.op() == Operator::Minus
                            ? Form::Number
                            : Form::Unknown);
  } else {
    return types_.basic(node.is<ast::TemplateLiteral>() ? Form::String : Form::Unknown);
  }
  return types_.make(std::move(type));
}

TypeRef Declarations::tuple(ast::TSTupleType node, const Context& context) {
  Type type = {.form = Form::Tuple};
  for (Node element : node.elements()) {
    const auto labelled = element.try_as<ast::TSNamedTupleMember>();
    if (element.is<ast::TSOptionalType, ast::TSRestType>() || (labelled && labelled.optional()))
      return types_.array(types_.unknown());
    type.parts.push_back(read(labelled ? labelled.type() : element, context));
  }
  return types_.make(std::move(type));
}

TypeRef Declarations::intersection(NodeList nodes, const Context& context) {
  std::vector<TypeRef> parts;
  for (const Node node : nodes) parts.push_back(read(node, context));
  if (!std::ranges::all_of(parts, [](TypeRef part) { return part->is(Form::Object); }))
    return types_.unknown();
  return object("", {}, [parts, this](Shape& shape) {
    for (const TypeRef part : parts) {
      for (auto& [name, property] : shape.properties) {
        if (part->shape().properties.contains(name)) property = {types_.unknown(), true};
      }
      inherit(shape, part);
    }
  });
}

TypeRef Declarations::object(std::string_view name, std::vector<TypeRef> arguments,
                             std::function<void(Shape&)> describe) {
  return types_.make({.form = Form::Object,
                      .text = std::string(name),
                      .parts = std::move(arguments),
                      .describe_shape = std::move(describe)});
}

TypeRef Declarations::parameter(Node node, const Context& context) {
  node = without_modifiers(node);
  const auto defaulted = node.try_as<ast::AssignmentPattern>();
  if (defaulted && !annotation_of(node)) {
    return defaulted.left().is<ast::Identifier>() ? types_.widened(literal(defaulted.right(), true))
                                                  : types_.unknown();
  }
  const TypeRef type = read(annotation_of(node), context);
  return defaulted ? types_.narrowed(type) : is_optional_parameter(node) ? types_.or_undefined(type) : type;
}

TypeRef Declarations::signature(ast::Function function, const Context& context) {
  Type type = {.form = Form::Function, .result = read(function.return_type(), context)};
  if (function.return_type() &&
      function.return_type().as<ast::TSTypeAnnotation>().type().is<ast::TSTypePredicate>())
    type.is_guard = true;
  if (function.is_async() || function.is_generator()) type.result = types_.unknown();
  for (const Node written : function.params()) {
    const Node node = without_modifiers(written);
    if (node.is<ast::Identifier>() && node.as<ast::Identifier>().name() == "this") continue;
    // Without an annotation, the context may give a parameter a wider type than its default has.
    const TypeRef own = annotation_of(node) || function.is<ast::FunctionDeclaration>()
                            ? parameter(node, context)
                            : types_.unknown();
    if (node.is<ast::RestElement>()) {
      type.rest = types_.element_of(own);
    } else {
      type.parts.push_back(node.is<ast::AssignmentPattern>() ? types_.or_undefined(own) : own);
      const bool takes_void =
          std::ranges::any_of(members_of(own), [](TypeRef member) { return member->text == "void"; });
      // A type parameter may turn out to be void.
      const bool may_be_void = own->is(Form::Unknown) && !function.body();
      if (!node.is<ast::AssignmentPattern>() && !is_optional_parameter(node) && !takes_void && !may_be_void)
        type.required = type.parts.size();
    }
  }
  return types_.make(std::move(type));
}

std::vector<TypeRef> Declarations::read_arguments(Node type_arguments, const Context& context) {
  std::vector<TypeRef> arguments;
  if (!type_arguments) return arguments;
  for (const Node argument : type_arguments.as<ast::TypeList>().params())
    arguments.push_back(read(argument, context));
  return arguments;
}

Context Declarations::bind(const Module& module, Node type_parameters,
                           const std::vector<TypeRef>& arguments) {
  Context context = {&module};
  for (uint32_t i = 0; type_parameters && i < arguments.size(); ++i) {
    const Node parameter = type_parameters.as<ast::TypeList>().params()[i];
    if (parameter)
      context.arguments[{&module, module.semantic.symbol_of(parameter.as<ast::TSTypeParameter>().name())}] =
          arguments[i];
  }
  return context;
}

TypeRef Declarations::named(Node name, Node type_arguments, const Context& context) {
  if (!name.is<ast::Identifier>()) return types_.unknown();
  const std::vector<TypeRef> arguments = read_arguments(type_arguments, context);
  const SymbolId symbol = context.module->semantic.symbol_of(name);
  if (const auto bound = context.arguments.find({context.module, symbol}); bound != context.arguments.end())
    return bound->second;
  if (!symbol || context.module->is_prelude) return global(name.as<ast::Identifier>().name(), arguments);
  const Binding binding = modules_.resolve(*context.module, name, Meaning::Type);
  return binding && !binding.module->is_prelude ? declared(binding, arguments) : types_.unknown();
}

TypeRef Declarations::global(std::string_view name, const std::vector<TypeRef>& arguments) {
  const auto argument = [&](size_t i) { return i < arguments.size() ? arguments[i] : types_.unknown(); };
  if (name == "Array" || name == "ReadonlyArray") {
    return types_.make({.form = Form::Array, .parts = {argument(0)}, .is_readonly = name != "Array"});
  }
  if (name == "Record" && argument(0)->is_primitive() && !argument(0)->is_literal()) {
    return object(name, arguments, [value = argument(1)](Shape& shape) { shape = {{}, true, value}; });
  }
  if ((name == "Readonly" || name == "Partial") && argument(0)->is(Form::Object)) {
    return object(name, arguments, [this, whole = argument(0), is_partial = name == "Partial"](Shape& shape) {
      inherit(shape, whole);
      for (auto& [key, property] : shape.properties) {
        (is_partial ? property.is_optional : property.is_readonly) = true;
        if (is_partial) property.type = types_.or_undefined(property.type);
      }
    });
  }
  return name == "Map" || name == "Set" || name == "Error" ? library(name, arguments) : types_.unknown();
}

TypeRef Declarations::library(std::string_view name, const std::vector<TypeRef>& arguments) {
  const Module& prelude = modules_.prelude();
  const SymbolId symbol =
      prelude.semantic.lookup(ScopeId{1}, "__" + std::string(name) + "Type", Meaning::Type);
  TypeRef& known = known_[{{&prelude, symbol}, arguments}];
  if (known != nullptr) return known;
  return known = object(name, arguments, [=, this, &prelude](Shape& shape) {
           const auto alias = sole_declaration({&prelude, symbol}).as<ast::TSTypeAliasDeclaration>();
           inherit(shape, read(alias.type(), bind(prelude, alias.type_parameters(), arguments)));
           shape.is_open = true;
         });
}

const Shape* Declarations::shape_of(TypeRef type) {
  switch (type->form) {
    case Form::Object: return &type->shape();
    case Form::Boolean: return &library("Boolean")->shape();
    case Form::Number: return &library("Number")->shape();
    case Form::String: return &library("String")->shape();
    case Form::Array:
    case Form::Tuple: return &library("Array", {types_.element_of(type)})->shape();
    default: return nullptr;
  }
}

TypeRef Declarations::declared(const Binding& binding, const std::vector<TypeRef>& arguments) {
  constexpr size_t kMostNestedAliases = 50;
  const Node declaration = sole_declaration(binding);
  const SymbolKey key = {binding.module, binding.symbol};
  if (const auto found = known_.find({key, arguments}); found != known_.end()) return found->second;
  if (!declaration || being_defined_.size() > kMostNestedAliases || !being_defined_.insert(key).second)
    return types_.unknown();
  const TypeRef type = define(declaration, *binding.module, arguments);
  being_defined_.erase(key);
  return known_[{key, arguments}] = type;
}

TypeRef Declarations::define(Node declaration, const Module& module, const std::vector<TypeRef>& arguments) {
  if (const auto alias = declaration.try_as<ast::TSTypeAliasDeclaration>()) {
    const TypeRef type = read(alias.type(), bind(module, alias.type_parameters(), arguments));
    if (!alias.type().is<ast::TSTypeLiteral>() || !type->is(Form::Object)) return type;
    return object(alias.name().source(), arguments, [type](Shape& shape) { shape = type->shape(); });
  }
  if (const auto klass = declaration.try_as<ast::Class>()) {
    const Context context = bind(module, klass.type_parameters(), arguments);
    return object(klass.name().source(), arguments,
                  [=, this](Shape& shape) { shape = instance(klass, context)->shape(); });
  }
  if (const auto enumeration = declaration.try_as<ast::TSEnumDeclaration>()) {
    std::vector<TypeRef> members;
    for (const auto& [name, member] : namespace_object(enumeration, module)->shape().properties)
      members.push_back(member.type);
    return types_.either(members, true);
  }
  const auto interface = declaration.try_as<ast::TSInterfaceDeclaration>();
  if (!interface) return types_.unknown();
  const Context context = bind(module, interface.type_parameters(), arguments);
  const NodeList members = interface.body().as<ast::Members>().members();
  std::vector<TypeRef> parents;
  for (const Node node : interface.extends()) {
    parents.push_back(named(node.as<ast::Instantiation>().expression(),
                            node.as<ast::Instantiation>().type_arguments(), context));
    if (!parents.back()->is(Form::Object)) return types_.unknown();
  }
  if (has_signature(members) || (members.empty() && parents.empty())) return types_.unknown();
  return object(interface.name().source(), arguments, [=, this](Shape& shape) {
    add_members(shape, members, false, {}, context);
    for (const TypeRef parent : parents) inherit(shape, parent);
  });
}

TypeRef Declarations::instance(ast::Class klass, const Context& context) {
  return object(klass.name() ? klass.name().source() : "", {}, [=, this](Shape& shape) {
    add_members(shape, klass.body().as<ast::Members>().members(), false, {context.module, klass.span()},
                context);
    if (klass.super_class())
      inherit(shape, named(klass.super_class(), klass.super_type_arguments(), context));
    // An interface of the same name adds properties.
    if (klass.name())
      shape.is_open |= !sole_declaration({context.module, context.module->semantic.symbol_of(klass.name())});
  });
}

TypeRef Declarations::constructor(Node name, Node type_arguments, const Context& context, int depth) {
  constexpr int kMostAncestors = 100;
  const Binding binding = name.is<ast::Identifier>() ? modules_.resolve(*context.module, name) : Binding{};
  const Node declaration = sole_declaration(binding);
  if (!declaration || binding.module->is_prelude || !declaration.is<ast::Class>() || depth > kMostAncestors)
    return types_.unknown();
  const auto klass = declaration.as<ast::Class>();
  const Context inside =
      bind(*binding.module, klass.type_parameters(), read_arguments(type_arguments, context));
  for (const Node node : klass.body().as<ast::Members>().members()) {
    const auto member = node.try_as<ast::MethodDefinition>();
    if (!member || member.role() != MemberRole::Constructor) continue;
    const auto function = member.value().as<ast::Function>();
    return function.body() ? signature(function, inside) : types_.unknown();
  }
  if (klass.super_class())
    return constructor(klass.super_class(), klass.super_type_arguments(), inside, depth + 1);
  return types_.make({.form = Form::Function, .result = types_.unknown()});
}

TypeRef Declarations::namespace_object(Node declaration, const Module& module) {
  const auto klass = declaration.try_as<ast::Class>();
  const Node name = klass ? klass.name() : declaration.as<ast::TSEnumDeclaration>().name();
  return object("typeof " + std::string(name.source()), {}, [=, this, &module](Shape& shape) {
    shape.is_open = static_cast<bool>(klass);
    if (klass)
      return add_members(shape, klass.body().as<ast::Members>().members(), true, {&module, klass.span()},
                         {&module});
    for (const Node node : declaration.as<ast::TSEnumDeclaration>().body().as<ast::Members>().members()) {
      const auto member = node.as<ast::TSEnumMember>();
      const TypeRef type = member.initializer() ? types_.widened(literal(member.initializer(), true))
                                                : types_.basic(Form::Number);
      if (const auto key = property_name(member.key(), member.computed()))
        shape.properties[*key] = {.type = type, .is_readonly = true};
    }
  });
}

TypeRef Declarations::member_type(ast::Member member, const Context& context) {
  if (member.is<ast::MethodDefinition, ast::TSMethodSignature>()) {
    const TypeRef function = signature(member.value().as<ast::Function>(), context);
    if (member.role() == MemberRole::Setter)
      return function->parts.empty() ? types_.unknown() : function->parts[0];
    return member.role() == MemberRole::Getter ? function->result : function;
  }
  if (member.type_annotation() || !member.value()) return read(member.type_annotation(), context);
  const auto created = member.value().try_as<ast::NewExpression>();
  return created ? named(created.callee(), created.type_arguments(), context)
                 : types_.widened(literal(member.value(), true));
}

void Declarations::add_members(Shape& shape, NodeList members, bool statics, Place owner,
                               const Context& context) {
  for (const Node node : members) {
    if (const auto index = node.try_as<ast::TSIndexSignature>(); index && index.is_static() == statics) {
      shape.index = shape.index != nullptr ? types_.unknown() : read(index.type_annotation(), context);
      shape.is_open = true;
    }
    const auto member = node.try_as<ast::Member>();
    if (!member || member.is_static() != statics) continue;
    if (member.role() == MemberRole::Constructor) {
      add_parameter_properties(shape, member.value().as<ast::Function>(), owner, context);
      continue;
    }
    const std::optional<std::string> name = property_name(member.key(), member.computed());
    shape.is_open |= !name;
    if (!name) continue;
    const TypeRef type = member_type(member, context);
    const Property property = {member.optional() ? types_.or_undefined(type) : type, member.optional(),
                               member.is_readonly() || member.role() == MemberRole::Getter,
                               member.is_abstract(),
                               member.accessibility() == Accessibility::Private ? owner : Place{}};
    const auto [entry, is_new] = shape.properties.emplace(*name, property);
    if (is_new) continue;
    // Overloads, or a getter with its setter.
    Property& merged = entry->second;
    merged = {merged.type == type ? type : types_.unknown(), merged.is_optional, false, merged.is_abstract};
  }
}

void Declarations::add_parameter_properties(Shape& shape, ast::Function constructor, Place owner,
                                            const Context& context) {
  for (const Node node : constructor.params()) {
    const auto property = node.try_as<ast::TSParameterProperty>();
    if (!property) continue;
    const auto defaulted = property.parameter().try_as<ast::AssignmentPattern>();
    const auto name = (defaulted ? defaulted.left() : property.parameter()).try_as<ast::Identifier>();
    if (!name) continue;
    shape.properties[*property_name(name, false)] = {
        parameter(node, context), name.optional(), property.is_readonly(), false,
        property.accessibility() == Accessibility::Private ? owner : Place{}};
  }
}

}  // namespace silt::native::check
