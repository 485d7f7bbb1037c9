#include "syntax/child_kinds.h"

#include <algorithm>
#include <initializer_list>
#include <vector>

namespace silt {

namespace {

using enum Kind;

KindSet kinds(std::initializer_list<Kind> members) {
  KindSet set;
  for (const Kind kind : members) set.set(static_cast<uint8_t>(kind));
  return set;
}

// By number, both ends included.
KindSet kind_range(Kind first, Kind last) {
  KindSet set;
  for (auto number = static_cast<size_t>(first); number <= static_cast<size_t>(last); ++number)
    set.set(number);
  return set;
}

struct ChildRule {
  KindSet parents;
  std::string_view field;  // empty for all
  KindSet children;
};

// The first rule that matches holds.
std::vector<ChildRule> child_rules() {
  const KindSet any = ~KindSet();
  const KindSet name = kinds({Identifier});
  const KindSet string = kinds({StringLiteral});
  const KindSet jsx = kinds({JSXElement, JSXFragment});
  const KindSet expression = name | jsx | kind_range(StringLiteral, TemplateLiteral) |
                             kinds({TaggedTemplateExpression, ArrayExpression, ObjectExpression,
                                    FunctionExpression, ArrowFunctionExpression, ClassExpression}) |
                             kind_range(UnaryExpression, MetaProperty) |
                             kind_range(TSAsExpression, TSInstantiationExpression);
  const KindSet target = expression | kinds({ArrayPattern, ObjectPattern});
  const KindSet element = target | kinds({AssignmentPattern, RestElement});
  const KindSet key = expression | kinds({PrivateIdentifier});
  const KindSet statement =
      (kind_range(ExpressionStatement, SwitchStatement) & ~kinds({VariableDeclarator})) |
      kinds({TryStatement, FunctionDeclaration, ClassDeclaration, ImportDeclaration, ExportNamedDeclaration,
             ExportDefaultDeclaration, ExportAllDeclaration, TSTypeAliasDeclaration, TSInterfaceDeclaration,
             TSEnumDeclaration, TSModuleDeclaration, TSImportEqualsDeclaration, TSExportAssignment,
             TSNamespaceExportDeclaration});
  const KindSet type = kind_range(TSKeywordType, TSImportType) & ~kinds({TSQualifiedName});
  const KindSet entity = name | kinds({TSQualifiedName, ThisExpression});
  const KindSet jsx_name = kinds({JSXIdentifier, JSXMemberExpression, JSXNamespacedName});
  const KindSet block = kinds({BlockStatement});
  const KindSet classes = kinds({ClassDeclaration, ClassExpression});
  const KindSet signatures =
      kinds({TSCallSignatureDeclaration, TSConstructSignatureDeclaration, TSFunctionType, TSConstructorType});
  return {
      {any, "type_annotation", kinds({TSTypeAnnotation})},
      {any, "return_type", kinds({TSTypeAnnotation})},
      {any, "type_parameters", kinds({TSTypeParameterDeclaration})},
      {any, "type_arguments", kinds({TSTypeParameterInstantiation})},
      {any, "super_type_arguments", kinds({TSTypeParameterInstantiation})},
      {any, "decorators", kinds({Decorator})},
      {any, "label", name},
      {any, "source", string},
      {any, "type", type},

      {kinds({TemplateLiteral}), "parts", expression | kinds({TemplateElement})},
      {kinds({TSTemplateLiteralType}), "parts", type | kinds({TemplateElement})},
      {any, "quasi", kinds({TemplateLiteral})},
      {kinds({ArrayExpression}), "elements", expression | kinds({Hole, SpreadElement})},
      {kinds({ArrayPattern}), "elements", element | kinds({Hole})},
      {any, "properties", kinds({Property, SpreadElement, RestElement})},
      {kinds({TSMappedType}), "key", name},
      {any, "key", key},
      {kinds({Property}), "value", target | kinds({AssignmentPattern})},
      {kinds({RestElement}), "argument", element},
      {kinds({AssignmentPattern, AssignmentExpression}), "left", target},
      {kinds({BinaryExpression}), "left", key},
      {kinds({MemberExpression}), "property", key},
      {kinds({MetaProperty}), "", name},
      {any, "arguments", expression | kinds({SpreadElement})},

      {kinds({TSTypeParameterDeclaration}), "params", kinds({TSTypeParameter})},
      {kinds({TSTypeParameterInstantiation}), "params", type},
      {any, "params", element | kinds({TSParameterProperty})},
      {kinds({TSParameterProperty}), "parameter", element},
      {kinds({ArrowFunctionExpression}), "body", expression | block},
      {kinds({FunctionDeclaration, FunctionExpression, CatchClause}), "body", block},
      {signatures, "body", {}},
      {classes, "body", kinds({ClassBody})},
      {classes, "implements", kinds({TSClassImplements})},
      {kinds({ClassBody}), "members", kind_range(MethodDefinition, StaticBlock) | kinds({TSIndexSignature})},
      {kinds({MethodDefinition, TSMethodSignature}), "value", kinds({FunctionExpression})},

      {any, "declarations", kinds({VariableDeclarator})},
      {any, "target", target},
      {any, "param", target},
      {kinds({ForStatement}), "init", expression | kinds({VariableDeclaration})},
      {kinds({ForInStatement, ForOfStatement}), "left", target | kinds({VariableDeclaration})},
      {kinds({IfStatement, SwitchCase}), "consequent", statement},
      {kinds({IfStatement}), "alternate", statement},
      {any, "cases", kinds({SwitchCase})},
      {any, "handler", kinds({CatchClause})},
      {kinds({TryStatement}), "", block},

      {kinds({ImportDeclaration}), "specifiers", kind_range(ImportSpecifier, ImportNamespaceSpecifier)},
      {any, "specifiers", kinds({ExportSpecifier})},
      {kinds({JSXOpeningElement}), "attributes", kinds({JSXAttribute, JSXSpreadAttribute})},
      {any, "attributes", kinds({ImportAttribute})},
      {kind_range(ImportSpecifier, ImportNamespaceSpecifier) | kinds({ExportSpecifier, ExportAllDeclaration}),
       "", name | string},
      {any, "declaration", statement | expression},

      {kinds({JSXElement}), "opening", kinds({JSXOpeningElement})},
      {kinds({JSXElement}), "closing", kinds({JSXClosingElement})},
      {any, "opening", kinds({JSXOpeningFragment})},
      {any, "closing", kinds({JSXClosingFragment})},
      {any, "children", jsx | kinds({JSXText, JSXExpressionContainer, JSXSpreadChild})},
      {kinds({JSXAttribute}), "value", jsx | string | kinds({JSXExpressionContainer})},
      {kinds({JSXOpeningElement, JSXClosingElement, JSXAttribute, JSXMemberExpression, JSXNamespacedName}),
       "", jsx_name},
      {kinds({JSXExpressionContainer}), "", expression | kinds({JSXEmptyExpression})},

      {any, "extends", kinds({TSInterfaceHeritage})},
      {kinds({TSInterfaceDeclaration}), "body", kinds({TSInterfaceBody})},
      {kinds({TSEnumDeclaration}), "body", kinds({TSEnumBody})},
      {kinds({TSEnumBody}), "members", kinds({TSEnumMember})},
      {any, "members", kind_range(TSPropertySignature, TSIndexSignature)},
      {kinds({TSModuleDeclaration}), "name", entity | string},
      {kinds({TSModuleDeclaration}), "body", kinds({TSModuleBlock})},
      {any, "reference", entity | kinds({TSExternalModuleReference})},
      {kinds({TSTypeQuery}), "name", entity | kinds({TSImportType})},
      {kinds({TSTypeReference, TSQualifiedName, TSImportType}), "", entity | kinds({PrivateIdentifier})},
      {kinds({TSInferType}), "", kinds({TSTypeParameter})},
      {kinds({TSTypePredicate}), "", name | kinds({TSThisType})},
      {kinds({TSLiteralType}), "", expression},

      {any, "name", name},
      {any, "body", statement},
      {kind_range(TSTypeParameter, TSImportType), "", type},
      {any, "", expression},
  };
}

}  // namespace

KindSet allowed_kinds(Kind parent, const Field& field) {
  static const std::vector<ChildRule> rules = child_rules();
  const auto rule = std::ranges::find_if(rules, [&](const ChildRule& candidate) {
    return candidate.parents[static_cast<uint8_t>(parent)] &&
           (candidate.field.empty() || candidate.field == field.name);
  });
  const bool is_required =
      (field.name == "value" && (parent == MethodDefinition || parent == TSMethodSignature)) ||
      (field.name == "body" && parent == ArrowFunctionExpression) ||
      (field.name == "closing" && parent == JSXFragment) ||
      (field.name == "argument" && parent == ThrowStatement);
  return field.type == Field::Type::Optional && !is_required ? rule->children | kinds({None})
                                                             : rule->children;
}

}  // namespace silt
