// TypeScript's types and declarations.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

bool is_keyword(Node type, TypeKeyword keyword) {
  return type.is<TSKeywordType>() && type.as<TSKeywordType>().keyword() == keyword;
}

std::string_view sign_of(MappedModifier modifier) {
  if (modifier == MappedModifier::Plus) return "+";
  return modifier == MappedModifier::Minus ? "-" : "";
}

}  // namespace

Doc Printer::print_annotation(Node annotation) {
  if (!annotation) return kEmpty;
  return concat(when(context_.marked(annotation, kLeading), " "), print(annotation));
}

// `{ ... } | null`: one object or name, and otherwise only `null` and `void`.
bool Printer::hugs_union(Node node) const {
  uint32_t objects = 0;
  for (const Node type : node.as<Composite>().types()) {
    if (has_comment(type)) return false;
    if (type.is<TSTypeLiteral, TSTypeReference>()) {
      ++objects;
    } else if (!is_keyword(type, TypeKeyword::Null) && !is_keyword(type, TypeKeyword::Void)) {
      return false;
    }
  }
  return objects == 1;
}

bool Printer::keeps_comments_outside(Node node) const {
  const auto tuple = parent(node).try_as<TSTupleType>();
  return tuple ? tuple.elements().size() > 1 : parent(node).is<Composite>();
}

bool Printer::hugs_type(Node node) const {
  return is_simple_type(node) || is_object_type(node) || (node.is<TSUnionType>() && hugs_union(node));
}

Doc Printer::print_union(Composite node, Request request) {
  if (hugs_union(node)) return join(node.types(), concat(" | "));
  Parts members(*this);
  for (const Node type : node.types()) {
    const Doc own = print_item(type);
    const Doc member = context_.marked(type, kLeading) ? align(2, with_comments(type, own))
                                                       : with_comments(type, align(2, own));
    members.add(members.empty() ? if_break("| ") : concat(kLine, "| "), member);
  }
  const Node outer = parent(node);
  Doc printed = group(members.concat());
  if (!keeps_comments_outside(node)) {
    printed = with_comments(node, printed);
  } else if (outer.is<TSTupleType>()) {
    return group(indent(if_break(concat("(", kSoftLine)), printed), kSoftLine, if_break(")"));
  }
  if (needs_parentheses(node)) return soft_block(printed);
  const auto conditional = outer.try_as<TSConditionalType>();
  const bool is_branch = conditional && (conditional.true_type() == node || conditional.false_type() == node);
  const bool on_own_line = request.layout == Layout::BreakAfterOperator || is_branch ||
                           outer.is<TSTypeParameterInstantiation, TSTypeAssertion, TSTupleType>();
  return on_own_line ? printed : group(indent(kSoftLine, printed));
}

// Object types stay on the line of their `&`; other members move to the next.
Doc Printer::print_intersection(Composite node) {
  const NodeList types = node.types();
  const bool leads = options_->experimental_operator_position == FormatOptions::OperatorPosition::Start;
  bool indented = false;
  Parts parts(*this);
  for (uint32_t i = 0; i < types.size(); ++i) {
    const Doc printed = print(types[i]);
    const int objects = i == 0 ? 0 : int{is_object_type(types[i - 1])} + int{is_object_type(types[i])};
    if (i == 0) {
      parts.add(printed);
    } else if (objects == 0 || (objects == 1 && context_.has_leading_line_break(types[i]))) {
      parts.add(leads ? indent(kLine, "& ", printed) : indent(" &", kLine, printed));
    } else {
      indented |= objects == 1 && i > 1;
      parts.add(" & ", indented ? indent(printed) : printed);
    }
  }
  return group(parts.concat());
}

bool Printer::could_pass_for_jsx(TypeList list) const {
  return may_hold_jsx_ && list.params().size() == 1 && parent(list).is<ArrowFunctionExpression>() &&
         !list.params()[0].as<TSTypeParameter>().constraint();
}

// Type parameters and type arguments.
Doc Printer::print_type_list(TypeList list) {
  const NodeList params = list.params();
  if (params.empty()) return concat("<", dangling_in_brackets(list), ">");
  const Node owner = parent(list);
  // In `const f: Type<A> = () => {}`, the arguments break before the function does.
  const auto declarator = owner.is<TSTypeReference>() && parent(owner).is<TSTypeAnnotation>()
                              ? parent(parent(parent(owner))).try_as<VariableDeclarator>()
                              : context_.node({}).try_as<VariableDeclarator>();
  const bool types_arrow =
      declarator && declarator.init().is<ArrowFunctionExpression>() && declarator.target().is<Identifier>() &&
      declarator.target() == parent(parent(owner)) && !(params.size() == 1 && is_object_type(params[0]));
  const bool has_line_comment = std::any_of(params.begin(), params.end(), [&](Node param) {
    return context_.any_comment(param, 0, [&](const AttachedComment& comment) {
      return !comment.is(kDangling) && trivia().ends_line(comment.span.end);
    });
  });
  const bool in_test = owner.is<Function>() && is_flat_test_call(parent(owner));
  if (!types_arrow && !has_line_comment && (in_test || (params.size() == 1 && hugs_type(params[0])))) {
    return concat("<", join(params, concat(", ")), ">");
  }

  const Doc comma =
      could_pass_for_jsx(list) ? concat(",") : when(list.is<TSTypeParameterDeclaration>(), es5_comma());
  return group("<", indent(kSoftLine, join(params, concat(",", kLine), true)), comma, kSoftLine, ">");
}

