#include "format/js/types.h"

#include <algorithm>

#include "format/js/arrays.h"
#include "format/js/assignments.h"
#include "format/js/calls.h"
#include "format/js/classes.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/functions.h"
#include "format/js/objects.h"
#include "format/js/operators.h"
#include "format/js/print.h"
#include "format/js/statements.h"
#include "format/js/templates.h"
#include "format/js/ternaries.h"

namespace silt::js {

namespace {

bool hugs_type(const Printer& p, Node node) {
  return is_simple_type(node) || is_object_type(node) ||
         (node.is<TSUnionType>() && hugs_union(p.context, node));
}

Doc print_union(Printer& p, Composite node, Request request) {
  if (hugs_union(p.context, node)) return join(p, node.types(), p.concat(" | "));
  Parts members(p.docs());
  for (const Node type : node.types()) {
    const Doc own = print_item(p, type);
    const Doc member = p.context.marked(type, kLeading) ? p.align(2, with_comments(p, type, own))
                                                        : with_comments(p, type, p.align(2, own));
    members.add(members.empty() ? p.if_break("| ") : p.concat(kLine, "| "), member);
  }
  const Node outer = p.parent(node);
  Doc printed = p.group(members.concat());
  if (!keeps_comments_outside(p, node)) {
    printed = with_comments(p, node, printed);
  } else if (outer.is<TSTupleType>()) {
    // [⏎(⏎| A⏎| B⏎),⏎C,⏎]
    return p.group(p.indent(p.if_break(p.concat("(", kSoftLine)), printed), kSoftLine, p.if_break(")"));
  }
  if (p.needs_parentheses(node)) return p.soft_block(printed);
  const auto conditional = outer.try_as<TSConditionalType>();
  const bool is_branch = conditional && (conditional.true_type() == node || conditional.false_type() == node);
  // a:⏎| B⏎| C moves down, unless its parent has put it on a line of its own.
  const bool on_own_line = request.layout == Layout::BreakAfterOperator || is_branch ||
                           outer.is<TSTypeParameterInstantiation, TSTypeAssertion, TSTupleType>();
  return on_own_line ? printed : p.group(p.indent(kSoftLine, printed));
}

// Object types stay on the line of their `&`; other members move to the next.
Doc print_intersection(Printer& p, Composite node) {
  const NodeList types = node.types();
  const bool leads = p.options.experimental_operator_position == FormatOptions::OperatorPosition::Start;
  bool indented = false;
  Parts parts(p.docs());
  for (uint32_t i = 0; i < types.size(); ++i) {
    const Doc printed = print(p, types[i]);
    const int objects = i == 0 ? 0 : int{is_object_type(types[i - 1])} + int{is_object_type(types[i])};
    if (i == 0) {
      parts.add(printed);
    } else if (objects == 0 || (objects == 1 && p.context.has_leading_line_break(types[i]))) {
      parts.add(leads ? p.indent(kLine, "& ", printed) : p.indent(" &", kLine, printed));
    } else {
      indented |= objects == 1 && i > 1;
      parts.add(" & ", indented ? p.indent(printed) : printed);
    }
  }
  return p.group(parts.concat());
}

// Type parameters and type arguments.
Doc print_type_list(Printer& p, TypeList list) {
  const NodeList params = list.params();
  if (params.empty()) return p.concat("<", dangling_in_brackets(p, list), ">");
  if (keeps_type_list_flat(p, list)) return p.concat("<", join(p, params, p.concat(", ")), ">");

  const Doc comma = could_pass_for_jsx(p, list)
                        ? p.concat(",")
                        : p.when(list.is<TSTypeParameterDeclaration>(), p.es5_comma());
  return p.group("<", p.indent(kSoftLine, join(p, params, p.concat(",", kLine), true)), comma, kSoftLine,
                 ">");
}

Doc print_type_parameter(Printer& p, TSTypeParameter parameter) {
  const auto clause = [&](Doc keyword, Node type) {
    if (!type) return kEmpty;
    const GroupId id = p.group_id();
    return p.concat(keyword, p.named_group(id, false, p.indent(kLine)), p.boundary,
                    p.indent_if_break(id, print(p, type)));
  };
  const Doc name = p.concat(p.when(parameter.is_const(), "const "), p.when(parameter.is_in(), "in "),
                            p.when(parameter.is_out(), "out "), print(p, parameter.name()));
  if (!parameter.constraint() && !parameter.default_type()) return name;
  return p.group(name, clause(p.concat(" extends"), parameter.constraint()),
                 clause(p.concat(" ="), parameter.default_type()));
}

Doc print_mapped_type(Printer& p, TSMappedType node) {
  const uint32_t first_token = p.trivia().next_token(node.start() + 1);
  const bool broken = p.options.object_wrap == FormatOptions::ObjectWrap::Preserve &&
                      node.span().size() > 0 && p.trivia().has_newline(node.start(), first_token);
  Parts comments(p.docs());
  p.context.for_each_comment(node, kDangling, [&](AttachedComment& comment) {
    const Doc printed = print_comment(p, comment);
    const bool ends_line = comment.is(kLineComment) || p.trivia().ends_line(comment.span.end);
    if (!comments.empty()) comments[comments.size() - 1] = kHardLine;
    comments.add(printed, ends_line ? kHardLine : kLine);
  });
  const size_t last = comments.empty() ? 0 : comments.size() - 2;
  const Doc before = p.concat(comments.concat(0, last), p.group(comments.concat(last, comments.size())));

  const Doc key = p.concat(print(p, node.key()), " in ", print(p, node.constraint()),
                           p.when(bool(node.name_type()), " as "), print(p, node.name_type()));
  const Doc member = p.group(p.word(sign_of(node.readonly_modifier())),
                             p.when(node.readonly_modifier() != MappedModifier::None, "readonly "),
                             p.group("[", p.indent(kSoftLine, key), kSoftLine, "]"),
                             p.word(sign_of(node.optional_modifier())),
                             p.when(node.optional_modifier() != MappedModifier::None, "?"),
                             p.when(bool(node.type()), ": "), print(p, node.type()));
  return p.group_broken_if(
      broken, "{", p.indent(p.bracket_line(), before, member, p.options.semi ? p.if_break(";") : kEmpty),
      p.bracket_line(), "}");
}

Doc print_index_signature(Printer& p, TSIndexSignature node) {
  const std::string_view accessibility = spelling(node.accessibility());
  const Doc params = p.concat(join(p, node.params(), p.concat(", ", kSoftLine)),
                              p.when(node.params().size() > 1, p.es5_comma()));
  return p.group(p.word(accessibility), p.when(!accessibility.empty(), " "),
                 p.when(node.is_static(), "static "), p.when(node.is_readonly(), "readonly "), "[",
                 p.soft_block(params), "]", print_annotation(p, node.type_annotation()),
                 p.when(p.parent(node).is<ClassBody>(), p.semicolon));
}

Doc print_namespace(Printer& p, TSModuleDeclaration node) {
  const bool is_global = node.keyword() == ModuleKeyword::Global;
  return p.concat(p.when(node.is_declare(), "declare "),
                  is_global ? kEmpty : p.concat(p.word(spelling(node.keyword())), " "), print(p, node.name()),
                  node.body() ? p.concat(" ", p.group(print(p, node.body()))) : p.semicolon);
}

}  // namespace

std::string_view sign_of(MappedModifier modifier) {
  if (modifier == MappedModifier::Plus) return "+";
  return modifier == MappedModifier::Minus ? "-" : "";
}

Doc print_annotation(Printer& p, Node annotation) {
  if (!annotation) return kEmpty;
  return p.concat(p.when(p.context.marked(annotation, kLeading), " "), print(p, annotation));
}

bool keeps_comments_outside(const Printer& p, Node node) {
  const auto tuple = p.parent(node).try_as<TSTupleType>();
  return tuple ? tuple.elements().size() > 1 : p.parent(node).is<Composite>();
}

// A<B> and A<{⏎b: C⏎}>
bool keeps_type_list_flat(const Printer& p, TypeList list) {
  const NodeList params = list.params();
  const Node owner = p.parent(list);
  // In `const f: Type<A> = () => {}`, the arguments break before the function does.
  const auto declarator = owner.is<TSTypeReference>() && p.parent(owner).is<TSTypeAnnotation>()
                              ? p.parent(p.parent(p.parent(owner))).try_as<VariableDeclarator>()
                              : p.context.node({}).try_as<VariableDeclarator>();
  const bool types_arrow =
      declarator && declarator.init().is<ArrowFunctionExpression>() && declarator.target().is<Identifier>() &&
      declarator.target() == p.parent(p.parent(owner)) && !(params.size() == 1 && is_object_type(params[0]));
  // Of a type's block comments, only the last counts.
  const bool has_line_comment = std::any_of(params.begin(), params.end(), [&](Node param) {
    bool last_ends_line = false;
    const bool found = p.context.any_comment(param, 0, [&](const AttachedComment& comment) {
      if (comment.is(kDangling)) return false;
      last_ends_line = p.trivia().ends_line(comment.span.end);
      return comment.is(kLineComment);
    });
    return found || last_ends_line;
  });
  const bool in_test = owner.is<Function>() && is_flat_test_call(p, p.parent(owner));
  return !types_arrow && !has_line_comment && (in_test || (params.size() == 1 && hugs_type(p, params[0])));
}

bool could_pass_for_jsx(const Printer& p, TypeList list) {
  return p.may_hold_jsx && list.params().size() == 1 && p.parent(list).is<ArrowFunctionExpression>() &&
         !list.params()[0].as<TSTypeParameter>().constraint();
}

Doc print_typescript(Printer& p, Node node, Request request) {
  switch (node.kind()) {
    case Kind::TSAsExpression:
    case Kind::TSSatisfiesExpression: return print_cast(p, node.as<Cast>());
    case Kind::TSTypeAssertion: return print_type_assertion(p, node.as<TSTypeAssertion>());
    case Kind::TSNonNullExpression:
      return p.concat(print(p, node.as<TSNonNullExpression>().expression()), "!");
    case Kind::TSInstantiationExpression:
    case Kind::TSClassImplements:
    case Kind::TSInterfaceHeritage:
      return p.concat(print(p, node.as<Instantiation>().expression()),
                      print(p, node.as<Instantiation>().type_arguments()));
    case Kind::TSParameterProperty: return print_parameter_property(p, node.as<TSParameterProperty>());

    case Kind::TSTypeAliasDeclaration: {
      const auto alias = node.as<TSTypeAliasDeclaration>();
      const Doc left = p.concat(p.when(alias.is_declare(), "declare "), "type ", print(p, alias.name()),
                                print(p, alias.type_parameters()));
      return p.concat(print_assignment(p, node, left, p.concat(" ="), alias.type()), p.semicolon);
    }
    case Kind::TSInterfaceDeclaration: return print_interface(p, node.as<TSInterfaceDeclaration>());
    case Kind::TSInterfaceBody: return print_class_body(p, node.as<Members>());
    case Kind::TSEnumDeclaration: {
      const auto declaration = node.as<TSEnumDeclaration>();
      return p.concat(p.when(declaration.is_declare(), "declare "), p.when(declaration.is_const(), "const "),
                      "enum ", print(p, declaration.name()), " ", print(p, declaration.body()));
    }
    case Kind::TSEnumBody:
    case Kind::TSTypeLiteral: return print_object(p, node, node.as<Members>().members());
    case Kind::TSEnumMember: {
      const auto member = node.as<TSEnumMember>();
      return p.concat(print_key(p, node, member.key(), member.computed()),
                      p.when(bool(member.initializer()), " = "), print(p, member.initializer()));
    }
    case Kind::TSModuleDeclaration: return print_namespace(p, node.as<TSModuleDeclaration>());
    case Kind::TSModuleBlock: return print_block(p, node.as<Block>());
    case Kind::TSImportEqualsDeclaration: {
      const auto declaration = node.as<TSImportEqualsDeclaration>();
      return p.concat("import ", p.when(declaration.type_only(), "type "), print(p, declaration.name()),
                      " = ", print(p, declaration.reference()), p.semicolon);
    }
    case Kind::TSExternalModuleReference: {
      const Node name = node.as<TSExternalModuleReference>().expression();
      return p.concat("require(", p.has_comment(name) ? p.soft_block(print(p, name)) : print(p, name), ")");
    }
    case Kind::TSExportAssignment:
      return p.concat("export = ", print(p, node.as<TSExportAssignment>().expression()), p.semicolon);
    case Kind::TSNamespaceExportDeclaration:
      return p.concat("export as namespace ", print(p, node.as<TSNamespaceExportDeclaration>().name()),
                      p.semicolon);

    case Kind::TSPropertySignature:
    case Kind::TSMethodSignature: return print_class_member(p, node.as<Member>());
    case Kind::TSCallSignatureDeclaration:
    case Kind::TSConstructSignatureDeclaration:
    case Kind::TSFunctionType:
    case Kind::TSConstructorType: return print_signature(p, node.as<Function>());
    case Kind::TSIndexSignature: return print_index_signature(p, node.as<TSIndexSignature>());

    case Kind::TSTypeAnnotation: {
      const bool is_result = p.parent(node).is<TSFunctionType, TSConstructorType>();
      return p.concat(is_result ? p.concat("=> ") : p.concat(": "), print(p, annotated_type(node)));
    }
    case Kind::TSTypeParameterDeclaration:
    case Kind::TSTypeParameterInstantiation: return print_type_list(p, node.as<TypeList>());
    case Kind::TSTypeParameter: return print_type_parameter(p, node.as<TSTypeParameter>());
    case Kind::TSKeywordType: return p.word(spelling(node.as<TSKeywordType>().keyword()));
    case Kind::TSThisType: return p.concat("this");
    case Kind::TSLiteralType: return print(p, node.as<TSLiteralType>().literal());
    case Kind::TSTemplateLiteralType: return print_template(p, node.as<Template>());
    case Kind::TSTypeReference:
      return p.concat(print(p, node.as<TSTypeReference>().name()),
                      print(p, node.as<TSTypeReference>().type_arguments()));
    case Kind::TSQualifiedName:
      return p.concat(print(p, node.as<TSQualifiedName>().left()), ".",
                      print(p, node.as<TSQualifiedName>().right()));
    case Kind::TSUnionType: return print_union(p, node.as<Composite>(), request);
    case Kind::TSIntersectionType: return print_intersection(p, node.as<Composite>());
    case Kind::TSArrayType: return p.concat(print(p, node.as<TSArrayType>().element()), "[]");
    case Kind::TSTupleType: return print_array(p, node, node.as<TSTupleType>().elements());
    case Kind::TSNamedTupleMember: {
      const auto member = node.as<TSNamedTupleMember>();
      return p.concat(print(p, member.label()), p.when(member.optional(), "?"), ": ",
                      print(p, member.type()));
    }
    case Kind::TSOptionalType: return p.concat(print(p, node.as<TSOptionalType>().type()), "?");
    case Kind::TSRestType: return p.concat("...", print(p, node.as<TSRestType>().type()));
    case Kind::TSIndexedAccessType:
      return p.concat(print(p, node.as<TSIndexedAccessType>().object()), "[",
                      print(p, node.as<TSIndexedAccessType>().index()), "]");
    case Kind::TSTypeOperator:
      return p.concat(p.word(spelling(node.as<TSTypeOperator>().op())), " ",
                      print(p, node.as<TSTypeOperator>().type()));
    case Kind::TSTypeQuery:
      return p.concat("typeof ", print(p, node.as<TSTypeQuery>().name()),
                      print(p, node.as<TSTypeQuery>().type_arguments()));
    case Kind::TSConditionalType: return print_ternary(p, node, request);
    case Kind::TSInferType: return p.concat("infer ", print(p, node.as<TSInferType>().type_parameter()));
    case Kind::TSMappedType: return print_mapped_type(p, node.as<TSMappedType>());
    case Kind::TSTypePredicate: {
      const auto predicate = node.as<TSTypePredicate>();
      return p.concat(p.when(predicate.asserts(), "asserts "), print(p, predicate.parameter()),
                      p.when(bool(predicate.type()), " is "), print(p, predicate.type()));
    }
    case Kind::TSImportType: {
      const auto type = node.as<TSImportType>();
      return p.concat(print_import_call(p, node, p.concat("import")), p.when(bool(type.qualifier()), "."),
                      print(p, type.qualifier()), print(p, type.type_arguments()));
    }
    // Holes, template elements and JSX text are printed by their parents.
    default: return kEmpty;
  }
}

}  // namespace silt::js
