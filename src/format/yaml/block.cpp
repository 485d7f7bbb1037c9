// Nodes whose structure is their indentation.

#include <algorithm>

#include "base/stack.h"
#include "format/yaml/parser.h"

namespace silt::yaml {
namespace {

// Where a line's first node starts, and what it turned out to be if it is inline.
struct LineStart {
  uint32_t offset;
  int32_t column;
  bool is_tabbed;
  NodeId content = NodeId::None;
};

LineStart line_start_here(const Parser& p) {
  const bool is_tabbed = p.starts_line() ? p.column() != p.indent : p.text[p.at - 1] == '\t';
  return {p.at, p.column(), is_tabbed};
}

void refuse_tab(const Parser& p, const LineStart& start) {
  if (start.is_tabbed) fail(p, start.offset, "Tabs cannot be used for indentation.");
}

// Whether another entry of the collection at `column` may follow.
bool is_at_entry(const Parser& p, int32_t column) {
  if (!p.starts_line()) fail(p, p.at, "Nothing but a comment can follow a value on its line.");
  if (p.indent > column) fail(p, p.at, "This line is not indented like any entry above it.");
  if (p.indent == column) refuse_tab(p, line_start_here(p));
  return p.indent == column;
}

// The node after the indicator that is next. Extends `entry` over both.
NodeId parse_after_indicator(Parser& p, CommentPlace entry, int32_t column, Opener opener) {
  uint32_t end = ++p.at;
  skip_trivia(p);
  const NodeId node = parse_block_node(p, column, opener);
  const Span span = p.tree[node].span;
  end = std::max(end, span.end);
  if (span.size() == 0) own_line(p, entry, end);
  if (!is_block_collection(p.tree[node].kind)) p.ends_with_value = span.size() != 0;
  p.tree[entry.node].span.end = end;
  return node;
}

NodeId finish_collection(Parser& p, Kind kind, const Entries& entries) {
  const NodeId id = p.add(kind, {p.tree[entries.first].span.start, p.tree[entries.last].span.end});
  p.tree[id].first = entries.first;
  p.tree[id].last = entries.last;
  return id;
}

// l+block-sequence ::= (s-indent "-" s-l+block-indented)+
NodeId parse_sequence(Parser& p, int32_t column) {
  const Level level(p);
  Entries items;
  do {
    const NodeId item = p.add(Kind::Item, {p.at, p.at});
    attach(p, item, Role::Leading, take_comments(p));
    const NodeId value = parse_after_indicator(p, {item, Role::Trailing}, column, Opener::Dash);
    p.tree[item].value = value;
    take_end_comments(p, {item, Role::End}, column);
    items.add(p.tree, item);
  } while (is_at_entry(p, column) && p.at_indicator('-'));
  return finish_collection(p, Kind::Sequence, items);
}

// What follows `properties` on their line, up to the next token there.
NodeId parse_inline_node(Parser& p, int32_t parent, const Properties& properties) {
  const NodeId node =
      p.at_indicator(':') ? p.add(Kind::Plain, {p.at, p.at}) : parse_inline_content(p, parent, Style::Block);
  set_properties(p, node, properties);
  skip_blanks(p);
  return node;
}

void parse_value(Parser& p, NodeId pair, int32_t column, Opener opener) {
  const NodeId value = parse_after_indicator(p, {pair, Role::Trailing}, column, opener);
  p.tree[pair].value = value;
  // A comment under a block scalar belongs to what comes next.
  if (!is_block_scalar(p.tree[value].kind)) take_end_comments(p, {pair, Role::End}, column);
}

// c-l-block-map-explicit-entry ::= "?" s-l+block-indented (s-indent ":" s-l+block-indented)?
void parse_explicit_pair(Parser& p, NodeId pair, int32_t column) {
  const NodeId key = parse_after_indicator(p, {pair, Role::KeyTrailing}, column, Opener::Explicit);
  p.tree[pair].first = key;
  if (!is_block_scalar(p.tree[key].kind)) take_end_comments(p, {pair, Role::KeyEnd}, column);
  if (!is_at_entry(p, column) || !p.at_indicator(':')) return;
  attach(p, pair, Role::BeforeValue, take_comments(p));
  parse_value(p, pair, column, Opener::Explicit);
}

// ns-l-block-map-implicit-entry ::= ns-s-block-map-implicit-key? ":" s-l+block-node
NodeId parse_pair(Parser& p, LineStart start) {
  const NodeId pair = p.add(Kind::Pair, {start.offset, start.offset});
  if (start.content == NodeId::None) {
    attach(p, pair, Role::Leading, take_comments(p));
    if (p.at_indicator('?')) {
      parse_explicit_pair(p, pair, start.column);
      return pair;
    }
    if (!p.at_indicator(':')) {
      const Properties properties = scan_properties(p, Style::Block);
      if (p.peek() == '#' || p.is_separator(p.at)) fail(p, p.at, "Expected a key.");
      start.content = parse_inline_node(p, start.column, properties);
      if (!p.at_indicator(':')) fail(p, start.offset, "Expected a key and a colon.");
    }
  }
  if (start.offset < p.line_start) fail(p, start.offset, "A key and its colon must be on one line.");
  p.tree[pair].first = start.content;
  parse_value(p, pair, start.column, start.content == NodeId::None ? Opener::Explicit : Opener::Key);
  return pair;
}

// l+block-mapping ::= (s-indent ns-l-block-map-entry)+
NodeId parse_mapping(Parser& p, LineStart start) {
  const Level level(p);
  Entries pairs;
  for (;;) {
    pairs.add(p.tree, parse_pair(p, start));
    if (!is_at_entry(p, start.column)) return finish_collection(p, Kind::Mapping, pairs);
    start = {p.at, start.column, false};
  }
}

bool is_inside(const Parser& p, int32_t parent, Opener opener) {
  if (!p.starts_line() || p.indent > parent) return true;
  // A sequence need not be indented under its key.
  return p.indent == parent && (opener == Opener::Key || opener == Opener::Explicit) && p.at_indicator('-');
}

// The properties on lines of their own before a node, and the comments around them.
struct Preamble {
  Properties properties;
  CommentRun leading;
  CommentRun middle;