Doc Printer::print_type_parameter(TSTypeParameter parameter) {
  const auto clause = [&](Doc keyword, Node type) {
    if (!type) return kEmpty;
    const GroupId id = group_id();
    return concat(keyword, named_group(id, false, indent(kLine)), boundary_,
                  indent_if_break(id, print(type)));
  };
  const Doc name = concat(when(parameter.is_const(), "const "), when(parameter.is_in(), "in "),
                          when(parameter.is_out(), "out "), print(parameter.name()));
  if (!parameter.constraint() && !parameter.default_type()) return name;
  return group(name, clause(concat(" extends"), parameter.constraint()),
               clause(concat(" ="), parameter.default_type()));
}

Doc Printer::print_mapped_type(TSMappedType node) {
  const uint32_t first_token = trivia().next_token(node.start() + 1);
  const bool broken = options_->object_wrap == FormatOptions::ObjectWrap::Preserve &&
                      node.span().size() > 0 && trivia().has_newline(node.start(), first_token);
  Parts comments(*this);
  context_.for_each_comment(node, kDangling, [&](AttachedComment& comment) {
    const Doc printed = print_comment(comment);
    const bool ends_line = comment.is(kLineComment) || trivia().ends_line(comment.span.end);
    if (!comments.empty()) comments[comments.size() - 1] = kHardLine;
    comments.add(printed, ends_line ? kHardLine : kLine);
  });
  const size_t last = comments.empty() ? 0 : comments.size() - 2;
  const Doc before = concat(comments.concat(0, last), group(comments.concat(last, comments.size())));

  const Doc key = concat(print(node.key()), " in ", print(node.constraint()),
                         when(bool(node.name_type()), " as "), print(node.name_type()));
  const Doc member =
      group(word(sign_of(node.readonly_modifier())),
            when(node.readonly_modifier() != MappedModifier::None, "readonly "),
            group("[", indent(kSoftLine, key), kSoftLine, "]"), word(sign_of(node.optional_modifier())),
            when(node.optional_modifier() != MappedModifier::None, "?"), when(bool(node.type()), ": "),
            print(node.type()));
  return group_broken_if(broken, "{",
                         indent(bracket_line(), before, member, options_->semi ? if_break(";") : kEmpty),
                         bracket_line(), "}");
}

Doc Printer::print_index_signature(TSIndexSignature node) {
  const std::string_view accessibility = spelling(node.accessibility());
  const Doc params =
      concat(join(node.params(), concat(", ", kSoftLine)), when(node.params().size() > 1, es5_comma()));
  return group(word(accessibility), when(!accessibility.empty(), " "), when(node.is_static(), "static "),
               when(node.is_readonly(), "readonly "), "[", soft_block(params), "]",
               print_annotation(node.type_annotation()), when(parent(node).is<ClassBody>(), semicolon_));
}

Doc Printer::print_namespace(TSModuleDeclaration node) {
  const bool is_global = node.keyword() == ModuleKeyword::Global;
  return concat(when(node.is_declare(), "declare "),
                is_global ? kEmpty : concat(word(spelling(node.keyword())), " "), print(node.name()),
                node.body() ? concat(" ", group(print(node.body()))) : semicolon_);
}

