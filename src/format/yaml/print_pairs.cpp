// A key and its value, in a mapping of either style.

#include "format/yaml/printer.h"

namespace silt::yaml {
namespace {

// A pair that is being printed.
struct Pair {
  const Node& node;
  const Node& key;
  const Node& value;
  Holder holder;

  bool is_in_block() const { return holder == Holder::Mapping || holder == Holder::Set; }
};

bool has_comments_before(const Tree& tree, const Node& node) {
  return tree.has_comments(node, Role::Leading) || tree.has_comments(node, Role::Middle);
}

// `key: value`, if it needs no change at all.
bool is_verbatim_pair(const Printer& p, const Pair& pair) {
  if ((pair.key.notes | pair.value.notes) != 0 || pair.value.span.start != pair.key.span.end + 2)
    return false;
  return pair.node.span.start == pair.key.span.start && pair.node.span.end == pair.value.span.end &&
         is_verbatim(p, pair.key) && is_verbatim(p, pair.value) &&
         p.tree.source[pair.key.span.end + 1] == ' ' && !p.tree.has_comments(pair.node, Role::Trailing);
}

// With the comments that the pair holds for it.
Doc print_key(Printer& p, const Pair& pair) {
  const Slot slot = pair.is_in_block() ? Slot::BlockKey : Slot::Other;
  if (pair.node.notes == 0 && pair.key.notes == 0) return print_node(p, pair.node.first, slot);
  const CommentRun under = p.tree.comments_of(pair.node, Role::KeyEnd);
  const Claim claim(p, under);
  const Doc key = p.b.group(print_node(p, pair.node.first, slot));
  const Doc trailing = print_trailing_comment(p, p.tree.comments_of(pair.node, Role::KeyTrailing));
  return p.b.concat(key, trailing, print_end_comments(p, under, pair.node.first));
}

Doc print_value(Printer& p, const Pair& pair) {
  if (pair.node.notes == 0 && pair.value.notes == 0) return print_node(p, pair.node.value);
  const CommentRun under = p.tree.comments_of(pair.node, Role::End);
  const CommentRun beside = p.tree.comments_of(pair.node, Role::Trailing);
  const Claim claim(p, under);
  const Doc value = p.b.group(print_node(p, pair.node.value));
  // With no value, the space after the colon is already there.
  const Doc trailing = pair.value.kind == Kind::None && pair.is_in_block() && !beside.empty()
                           ? p.b.line_suffix(p.b.concat(doc::kBreakParent, print_comments(p, beside)))
                           : print_trailing_comment(p, beside);
  return p.b.concat(value, trailing, print_end_comments(p, under, pair.node.value));
}

// `*name:` would be an alias whose name ends with a colon.
Doc space_after_key(Printer& p, const Pair& pair) {
  return pair.key.kind == Kind::Alias ? p.b.concat(" ") : doc::kEmpty;
}

Doc print_lone_key(Printer& p, const Pair& pair) {
  const Doc key = print_key(p, pair);
  if (pair.holder == Holder::FlowMapping) return key;
  const bool has_comments =
      p.tree.has_comments(pair.key, Role::Trailing) || p.tree.has_comments(pair.node, Role::KeyEnd);
  if (pair.holder == Holder::Mapping && is_unbreakable(p, pair.key) && !has_comments) {
    return p.b.concat(key, space_after_key(p, pair), ":");
  }
  return p.b.concat("? ", p.b.align(kIndicatorWidth, key));
}

Doc separator_after_colon(Printer& p, const Pair& pair) {
  const Kind kind = pair.value.kind;
  if (kind == Kind::None)
    return p.tree.has_comments(pair.node, Role::Trailing) ? p.b.concat(" ") : doc::kEmpty;
  if (p.tree.has_comments(pair.value, Role::Leading)) return doc::kHardLine;
  if (is_block_collection(kind)) return p.tree.properties(pair.value).empty() ? doc::kHardLine : doc::kLine;
  if (p.tree.has_comments(pair.node, Role::End)) {
    //   list: []
    //     # - example
    return is_flow_collection(kind) && pair.value.first == NodeId::None ? p.b.concat(" ") : doc::kHardLine;
  }
  const bool key_ends_line = pair.is_in_block() && p.tree.has_comments(pair.key, Role::Trailing);
  return key_ends_line && is_inline(kind) ? doc::kHardLine : doc::kLine;
}

Doc print_key_and_value(Printer& p, const Pair& pair) {
  doc::Builder& b = p.b;
  const bool may_keep_blank =
      is_block_collection(pair.key.kind) && !p.tree.has_comments(pair.node, Role::KeyEnd);
  const uint32_t blank_line = may_keep_blank ? break_before_blank_line(p.tree, pair.key.span.end) : 0;
  const Claim claim(p, blank_line);
  const Doc key = print_key(p, pair);
  const Doc comments = print_leading_comments(p, p.tree.comments_of(pair.node, Role::BeforeValue));
  const Doc value = print_value(p, pair);
  if (comments || !is_inline(pair.key.kind)) {
    const Doc gap = blank_line == 0 ? doc::kEmpty : doc::kHardLine;
    return b.concat("? ", b.align(kIndicatorWidth, key), line_after(p, pair.node.first), gap, comments, ": ",
                    b.align(kIndicatorWidth, value));
  }
  if (is_flow_collection(pair.key.kind)) p.is_doubtful = true;

  const Doc space = space_after_key(p, pair);
  const bool is_simple_key = is_unbreakable(p, pair.key) && !has_comments_before(p.tree, pair.key) &&
                             !p.tree.has_comments(pair.key, Role::Trailing) &&
                             !p.tree.has_comments(pair.node, Role::KeyEnd);
  if (is_simple_key && !has_comments_before(p.tree, pair.value) &&
      !p.tree.has_comments(pair.node, Role::End) && is_unbreakable(p, pair.value)) {
    return b.concat(key, space, ": ", value);
  }

  // A choice of one lets a value that must break still start on the key's line.
  const Doc implicit = p.nest(b.concat(space, ":", separator_after_colon(p, pair), value));
  if (is_simple_key) return b.choice({b.concat(key, implicit)});

  // A key that takes several lines needs a `?`.
  const doc::GroupId key_group = b.group_id();
  const Doc marked_key =
      b.group(b.if_break("? "), b.named_group(key_group, false, b.align(kIndicatorWidth, key)));
  const Doc on_own_line = b.concat(doc::kHardLine, ": ", b.align(kIndicatorWidth, value));
  return b.choice({b.concat(marked_key, b.if_break(on_own_line, implicit, key_group))});
}

}  // namespace

Doc print_pair(Printer& p, const Node& node, Holder holder) {
  const Pair pair = {node, p.tree[node.first], p.tree[node.value], holder};
  if (is_verbatim_pair(p, pair)) return p.source(node.span);
  const auto has = [&](Role role) { return p.tree.has_comments(node, role); };
  const bool has_key = pair.key.kind != Kind::None || has(Role::KeyTrailing) || has(Role::KeyEnd);
  const bool has_value =
      pair.value.kind != Kind::None || has(Role::BeforeValue) || has(Role::Trailing) || has(Role::End);
  if (!has_key && !has(Role::BeforeValue))
    return p.b.group(": ", p.b.align(kIndicatorWidth, print_value(p, pair)));
  return p.b.group(has_value ? print_key_and_value(p, pair) : print_lone_key(p, pair));
}

}  // namespace silt::yaml