  void take_comments_from(Parser& p) {
    if (properties.empty()) {
      leading = take_comments(p);
    } else if (const CommentRun run = take_all_comments(p); !run.empty()) {
      middle = {middle.empty() ? run.first : middle.first, run.end};
    }
  }
};

// The comments that end a document leave an unindented entry if they are all left of its value:
//   list:
//       - last
//     # comment
void release_last_comments(Parser& p, int32_t column) {
  if (p.indent != kOutermost || !p.ends_with_value || !has_waiting(p)) return;
  const auto is_left = [&](const Comment& comment) { return static_cast<int32_t>(comment.column) < column; };
  if (std::all_of(&p.tree.comments[p.first_waiting], p.tree.comments.end(), is_left))
    p.comments_follow_root = true;
}

// The node that starts on this line, or none if the line holds only properties, which go to `preamble`.
NodeId parse_line(Parser& p, int32_t parent, Opener opener, Preamble& preamble) {
  LineStart start = line_start_here(p);
  const bool may_open_block = p.starts_line() || opener == Opener::Dash || opener == Opener::Explicit;
  const auto check_opening = [&] {
    if (!may_open_block) fail(p, start.offset, "A nested collection must start on a new line.");
    refuse_tab(p, start);
  };
  if (p.at_indicator('-')) {
    check_opening();
    return parse_sequence(p, start.column);
  }
  if (!p.at_indicator('?') && !p.at_indicator(':')) {
    const Properties properties = scan_properties(p, Style::Block);
    const bool is_block_scalar = p.peek() == '|' || p.peek() == '>';
    if (is_block_scalar || p.peek() == '#' || p.is_separator(p.at)) {
      merge(p, preamble.properties, properties);
      return is_block_scalar ? scan_block_scalar(p, parent) : NodeId::None;
    }
    start.content = parse_inline_node(p, parent, properties);
    if (!p.at_indicator(':')) return start.content;
  }
  if (start.offset >= p.line_start) check_opening();
  return parse_mapping(p, start);
}

}  // namespace

// s-l+block-node ::= c-ns-properties? (block-scalar | block-sequence | block-mapping | flow-content)?
NodeId parse_block_node(Parser& p, int32_t parent, Opener opener) {
  if (stack_is_low()) return on_new_stack([&] { return parse_block_node(p, parent, opener); });
  Preamble preamble;
  NodeId node = NodeId::None;
  while (node == NodeId::None && is_inside(p, parent, opener)) {
    if (has_waiting(p)) preamble.take_comments_from(p);
    const int32_t column = p.column();
    node = parse_line(p, parent, opener, preamble);
    if (!is_block_collection(p.tree[node].kind)) {
      skip_trivia(p);
    } else if (parent == 0) {
      release_last_comments(p, column);
    }
  }
  if (!preamble.properties.empty()) {
    const uint32_t end = std::max(preamble.properties.anchor.end, preamble.properties.tag.end);
    if (node == NodeId::None) node = p.add(Kind::Plain, {end, end});
    set_properties(p, node, preamble.properties);
    attach(p, node, Role::Middle, preamble.middle);
  }
  if (!preamble.leading.empty()) attach(p, node, Role::Leading, preamble.leading);
  return node;
}

}  // namespace silt::yaml
