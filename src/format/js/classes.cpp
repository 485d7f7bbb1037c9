#include "format/js/classes.h"

#include <algorithm>

#include "format/js/assignments.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/functions.h"
#include "format/js/objects.h"
#include "format/js/print.h"
#include "format/js/types.h"

namespace silt::js {

namespace {

// A dotted name without type arguments has no better place to break than before its keyword.
bool is_dotted_heritage(NodeList types) {
  if (types.size() != 1) return false;
  const auto only = types[0].as<Instantiation>();
  return !only.type_arguments() && only.expression().is<MemberExpression>();
}

bool is_field(Node member) { return member.is<PropertyDefinition, AccessorProperty>(); }

// A comment after the name or the type parameters is indented with the heritage clauses.
Doc class_name(Printer& p, Node name, Node type_parameters) {
  Doc printed = p.when(bool(name), " ");
  for (const Node part : {name, type_parameters}) {
    if (!part) continue;
    const Doc leading = leading_comments(p, part);
    const Doc own = print(p, part);
    const Doc trailing = trailing_comments(p, part);
    printed = p.concat(printed, leading, own, trailing ? p.indent(trailing) : kEmpty);
  }
  return printed;
}

Doc heritage_list(Printer& p, Doc keyword, NodeList types, bool several, bool grouped) {
  if (types.empty()) return kEmpty;
  const Doc list = join(p, types, p.concat(",", kLine));
  if (several) return p.concat(kLine, keyword, p.group(p.indent(kLine, list)));
  const Doc clause = p.concat(keyword, " ", list);
  return grouped ? p.concat(kLine, p.group(clause)) : p.concat(" ", clause);
}

bool decorators_end_line(const Printer& p, NodeList decorators) {
  return std::any_of(decorators.begin(), decorators.end(),
                     [&](Node decorator) { return p.trivia().ends_line(decorator.end()); });
}

Doc member_decorators(Printer& p, NodeList decorators) {
  if (decorators.empty()) return kEmpty;
  return p.group(join(p, decorators, kLine), decorators_end_line(p, decorators) ? kHardLine : kLine);
}

Doc member_modifiers(Printer& p, Member member) {
  const Doc decorators = member_decorators(p, member.decorators());
  const std::string_view accessibility = spelling(member.accessibility());
  return p.concat(decorators, p.when(member.is_declare(), "declare "), p.word(accessibility),
                  p.when(!accessibility.empty(), " "), p.when(member.is_static(), "static "),
                  p.when(member.is_abstract(), "abstract "), p.when(member.is_override(), "override "),
                  p.when(member.is_readonly(), "readonly "),
                  p.when(member.is<AccessorProperty>(), "accessor "));
}

}  // namespace

// class A⏎extends B⏎implements C⏎{ breaks before its keywords only if it has no better place.
bool groups_heading(const Printer& p, Class node) {
  const Node base = node.super_class();
  if (node.implements().size() + (base ? 1 : 0) > 1 || p.context.marked(node.name(), kTrailing) ||
      p.context.marked(node.type_parameters(), kTrailing) || shows_comment(p.context, base)) {
    return true;
  }
  if (!base) return is_dotted_heritage(node.implements());
  return !p.parent(node).is<AssignmentExpression>() && !node.super_type_arguments() &&
         without_non_null(base).is<MemberExpression>();
}

bool groups_heading(const Printer& p, TSInterfaceDeclaration node) {
  return node.extends().size() > 1 || p.context.marked(node.name(), kTrailing) ||
         p.context.marked(node.type_parameters(), kTrailing) || is_dotted_heritage(node.extends());
}

Doc print_class(Printer& p, Class node) {
  const Node base = node.super_class();
  const NodeList implements = node.implements();
  const bool is_assigned = p.parent(node).is<AssignmentExpression>();
  const bool several = implements.size() + (base ? 1 : 0) > 1;
  const bool grouped = groups_heading(p, node);

  const Doc name = class_name(p, node.name(), node.type_parameters());
  Doc heritage;
  if (base) {
    Doc printed = print(p, base);
    // a = class extends (⏎B⏎) {}
    if (is_assigned) printed = p.group(p.parenthesized_if_broken(printed));
    const Doc clause = p.concat(
        "extends ", with_comments(p, base, p.concat(printed, print(p, node.super_type_arguments()))));
    heritage = grouped ? p.concat(kLine, p.group(clause)) : p.concat(" ", clause);
  }
  const Doc comments = dangling_comments(p, node);
  const Doc second_keyword = comments ? p.concat(comments, kHardLine, "implements") : p.concat("implements");
  heritage = p.concat(heritage, heritage_list(p, second_keyword, implements, several, grouped));

  const Doc keyword =
      p.concat(p.when(node.is_declare(), "declare "), p.when(node.is_abstract(), "abstract "), "class");
  if (!grouped) return p.concat(keyword, name, heritage, " ", print(p, node.body()));
  const GroupId id = p.group_id();
  const bool has_members = !node.body().as<Members>().members().empty();
  return p.concat(keyword, p.named_group(id, false, name, p.indent(heritage)),
                  has_members ? p.if_break(kHardLine, " ", id) : p.concat(" "), print(p, node.body()));
}

Doc print_interface(Printer& p, TSInterfaceDeclaration node) {
  const NodeList bases = node.extends();
  const bool several = bases.size() > 1;
  const bool grouped = groups_heading(p, node);
  const Doc name = class_name(p, node.name(), node.type_parameters());
  const Doc heritage = heritage_list(p, p.concat("extends"), bases, several, grouped);
  return p.concat(p.when(node.is_declare(), "declare "), "interface",
                  grouped ? p.group(name, p.indent(heritage)) : p.concat(name, heritage), " ",
                  print(p, node.body()));
}

Doc print_class_body(Printer& p, Members body) {
  const uint32_t count = body.members().size();
  const Doc contents = count > 0 ? p.items_of(body, count) : dangling_comments(p, body);
  return contents ? p.concat("{", p.indent(kHardLine, contents), kHardLine, "}") : p.concat("{}");
}

Doc class_member_item(Printer& p, Members body, uint32_t index) {
  const Node member = body.members()[index];
  const Node next = body.members()[index + 1];
  const Doc end = p.when(takes_separator(p, body, member, next), ";");
  return p.concat(print_item(p, member, end),
                  p.when(next && p.context.blank_line_follows(member), kHardLine));
}

bool takes_separator(const Printer& p, Node holder, Node member, Node next) {
  const bool is_ignored = p.context.marked(member, kIgnored);
  if (p.options.semi) return !holder.is<ClassBody>() && !is_ignored;
  if (holder.is<TSTypeLiteral>() && (is_ignored || !next)) return false;
  return runs_into_next_member(member, next);
}

bool runs_into_next_member(Node member, Node next) {
  if (!is_field(member) && !member.is<TSPropertySignature>()) return false;
  const auto field = member.as<Member>();
  // static; a() {} would become a static method.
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
  // a = 1; in() {}, a = 1; [b]() {} and a = 1; *b() {} would each continue the value.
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

Doc method_head(Printer& p, MemberRole role, Function function) {
  if (role == MemberRole::Getter) return p.concat("get ");
  if (role == MemberRole::Setter) return p.concat("set ");
  return p.concat(p.when(function.is_async(), "async "), p.when(function.is_generator(), "*"));
}

// Members of classes, interfaces and object types.
Doc print_class_member(Printer& p, Member member) {
  const Doc modifiers = member_modifiers(p, member);
  const Doc key =
      p.concat(print_key(p, member, member.key(), member.computed()), p.when(member.optional(), "?"));
  if (member.is<MethodDefinition, TSMethodSignature>()) {
    const auto function = member.value().as<Function>();
    const Doc head = p.concat(modifiers, method_head(p, member.role(), function), key);
    if (member.is<MethodDefinition>()) return p.concat(head, print_method_value(p, function));
    const Doc parameters = print_parameters(p, function, {}, true);
    const Doc return_type = print_return_type(p, function);
    return p.group(head,
                   groups_parameters(function, p.will_break(return_type)) ? p.group(parameters) : parameters,
                   p.group(return_type));
  }
  const Doc left =
      p.concat(modifiers, key, p.when(member.definite(), "!"), print_annotation(p, member.type_annotation()));
  if (member.is<TSPropertySignature>())
    return p.group(left, p.when(bool(member.value()), " = "), print(p, member.value()));
  return p.concat(print_assignment(p, member, left, p.concat(" ="), member.value()), p.semicolon);
}

// For classes and parameters.
Doc with_decorators(Printer& p, Node node, NodeList decorators, Doc contents, bool parenthesized) {
  if (decorators.empty()) return contents;
  const Node outer = p.parent(node);
  const bool exported = outer.is<ExportNamedDeclaration, ExportDefaultDeclaration>();
  // Those of @a export class B {} are printed before `export`.
  if (exported && decorators[0].start() == outer.start()) return contents;
  const bool after_comment = exported && p.context.marked(node, kLeading);
  const bool breaks = (node.is<Class>() && !after_comment) || decorators_end_line(p, decorators);
  const Doc printed = p.concat(exported && !after_comment ? kHardLine : p.when(breaks, kBreakParent),
                               join(p, decorators, kLine), kLine, contents);
  if (!node.is<ClassExpression>()) return p.group(printed);
  return parenthesized ? p.concat(p.indent(kLine, printed), kLine) : printed;
}

}  // namespace silt::js
