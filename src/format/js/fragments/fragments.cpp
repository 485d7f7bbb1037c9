#include "format/js/fragments/fragments.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "format/js/comments.h"
#include "format/js/fragments/pipes.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

using format::Fragment;

NodeList items_of(const Printer& p) { return p.context.root().as<Program>().body(); }

Node without_alias(Node node) {
  return node.is<ExportSpecifier>() ? node.as<ExportSpecifier>().local() : node;
}

// Vue calls the handler `save`, but only evaluates the statement `save;`.
bool would_be_called_by_vue(Node expression) {
  while (expression.is<Cast, TSNonNullExpression>()) expression = left_operand(expression);
  return is_function_value(expression) || expression.is<MemberExpression>() ||
         (expression.is<Identifier>() && !is_named(expression, "undefined"));
}

// onclick="save()" has no semicolon.
Doc print_handler(Printer& p) {
  const NodeList statements = items_of(p);
  if (statements.size() != 1) return print(p, p.context.root());
  const auto statement = statements[0].try_as<ExpressionStatement>();
  if (!statement || statement.is_directive() || p.context.marked(statement, kIgnored)) {
    return print(p, p.context.root());
  }
  const bool keeps_semicolon =
      p.setting.fragment == Fragment::VueEventHandler && would_be_called_by_vue(statement.expression());
  return with_comments(p, statement,
                       p.concat(print(p, statement.expression()), p.when(keeps_semicolon, ";")));
}

Doc print_declared(Printer& p, Function function) {
  const Doc separator = p.concat(",", kLine);
  if (function.type_parameters())
    return join(p, function.type_parameters().as<TypeList>().params(), separator);
  const Doc list = p.group(join(p, function.params(), separator));
  if (p.setting.fragment != Fragment::LoopVariables || function.params().size() == 1) return list;
  return p.group("(", p.indent(kSoftLine, list), kSoftLine, ")");
}

// The nodes of a subtree are those after its previous sibling, up to its root.
bool has_effect(const Printer& p, NodeId previous, NodeId last) {
  for (uint32_t index = previous.index + 1; index <= last.index; ++index) {
    if (p.context.node({index}).is<CallExpression, AssignmentExpression>()) return true;
  }
  return false;
}

// (click)="open = true; (item)", where what does nothing is in parentheses.
Doc print_action(Printer& p) {
  Parts parts(p.docs());
  NodeId previous;
  for (const Node expression : items_of(p)) {
    const Doc printed = print(p, expression);
    if (!parts.empty()) parts.add(";", kLine);
    parts.add(has_effect(p, previous, expression) ? printed : p.concat("(", printed, ")"));
    previous = expression;
  }
  return p.group(parts.concat());
}

Doc print_microsyntax_key(Printer& p, Node key) {
  const std::string_view name = key.as<Identifier>().name();
  const auto is_name_part = [](char c) { return is_identifier_part(static_cast<uint8_t>(c)); };
  const bool is_name = std::ranges::all_of(name, is_name_part) && !is_digit(name[0]);
  return is_name ? p.slice(name) : p.concat("\"", p.slice(name), "\"");
}

Doc print_alias(Printer& p, Node node) {
  if (!node.is<ExportSpecifier>()) return kEmpty;
  return p.concat(" as ", print_microsyntax_key(p, node.as<ExportSpecifier>().exported()));
}

Doc print_aliased_value(Printer& p, Node node) {
  return p.concat(print(p, without_alias(node)), print_alias(p, node));
}

// let item of items; trackBy: id; let i = index; else empty
Doc print_microsyntax(Printer& p) {
  const NodeList clauses = items_of(p);
  Parts parts(p.docs());
  for (uint32_t index = 0; index < clauses.size(); ++index) {
    const Node clause = clauses[index];
    Doc separator = index == 0 ? kEmpty : p.concat(";", kLine);
    Doc printed;
    if (const auto let = clause.try_as<VariableDeclarator>()) {
      printed = p.concat("let ", print_microsyntax_key(p, let.target()),
                         let.init() ? p.concat(" = ", print_microsyntax_key(p, let.init())) : kEmpty);
    } else if (const auto keyed = clause.try_as<LabeledStatement>()) {
      const std::string_view key = keyed.label().as<Identifier>().name();
      const bool reads_on =
          key == "then" || key == "else" || key == "track" || (index == 1 && (key == "of" || key == "as"));
      if (index == 1 && key == "of") separator = p.concat(" ");
      printed = p.concat(print_microsyntax_key(p, keyed.label()), p.when(!reads_on, ":"), " ",
                         print_aliased_value(p, keyed.body()));
    } else if (index == 0) {
      printed = print_aliased_value(p, clause);
    } else {
      printed = p.concat(print_microsyntax_key(p, without_alias(clause)), print_alias(p, clause));
    }
    parts.add(separator, printed);
  }
  return parts.concat();
}

Doc print_contents(Printer& p) {
  const Node first = items_of(p).front();
  switch (p.setting.fragment) {
    case Fragment::EventHandler:
    case Fragment::VueEventHandler: return print_handler(p);
    case Fragment::Parameters:
    case Fragment::LoopVariables:
    case Fragment::TypeParameters: return print_declared(p, first.as<Function>());
    case Fragment::AngularAction: return print_action(p);
    case Fragment::AngularMicrosyntax: return print_microsyntax(p);
    default: return print(p, first);
  }
}

bool has_own_delimiters(const Printer& p) {
  const Fragment fragment = p.setting.fragment;
  if (items_of(p).size() != 1 || fragment == Fragment::AngularAction) return false;
  const Node value = without_alias(items_of(p)[0]);
  if (value.is<ArrayExpression>()) return !value.as<Array>().elements().empty();
  return value.is<ObjectExpression>() || (value.is<StringLiteral, TemplateLiteral>() &&
                                          (fragment == Fragment::VueBinding || is_angular(fragment)));
}

}  // namespace

Doc print_fragment(Printer& p) {
  return p.docs().labelled(has_own_delimiters(p) ? format::kDelimitedFragment : format::kOpenFragment,
                           print_contents(p));
}

bool is_indented_by_host(const Printer& p, Binary node) {
  Node holder = p.parent(node);
  if (holder.is<ExportSpecifier>()) holder = p.parent(holder);
  if (!holder.is<Program>() || is_bar(node) || items_of(p).size() != 1) return false;
  return p.setting.fragment != Fragment::AngularAction &&
         !(is_angular(p.setting.fragment) && p.setting.in_interpolation);
}

}  // namespace silt::js
