// The errors of functions, classes and private names.

#include "semantic/check/early_errors.h"
#include "syntax/cooked.h"

namespace silt::semantic {

namespace {

// Whether the member is an overload or otherwise only announces a method.
bool lacks_body(ast::Member member) {
  return member.is<ast::MethodDefinition>() && !member.value().as<ast::Function>().body();
}

bool are_accessor_pair(ast::Member a, ast::Member b) {
  const EnumSet<MemberRole> roles = {a.role(), b.role()};
  return roles == EnumSet{MemberRole::Getter, MemberRole::Setter} && a.is_static() == b.is_static();
}

}  // namespace

void EarlyErrors::function(ast::Function node) {
  const Node owner = parent(node);
  MemberRole role = MemberRole::Value;
  Node key = node;
  if (const auto property = owner.try_as<ast::Property>(); property && property.value() == node) {
    role = property.role();
    key = property.key();
  } else if (const auto method = owner.try_as<ast::Member>(); method && method.value() == node) {
    role = method.role();
    key = method.key();
  }

  const SavedContext saved(context_);
  const auto block = node.body().try_as<ast::BlockStatement>();
  if (const Node directive = block ? find_use_strict(block.body()) : Node()) {
    context_.strict = true;
    if (!has_simple_parameters(node)) {
      report(directive, "\"use strict\" is not allowed with default, rest or destructured parameters.");
    }
  }
  if (is_typescript_) signature(node, role);
  accessor_parameters(node, role, key);

  // A declaration's name belongs to the code around it, and an arrow function's parameters partly do.
  if (node.is<ast::FunctionDeclaration>()) visit(node.name());
  if (node.is<ast::ArrowFunctionExpression>()) {
    context_.await_is_keyword |= node.is_async();
  } else {
    enter_body(node.is_async(), node.is_generator());
    context_.has_new_target = true;
    context_.has_super_property = role != MemberRole::Value;
    context_.has_super_call = role == MemberRole::Constructor && context_.in_derived_class;
    context_.lacks_arguments = false;
    if (node.is<ast::FunctionExpression>()) visit(node.name());
  }

  context_.in_parameters = true;
  visit(node.type_parameters());
  const NodeList params = node.params();
  for (const Node param : params) {
    if (param.is<ast::RestElement>()) check_rest_is_last(param, params);
    visit(param);
  }
  visit(node.return_type());

  enter_body(node.is_async(), node.is_generator());
  context_.may_return = true;
  context_.ambient = false;  // a body there has been reported as a whole
  visit(node.body());
}

void EarlyErrors::enter_body(bool is_async, bool is_generator) {
  context_.await_is_keyword = context_.may_await = is_async;
  context_.yield_is_keyword = is_generator;
  context_.in_parameters = context_.may_return = context_.may_break = context_.may_continue = false;
  context_.function = ++functions_;
}

void EarlyErrors::accessor_parameters(ast::Function node, MemberRole role, Node key) {
  if (role != MemberRole::Getter && role != MemberRole::Setter) return;
  const NodeList params = node.params();
  const uint32_t count = params.size() - (is_this_name(params.front()) ? 1 : 0);
  if (role == MemberRole::Getter) {
    if (count != 0) report(params.back(), "A getter cannot have parameters.");
  } else if (count != 1) {
    report(key, "A setter must have exactly one parameter.");
  } else if (params.back().is<ast::RestElement>()) {
    report(params.back(), "A setter cannot have a rest parameter.");
  }
}

void EarlyErrors::visit_class(ast::Class node) {
  const SavedContext saved(context_);
  context_.strict = true;
  enter_declaration(node, node.is_declare());
  if (is_typescript_) check_type_name(node.name());
  node.for_each_child([&](Node child) {
    if (child != node.body()) visit(child);
  });

  const NodeList members = node.body().as<ast::Members>().members();
  const std::vector<std::string> declared = declare_private_names(members);
  if (is_typescript_) overloads(members);
  context_.in_derived_class = static_cast<bool>(node.super_class());
  const Inside inside(*this, node.body());
  Node constructor;
  for (const Node item : members) {
    const auto method = item.try_as<ast::MethodDefinition>();
    if (method && method.role() == MemberRole::Constructor && !lacks_body(method)) {
      if (constructor) {
        report(method.key(), "A class can have only one constructor.");
        relate(constructor, "the first is here");
      }
      if (!constructor) constructor = method.key();
    }
    visit(item);
  }
  for (const std::string& name : declared) --private_names_[name];
}

std::vector<std::string> EarlyErrors::declare_private_names(NodeList members) {
  struct Declared {
    ast::Member member;
    bool is_paired;
  };
  std::unordered_map<std::string, Declared> seen;
  std::vector<std::string> names;
  for (const Node item : members) {
    const auto member = item.try_as<ast::Member>();
    if (!member || !member.key().is<ast::PrivateIdentifier>()) continue;
    std::string name = cooked_name(member.key());
    if (name == "#constructor") report_named(member.key(), "is not allowed as a private name.");
    const auto [entry, is_new] = seen.try_emplace(name, Declared{member, false});
    Declared& first = entry->second;
    if (is_new) {
      ++private_names_[name];
      names.push_back(std::move(name));
    } else if (!first.is_paired && are_accessor_pair(first.member, member)) {
      first.is_paired = true;
    } else if (lacks_body(first.member) && member.role() == MemberRole::Method) {
      first.member = member;
    } else {
      report_named(member.key(), "is already declared.");
      relate(first.member.key(), "first declared here");
    }
  }
  return names;
}

void EarlyErrors::class_member(ast::Member node) {
  const bool is_method = node.is<ast::MethodDefinition>();
  const Node key = node.key();
  if (!node.computed() && is_named(key, "constructor")) {
    if (!is_method) {
      report(key, "A field cannot be named `constructor`.");
    } else if (!node.is_static()) {
      const auto value = node.value().as<ast::Function>();
      if (node.role() == MemberRole::Getter || node.role() == MemberRole::Setter || value.is_async() ||
          value.is_generator()) {
        report(key, "A constructor cannot be an accessor, a generator or async.");
      }
    }
  }
  if (!node.computed() && node.is_static() && !context_.ambient && is_named(key, "prototype")) {
    report(key, "A static member cannot be named `prototype`.");
  }
  if (const Node decorator = node.decorators().front()) {
    if (node.role() == MemberRole::Constructor) report(decorator, "A constructor cannot be decorated.");
    if (lacks_body(node)) report(decorator, "A method without a body cannot be decorated.");
  }
  if (is_typescript_) member_modifiers(node);

  visit_all(node.decorators());
  if (node.computed() || !key.is<ast::PrivateIdentifier>()) visit(key);
  visit(node.type_annotation());
  if (is_method) return visit(node.value());
  if (node.value()) initializer(node.value());
}

// A field's value or a static block: code that runs like a method without parameters.
void EarlyErrors::initializer(Node node) {
  const SavedContext saved(context_);
  enter_body(false, false);
  context_.has_new_target = context_.has_super_property = context_.lacks_arguments = true;
  context_.has_super_call = false;
  if (!node.is<ast::StaticBlock>()) return visit(node);
  context_.await_is_keyword = true;
  statements(node.as<ast::Block>().body());
}

void EarlyErrors::decorator(ast::Decorator node) {
  const Node whole = node.expression();
  Node part = whole;
  if (part.is<ast::CallExpression>() && !part.parenthesized() && !part.as<ast::Call>().in_chain()) {
    part = part.as<ast::Call>().callee();
  }
  while (!part.parenthesized()) {
    if (const auto access = part.try_as<ast::MemberExpression>();
        access && !access.computed() && !access.in_chain()) {
      part = access.object();
    } else if (part.is<ast::TSNonNullExpression>()) {
      part = part.as<ast::TSNonNullExpression>().expression();
    } else if (part.is<ast::TSInstantiationExpression>()) {
      part = part.as<ast::Instantiation>().expression();
    } else {
      break;
    }
  }
  if (!whole.parenthesized() && !part.is<ast::Identifier, ast::ParenthesizedExpression>()) {
    report(whole, "A decorator needs parentheses unless it is a dotted name, perhaps with arguments.");
  }
  visit(whole);
}

void EarlyErrors::private_reference(Node name) {
  if (tree_is_complete_ && private_names_[cooked_name(name)] == 0) {
    report_named(name, "is not declared in an enclosing class.");
  }
}

}  // namespace silt::semantic
