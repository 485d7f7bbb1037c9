// Which declarations of one name may share a scope.

#include <algorithm>

#include "semantic/check/early_errors.h"

namespace silt::semantic {

namespace {

// Kinds of declaration, split further wherever the rules differ.
enum class Sort : uint8_t {
  Var,
  Lexical,  // also what may share its name with no other value, such as a function in a strict block
  TopFunction,
  SloppyBlockFunction,
  Implementation,  // TypeScript's function with a body
  Signature,
  Class,
  AmbientClass,
  Parameter,
  RepeatableParameter,
  Import,
  TypeAlias,
  Interface,
  TypeParameter,
  Enum,
  ConstEnum,
  ValueNamespace,
  Unrestricted,
};

// The sorts that each clashes with. A pair needs to stand here only one way round.
EnumSet<Sort> clashes_of(Sort sort) {
  using enum Sort;
  switch (sort) {
    case Lexical:
      return {Var,       Lexical,   TopFunction,   SloppyBlockFunction, Implementation,
              Signature, Class,     AmbientClass,  Parameter,           RepeatableParameter,
              Enum,      ConstEnum, ValueNamespace};
    case Class:
      return {Var,          TopFunction, SloppyBlockFunction, Implementation, Signature, Class,
              AmbientClass, Parameter,   RepeatableParameter, TypeAlias,      Enum,      ConstEnum};
    case AmbientClass: return {Var, AmbientClass, TypeAlias, Enum, ConstEnum};
    case SloppyBlockFunction: return {Var};
    case Implementation: return {Var, Implementation, Enum, ConstEnum};
    case Signature: return {Var, Enum, ConstEnum};
    case Parameter: return {Parameter, Enum, ConstEnum};
    // What a TypeScript import clashes with depends on what the other module exports.
    case Import: return {Import};
    case TypeAlias: return {TypeAlias, Interface, Enum, ConstEnum};
    case TypeParameter: return {TypeParameter};
    case Enum: return {Var, Interface, ConstEnum};
    case ConstEnum: return {Var, Interface, ValueNamespace};
    case ValueNamespace: return {Var};
    default: return {};
  }
}

class Sorter {
 public:
  Sorter(const Tables& tables, bool is_typescript, bool all_ambient)
      : t_(tables), is_typescript_(is_typescript), all_ambient_(all_ambient) {}

  Sort sort_of(const Declaration& declaration) {
    const Node owner = t_[declaration.owner];
    const Scope& scope = t_.scopes[t_.regions[declaration.region].scope];
    switch (declaration.kind) {
      case DeclarationKind::Var: return Sort::Var;
      case DeclarationKind::Function: return function_sort(owner.as<ast::Function>(), scope);
      case DeclarationKind::Class: {
        // Only in a namespace can a class be ambient without saying so.
        const bool ambient =
            all_ambient_ || owner.as<ast::Class>().is_declare() || scope.kind == ScopeKind::Namespace;
        return ambient ? Sort::AmbientClass : Sort::Class;
      }
      case DeclarationKind::Parameter:
        return may_repeat_parameters(scope) ? Sort::RepeatableParameter : Sort::Parameter;
      case DeclarationKind::Import: return is_typescript_ ? Sort::Import : Sort::Lexical;
      case DeclarationKind::TypeAlias: return Sort::TypeAlias;
      case DeclarationKind::Interface: return Sort::Interface;
      case DeclarationKind::TypeParameter:
        return t_[t_.parents[owner]].is<ast::TSInferType>() ? Sort::Unrestricted : Sort::TypeParameter;
      case DeclarationKind::Enum:
        return owner.as<ast::TSEnumDeclaration>().is_const() ? Sort::ConstEnum : Sort::Enum;
      case DeclarationKind::Namespace:
        return declaration.is_value ? Sort::ValueNamespace : Sort::Unrestricted;
      default: return Sort::Lexical;
    }
  }

 private:
  Sort function_sort(ast::Function function, const Scope& scope) const {
    if (is_typescript_) return function.body() ? Sort::Implementation : Sort::Signature;
    if (scope.kind == ScopeKind::Program && t_[scope.node].as<ast::Program>().is_module())
      return Sort::Lexical;
    if (scope.kind != ScopeKind::Block) return Sort::TopFunction;
    return scope.strict || function.is_async() || function.is_generator() ? Sort::Lexical
                                                                          : Sort::SloppyBlockFunction;
  }

  bool may_repeat_parameters(const Scope& scope) {
    if (scope.node == last_function_) return last_may_repeat_;
    const auto function = t_[scope.node].as<ast::Function>();
    const auto property = t_[t_.parents[function]].try_as<ast::Property>();
    const bool is_method = property && property.role() != MemberRole::Value && property.value() == function;
    last_function_ = function;
    last_may_repeat_ = !scope.strict && !is_typescript_ && !is_method &&
                       !function.is<ast::ArrowFunctionExpression>() && has_simple_parameters(function);
    return last_may_repeat_;
  }

  const Tables& t_;
  bool is_typescript_;
  bool all_ambient_;
  NodeId last_function_;
  bool last_may_repeat_ = false;
};

}  // namespace

void EarlyErrors::redeclarations() {
  const auto report_clash = [&](NodeId a, NodeId b) {
    const bool in_order = tree_[a].start() < tree_[b].start();
    report_named(tree_[in_order ? b : a], "is already declared.");
    relate(tree_[in_order ? a : b], "first declared here");
  };
  for (const Crossing& crossing : tables_.crossings) report_clash(crossing.lexical, crossing.variable);

  // Each binding remembers its first declaration of each sort, so the work for one declaration is bounded.
  struct Earlier {
    Sort sort;
    NodeId identifier;
  };
  std::unordered_map<uint32_t, std::vector<Earlier>> earlier_by_binding;
  Sorter sorter(tables_, is_typescript_, options_.parse.declaration_file);
  for (const Declaration& declaration : tables_.declarations) {
    const Binding& binding = tables_.bindings[declaration.binding];
    const Scope& scope = tables_.scopes[tables_.regions[binding.region].scope];
    if (declaration.identifier == binding.lexical && tables_.scopes[scope.parent].kind == ScopeKind::Catch &&
        scope.kind == ScopeKind::Block) {
      if (const BindingId caught = tables_.bindings_by_name.find(scope.parent, binding.name)) {
        report_clash(tables_.symbols[tables_.bindings[caught].value].declaration, declaration.identifier);
      }
    }
    if (binding.declaration_count == 1) continue;

    const Sort sort = sorter.sort_of(declaration);
    std::vector<Earlier>& all = earlier_by_binding[declaration.binding.index];
    const auto clash = std::ranges::find_if(all, [&](const Earlier& earlier) {
      return clashes_of(sort).has(earlier.sort) || clashes_of(earlier.sort).has(sort);
    });
    if (clash != all.end()) report_clash(clash->identifier, declaration.identifier);
    if (std::ranges::find(all, sort, &Earlier::sort) == all.end())
      all.push_back({sort, declaration.identifier});
  }
}

}  // namespace silt::semantic
