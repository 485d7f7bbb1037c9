#pragma once

// Writes statements and members straight to the output, with no documents. It guesses that the source's line
// breaks are the right ones, as they nearly all are in a file that was formatted before, and proves the
// guess:
//
//   - A group that it leaves flat holds no forced break, and the line that it is on fits.
//   - A group that it breaks holds a forced break, or would not have fitted flat.
//
// Only the engine's own layout has both properties. Where the proof fails, or a construct is not known here,
// the writer gives up on the innermost piece that has lines of its own, and the engine prints that piece's
// document. So giving up is always correct, and the source's layout changes the speed but never the text.

#include <algorithm>
#include <utility>

#include "doc/pen.h"
#include "format/js/conditional.h"
#include "format/js/line_writer.h"
#include "format/js/member_chain.h"

namespace silt::js {

// Each `after` is at most the number of columns between the end of a node and the next possible line break.
class DirectWriter : LineWriter {
 public:
  // Items of this many bytes are left to the engine, so that their lists can be shared and compared early.
  static constexpr uint32_t kLongItem = 128 << 10;

  DirectWriter(Printer& printer, doc::Engine& engine) : LineWriter(printer), pen_(engine) {}

  // Writes the item of a deferred list that the engine is asking for, unless it gives false.
  bool write_item(Node holder, uint32_t index);

 private:
  // The start of a group that is being written broken.
  struct Group {
    int64_t last_column;  // that it may reach if flat, counted like flat_column
    uint32_t forced_breaks;
  };
  // A list with a line for each item.
  struct ListStyle {
    enum class Blanks : uint8_t { Dropped, Forcing, Soft };

    bool has_last_comma = false;
    bool is_spaced = false;  // if flat, it has a space inside each bracket
    Blanks blanks = Blanks::Forcing;
  };
  enum class Hug : bool { No, Yes };

  // Bounds the recursion, what the closing brackets of a line add, and how often a piece is written again.
  static constexpr uint32_t kMostDepth = 96;
  static_assert(kLongestLine + (kMostNodes + kMostDepth + 1) * kMostBytesOfNode <= doc::Pen::kRoom);

  // The source.

  // Where printable ASCII ends from `offset` on, or some place at or past the end of the item.
  uint32_t source_line_end(uint32_t offset) {
    if (offset - scanned_.start > scanned_.size()) scan_source_line(offset);
    return scanned_.end;
  }
  bool source_breaks(uint32_t from, uint32_t to) { return source_line_end(from) < to; }
  bool is_one_line(Node node) { return !source_breaks(node.start(), node.end()); }
  bool is_commented(Node node) const { return p_.context.marked(node, kAnyComment | kIgnored); }
  bool holds_comment(Node node) const { return p_.context.marked(node, kHoldsComment); }
  bool is_plain(Node node) { return is_one_line(node) && !is_commented(node) && !holds_comment(node); }

  // The proof.

  bool has_given_up() const { return nodes_left_ <= 0; }
  Out fitted(Out out) { return out > limit_ ? give_up(out) : out; }
  // Where the text would have got to, if no line had been broken.
  int64_t flat_column(Out out) const { return static_cast<int64_t>(pen_.offset(out)) - not_flat_; }
  Group start_group(Out out) const {
    return {flat_column(out) + line_width_ - (out - start_), forced_breaks_};
  }
  bool must_break(Group group, Out out, int after) const {
    return forced_breaks_ != group.forced_breaks || flat_column(out) + after > group.last_column;
  }
  Out end_broken(Group group, Out out, int after) {
    return must_break(group, out, after) ? out : give_up(out);
  }
  // A character that only a broken group has.
  Out if_broken(Out out, char character) {
    ++not_flat_;
    *out = character;
    return out + 1;
  }

  // Lines. Each break says how many spaces it would be if flat.

  Out start_line(Out out) {
    start_ = out;
    line_width_ = std::min<int64_t>(pen_.line_width(), UINT32_MAX);
    limit_ = out + std::clamp<int64_t>(line_width_, 0, kLongestLine);
    nodes_left_ = kMostNodes;
    return out;
  }
  Out new_line(Out out, int flat_spaces = 0) {
    if (has_given_up()) return out;
    const auto [tabs, spaces] = pen_.margin();
    not_flat_ += int64_t{1} + tabs + spaces - flat_spaces;
    return start_line(pen_.new_line(out));
  }
  Out indent(Out out) {
    pen_.indent();
    return fitted(out);
  }
  Out dedent(Out out) {
    pen_.dedent();
    return out;
  }

  // A node, which may be absent, on one line.
  Out flat(Out out, Node node) { return !node ? out : is_plain(node) ? put(out, node) : give_up(out); }
  // The same, on as many lines as it has in the source.
  Out write(Out out, Node node, int after = 0) {
    return !node ? out : is_commented(node) ? give_up(out) : uncommented(out, node, after);
  }

  // lines.cpp

  void scan_source_line(uint32_t offset);
  // Leaves out the node's own comments.
  Out uncommented(Out out, Node node, int after);
  Out spread(Out out, Node node, int after);
  // From the start of a line: a node with its comments, and `end` unless that is zero. A line break must
  // follow.
  Out own_line(Out out, Node node, char end = 0);
  Out comments_above(Out out, Node node);
  Out comment_beside(Out out, Node node);
  // Gives up on what `write` has written, if it does, and lays out what `build` gives. Both are as
  // `own_line`.
  template <class Write, class Build>
  Out attempt(Out out, Node node, Write write, Build build);
  template <class Build>
  Out document(Out out, Node node, Build build);
  Out laid_out(Out out, Doc doc);
  Out item_of(Out out, Node holder, NodeList items, uint32_t index);
  Out items_of(Out out, Node holder, NodeList items);
  // These write what is between the brackets.
  Out comma_item(Out out, NodeList items, uint32_t index, ListStyle style);
  Out comma_lines(Out out, NodeList items, ListStyle style);
  Out lone_line(Out out, Node node);

