// One line of TypeScript, and the members of classes and interfaces.

#include "format/js/line_writer.h"
#include "format/js/types.h"

namespace silt::js {

LineWriter::Out LineWriter::typescript(Out out, Node node) {
  switch (node.kind()) {
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression:
      return put(cast_keyword(put(out, node.as<Cast>().expression()), node), node.as<Cast>().type());
    case Kind::TSClassImplements:
    case Kind::TSInterfaceHeritage:
      return put(out, node.as<Instantiation>().expression(), node.as<Instantiation>().type_arguments());
    case Kind::TSNonNullExpression: return put(out, node.as<TSNonNullExpression>().expression(), "!");
    case Kind::TSTypeAliasDeclaration: {
      const auto alias = node.as<TSTypeAliasDeclaration>();
      return semicolon(put(out, when(alias.is_declare(), "declare "), "type ", alias.name(),
                           alias.type_parameters(), " = ", alias.type()));
    }
    case Kind::PropertyDefinition: return semicolon(member(out, node.as<Member>()));
    case Kind::TSPropertySignature:
    case Kind::TSMethodSignature: return member(out, node.as<Member>());
    case Kind::TSCallSignatureDeclaration:
    case Kind::TSFunctionType: {
      const auto function = node.as<Function>();
      return put(parameters(put(out, function.type_parameters()), function),
                 when(node.is<TSFunctionType>(), " "), function.return_type());
    }
    case Kind::TSTypeLiteral: return braces(out, {node.as<Members>().members(), ';'});

    case Kind::TSTypeParameter: {
      const auto parameter = node.as<TSTypeParameter>();
      return put(out, when(parameter.is_const(), "const "), when(parameter.is_in(), "in "),
                 when(parameter.is_out(), "out "), parameter.name(),
                 when(bool(parameter.constraint()), " extends "), parameter.constraint(),
                 when(bool(parameter.default_type()), " = "), parameter.default_type());
    }
    case Kind::TSKeywordType: return word(out, spelling(node.as<TSKeywordType>().keyword()));
    case Kind::TSThisType: return put(out, "this");
    case Kind::TSLiteralType: return put(out, node.as<TSLiteralType>().literal());
    case Kind::TSUnionType:
    case Kind::TSIntersectionType: return composite(out, node.as<Composite>());
    case Kind::TSArrayType: return put(out, node.as<TSArrayType>().element(), "[]");
    case Kind::TSTupleType: return put(out, "[", Joined{node.as<TSTupleType>().elements()}, "]");
    case Kind::TSNamedTupleMember: {
      const auto element = node.as<TSNamedTupleMember>();
      return put(out, element.label(), when(element.optional(), "?"), ": ", element.type());
    }
    case Kind::TSConditionalType: {
      const auto type = node.as<TSConditionalType>();
      if (options_.experimental_ternaries || p_.parent(node).is<TSConditionalType>()) return give_up(out);
      return put(out, type.check_type(), " extends ", type.extends_type(), " ? ", type.true_type(), " : ",
                 type.false_type());
    }
    case Kind::TSInferType: return put(out, "infer ", node.as<TSInferType>().type_parameter());
    case Kind::TSTemplateLiteralType: return template_literal(out, node.as<Template>());
    case Kind::TSMappedType: return mapped_type(out, node.as<TSMappedType>());
    case Kind::TSIndexSignature: return index_signature(out, node.as<TSIndexSignature>());
    case Kind::TSOptionalType: return put(out, node.as<TSOptionalType>().type(), "?");
    case Kind::TSRestType: return put(out, "...", node.as<TSRestType>().type());
    case Kind::TSIndexedAccessType:
      return put(out, node.as<TSIndexedAccessType>().object(), "[", node.as<TSIndexedAccessType>().index(),
                 "]");
    case Kind::TSTypeOperator:
      return put(word(out, spelling(node.as<TSTypeOperator>().op())), " ", node.as<TSTypeOperator>().type());
    case Kind::TSTypeQuery:
      return put(out, "typeof ", node.as<TSTypeQuery>().name(), node.as<TSTypeQuery>().type_arguments());
    case Kind::TSTypePredicate: {
      const auto predicate = node.as<TSTypePredicate>();
      return put(out, when(predicate.asserts(), "asserts "), predicate.parameter(),
                 when(bool(predicate.type()), " is "), predicate.type());
    }
    default: return give_up(out);
  }
}

LineWriter::Out LineWriter::annotation_sign(Out out, Node annotation) {
  return p_.parent(annotation).is<TSFunctionType, TSConstructorType>() ? put(out, "=> ") : put(out, ": ");
}

LineWriter::Out LineWriter::cast_keyword(Out out, Node cast) {
  return cast.is<TSAsExpression>() ? put(out, " as ") : put(out, " satisfies ");
}

LineWriter::Out LineWriter::modifiers(Out out, Member node) {
  if (!node.decorators().empty() || node.definite()) return give_up(out);
  out = put(out, when(node.is_declare(), "declare "));
  if (node.accessibility() != Accessibility::None) out = put(word(out, spelling(node.accessibility())), " ");
  return put(out, when(node.is_static(), "static "), when(node.is_abstract(), "abstract "),
             when(node.is_override(), "override "), when(node.is_readonly(), "readonly "));
}

// A field, or a property or method signature, without its separator.
LineWriter::Out LineWriter::member(Out out, Member node) {
  if (node.role() == MemberRole::Getter || node.role() == MemberRole::Setter) return give_up(out);
  out = put(key(modifiers(out, node), node, node.key(), node.computed()), when(node.optional(), "?"));
  if (!node.is<TSMethodSignature>())
    return put(out, node.type_annotation(), when(bool(node.value()), " = "), node.value());
  const auto function = node.value().as<Function>();
  if (function.is_async() || function.is_generator()) return give_up(out);
  return put(parameters(put(out, function.type_parameters()), function), function.return_type());
}

LineWriter::Out LineWriter::composite(Out out, Composite node) {
  const Out first = out;
  for (const Node type : node.types()) {
    if (nodes_left_ <= 0) return out;
    if (out != first) out = node.is<TSUnionType>() ? put(out, " | ") : put(out, " & ");
    out = put(out, type);
  }
  return out;
}

LineWriter::Out LineWriter::mapped_type(Out out, TSMappedType node) {
  const bool spaced = options_.bracket_spacing;
  out = word(put(out, "{", when(spaced, " ")), sign_of(node.readonly_modifier()));
  out = put(out, when(node.readonly_modifier() != MappedModifier::None, "readonly "), "[", node.key(), " in ",
            node.constraint(), when(bool(node.name_type()), " as "), node.name_type(), "]");
  return put(word(out, sign_of(node.optional_modifier())),
             when(node.optional_modifier() != MappedModifier::None, "?"), when(bool(node.type()), ": "),
             node.type(), when(spaced, " "), "}");
}

// Without its separator.
LineWriter::Out LineWriter::index_signature(Out out, TSIndexSignature node) {
  if (p_.parent(node).is<ClassBody>() || node.params().size() != 1 || node.is_static() ||
      node.accessibility() != Accessibility::None)
    return give_up(out);
  return put(out, when(node.is_readonly(), "readonly "), "[", node.params()[0], "]", node.type_annotation());
}

LineWriter::Out LineWriter::type_list(Out out, TypeList list) {
  return put(out, "<", Joined{list.params()}, when(could_pass_for_jsx(p_, list), ","), ">");
}

}  // namespace silt::js