Doc Printer::print_typescript(Node node, Request request) {
  switch (node.kind()) {
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return print_cast(node.as<Cast>());
    case Kind::TSTypeAssertion: return print_type_assertion(node.as<TSTypeAssertion>());
    case Kind::TSNonNullExpression: return concat(print(node.as<TSNonNullExpression>().expression()), "!");
    case Kind::TSInstantiationExpression:
    case Kind::TSClassImplements:
    case Kind::TSInterfaceHeritage:
      return concat(print(node.as<Instantiation>().expression()),
                    print(node.as<Instantiation>().type_arguments()));
    case Kind::TSParameterProperty: return print_parameter_property(node.as<TSParameterProperty>());

    case Kind::TSTypeAliasDeclaration: {
      const auto alias = node.as<TSTypeAliasDeclaration>();
      const Doc left = concat(when(alias.is_declare(), "declare "), "type ", print(alias.name()),
                              print(alias.type_parameters()));
      return concat(print_assignment(node, left, concat(" ="), alias.type()), semicolon_);
    }
    case Kind::TSInterfaceDeclaration: return print_interface(node.as<TSInterfaceDeclaration>());
    case Kind::TSInterfaceBody: return print_class_body(node.as<Members>());
    case Kind::TSEnumDeclaration: {
      const auto declaration = node.as<TSEnumDeclaration>();
      return concat(when(declaration.is_declare(), "declare "), when(declaration.is_const(), "const "),
                    "enum ", print(declaration.name()), " ", print(declaration.body()));
    }
    case Kind::TSEnumBody:
    case Kind::TSTypeLiteral: return print_object(node, node.as<Members>().members());
    case Kind::TSEnumMember: {
      const auto member = node.as<TSEnumMember>();
      return concat(print_key(node, member.key(), member.computed()), when(bool(member.initializer()), " = "),
                    print(member.initializer()));
    }
    case Kind::TSModuleDeclaration: return print_namespace(node.as<TSModuleDeclaration>());
    case Kind::TSModuleBlock: return print_block(node.as<Block>());
    case Kind::TSImportEqualsDeclaration: {
      const auto declaration = node.as<TSImportEqualsDeclaration>();
      return concat("import ", when(declaration.type_only(), "type "), print(declaration.name()), " = ",
                    print(declaration.reference()), semicolon_);
    }
    case Kind::TSExternalModuleReference: {
      const Node name = node.as<TSExternalModuleReference>().expression();
      return concat("require(", has_comment(name) ? soft_block(print(name)) : print(name), ")");
    }
    case Kind::TSExportAssignment:
      return concat("export = ", print(node.as<TSExportAssignment>().expression()), semicolon_);
    case Kind::TSNamespaceExportDeclaration:
      return concat("export as namespace ", print(node.as<TSNamespaceExportDeclaration>().name()),
                    semicolon_);

    case Kind::TSPropertySignature:
    case Kind::TSMethodSignature: return print_class_member(node.as<Member>());
    case Kind::TSCallSignatureDeclaration:
    case Kind::TSConstructSignatureDeclaration:
    case Kind::TSFunctionType:
    case Kind::TSConstructorType: return print_signature(node.as<Function>());
    case Kind::TSIndexSignature: return print_index_signature(node.as<TSIndexSignature>());

    case Kind::TSTypeAnnotation: {
      const bool is_result = parent(node).is<TSFunctionType, TSConstructorType>();
      return concat(is_result ? concat("=> ") : concat(": "), print(annotated_type(node)));
    }
    case Kind::TSTypeParameterDeclaration:
    case Kind::TSTypeParameterInstantiation: return print_type_list(node.as<TypeList>());
    case Kind::TSTypeParameter: return print_type_parameter(node.as<TSTypeParameter>());
    case Kind::TSKeywordType: return word(spelling(node.as<TSKeywordType>().keyword()));
    case Kind::TSThisType: return concat("this");
    case Kind::TSLiteralType: return print(node.as<TSLiteralType>().literal());
    case Kind::TSTemplateLiteralType: return print_template(node.as<Template>());
    case Kind::TSTypeReference:
      return concat(print(node.as<TSTypeReference>().name()),
                    print(node.as<TSTypeReference>().type_arguments()));
    case Kind::TSQualifiedName:
      return concat(print(node.as<TSQualifiedName>().left()), ".", print(node.as<TSQualifiedName>().right()));
    case Kind::TSUnionType: return print_union(node.as<Composite>(), request);
    case Kind::TSIntersectionType: return print_intersection(node.as<Composite>());
    case Kind::TSArrayType: return concat(print(node.as<TSArrayType>().element()), "[]");
    case Kind::TSTupleType: return print_array(node, node.as<TSTupleType>().elements());
    case Kind::TSNamedTupleMember: {
      const auto member = node.as<TSNamedTupleMember>();
      return concat(print(member.label()), when(member.optional(), "?"), ": ", print(member.type()));
    }
    case Kind::TSOptionalType: return concat(print(node.as<TSOptionalType>().type()), "?");
    case Kind::TSRestType: return concat("...", print(node.as<TSRestType>().type()));
    case Kind::TSIndexedAccessType:
      return concat(print(node.as<TSIndexedAccessType>().object()), "[",
                    print(node.as<TSIndexedAccessType>().index()), "]");
    case Kind::TSTypeOperator:
      return concat(word(spelling(node.as<TSTypeOperator>().op())), " ",
                    print(node.as<TSTypeOperator>().type()));
    case Kind::TSTypeQuery:
      return concat("typeof ", print(node.as<TSTypeQuery>().name()),
                    print(node.as<TSTypeQuery>().type_arguments()));
    case Kind::TSConditionalType: return print_ternary(node, request);
    case Kind::TSInferType: return concat("infer ", print(node.as<TSInferType>().type_parameter()));
    case Kind::TSMappedType: return print_mapped_type(node.as<TSMappedType>());
    case Kind::TSTypePredicate: {
      const auto predicate = node.as<TSTypePredicate>();
      return concat(when(predicate.asserts(), "asserts "), print(predicate.parameter()),
                    when(bool(predicate.type()), " is "), print(predicate.type()));
    }
    case Kind::TSImportType: {
      const auto type = node.as<TSImportType>();
      return concat(print_import_call(node, concat("import")), when(bool(type.qualifier()), "."),
                    print(type.qualifier()), print(type.type_arguments()));
    }
    // Holes, template elements and JSX text are printed by their parents.
    default: return kEmpty;
  }
}

}  // namespace silt::js
