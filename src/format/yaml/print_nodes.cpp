// Collections, and what any node can have around it.

#include <algorithm>

#include "base/stack.h"
#include "format/yaml/printer.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

bool is_ignored(const Tree& tree, const Node& node) {
  return node.notes != 0 && ends_with_ignore(tree, tree.comments_of(node, Role::Leading));
}

Doc print_item(Printer& p, const Node& item) {
  const CommentRun under = p.tree.comments_of(item, Role::End);
  const Claim claim(p, under);
  const Doc contents = p.b.group("- ", p.b.align(kIndicatorWidth, print_node(p, item.value)));
  if (item.notes == 0) return contents;
  const Doc trailing = print_trailing_comment(p, p.tree.comments_of(item, Role::Trailing));
  // A comment as far right as a block scalar's text would become part of it.
  const Node& value = p.tree[item.value];
  const bool is_near_text =
      is_block_scalar(value.kind) &&
      (p.options.tab_width <= kIndicatorWidth || read_block_header(p.tree.text(value.span)).indent != 0);
  const Doc comments = print_end_comments(p, under, item.value);
  return p.b.concat(contents, trailing, is_near_text ? comments : p.b.align(kIndicatorWidth, comments));
}

// In brackets, a comment may trail a pair from beyond its comma.
Doc print_ignored_entry(Printer& p, const Node& entry) {
  const Doc text = print_ignored(p, entry.span);
  for (const Node* owner : {&entry, &p.tree[entry.first], &p.tree[entry.value]}) {
    const CommentRun beside = p.tree.comments_of(*owner, Role::Trailing);
    if (!beside.empty() && !p.buffers.is_printed[beside.first]) {
      return p.b.concat(text, print_trailing_comment(p, beside));
    }
  }
  return text;
}

Doc print_block_collection(Printer& p, const Node& collection) {
  const Holder holder = holder_of(p.tree, collection);
  doc::Parts parts(p.b);
  for (NodeId id = collection.first; id != NodeId::None; id = p.tree[id].next) {
    const Node& entry = p.tree[id];
    const bool is_last = entry.next == NodeId::None;
    const uint32_t line_break = is_last ? 0 : break_before_blank_line(p.tree, entry.span.end);
    const Claim claim(p, line_break);
    const Doc printed = print_entry(p, entry, holder);
    parts.add(printed);
    if (!is_last) parts.add(line_after(p, id));
    if (line_break != 0) parts.add(doc::kHardLine);
  }
  return p.b.group(parts.concat());
}

bool is_blank_pair(const Node& entry) {
  return entry.kind == Kind::Pair && entry.first == NodeId::None && entry.value == NodeId::None &&
         entry.notes == 0;
}

uint32_t entry_start(const Tree& tree, const Node& entry) {
  const CommentRun leading = tree.comments_of(entry, Role::Leading);
  return entry.kind == Kind::Pair || leading.empty() ? entry.span.start
                                                     : tree.comments[leading.first].span.start;
}

// A soft line if the two start on different lines, and a blank one follows the end of the first.
Doc blank_line_between(const Printer& p, const Node& entry, const Node& next) {
  const Span between = {entry_start(p.tree, entry), entry_start(p.tree, next)};
  if (p.tree.text(between).find('\n') == std::string_view::npos) return doc::kEmpty;
  const uint32_t line_break = break_before_blank_line(p.tree, entry.span.end);
  return line_break == 0 || line_break == p.comment_break ? doc::kEmpty : doc::kSoftLine;
}

Doc print_flow_collection(Printer& p, const Node& collection) {
  const bool is_mapping = collection.kind == Kind::FlowMapping;
  const bool is_empty = collection.first == NodeId::None;
  const Holder holder = is_mapping ? Holder::FlowMapping : Holder::FlowSequence;
  const Doc padding = is_mapping && !is_empty && p.options.bracket_spacing ? doc::kLine : doc::kSoftLine;
  Doc closing_padding = padding;
  doc::Parts parts(p.b);
  if (!is_empty) parts.add(padding);
  for (NodeId id = collection.first; id != NodeId::None; id = p.tree[id].next) {
    const Node& entry = p.tree[id];
    const Doc printed = entry.kind == Kind::Pair ? print_entry(p, entry, holder) : print_node(p, id);
    parts.add(printed);
    if (entry.next != NodeId::None) {
      parts.add(",", doc::kLine, blank_line_between(p, entry, p.tree[entry.next]));
    } else if (is_blank_pair(entry)) {
      closing_padding = doc::kEmpty;  // it ends with a space
    }
  }
  if (!is_empty && p.options.trailing_comma != FormatOptions::TrailingComma::None)
    parts.add(p.b.if_break(","));
  if (const CommentRun last = p.tree.comments_of(collection, Role::End); !last.empty()) {
    const Doc comments = print_comments(p, last);
    parts.add(doc::kHardLine, comments);
  }
  const Doc entries = p.nest(parts.concat());
  return is_mapping ? p.b.group("{", entries, closing_padding, "}")
                    : p.b.group("[", entries, closing_padding, "]");
}

