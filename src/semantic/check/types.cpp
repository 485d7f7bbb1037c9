// The grammar errors within TypeScript's types.

#include "semantic/check/early_errors.h"

namespace silt::semantic {

void EarlyErrors::type(Node node) {
  switch (node.kind()) {
    case Kind::TSTypeReference: {
      const auto reference = node.as<ast::TSTypeReference>();
      const auto name = leftmost_name(reference.name()).try_as<ast::Identifier>();
      if (name && context_.strict && name.name() != "const" && !is_this_name(name))
        check_name(name, Usage::None);
      return visit(reference.type_arguments());
    }
    case Kind::TSImportType: {
      const NodeList arguments = node.as<ast::TSImportType>().arguments();
      if (!arguments[0].is<ast::StringLiteral>() || arguments.size() > 2 ||
          (arguments[1] && !arguments[1].is<ast::ObjectExpression>())) {
        report(node, "`import()` in a type takes a string and perhaps an object.");
      }
      break;
    }
    case Kind::TSTypePredicate: {
      const Node owner = parent(parent(node));
      const auto member = parent(owner).try_as<ast::Member>();
      const bool is_getter = member && member.value() == owner && member.role() == MemberRole::Getter;
      if (is_getter || owner.is<ast::TSConstructorType, ast::TSConstructSignatureDeclaration>()) {
        report(node, "Only functions and methods can return a type predicate.");
      }
      break;
    }
    case Kind::TSIndexSignature: index_signature(node.as<ast::TSIndexSignature>()); break;
    case Kind::TSTypeParameterDeclaration: type_parameters(node.as<ast::TypeList>()); break;
    case Kind::TSTypeParameterInstantiation:
      if (const Node last = node.as<ast::TypeList>().params().back()) {
        refuse_trailing_comma(last, "Type arguments cannot end with a comma.");
      } else {
        report(node, "A list of type arguments cannot be empty.");
      }
      break;
    case Kind::TSTupleType: tuple(node.as<ast::TSTupleType>()); break;
    case Kind::TSTypeOperator: type_operator(node.as<ast::TSTypeOperator>()); break;
    case Kind::TSConditionalType: {
      const bool outer = context_.may_infer;
      node.for_each_child([&](Node child) {
        context_.may_infer = outer || child == node.as<ast::TSConditionalType>().extends_type();
        visit(child);
      });
      context_.may_infer = outer;
      return;
    }
    case Kind::TSInferType:
      if (!context_.may_infer)
        report(node, "`infer` is only allowed after the `extends` of a conditional type.");
      break;
    case Kind::TSTypeAnnotation: {
      const Node annotated = node.as<ast::TSTypeAnnotation>().type();
      const auto keyword = annotated.try_as<ast::TSKeywordType>();
      if (keyword && keyword.keyword() != TypeKeyword::Any && keyword.keyword() != TypeKeyword::Unknown &&
          parent(parent(node)).is<ast::CatchClause>()) {
        report(keyword, "What is caught can only be annotated as `any` or `unknown`.");
      }
      return visit(annotated);
    }
    default: break;
  }
  visit_children(node);
}

void EarlyErrors::type_operator(ast::TSTypeOperator node) {
  if (node.op() == TypeOperator::Readonly && !node.type().is<ast::TSArrayType, ast::TSTupleType>()) {
    report(node, "Only array and tuple types can be `readonly`.");
  }
  if (node.op() != TypeOperator::Unique) return;
  const auto keyword = node.type().try_as<ast::TSKeywordType>();
  if (!keyword || keyword.keyword() != TypeKeyword::Symbol)
    return report(node, "`unique` must be followed by `symbol`.");
  const Node owner = parent(parent(node));
  const auto member = owner.try_as<ast::Member>();
  const auto variables = parent(parent(owner)).try_as<ast::VariableDeclaration>();
  const bool is_constant =
      member ? member.is_readonly() && (member.is_static() || member.is<ast::TSPropertySignature>())
             : owner.is<ast::Identifier>() && variables && variables.keyword() == VariableKeyword::Const;
  if (!is_constant)
    report(node,
           "Only constants and `readonly` properties that are not per instance can be `unique symbol`.");
}

void EarlyErrors::check_type_name(Node name) {
  if (!name.is<ast::Identifier>()) return;
  const std::string_view text = name.as<ast::Identifier>().name();
  if (text.empty() || text[0] < 'a') return;
  for (auto i = static_cast<uint8_t>(TypeKeyword::Any); i <= static_cast<uint8_t>(TypeKeyword::Void); ++i) {
    const auto keyword = static_cast<TypeKeyword>(i);
    if (keyword != TypeKeyword::Intrinsic && spelling(keyword) == text)
      report_named(name, "is a built-in type.");
  }
}

void EarlyErrors::type_parameters(ast::TypeList node) {
  if (node.params().empty()) report(node, "A list of type parameters cannot be empty.");
  const Node owner = parent(node);
  bool after_default = false;
  for (const Node item : node.params()) {
    const auto param = item.as<ast::TSTypeParameter>();
    check_type_name(param.name());
    if (after_default && !param.default_type()) {
      report(param, "A required type parameter cannot follow one with a default.");
    }
    after_default |= static_cast<bool>(param.default_type());
    if (param.is_const() && !owner.is<ast::Function, ast::Class>()) {
      report(param, "Only the type parameters of functions and classes can be `const`.");
    }
    if ((param.is_in() || param.is_out()) && owner.is<ast::Function>()) {
      report(param, "Only the type parameters of classes, interfaces and aliases can be `in` or `out`.");
    }
  }
}

void EarlyErrors::index_signature(ast::TSIndexSignature node) {
  const auto key = node.params().front().try_as<ast::Identifier>();
  if (node.params().size() != 1 || !key || key.optional() || !key.type_annotation()) {
    report(node, "An index signature needs exactly one plain parameter with a type.");
  }
  if (!node.type_annotation()) report(node, "An index signature needs a type annotation.");
  if (node.accessibility() != Accessibility::None ||
      (node.is_static() && !parent(node).is<ast::ClassBody>())) {
    report(node, "An index signature can only be `readonly` or, in a class, `static`.");
  }
}

// Whether the rest of `...T` is open-ended depends on `T`, unless it is written as an array.
void EarlyErrors::tuple(ast::TSTupleType node) {
  bool after_optional = false;
  bool after_array = false;
  for (const Node element : node.elements()) {
    if (const auto rest = element.try_as<ast::TSRestType>()) {
      const auto named = rest.type().try_as<ast::TSNamedTupleMember>();
      const bool is_array = (named ? named.type() : rest.type()).is<ast::TSArrayType>();
      if (is_array && after_array) report(element, "A tuple cannot have two rest elements of array type.");
      if (named && named.optional()) report(element, "A rest element cannot be optional.");
      after_array |= is_array;
      continue;
    }
    const auto named = element.try_as<ast::TSNamedTupleMember>();
    const bool optional = element.is<ast::TSOptionalType>() || (named && named.optional());
    if (optional && after_array) report(element, "An optional element cannot follow a rest element.");
    if (!optional && after_optional) report(element, "A required element cannot follow an optional one.");
    after_optional |= optional;
  }
}

}  // namespace silt::semantic
