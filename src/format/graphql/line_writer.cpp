// Writes a file straight out. Definitions, members and selections start lines of their own, and most are one
// line that fits. One that has a comment, or that may not fit, is left to the documents of print_nodes.cpp,
// whose text this must give exactly.

#include "base/stack.h"
#include "base/text.h"
#include "format/graphql/printer.h"
#include "format/graphql/strings.h"

namespace silt::graphql {
namespace {

// The children of a node that are not written yet.
struct Rest {
  const Tree& tree;
  NodeId next;

  bool done() const { return next == NodeId::None; }
  bool at(Kind kind) const { return tree[next].kind == kind; }
  const Node& peek() const { return tree[next]; }
  const Node& take() { return tree[std::exchange(next, tree[next].next)]; }
};

class LineWriter {
 public:
  LineWriter(Printer& p, format::Output& out) : p_(p), tree_(p.tree), out_(out) {}

  // The next children while `holds` does, one a line.
  template <class Predicate>
  void write_lines(Rest& rest, Predicate holds) {
    for (;;) {
      const NodeId id = rest.next;
      const uint32_t end = rest.take().span.end;
      write_line(id);
      if (!holds(rest)) return;
      out_.end_line();
      if (precedes_blank_line(tree_, end)) out_.end_line();
    }
  }

  void write_all_lines(Rest& rest) {
    write_lines(rest, [](const Rest& more) { return !more.done(); });
  }

 private:
  // The braces are written only once the line before them stands, so nothing is tried more than twice.
  void write_line(NodeId id) {
    if (stack_is_low()) return on_new_stack([&] { write_line(id); });
    const format::Output::Position start = out_.position();
    Rest rest = {tree_, tree_[id].first};
    is_plain_ = true;
    write_head(tree_[id], rest);
    if (!is_plain_ || !out_.has_room_for(0)) {
      out_.go_back_to(start);
      return out_.add(print_node(p_, id));
    }
    if (rest.at(Kind::SelectionSet)) rest.next = rest.peek().first;
    if (rest.done()) return;
    out_.indent();
    out_.end_line();
    write_all_lines(rest);
    out_.dedent();
    out_.end_line();
    out_.write('}');
  }

  // Up to and with the opening brace, if there is one.
  void write_head(const Node& node, Rest& rest) {
    if (node.first_comment != 0) return give_up();
    if (rest.at(Kind::String)) {
      write_description(rest.take());
      out_.end_line();
    }
    switch (node.kind) {
      case Kind::Operation:
      case Kind::Fragment: write_executable(node, rest); break;
      case Kind::TypeDefinition: write_type_definition(node, rest); break;
      case Kind::Field:
      case Kind::Spread:
      case Kind::InlineFragment: write_selection(node, rest); break;
      case Kind::FieldDefinition:
      case Kind::InputValue:
      case Kind::EnumValue: write_member(node, rest); break;
      default: return give_up();
    }
    if (rest.done()) return;
    if (rest.at(Kind::SelectionSet) && rest.peek().first_comment != 0) return give_up();
    out_.add(node.kind == Kind::Operation && node.word == Word::None ? "{" : " {");
  }

  void write_description(const Node& string) {
    const std::string_view token = tree_.text(string.span);
    if (string.first_comment != 0 || !token.starts_with(kBlockQuotes)) return write_flat(string);
    out_.add(kBlockQuotes);
    out_.end_line();
    for (const std::string_view line : block_lines_of(p_, token)) {
      out_.write_padded(line);
      out_.end_line();
    }
    out_.add(kBlockQuotes);
  }

  void write_opening(const Node& node) {
    if (node.is_extension) out_.add("extend ");
    out_.add(kWords[static_cast<size_t>(node.word)]);
  }

  void write_executable(const Node& node, Rest& rest) {
    write_opening(node);
    if (rest.at(Kind::Name) || rest.at(Kind::VariableDefinition)) out_.write(' ');
    if (rest.at(Kind::Name)) write_flat(rest.take());
    write_parentheses(rest, Kind::VariableDefinition);
    write_run(rest, Kind::NamedType, " on ", "");
    write_directives(rest);
  }

  void write_type_definition(const Node& node, Rest& rest) {
    write_opening(node);
    write_run(rest, Kind::Name, " ", "");
    write_run(rest, Kind::NamedType, " implements ", " & ");
    write_directives(rest);
  }

