// Classes and interfaces, their members, and decorators.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

// A dotted name without type arguments has no better place to break than before its keyword.
bool is_dotted_heritage(NodeList types) {
  if (types.size() != 1) return false;
  const auto only = types[0].as<Instantiation>();
  return !only.type_arguments() && only.expression().is<MemberExpression>();
}

bool is_field(Node member) { return member.is<PropertyDefinition, AccessorProperty>(); }

}  // namespace

// A comment after the name or the type parameters is indented with the heritage clauses.
Doc Printer::class_name(Node name, Node type_parameters) {
  Doc printed = when(bool(name), " ");
  for (const Node part : {name, type_parameters}) {
    if (!part) continue;
    const Doc leading = leading_comments(part);
    const Doc own = print(part);
    const Doc trailing = trailing_comments(part);
    printed = concat(printed, leading, own, trailing ? indent(trailing) : kEmpty);
  }
  return printed;
}

Doc Printer::heritage_list(Doc keyword, NodeList types, bool several, bool grouped) {
  if (types.empty()) return kEmpty;
  const Doc list = join(types, concat(",", kLine));
  if (several) return concat(kLine, keyword, group(indent(kLine, list)));
  const Doc clause = concat(keyword, " ", list);
  return grouped ? concat(kLine, group(clause)) : concat(" ", clause);
}

Doc Printer::print_class(Class node) {
  const Node base = node.super_class();
  const NodeList implements = node.implements();
  const bool is_assigned = parent(node).is<AssignmentExpression>();
  const bool several = implements.size() + (base ? 1 : 0) > 1;
  const bool dotted_base =
      !is_assigned && !node.super_type_arguments() && without_non_null(base).is<MemberExpression>();
  const bool grouped = several || context_.marked(node.name(), kTrailing) ||
                       context_.marked(node.type_parameters(), kTrailing) || shows_comment(context_, base) ||
                       (base ? dotted_base : is_dotted_heritage(implements));

  const Doc name = class_name(node.name(), node.type_parameters());
  Doc heritage;
  if (base) {
    Doc printed = print(base);
    if (is_assigned) printed = group(parenthesized_if_broken(printed));
    const Doc clause =
        concat("extends ", with_comments(base, concat(printed, print(node.super_type_arguments()))));
    heritage = grouped ? concat(kLine, group(clause)) : concat(" ", clause);
  }
  heritage = concat(heritage, heritage_list(concat("implements"), implements, several, grouped));

  const Doc keyword =
      concat(when(node.is_declare(), "declare "), when(node.is_abstract(), "abstract "), "class");
  if (!grouped) return concat(keyword, name, heritage, " ", print(node.body()));
  const GroupId id = group_id();
  const bool has_members = !node.body().as<Members>().members().empty();
  return concat(keyword, named_group(id, false, name, indent(heritage)),
                has_members ? if_break(kHardLine, " ", id) : concat(" "), print(node.body()));
}

Doc Printer::print_interface(TSInterfaceDeclaration node) {
  const NodeList bases = node.extends();
  const bool several = bases.size() > 1;
  const bool grouped = several || context_.marked(node.name(), kTrailing) ||
                       context_.marked(node.type_parameters(), kTrailing) || is_dotted_heritage(bases);
  const Doc name = class_name(node.name(), node.type_parameters());
  const Doc heritage = heritage_list(concat("extends"), bases, several, grouped);
  return concat(when(node.is_declare(), "declare "), "interface",
                grouped ? group(name, indent(heritage)) : concat(name, heritage), " ", print(node.body()));
}

Doc Printer::print_class_body(Members body) {
  const uint32_t count = body.members().size();
  const Doc contents = count > 0 ? deferred(count, body.id().index) : dangling_comments(body);
  return contents ? concat("{", indent(kHardLine, contents), kHardLine, "}") : concat("{}");
}

Doc Printer::class_member_item(Members body, uint32_t index) {
  const Node member = body.members()[index];
  const Node next = body.members()[index + 1];
  Doc end = when(!options_->semi && runs_into_next_member(member, next), ";");
  if (body.is<TSInterfaceBody>() && options_->semi) end = when(!context_.marked(member, kIgnored), ";");
  return concat(print_item(member, end), when(next && context_.blank_line_follows(member), kHardLine));
}

