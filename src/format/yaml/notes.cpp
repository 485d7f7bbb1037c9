// Gives nodes their properties and comments. A comment waits until the parser knows what ends or starts next.

#include "format/yaml/parser.h"

namespace silt::yaml {
namespace {

Notes& notes_of(Tree& tree, NodeId id) {
  Node& node = tree[id];
  if (node.notes == 0) {
    node.notes = static_cast<uint32_t>(tree.notes.size());
    tree.notes.push_back({});
  }
  return tree.notes[node.notes];
}

CommentRun take_up_to(Parser& p, uint32_t end) {
  const CommentRun run = {p.first_waiting, end};
  p.first_waiting = end;
  p.waiting_owner = {};
  return run;
}

void place_trailing_comment(Parser& p) {
  if (const CommentPlace owner = p.waiting_owner; owner.node != NodeId::None) {
    attach(p, owner.node, owner.role, take_up_to(p, p.first_waiting + 1));
  }
}

bool is_waiting_beside(const Parser& p, uint32_t offset) {
  if (!has_waiting(p)) return false;
  const uint32_t start = p.tree.comments[p.first_waiting].span.start;
  return start >= offset && start < line_end(p, offset);
}

}  // namespace

void attach(Parser& p, NodeId node, Role role, CommentRun run) {
  if (run.empty()) return;
  CommentRun& place = notes_of(p.tree, node).comments[static_cast<size_t>(role)];
  place = {place.empty() ? run.first : place.first, run.end};
}

void merge(const Parser& p, Properties& properties, const Properties& more) {
  if (more.anchor.end != 0) {
    if (properties.anchor.end != 0) fail(p, more.anchor.start, "A value can have only one anchor.");
    properties.anchor = more.anchor;
  }
  if (more.tag.end != 0) {
    if (properties.tag.end != 0) fail(p, more.tag.start, "A value can have only one tag.");
    properties.tag = more.tag;
  }
}

void set_properties(Parser& p, NodeId node, const Properties& properties) {
  if (properties.empty()) return;
  if (p.tree[node].kind == Kind::Alias)
    fail(p, p.tree[node].span.start, "An alias cannot have an anchor or tag.");
  merge(p, notes_of(p.tree, node).properties, properties);
}

CommentRun take_comments(Parser& p) {
  if (!has_waiting(p)) return {};
  place_trailing_comment(p);
  return take_all_comments(p);
}

CommentRun take_all_comments(Parser& p) {
  return take_up_to(p, static_cast<uint32_t>(p.tree.comments.size()));
}

CommentRun take_comment_beside(Parser& p, uint32_t offset) {
  return is_waiting_beside(p, offset) ? take_up_to(p, p.first_waiting + 1) : CommentRun{};
}

void own_line(Parser& p, CommentPlace place, uint32_t offset) {
  if (is_waiting_beside(p, offset)) p.waiting_owner = place;
  if (offset >= p.line_start) p.line_owner = place;
}

void take_end_comments(Parser& p, CommentPlace place, int32_t column) {
  if (!has_waiting(p)) return;
  const uint32_t first = p.first_waiting;
  place_trailing_comment(p);
  uint32_t end = p.first_waiting;
  const size_t limit = p.comments_follow_root ? end : p.tree.comments.size();
  while (end<limit&& static_cast<int32_t>(p.tree.comments[end].column)> column) ++end;
  if (end > p.first_waiting) p.ends_with_value = false;
  attach(p, place.node, place.role, take_up_to(p, end));
  if (end > first) p.tree[place.node].span.end = p.tree.comments[end - 1].span.end;
}

}  // namespace silt::yaml