  void write_selection(const Node& node, Rest& rest) {
    if (node.kind != Kind::Field) out_.add("...");
    if (write_run(rest, Kind::Alias, "", "")) out_.add(": ");
    write_run(rest, Kind::Name, "", "");
    write_run(rest, Kind::NamedType, " on ", "");
    write_parentheses(rest, Kind::Argument);
    write_directives(rest);
  }

  // After any description.
  void write_member(const Node& node, Rest& rest) {
    write_flat(rest.take());
    if (is_plain_ && has_described_input(rest)) {
      write_inputs(rest);
    } else {
      write_parentheses(rest, Kind::InputValue);
    }
    if (node.kind != Kind::EnumValue) {
      out_.add(": ");
      write_flat(rest.take());
    }
    if (!rest.done() && !rest.at(Kind::Directive)) {
      out_.add(" = ");
      write_flat(rest.take());
    }
    write_directives(rest);
  }

  // A block string breaks the parentheses around it.
  bool has_described_input(Rest rest) const {
    while (rest.at(Kind::InputValue)) {
      if (tree_.text(tree_[rest.take().first].span).starts_with(kBlockQuotes)) return true;
    }
    return false;
  }

  void write_inputs(Rest& rest) {
    out_.write('(');
    out_.indent();
    out_.end_line();
    write_lines(rest, [](const Rest& more) { return more.at(Kind::InputValue); });
    out_.dedent();
    out_.end_line();
    out_.write(')');
    is_plain_ = true;
  }

  // The rest stays on one line.

  // The next children of one kind. False if there are none.
  bool write_run(Rest& rest, Kind kind, std::string_view opener, std::string_view separator) {
    if (!rest.at(kind)) return false;
    out_.add(opener);
    for (;;) {
      const Node& item = rest.take();
      write_flat(item);
      if (!rest.at(kind)) return true;
      if (precedes_blank_line(tree_, item.span.end)) give_up();
      out_.add(separator);
    }
  }

  void write_parentheses(Rest& rest, Kind kind) {
    if (write_run(rest, kind, "(", ", ")) out_.write(')');
  }

  void write_directives(Rest& rest) { write_run(rest, Kind::Directive, " ", " "); }

  void write_flat(const Node& node) {
    if (node.first_comment != 0) return give_up();
    const std::string_view text = tree_.text(node.span);
    if (node.kind > Kind::String) return write_flat_parent(node);
    if (node.kind == Kind::String &&
        (text.starts_with(kBlockQuotes) || text.find('\\') != std::string_view::npos))
      return give_up();
    out_.write_padded(text);
  }

  void write_flat_parent(const Node& node) {
    if (stack_is_low()) return give_up();
    Rest rest = {tree_, node.first};
    switch (node.kind) {
      case Kind::Variable: out_.write('$'); return write_flat(rest.take());
      case Kind::NonNullType: write_flat(rest.take()); return out_.write('!');
      case Kind::ListType:
      case Kind::List: return write_items(rest, "[", "]");
      case Kind::Object:
        return p_.options.bracket_spacing && !rest.done() ? write_items(rest, "{ ", " }")
                                                          : write_items(rest, "{", "}");
      case Kind::Argument:
        write_flat(rest.take());
        out_.add(": ");
        return write_flat(rest.take());
      case Kind::Directive:
        out_.write('@');
        write_flat(rest.take());
        return write_parentheses(rest, Kind::Argument);
      default: return rest.at(Kind::String) ? give_up() : write_member(node, rest);
    }
  }

  void write_items(Rest& rest, std::string_view opener, std::string_view closer) {
    out_.add(opener);
    while (!rest.done()) {
      write_flat(rest.take());
      if (!rest.done()) out_.add(", ");
    }
    out_.add(closer);
  }

  void give_up() { is_plain_ = false; }

  Printer& p_;
  const Tree& tree_;
  format::Output& out_;
  // Whether what has been written of the present item is right, if it fits.
  bool is_plain_ = true;
};

}  // namespace

void write_document(Printer& p, format::Output& out) {
  Rest definitions = {p.tree, p.tree[p.tree.root].first};
  LineWriter(p, out).write_all_lines(definitions);
  out.end_line();
}

}  // namespace silt::graphql
