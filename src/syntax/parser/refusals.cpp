#include "syntax/parser/refusals.h"

#include <algorithm>

#include "silt/ast.h"

namespace silt::syntax {

namespace {

using namespace ast;

struct Refusal {
  Node node;
  std::string_view message;
};
using Rule = Refusal (*)(Node);

Refusal refuse_if(bool condition, Node node, std::string_view message) {
  return condition ? Refusal{node, message} : Refusal{};
}

// The first item that passes the test, after `allowed` others that do.
template <class Test>
Node find(NodeList items, Test test, unsigned allowed = 0) {
  for (const Node item : items) {
    if (test(item) && allowed-- == 0) return item;
  }
  return {};
}

bool is_constructor(Node member) {
  return member.is<MethodDefinition>() && member.as<Member>().role() == MemberRole::Constructor;
}

// In both languages.

Refusal import_call(Node node) {
  return {node.as<ImportExpression>().arguments()[2], "`import()` takes at most two arguments."};
}

Refusal switch_statement(Node node) {
  const auto is_default = [](Node item) { return !item.as<SwitchCase>().test(); };
  return {find(node.as<SwitchStatement>().cases(), is_default, 1), "A `switch` can have only one `default`."};
}

Refusal export_list(Node node) {
  const auto list = node.as<ExportNamedDeclaration>();
  if (list.source()) return {};
  const auto is_string = [](Node item) { return item.as<ExportSpecifier>().local().is<StringLiteral>(); };
  return {find(list.specifiers(), is_string), "A string can be exported only with `from`."};
}

Refusal for_each_loop(Node node) {
  const auto variables = node.as<ForEach>().left().try_as<VariableDeclaration>();
  if (!variables) return {};
  return {variables.declarations()[1], "This loop can declare only one variable."};
}

// In JavaScript.

Refusal regexp(Node node) {
  const std::string_view flags = node.source().substr(node.source().rfind('/') + 1);
  const auto is_faulty = [&](char flag) {
    return std::string_view("dgimsuvy").find(flag) == std::string_view::npos ||
           flags.find(flag) != flags.rfind(flag);
  };
  return refuse_if(std::ranges::any_of(flags, is_faulty), node,
                   "This regular expression has a flag that is unknown or repeated.");
}

Refusal class_body(Node node) {
  return {find(node.as<Members>().members(), is_constructor, 1), "A class can have only one constructor."};
}

Refusal accessor(MemberRole role, Node value) {
  if (role != MemberRole::Getter && role != MemberRole::Setter) return {};
  const uint32_t count = value.as<Function>().params().size();
  if (role == MemberRole::Getter) return refuse_if(count != 0, value, "A getter cannot have parameters.");
  return refuse_if(count != 1, value, "A setter must have exactly one parameter.");
}

Refusal method(Node node) { return accessor(node.as<Member>().role(), node.as<Member>().value()); }
Refusal property(Node node) { return accessor(node.as<Property>().role(), node.as<Property>().value()); }

Refusal jsx_attribute(Node node) {
  const auto value = node.as<JSXAttribute>().value().try_as<JSXExpressionContainer>();
  return refuse_if(value && value.expression().is<JSXEmptyExpression>(), value,
                   "An attribute's braces cannot be empty.");
}

Refusal jsx_container(Node node) {
  const Node value = node.as<JSXExpressionContainer>().expression();
  return refuse_if(value.is<SequenceExpression>() && !value.parenthesized(), value,
                   "In JSX, expressions with commas between them need parentheses.");
}

// In TypeScript.

Refusal type_list(Node node) {
  return refuse_if(node.as<TypeList>().params().empty(), node, "This list of types cannot be empty.");
}

Refusal number(Node node) {
  const std::string_view text = node.source();
  return refuse_if(text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9', node,
                   "In TypeScript, a number cannot have a leading zero.");
}

Refusal declarator(Node node) {
  const auto variable = node.as<VariableDeclarator>();
  if (!variable.definite()) return {};
  const auto name = variable.target().try_as<Identifier>();
  return refuse_if(variable.init() || !name || !name.type_annotation(), node,
                   "A variable with `!` must have a type and no value.");
}

Refusal function_declaration(Node node) {
  const auto function = node.as<Function>();
  if (function.is_declare() && (function.body() || function.is_async()))
    return {node, "A function with `declare` cannot have a body or be `async`."};
  return refuse_if(function.is_generator() && !function.body(), node, "A generator must have a body.");
}

Refusal typed_method(Node node) {
  const auto member = node.as<Member>();
  if (member.is_readonly() || member.is_declare())
    return {node, "A method cannot be `readonly` or `declare`."};
  if (is_constructor(node) && !member.decorators().empty())
    return {node, "A constructor cannot have decorators."};
  return refuse_if(member.is_abstract() && member.value().as<Function>().body(), node,
                   "An abstract method cannot have a body.");
}

Refusal field(Node node) {
  const auto member = node.as<Member>();
  if (member.optional() && member.definite()) return {node, "A property cannot have both `?` and `!`."};
  return refuse_if(member.is_abstract() && member.value(), node, "An abstract property cannot have a value.");
}

Refusal signature(Node node) {
  const auto member = node.as<Member>();
  return refuse_if(member.is_static() || member.is_declare() || member.is_abstract() ||
                       member.is_override() || member.accessibility() != Accessibility::None,
                   node, "A type's member cannot have this modifier.");
}

Refusal enum_member(Node node) {
  const auto member = node.as<TSEnumMember>();
  return refuse_if(member.computed() || member.key().is<NumericLiteral, BigIntLiteral>(), member.key(),
                   "An enum's member must be named by an identifier or a string.");
}

Refusal type_import(Node node) {
  const auto import = node.as<ImportDeclaration>();
  return refuse_if(import.type_only() && import.specifiers().size() > 1 &&
                       import.specifiers()[0].is<ImportDefaultSpecifier>(),
                   node, "`import type` can have a default import or named ones, but not both.");
}

constexpr std::array<Rule, 256> rules_of(Language language) {
  std::array<Rule, 256> table = {};
  const auto set = [&table](Kind kind, Rule rule) { table[static_cast<uint8_t>(kind)] = rule; };
  set(Kind::ImportExpression, import_call);
  set(Kind::SwitchStatement, switch_statement);
  set(Kind::ExportNamedDeclaration, export_list);
  set(Kind::ForInStatement, for_each_loop);
  set(Kind::ForOfStatement, for_each_loop);
  if (language == Language::JavaScript) {
    set(Kind::RegExpLiteral, regexp);
    set(Kind::ClassBody, class_body);
    set(Kind::MethodDefinition, method);
    set(Kind::Property, property);
    set(Kind::JSXAttribute, jsx_attribute);
    set(Kind::JSXExpressionContainer, jsx_container);
    return table;
  }
  set(Kind::TSTypeParameterDeclaration, type_list);
  set(Kind::TSTypeParameterInstantiation, type_list);
  set(Kind::NumericLiteral, number);
  set(Kind::VariableDeclarator, declarator);
  set(Kind::FunctionDeclaration, function_declaration);
  set(Kind::MethodDefinition, typed_method);
  set(Kind::PropertyDefinition, field);
  set(Kind::TSPropertySignature, signature);
  set(Kind::TSMethodSignature, signature);
  set(Kind::TSEnumMember, enum_member);
  set(Kind::ImportDeclaration, type_import);
  return table;
}

constexpr std::array kRules = {rules_of(Language::JavaScript), rules_of(Language::TypeScript)};

}  // namespace

std::optional<Diagnostic> find_refusal(const Tree& tree) {
  const std::array<Rule, 256>& rules = kRules[static_cast<size_t>(tree.language())];
  const std::span<const Kind> kinds = tree.kinds();
  // Which nodes have a rule cannot be predicted, so they are gathered without a branch.
  std::array<uint32_t, 256> subjects;
  for (uint32_t index = 1; index < kinds.size();) {
    size_t count = 0;
    const size_t end = std::min(kinds.size(), index + subjects.size());
#pragma GCC unroll 4
    for (; index < end; ++index) {
      subjects[count] = index;
      count += rules[static_cast<uint8_t>(kinds[index])] != nullptr ? 1 : 0;
    }
    for (const uint32_t subject : std::span(subjects).first(count)) {
      const Refusal refusal = rules[static_cast<uint8_t>(kinds[subject])](tree[NodeId{subject}]);
      if (refusal.node)
        return Diagnostic{.span = refusal.node.span(), .message = std::string(refusal.message)};
    }
  }
  return std::nullopt;
}

}  // namespace silt::syntax
