// Collections in brackets.

#include <algorithm>

#include "base/stack.h"
#include "format/yaml/parser.h"

namespace silt::yaml {
namespace {

// The collection that is being parsed.
struct Brackets {
  uint32_t start;
  char closer;
  int32_t parent;  // the indentation of the block around it
};

void skip_to_token(Parser& p, const Brackets& brackets) {
  skip_trivia(p);
  if (!p.starts_line() || p.indent > brackets.parent) return;
  if (p.indent == brackets.parent && p.peek() == brackets.closer) return;
  if (p.indent == kOutermost) fail(p, brackets.start, "This bracket is not closed.");
  std::string message = "Expected '";
  message += brackets.closer;
  fail(p, p.at, message.append("', or more indentation."));
}

bool at_flow_indicator(const Parser& p, char indicator) {
  return p.peek() == indicator && (p.is_separator(p.at + 1) || is_flow_indicator(p.text[p.at + 1]));
}

bool at_content(const Parser& p) {
  return p.peek() != ',' && p.peek() != ']' && p.peek() != '}' && !at_flow_indicator(p, ':');
}

// ns-flow-node ::= c-ns-alias-node | c-ns-properties? ns-flow-content | c-ns-properties
// Starts and ends at a token.
NodeId parse_node(Parser& p, const Brackets& brackets) {
  if (!at_content(p)) return NodeId::None;
  const CommentRun leading = take_comments(p);
  Properties properties;
  while (p.peek() == '&' || p.peek() == '!') {
    merge(p, properties, scan_properties(p, Style::Flow));
    skip_to_token(p, brackets);
  }
  const CommentRun middle = has_waiting(p) ? take_all_comments(p) : CommentRun{};
  const uint32_t end = std::max(properties.anchor.end, properties.tag.end);
  const NodeId node =
      at_content(p) ? parse_inline_content(p, brackets.parent, Style::Flow) : p.add(Kind::Plain, {end, end});
  set_properties(p, node, properties);
  attach(p, node, Role::Leading, leading);
  attach(p, node, Role::Middle, middle);
  if (p.tree[node].span.size() != 0) skip_to_token(p, brackets);
  return node;
}

// The node after the indicator that is next. Extends `pair` over both.
NodeId parse_after_indicator(Parser& p, CommentPlace pair, const Brackets& brackets) {
  uint32_t end = ++p.at;
  skip_to_token(p, brackets);
  const NodeId node = parse_node(p, brackets);
  const Span span = p.tree[node].span;
  end = std::max(end, span.end);
  if (span.size() == 0) own_line(p, pair, end);
  p.tree[pair.node].span.end = end;
  return node;
}

// After a quote or a bracket, as in JSON, a colon needs no space.
bool at_value(const Parser& p, NodeId key) {
  const Kind kind = p.tree[key].kind;
  return kind >= Kind::SingleQuoted ? p.peek() == ':' : at_flow_indicator(p, ':');
}

// ns-flow-map-entry ::= "?"? ns-flow-node? (":" ns-flow-node?)?
// ns-flow-seq-entry ::= ns-flow-pair | ns-flow-node
NodeId parse_entry(Parser& p, const Brackets& brackets) {
  const uint32_t start = p.at;
  const CommentRun leading = take_comments(p);
  NodeId pair = NodeId::None;
  NodeId key = NodeId::None;
  if (at_flow_indicator(p, '?')) {
    pair = p.add(Kind::Pair, {start, start});
    key = parse_after_indicator(p, {pair, Role::KeyTrailing}, brackets);
  } else {
    key = parse_node(p, brackets);
    const bool has_value = at_value(p, key);
    if (key == NodeId::None && !has_value) fail(p, p.at, std::string("Unexpected '") + p.peek() + "'.");
    if (brackets.closer == ']' && !has_value) {
      attach(p, key, Role::Leading, leading);
      return key;
    }
    if (brackets.closer == ']' && start < p.line_start)
      fail(p, start, "A key and its colon must be on one line.");
    pair = p.add(Kind::Pair, {start, std::max(start, p.tree[key].span.end)});
  }
  attach(p, pair, Role::Leading, leading);
  p.tree[pair].first = key;
  if (at_value(p, key)) {
    attach(p, pair, Role::BeforeValue, take_comments(p));
    const NodeId value = parse_after_indicator(p, {pair, Role::Trailing}, brackets);
    p.tree[pair].value = value;
  }
  return pair;
}

// c-flow-sequence ::= "[" (ns-flow-seq-entry ("," ns-flow-seq-entry)* ","?)? "]", and likewise in braces
NodeId parse_collection(Parser& p, int32_t parent) {
  if (stack_is_low()) return on_new_stack([&] { return parse_collection(p, parent); });
  const Level level(p);
  const bool is_sequence = p.peek() == '[';
  const Brackets brackets = {p.at++, is_sequence ? ']' : '}', parent};
  Entries entries;
  skip_to_token(p, brackets);
  while (p.peek() != brackets.closer) {
    entries.add(p.tree, parse_entry(p, brackets));
    if (p.peek() == brackets.closer) break;
    if (p.peek() != ',') fail(p, p.at, std::string("Expected ',' or '") + brackets.closer + "'.");
    ++p.at;
    skip_to_token(p, brackets);
  }
  const NodeId id = p.add(is_sequence ? Kind::FlowSequence : Kind::FlowMapping, {brackets.start, ++p.at});
  p.tree[id].first = entries.first;
  attach(p, id, Role::End, take_comments(p));
  return id;
}

}  // namespace

NodeId parse_inline_content(Parser& p, int32_t parent, Style style) {
  const bool is_collection = p.peek() == '[' || p.peek() == '{';
  const NodeId node = is_collection ? parse_collection(p, parent) : scan_flow_scalar(p, parent, style);
  p.line_owner = {node, Role::Trailing};
  return node;
}

}  // namespace silt::yaml
