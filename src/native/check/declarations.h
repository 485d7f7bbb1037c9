#pragma once

// Reads annotations and declarations as types.

#include <optional>
#include <set>

#include "native/check/types.h"

namespace silt::native::check {

using SymbolKey = std::pair<const Module*, SymbolId>;

// Where an annotation stands. A type parameter without an argument is unknown.
struct Context {
  const Module* module = nullptr;
  std::map<SymbolKey, TypeRef> arguments;
};

// The name of a property whose key is not computed.
std::optional<std::string> property_name(Node key, bool is_computed);
// The TSTypeAnnotation of a binding or parameter, if it has one.
Node annotation_of(Node pattern);
// The node that declares a name, unless several do.
Node sole_declaration(const Binding& binding);

class Declarations {
 public:
  Declarations(const Modules& modules, Types& types) : modules_(modules), types_(types) {}

  // Takes a type, an annotation or the absent node.
  TypeRef read(Node node, const Context& context);
  TypeRef literal(Node node, bool is_fresh);
  TypeRef signature(ast::Function function, const Context& context);
  // Of a parameter inside its function.
  TypeRef parameter(Node node, const Context& context);
  // The class, interface or alias that an identifier names.
  TypeRef named(Node name, Node type_arguments, const Context& context);
  TypeRef instance(ast::Class klass, const Context& context);
  // The signature of `new`.
  TypeRef constructor(Node name, Node type_arguments, const Context& context, int depth = 0);
  // A class's static side, or an enum, as a value.
  TypeRef namespace_object(Node declaration, const Module& module);

  // A type of runtime/prelude/signatures.ts.
  TypeRef library(std::string_view name, const std::vector<TypeRef>& arguments = {});
  // The properties of any type but a union; null if they are not known.
  const Shape* shape_of(TypeRef type);

 private:
  TypeRef keyword(TypeKeyword keyword);
  TypeRef tuple(ast::TSTupleType node, const Context& context);
  TypeRef intersection(NodeList nodes, const Context& context);
  TypeRef global(std::string_view name, const std::vector<TypeRef>& arguments);
  TypeRef declared(const Binding& binding, const std::vector<TypeRef>& arguments);
  TypeRef define(Node declaration, const Module& module, const std::vector<TypeRef>& arguments);
  TypeRef object(std::string_view name, std::vector<TypeRef> arguments, std::function<void(Shape&)> describe);
  TypeRef member_type(ast::Member member, const Context& context);
  std::vector<TypeRef> read_arguments(Node type_arguments, const Context& context);
  Context bind(const Module& module, Node type_parameters, const std::vector<TypeRef>& arguments);
  void add_members(Shape& shape, NodeList members, bool statics, Place owner, const Context& context);
  void add_parameter_properties(Shape& shape, ast::Function constructor, Place owner, const Context& context);

  const Modules& modules_;
  Types& types_;
  std::map<std::pair<SymbolKey, std::vector<TypeRef>>, TypeRef> known_;
  std::set<SymbolKey> being_defined_;
};

}  // namespace silt::native::check
