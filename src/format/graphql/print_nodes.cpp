// Definitions, selections, types and values.

#include "base/stack.h"
#include "base/text.h"
#include "format/graphql/printer.h"
#include "format/graphql/strings.h"

namespace silt::graphql {
namespace {

// The children of a node that are not printed yet.
struct Children {
  Printer& p;
  NodeId next;

  bool done() const { return next == NodeId::None; }
  bool at(Kind kind) const { return p.tree[next].kind == kind; }
  Doc print() { return print_node(p, std::exchange(next, p.tree[next].next)); }
};

// Whether a blank line between two items is kept.
enum class Spacing : uint8_t { Keep, Drop };

// The next children while they are of the first one's kind.
Doc print_run(Children& children, Doc separator, Spacing spacing) {
  Printer& p = children.p;
  const Kind kind = p.tree[children.next].kind;
  doc::Parts parts(p.b);
  for (;;) {
    const uint32_t end = p.tree[children.next].span.end;
    parts.add(children.print());
    if (!children.at(kind)) return parts.concat();
    if (spacing == Spacing::Keep && precedes_blank_line(p.tree, end)) parts.add(doc::kHardLine);
    parts.add(separator);
  }
}

// All that are left, one a line.
Doc print_lines(Children& children) {
  Printer& p = children.p;
  doc::Parts parts(p.b);
  for (;;) {
    const uint32_t end = p.tree[children.next].span.end;
    parts.add(children.print());
    if (children.done()) return parts.concat();
    parts.add(doc::kHardLine);
    if (precedes_blank_line(p.tree, end)) parts.add(doc::kHardLine);
  }
}

Doc print_braces(Children& children) {
  doc::Builder& b = children.p.b;
  return b.concat("{", b.indent(doc::kHardLine, print_lines(children)), doc::kHardLine, "}");
}

// Commas are written only between items on one line.
Doc comma(doc::Builder& b) { return b.concat(b.if_break("", ", "), doc::kSoftLine); }

Doc print_parentheses(Children& children, Kind kind) {
  if (!children.at(kind)) return doc::kEmpty;
  doc::Builder& b = children.p.b;
  const Doc items =
      print_run(children, comma(b), kind == Kind::VariableDefinition ? Spacing::Drop : Spacing::Keep);
  return b.group("(", b.indent(doc::kSoftLine, items), doc::kSoftLine, ")");
}

Doc print_directives(Children& children) {
  if (!children.at(Kind::Directive)) return doc::kEmpty;
  doc::Builder& b = children.p.b;
  return b.concat(" ", b.group(b.indent(doc::kSoftLine, print_run(children, doc::kLine, Spacing::Drop))));
}

// With the line break after it.
Doc print_description(Children& children, Doc line = doc::kHardLine) {
  if (!children.at(Kind::String)) return doc::kEmpty;
  Printer& p = children.p;
  const bool is_block = p.tree.text(p.tree[children.next].span).starts_with(kBlockQuotes);
  return p.b.concat(children.print(), is_block ? doc::kHardLine : line);
}

Doc print_string(Printer& p, std::string_view token) {
  if (!token.starts_with(kBlockQuotes)) {
    if (token.find('\\') == std::string_view::npos) return p.b.padded_text(token);
    write_plainly(token, p.buffers.text);
    return p.b.text(p.buffers.text);
  }
  doc::Parts parts(p.b);
  parts.add(R"(""")", doc::kHardLine);
  for (const std::string_view line : block_lines_of(p, token))
    parts.add(p.b.padded_text(line), doc::kHardLine);
  parts.add(R"(""")");
  return parts.concat();
}

// A list or an object.
Doc print_collection(const Node& node, Children& children) {
  Printer& p = children.p;
  const bool is_padded = node.kind == Kind::Object && !children.done() && p.options.bracket_spacing;
  const Doc edge = is_padded ? doc::kLine : doc::kSoftLine;
  const Doc separator = comma(p.b);
  doc::Parts parts(p.b);
  if (is_padded) parts.add(" ");
  parts.add(children.done() ? print_inner_comments(p, node) : doc::kSoftLine);
  while (!children.done()) {
    parts.add(children.print());
    if (!children.done()) parts.add(separator);
  }
  const Doc items = p.b.indent(parts.concat());
  return node.kind == Kind::List ? p.b.group("[", items, edge, "]") : p.b.group("{", items, edge, "}");
}

// The description and the words that start a definition.
void add_opening(doc::Parts& parts, const Node& node, Children& children) {
  parts.add(print_description(children));
  if (node.is_extension) parts.add("extend ");
  parts.add(children.p.b.text(kWords[static_cast<size_t>(node.word)]));
}

// An operation or a fragment.
void add_executable(doc::Parts& parts, const Node& node, Children& children) {
  add_opening(parts, node, children);
  if (children.at(Kind::Name) || children.at(Kind::VariableDefinition)) parts.add(" ");
  if (children.at(Kind::Name)) parts.add(children.print());
  parts.add(print_parentheses(children, Kind::VariableDefinition));
  if (children.at(Kind::NamedType)) parts.add(" on ", children.print());
  if (children.at(Kind::Directive)) {
    parts.add(children.p.b.group(doc::kLine, print_run(children, doc::kLine, Spacing::Drop)));
  }
  if (node.word != Word::None) parts.add(" ");
  parts.add(children.print());
}

// A field, a spread or an inline fragment.
void add_selection(doc::Parts& parts, const Node& node, Children& children) {
  if (node.kind != Kind::Field) parts.add("...");
  if (children.at(Kind::Alias)) parts.add(children.print(), ": ");
  if (children.at(Kind::Name)) parts.add(children.print());
  if (children.at(Kind::NamedType)) parts.add(" on ", children.print());
  parts.add(print_parentheses(children, Kind::Argument));
  parts.add(print_directives(children));
  if (!children.done()) parts.add(" ", children.print());
}

// The definition of a variable, a field, an input value or an enum's value.
void add_member(doc::Parts& parts, const Node& node, Children& children) {
  parts.add(print_description(children, node.kind == Kind::InputValue ? doc::kLine : doc::kHardLine));
  parts.add(children.print());
  parts.add(print_parentheses(children, Kind::InputValue));
  if (node.kind != Kind::EnumValue) parts.add(": ", children.print());
  if (!children.done() && !children.at(Kind::Directive)) parts.add(" = ", children.print());
  parts.add(print_directives(children));
}

void add_type_definition(doc::Parts& parts, const Node& node, Children& children) {
  doc::Builder& b = children.p.b;
  add_opening(parts, node, children);
  if (children.at(Kind::Name)) parts.add(" ", children.print());
  if (children.at(Kind::NamedType)) {
    parts.add(" implements ",
              b.indent(b.group(print_run(children, b.concat(" &", doc::kLine), Spacing::Drop))));
  }
  parts.add(print_directives(children));
  if (!children.done()) parts.add(" ", print_braces(children));
}

//   union Shape =
//     | Circle
//     | Square
void add_union_definition(doc::Parts& parts, const Node& node, Children& children) {
  doc::Builder& b = children.p.b;
  add_opening(parts, node, children);
  const Doc name = children.print();
  const Doc directives = print_directives(children);
  if (children.done()) {
    parts.add(" ", name, directives);
    return;
  }
  const Doc bar = b.concat(doc::kLine, "| ");
  const Doc members = b.indent(b.if_break(bar, " "), print_run(children, bar, Spacing::Drop));
  parts.add(b.group(" ", name, directives, " =", members));
}

void add_directive_definition(doc::Parts& parts, const Node& node, Children& children) {
  add_opening(parts, node, children);
  parts.add(" @", children.print());
  parts.add(print_parentheses(children, Kind::InputValue));
  parts.add(print_directives(children));
  if (node.is_repeatable) parts.add(" repeatable");
  if (!children.done()) parts.add(" on ", print_run(children, children.p.b.concat(" | "), Spacing::Drop));
}

Doc print_parent(Printer& p, const Node& node) {
  if (stack_is_low()) return on_new_stack([&] { return print_parent(p, node); });
  Children children = {p, node.first};
  doc::Parts parts(p.b);
  switch (node.kind) {
    case Kind::Document: return print_lines(children);
    case Kind::SelectionSet: return print_braces(children);
    case Kind::List:
    case Kind::Object: return print_collection(node, children);
    case Kind::Variable: return p.b.concat("$", children.print());
    case Kind::ListType: return p.b.concat("[", children.print(), "]");
    case Kind::NonNullType: return p.b.concat(children.print(), "!");
    case Kind::Argument:
      parts.add(children.print(), ": ");
      parts.add(children.print());
      break;
    case Kind::Directive:
      parts.add("@", children.print());
      parts.add(print_parentheses(children, Kind::Argument));
      break;
    case Kind::RootOperation:
      add_opening(parts, node, children);
      parts.add(": ", children.print());
      break;
    case Kind::Operation:
    case Kind::Fragment: add_executable(parts, node, children); break;
    case Kind::Field:
    case Kind::Spread:
    case Kind::InlineFragment: add_selection(parts, node, children); break;
    case Kind::TypeDefinition: add_type_definition(parts, node, children); break;
    case Kind::UnionDefinition: add_union_definition(parts, node, children); break;
    case Kind::DirectiveDefinition: add_directive_definition(parts, node, children); break;
    default: add_member(parts, node, children);
  }
  return parts.concat();
}

Doc print_content(Printer& p, const Node& node) {
  if (node.kind < Kind::String) return p.b.padded_ascii(p.tree.text(node.span));
  return node.kind == Kind::String ? print_string(p, p.tree.text(node.span)) : print_parent(p, node);
}

}  // namespace

const std::vector<std::string_view>& block_lines_of(Printer& p, std::string_view token) {
  std::vector<std::string_view>& lines = p.buffers.lines;
  read_block_lines(token, lines);
  if (lines.size() == 1) lines[0] = trim(lines[0]);
  return lines;
}

Doc print_node(Printer& p, NodeId id) {
  const Node& node = p.tree[id];
  if (node.first_comment == 0) return print_content(p, node);
  return print_with_comments(p, node,
                             is_ignored(p.tree, node) ? print_ignored(p, node) : print_content(p, node));
}

}  // namespace silt::graphql