Doc print_content(Printer& p, NodeId id) {
  const Node& node = p.tree[id];
  if (is_flow_scalar(node.kind)) return print_flow_scalar(p, node);
  if (is_block_scalar(node.kind)) return print_block_scalar(p, id);
  if (stack_is_low()) return on_new_stack([&] { return print_content(p, id); });
  if (is_block_collection(node.kind))
    return id == p.written_root ? write_block_collection(p, node) : print_block_collection(p, node);
  if (is_flow_collection(node.kind)) return print_flow_collection(p, node);
  return p.source(node.span);
}

// The anchor and the tag in their order, the comments after them, and what separates those from the content.
Doc print_properties(Printer& p, const Node& node) {
  const Properties& properties = p.tree.properties(node);
  if (properties.empty()) return doc::kEmpty;
  const auto [first, second] =
      std::minmax(properties.anchor, properties.tag, [](Span a, Span b) { return a.end < b.end; });
  const Doc text = first.end == 0 ? p.source(second) : p.b.concat(p.source(first), " ", p.source(second));
  const CommentRun middle = p.tree.comments_of(node, Role::Middle);
  if (middle.empty() && is_block_collection(node.kind)) return p.b.concat(text, doc::kHardLine);
  return p.b.concat(text, " ", middle.size() > 1 ? doc::kHardLine : doc::kEmpty,
                    print_leading_comments(p, middle));
}

}  // namespace

Doc print_node(Printer& p, NodeId id, Slot slot) {
  const Node& node = p.tree[id];
  if (node.notes == 0) return print_content(p, id);
  const Doc leading = print_leading_comments(p, p.tree.comments_of(node, Role::Leading));
  const Doc properties = print_properties(p, node);
  const Doc content = is_ignored(p.tree, node) ? print_ignored(p, node.span) : print_content(p, id);
  const CommentRun beside = p.tree.comments_of(node, Role::Trailing);
  // The comment of `key: # comment` does not make the key break.
  const Doc trailing = slot == Slot::BlockKey && !beside.empty()
                           ? p.b.line_suffix(print_comment_beside(p, beside))
                           : print_trailing_comment(p, beside);
  return p.b.concat(leading, properties, content, trailing);
}

Doc print_entry(Printer& p, const Node& entry, Holder holder) {
  const bool is_item = entry.kind == Kind::Item;
  if (entry.notes == 0) return is_item ? print_item(p, entry) : print_pair(p, entry, holder);
  // Prettier closes up the comments before an item that has some under it.
  const Spacing spacing = is_item && p.tree.has_comments(entry, Role::End) ? Spacing::Drop : Spacing::Keep;
  const Doc leading = print_leading_comments(p, p.tree.comments_of(entry, Role::Leading), spacing);
  if (is_ignored(p.tree, entry)) return p.b.concat(leading, print_ignored_entry(p, entry));
  return p.b.concat(leading, is_item ? print_item(p, entry) : print_pair(p, entry, holder));
}

Holder holder_of(const Tree& tree, const Node& block_collection) {
  const std::string_view tag = tree.text(tree.properties(block_collection).tag);
  return tag == "!!set" || tag == "!<tag:yaml.org,2002:set>" ? Holder::Set : Holder::Mapping;
}

NodeId last_descendant(const Tree& tree, NodeId id) {
  for (;;) {
    const Node& node = tree[id];
    if (is_block_collection(node.kind)) {
      id = node.last;
    } else if (node.kind == Kind::Pair || node.kind == Kind::Item) {
      id = node.value != NodeId::None ? node.value : node.first;
    } else {
      return id;
    }
  }
}

Doc line_after(const Printer& p, NodeId id) {
  // Only a block scalar ends with its line break.
  const uint32_t end = p.tree[id].span.end;
  if (end == 0 || p.tree.source[end - 1] != '\n') return doc::kHardLine;
  return ends_with_blank(p.tree, p.tree[last_descendant(p.tree, id)]) ? doc::kUntrimmedLine : doc::kHardLine;
}

}  // namespace silt::yaml
