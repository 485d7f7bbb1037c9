#include "native/general/facts.h"

#include <algorithm>

#include "native/literals.h"

namespace silt::native::general {
namespace {

bool declares_resource(Node node) {
  const auto declaration = node.try_as<ast::VariableDeclaration>();
  return declaration && (declaration.keyword() == VariableKeyword::Using ||
                         declaration.keyword() == VariableKeyword::AwaitUsing);
}

bool awaits(Node node) {
  if (const auto loop = node.try_as<ast::ForEach>()) return loop.is_await();
  if (const auto declaration = node.try_as<ast::VariableDeclaration>())
    return declaration.keyword() == VariableKeyword::AwaitUsing;
  return node.is<ast::AwaitExpression>();
}

bool is_view_class(std::string_view name) {
  return name == "Buffer" ||
         (name.ends_with("Array") && (name.starts_with("Uint") || name.starts_with("Int")));
}

void collect(const Module& module, Node node, ProgramFacts& facts) {
  if (node.is<ast::Identifier>() && module.semantic.usage_of(node) != Usage::Type) {
    const std::string_view name = node.as<ast::Identifier>().name();
    facts.has_bigints |= name == "bigint" || name.find("BigInt") != name.npos ||
                         name.find("BigUint") != name.npos || name.find("BigUInt") != name.npos;
    if (is_view_class(name)) facts.with_views.insert(&module);
    facts.has_instance_rules |= name == "hasInstance" || name == "Writable";
    const bool is_key = module.semantic.usage_of(node) == Usage::None ||
                        module.semantic.parent(node).is<ast::Property, ast::ImportSpecifier>();
    if (is_key) facts.property_names.emplace(name);
  } else if (node.is<ast::StringLiteral>()) {
    const std::string text = written_name(node);
    facts.has_bigints |= text == "BigInt";
    facts.has_instance_rules |= text == "hasInstance";
    facts.replaceable.insert(text);
    facts.property_names.insert(text);
  } else if (const auto assignment = node.try_as<ast::AssignmentExpression>()) {
    const auto access = unwrap(assignment.left()).try_as<ast::MemberExpression>();
    if (access && !access.computed()) facts.replaceable.emplace(access.property().source());
  }
  facts.has_bigints |= node.is<ast::BigIntLiteral>();
  node.for_each_child([&](Node child) { collect(module, child, facts); });
}

// Calls `visit` for the children that run in the same function as the node, or in an arrow function of it.
template <class Visit>
void for_each_part(Node node, Visit&& visit) {
  if (const auto member = node.try_as<ast::Member>()) {
    if (member.computed()) visit(member.key());
  } else if (!node.is<ast::FunctionDeclaration, ast::FunctionExpression, ast::StaticBlock>()) {
    node.for_each_child(visit);
  }
}

void note_arguments(const Module& module, Node identifier, Uses& uses) {
  const auto access = module.semantic.parent(identifier).try_as<ast::MemberExpression>();
  const bool is_simple = access && access.object() == identifier && is_only_read(module.semantic, access) &&
                         (access.computed() ? numeric_form(module, false, access.property()) != Form::Value
                                            : access.property().source() == "length");
  uses.arguments = true;
  uses.arguments_object |= !is_simple;
}

void note_uses(const Module& module, Node node, bool in_arrow, Uses& uses) {
  const bool is_arguments = node.is<ast::Identifier>() && module.semantic.usage_of(node) == Usage::Read &&
                            node.source() == "arguments" && !module.semantic.symbol_of(node);
  const bool is_receiver = node.is<ast::ThisExpression, ast::Super>();
  const bool is_target = (node.is<ast::MetaProperty>() && node.source().starts_with("new")) ||
                         (node.is<ast::Super>() && module.semantic.parent(node).is<ast::CallExpression>());
  if (is_arguments) note_arguments(module, node, uses);
  uses.receiver |= is_receiver;
  uses.target |= is_target;
  uses.in_arrow |= in_arrow && (is_arguments || is_receiver || is_target);
  if (!in_arrow) {
    uses.handlers |= node.is<ast::TryStatement>() || declares_resource(node) || awaits(node);
    uses.loops |= node.is<ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::DoWhileStatement>();
  }
  const bool enters_arrow = in_arrow || node.is<ast::ArrowFunctionExpression>();
  for_each_part(node, [&](Node child) { note_uses(module, child, enters_arrow, uses); });
}

// Packages mark for bundlers the calls that may be left out if nothing uses their result.
bool is_marked_pure(ast::Call call, std::string_view source) {
  std::string_view before = source.substr(0, call.start());
  for (const std::string_view end : {"*/", "__PURE__"}) {
    before = before.substr(0, before.find_last_not_of(' ') + 1);
    if (!before.ends_with(end)) return false;
    before.remove_suffix(end.size());
  }
  return true;
}

bool is_inert_member(Node item) {
  const auto member = item.try_as<ast::Member>();
  if (!member) return !item.is<ast::StaticBlock>();
  const bool runs = member.is_static() && !item.is<ast::MethodDefinition>() && member.value();
  return member.decorators().empty() && !member.computed() && (!runs || is_inert(member.value()));
}

}  // namespace

ProgramFacts::ProgramFacts(const Modules& modules) {
  for (const Module* module : modules.all()) {
    collect(*module, module->tree.root(), *this);
    if (suspends(module->tree.root(), false)) awaiting.insert(module);
  }
}

Uses uses_of(const Module& module, Node code) {
  Uses uses;
  if (code.is<ast::Function, ast::StaticBlock>()) {
    code.for_each_child([&](Node child) { note_uses(module, child, false, uses); });
  } else if (code) {
    note_uses(module, code, false, uses);
  }
  return uses;
}

bool suspends(Node code, bool in_async_generator) {
  if (awaits(code) || code.is<ast::YieldExpression>() ||
      (in_async_generator && code.is<ast::ReturnStatement>()))
    return true;
  bool found = false;
  if (!code.is<ast::ArrowFunctionExpression>())
    for_each_part(code, [&](Node child) { found = found || suspends(child, in_async_generator); });
  return found;
}

bool uses_super(Node code) {
  bool found = code.is<ast::Super>();
  code.for_each_child(
      [&](Node child) { found = found || (!child.is<ast::ClassBody>() && uses_super(child)); });
  return found;
}

bool is_inert(Node node) {
  node = unwrap(node);
  if (const auto klass = node.try_as<ast::Class>()) {
    return klass.decorators().empty() &&
           (!klass.super_class() || klass.super_class().is<ast::Identifier>()) &&
           std::ranges::all_of(klass.body().as<ast::ClassBody>().members(), is_inert_member);
  }
  if (const auto call = node.try_as<ast::Call>()) {
    const auto is_plain = [](Node argument) { return argument.is<ast::Identifier>() || is_inert(argument); };
    const std::string_view source(node.source().data() - node.start(), node.end());
    return is_marked_pure(call, source) && std::ranges::all_of(call.arguments(), is_plain);
  }
  if (const auto property = node.try_as<ast::Property>())
    return !property.computed() && is_inert(property.value());
  if (const auto array = node.try_as<ast::ArrayExpression>())
    return std::ranges::all_of(array.elements(), is_inert);
  if (const auto object = node.try_as<ast::ObjectExpression>())
    return std::ranges::all_of(object.properties(), is_inert);
  return node.is<ast::Function, ast::Literal>();
}

}  // namespace silt::native::general