  // statements.cpp

  Out statement(Out out, Node node, int after);
  Out block(Out out, Node node, NodeList items);
  Out variable_statement(Out out, VariableDeclaration declaration);
  Out declarator(Out out, VariableDeclarator node, int after);
  Out condition(Out out, Node statement, Node test, Node body);
  Out clause(Out out, Node body, Group group, size_t line);
  Out if_statement(Out out, IfStatement node);
  Out loop(Out out, Node node);
  Out loop_part(Out out, Node node);
  Out switch_case(Out out, SwitchCase node);
  Out module_list(Out out, Node declaration, NodeList specifiers, Node source);

  // declarations.cpp

  Out declaration(Out out, Node node, int after);
  Out function(Out out, Function node, Hug hug);
  Out method(Out out, Node member, Function value, int after);
  Out method_head(Out out, MemberRole role, Function value);
  Out class_member(Out out, Member node, int after);
  Out class_declaration(Out out, Class node);
  Out interface_declaration(Out out, TSInterfaceDeclaration node);
  Out heading_part(Out out, Node part, bool is_grouped);
  Out heritage(Out out, NodeList types, bool is_grouped);
  Out signature(Out out, Function node, Hug hug, int after);
  Out spread_parameters(Out out, Function node);
  Out angle_brackets(Out out, TypeList list, int after);

  // expressions.cpp

  Out expression(Out out, Node node, int after);
  Out name(Out out, Identifier node);
  Out lookup(Out out, MemberExpression node);
  Out member_key(Out out, Node member, Node name, bool computed);
  Out array(Out out, Node node, NodeList elements, int after);
  Out braces_on_lines(Out out, Node node, NodeList members);
  Out assigned_value(Out out, Node node, Node left, Node value, int after);
  Out restricted_operand(Out out, Node operand, int after);

  // operators.cpp

  Out binary(Out out, Binary node, int after);
  Out hugged_operand(Out out, Binary node, int after);
  Out operands(Out out, Binary node, bool in_parentheses, int after);
  Out conditional(Out out, Conditional node, int after);
  Out conditional_test(Out out, Conditional node);
  Out branches(Out out, Conditional node, int after);
  Out align_branch(Out out);
  Out jsx_branch(Out out, Node node);
  Out union_type(Out out, Composite node, int after);
  Out union_members(Out out, NodeList types, int after);

  // calls.cpp

  Out spread_call(Out out, Call node, int after);
  Out chain_on_lines(Out out, const MemberChain& chain, int after);
  bool opens_on_one_line(const MemberChain& chain, Call node);
  Out call_tail(Out out, Call node, int after);
  Out arguments_side_by_side(Out out, NodeList arguments, int after);
  Out arguments_in_line(Out out, NodeList arguments, uint32_t hugged, int after);
  Out arguments_on_lines(Out out, Call node, bool could_hug_last, bool is_forced, int after);
  Out arrow_head(Out out, Function node, Hug hug);
  Out arrow_body(Out out, Function node, Hug hug, int after);

  // jsx.cpp

  Out jsx(Out out, JSXTree node, int after);
  Out jsx_contents(Out out, JSXTree node, int after);
  Out jsx_opening(Out out, JSXOpeningElement tag, int after);
  Out jsx_container(Out out, JSXExpressionContainer node, int after);

  static constexpr int width_of(std::string_view ascii) { return static_cast<int>(ascii.size()); }
  int semicolon_width() const { return options_.semi ? 1 : 0; }

  doc::Pen pen_;
  // The columns after the margin of the line that is being written.
  int64_t line_width_ = 0;
  uint32_t item_end_ = 0;
  Span scanned_ = {UINT32_MAX, UINT32_MAX};
  // The bytes of the output that flat text would not have, such as margins.
  int64_t not_flat_ = 0;
  uint32_t forced_breaks_ = 0;
};

template <class Build>
DirectWriter::Out DirectWriter::document(Out out, Node node, Build build) {
  if (has_given_up()) return out;
  const size_t arena_size = p_.docs().size();
  const Doc outer_boundary = std::exchange(p_.boundary, p_.boundary_in(node));
  pen_.note_margin();
  p_.item = node;
  const Doc doc = build();
  p_.item = {};
  p_.boundary = outer_boundary;
  out = laid_out(out, doc);
  p_.docs().rewind(arena_size);
  return out;
}

template <class Write, class Build>
DirectWriter::Out DirectWriter::attempt(Out out, Node node, Write write, Build build) {
  if (has_given_up()) return out;
  if (!p_.context.marked(node, kIgnored | kNeedsDocument)) {
    const doc::Pen::Place place = pen_.place(out);
    const int64_t not_flat = not_flat_;
    const uint32_t forced_breaks = forced_breaks_;
    out = write(out);
    if (!has_given_up()) [[likely]]
      return out;
    // If what is around the node is written again too, the node is not tried again.
    p_.context.mark(node, kNeedsDocument);
    out = start_line(pen_.go_back(place));
    not_flat_ = not_flat;
    forced_breaks_ = forced_breaks;
  }
  return document(out, node, build);
}

}  // namespace silt::js