bool Printer::runs_into_next_member(Node member, Node next) const {
  if (!is_field(member) && !member.is<TSPropertySignature>()) return false;
  const auto field = member.as<Member>();
  if (!field.computed() && !field.value() && !field.type_annotation() &&
      (is_named(field.key(), "static") || is_named(field.key(), "get") || is_named(field.key(), "set"))) {
    return true;
  }
  if (member.is<TSPropertySignature>()) {
    return next.is<TSCallSignatureDeclaration>() && !field.type_annotation();
  }
  if (const auto index = next.try_as<TSIndexSignature>()) {
    return !index.is_static() && !index.is_readonly() && index.accessibility() == Accessibility::None;
  }
  const auto following = next.try_as<Member>();
  if (!following || following.is_static() || following.is_readonly() ||
      following.accessibility() != Accessibility::None) {
    return false;
  }
  if (!following.computed() && (is_named(following.key(), "in") || is_named(following.key(), "instanceof")))
    return true;
  if (!following.is<MethodDefinition>()) return following.is<PropertyDefinition>() && following.computed();
  const auto function = following.value().as<Function>();
  if (function.is_async() || following.role() == MemberRole::Getter ||
      following.role() == MemberRole::Setter) {
    return false;
  }
  return following.computed() || function.is_generator();
}

Doc Printer::member_modifiers(Member member) {
  const Doc decorators = member_decorators(member.decorators());
  const std::string_view accessibility = spelling(member.accessibility());
  return concat(decorators, when(member.is_declare(), "declare "), word(accessibility),
                when(!accessibility.empty(), " "), when(member.is_static(), "static "),
                when(member.is_abstract(), "abstract "), when(member.is_override(), "override "),
                when(member.is_readonly(), "readonly "), when(member.is<AccessorProperty>(), "accessor "));
}

Doc Printer::method_head(MemberRole role, Function function) {
  if (role == MemberRole::Getter) return concat("get ");
  if (role == MemberRole::Setter) return concat("set ");
  return concat(when(function.is_async(), "async "), when(function.is_generator(), "*"));
}

// Members of classes, interfaces and object types.
Doc Printer::print_class_member(Member member) {
  const Doc modifiers = member_modifiers(member);
  const Doc key = concat(print_key(member, member.key(), member.computed()), when(member.optional(), "?"));
  if (member.is<MethodDefinition, TSMethodSignature>()) {
    const auto function = member.value().as<Function>();
    const Doc head = concat(modifiers, method_head(member.role(), function), key);
    if (member.is<MethodDefinition>()) return concat(head, print_method_value(function));
    const Doc parameters = print_parameters(function, {}, true);
    const Doc return_type = print_return_type(function);
    return group(head, groups_parameters(function, return_type) ? group(parameters) : parameters,
                 group(return_type));
  }
  const Doc left =
      concat(modifiers, key, when(member.definite(), "!"), print_annotation(member.type_annotation()));
  if (member.is<TSPropertySignature>())
    return group(left, when(bool(member.value()), " = "), print(member.value()));
  return concat(print_assignment(member, left, concat(" ="), member.value()), semicolon_);
}

bool Printer::decorators_end_line(NodeList decorators) const {
  return std::any_of(decorators.begin(), decorators.end(),
                     [&](Node decorator) { return trivia().ends_line(decorator.end()); });
}

Doc Printer::member_decorators(NodeList decorators) {
  if (decorators.empty()) return kEmpty;
  return group(join(decorators, kLine), decorators_end_line(decorators) ? kHardLine : kLine);
}

// For classes and parameters.
Doc Printer::with_decorators(Node node, NodeList decorators, Doc contents, bool parenthesized) {
  if (decorators.empty()) return contents;
  const Node outer = parent(node);
  const bool exported = outer.is<ExportNamedDeclaration, ExportDefaultDeclaration>();
  if (exported && decorators[0].start() == outer.start()) return contents;
  const bool after_comment = exported && context_.marked(node, kLeading);
  const bool breaks = (node.is<Class>() && !after_comment) || decorators_end_line(decorators);
  const Doc printed = concat(exported && !after_comment ? kHardLine : when(breaks, kBreakParent),
                             join(decorators, kLine), kLine, contents);
  if (!node.is<ClassExpression>()) return group(printed);
  return parenthesized ? concat(indent(kLine, printed), kLine) : printed;
}

}  // namespace silt::js
