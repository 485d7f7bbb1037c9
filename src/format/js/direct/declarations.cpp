// As ../functions.cpp, ../classes.cpp and ../types.cpp.

#include <algorithm>

#include "format/js/calls.h"
#include "format/js/classes.h"
#include "format/js/direct/writer.h"
#include "format/js/functions.h"
#include "format/js/types.h"

namespace silt::js {

DirectWriter::Out DirectWriter::declaration(Out out, Node node, int after) {
  switch (node.kind()) {
    case Kind::FunctionDeclaration:
    case Kind::FunctionExpression: return function(out, node.as<Function>(), Hug::No);
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return class_declaration(out, node.as<Class>());
    case Kind::MethodDefinition:
    case Kind::PropertyDefinition:
    case Kind::TSPropertySignature:
    case Kind::TSMethodSignature: return class_member(out, node.as<Member>(), after);
    case Kind::TSInterfaceDeclaration: return interface_declaration(out, node.as<TSInterfaceDeclaration>());
    case Kind::TSTypeAliasDeclaration: {
      const auto alias = node.as<TSTypeAliasDeclaration>();
      out = flat(put(out, when(alias.is_declare(), "declare "), "type "), alias.name());
      out = put(write(out, alias.type_parameters(), width_of(" =")), " =");
      const Node left = alias.type_parameters() ? alias.type_parameters() : alias.name();
      return semicolon(assigned_value(out, node, left, alias.type(), semicolon_width()));
    }
    case Kind::TSModuleDeclaration: {
      const auto module = node.as<TSModuleDeclaration>();
      if (module.keyword() == ModuleKeyword::Global || !module.body()) return give_up(out);
      out = put(word(put(out, when(module.is_declare(), "declare ")), spelling(module.keyword())), " ");
      return write(put(flat(out, module.name()), " "), module.body());
    }
    case Kind::TSCallSignatureDeclaration:
    case Kind::TSFunctionType: return signature(out, node.as<Function>(), Hug::No, after);
    case Kind::TSTypeAnnotation: return write(annotation_sign(out, node), annotated_type(node), after);
    case Kind::TSTypeReference:
      return write(flat(out, node.as<TSTypeReference>().name()), node.as<TSTypeReference>().type_arguments(),
                   after);
    case Kind::TSClassImplements:
    case Kind::TSInterfaceHeritage:
      return write(flat(out, node.as<Instantiation>().expression()),
                   node.as<Instantiation>().type_arguments(), after);
    case Kind::TSIndexedAccessType: {
      const auto access = node.as<TSIndexedAccessType>();
      return put(flat(put(write(out, access.object(), width_of("[")), "["), access.index()), "]");
    }
    case Kind::TSArrayType:
      return put(write(out, node.as<TSArrayType>().element(), after + width_of("[]")), "[]");
    case Kind::TSTypeParameterDeclaration:
    case Kind::TSTypeParameterInstantiation: return angle_brackets(out, node.as<TypeList>(), after);
    default: return give_up(out);
  }
}

DirectWriter::Out DirectWriter::function(Out out, Function node, Hug hug) {
  out = put(out, when(node.is_declare(), "declare "), when(node.is_async(), "async "), "function",
            when(node.is_generator(), "*"), " ");
  out = flat(out, node.name());
  out =
      hug == Hug::Yes ? flat(out, node.type_parameters()) : write(out, node.type_parameters(), width_of("("));
  if (!node.body()) return semicolon(signature(out, node, hug, semicolon_width()));
  return write(put(signature(out, node, hug, width_of(" {")), " "), node.body());
}

DirectWriter::Out DirectWriter::method_head(Out out, MemberRole role, Function value) {
  if (role == MemberRole::Getter) return put(out, "get ");
  if (role == MemberRole::Setter) return put(out, "set ");
  return put(out, when(value.is_async(), "async "), when(value.is_generator(), "*"));
}

// What follows the key.
DirectWriter::Out DirectWriter::method(Out out, Node member, Function value, int after) {
  if (is_commented(value)) return give_up(out);
  if (member.is<TSMethodSignature>()) return signature(out, value, Hug::No, after);
  out = write(out, value.type_parameters(), width_of("("));
  if (!value.body()) return semicolon(signature(out, value, Hug::No, semicolon_width()));
  return write(put(signature(out, value, Hug::No, width_of(" {")), " "), value.body());
}

DirectWriter::Out DirectWriter::class_member(Out out, Member node, int after) {
  const bool is_method = node.is<MethodDefinition, TSMethodSignature>();
  out = modifiers(out, node);
  if (is_method) out = method_head(out, node.role(), node.value().as<Function>());
  out = put(member_key(out, node, node.key(), node.computed()), when(node.optional(), "?"));
  if (is_method) return method(out, node, node.value().as<Function>(), after);
  const Node annotation = node.type_annotation();
  if (node.is<TSPropertySignature>()) return node.value() ? give_up(out) : write(out, annotation, after);
  if (!node.value()) return semicolon(write(out, annotation, semicolon_width()));
  out = put(write(out, annotation, width_of(" =")), " =");
  return semicolon(
      assigned_value(out, node, annotation ? annotation : node.key(), node.value(), semicolon_width()));
}

// A heading that is a group would break before its keywords first.
DirectWriter::Out DirectWriter::heading_part(Out out, Node part, bool is_grouped) {
  return is_grouped ? flat(out, part) : write(out, part);
}

DirectWriter::Out DirectWriter::heritage(Out out, NodeList types, bool is_grouped) {
  for (uint32_t i = 0; i < types.size() && !has_given_up(); ++i)
    out = heading_part(put(out, when(i > 0, ", ")), types[i], is_grouped);
  return out;
}

DirectWriter::Out DirectWriter::class_declaration(Out out, Class node) {
  if (!node.decorators().empty()) return give_up(out);
  const bool is_grouped = groups_heading(p_, node);
  out = put(out, when(node.is_declare(), "declare "), when(node.is_abstract(), "abstract "), "class",
            when(bool(node.name()), " "));
  out = heading_part(flat(out, node.name()), node.type_parameters(), is_grouped);
  out = put(out, when(bool(node.super_class()), " extends "));
  out = heading_part(out, node.super_class(), is_grouped || p_.parent(node).is<AssignmentExpression>());
  out = heading_part(out, node.super_type_arguments(), is_grouped);
  out = heritage(put(out, when(!node.implements().empty(), " implements ")), node.implements(), is_grouped);
  return write(put(out, " "), node.body());
}

DirectWriter::Out DirectWriter::interface_declaration(Out out, TSInterfaceDeclaration node) {
  const bool is_grouped = groups_heading(p_, node);
  out = flat(put(out, when(node.is_declare(), "declare "), "interface "), node.name());
  out = heading_part(out, node.type_parameters(), is_grouped);
  out = heritage(put(out, when(!node.extends().empty(), " extends ")), node.extends(), is_grouped);
  return write(put(out, " "), node.body());
}

// The group of the parameters and the return type, and except in functions and methods the type parameters.
DirectWriter::Out DirectWriter::signature(Out out, Function node, Hug hug, int after) {
  const bool is_method_signature = !node.body() && p_.parent(node).is<TSMethodSignature>();
  const bool has_type_parameters = is_method_signature || !node.is<FunctionDeclaration, FunctionExpression>();
  const Node type_parameters = node.type_parameters();
  const Node result = node.return_type();
  const NodeList params = node.params();
  const Group group = start_group(out);
  const size_t line = pen_.offset(start_);
  if (has_type_parameters) out = write(out, type_parameters, width_of("("));

  const uint32_t from = type_parameters ? type_parameters.end() : node.start();
  const bool is_broken = !params.empty() && source_breaks(from, params.back().end());
  out = put(out, "(");
  if (is_broken) {
    out = spread_parameters(out, node);
  } else {
    for (uint32_t i = 0; i < params.size() && !has_given_up(); ++i)
      out = flat(put(out, when(i > 0, ", ")), params[i]);
  }
  out = put(out, ")");
  const bool params_must_break = must_break(group, out, 0);
  const bool is_on_first_line = pen_.offset(start_) == line;
  const uint32_t forced_before = forced_breaks_;
  out = write(put(out, when(node.is<TSFunctionType>(), " ")), result, after);
  if (pen_.offset(start_) == line) return out;

  if (hug == Hug::Yes || is_flat_test_call(p_, p_.parent(node))) return give_up(out);
  if (params.empty()) return out;
  const bool has_own_group =
      !node.is<ArrowFunctionExpression>() && groups_parameters(node, forced_breaks_ != forced_before);
  if (!has_own_group) return is_broken ? end_broken(group, out, after) : give_up(out);
  return (is_broken ? params_must_break : is_on_first_line) ? out : give_up(out);
}

DirectWriter::Out DirectWriter::spread_parameters(Out out, Function node) {
  const NodeList params = node.params();
  if (!hugs_only_parameter(p_, node)) {
    const bool is_method = p_.parent(node).is<MethodDefinition>();
    if (is_method && params.size() > 1 && std::any_of(params.begin(), params.end(), has_modifier))
      ++forced_breaks_;
    const bool ends_in_rest = undecorated(params.back()).is<RestElement>();
    return comma_lines(out, params, {.has_last_comma = p_.call_comma() && !ends_in_rest});
  }
  // f({⏎a⏎}: {⏎a: B⏎}): both pairs of braces break with the signature.
  const Node only = params[0];
  const Node annotation = annotation_of(only);
  if (is_commented(only) || is_commented(annotation)) return give_up(out);
  if (const auto pattern = only.try_as<ObjectPattern>()) {
    out = put(braces_on_lines(out, only, pattern.properties()), when(pattern.optional(), "?"));
  } else if (only.is<Identifier>() && annotated_type(annotation).is<TSTypeLiteral>()) {
    out = name(out, only.as<Identifier>());
  } else {
    return give_up(out);
  }
  const auto type = annotated_type(annotation).try_as<TSTypeLiteral>();
  if (!type) return write(out, annotation, width_of(")"));
  return is_commented(type) ? give_up(out) : braces_on_lines(put(out, ": "), type, type.members());
}

DirectWriter::Out DirectWriter::angle_brackets(Out out, TypeList list, int after) {
  const NodeList params = list.params();
  if (params.empty() || could_pass_for_jsx(p_, list)) return give_up(out);
  if (keeps_type_list_flat(p_, list))
    return params.size() == 1 ? put(write(put(out, "<"), params[0], after + 1), ">") : give_up(out);
  const Group group = start_group(out);
  const ListStyle style = {.has_last_comma = list.is<TSTypeParameterDeclaration>() && p_.es5_comma(),
                           .blanks = ListStyle::Blanks::Dropped};
  return end_broken(group, put(comma_lines(put(out, "<"), params, style), ">"), after);
}

}  // namespace silt::js
