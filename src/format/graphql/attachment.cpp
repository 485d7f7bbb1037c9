// Finds each comment's node: of the children of the innermost node around it, the next one if the comment
// starts its line, and else the one before.

#include "base/stack.h"
#include "format/graphql/tree.h"

namespace silt::graphql {
namespace {

struct Attacher {
  Tree& tree;
  Comment* next;

  bool has_comment_before(uint32_t offset) const {
    return next != tree.comments.end() && next->span.start < offset;
  }
};

void place(Comment& comment, NodeId parent, NodeId before, NodeId after) {
  if (after != NodeId::None && (comment.starts_line || before == NodeId::None)) {
    comment.owner = after;
    comment.placement = Placement::Leading;
  } else {
    comment.owner = before == NodeId::None ? parent : before;
    comment.placement = before == NodeId::None ? Placement::Inside : Placement::Trailing;
  }
}

void attach_within(Attacher& a, NodeId parent) {
  if (stack_is_low()) return on_new_stack([&] { attach_within(a, parent); });
  NodeId before = NodeId::None;
  for (NodeId child = a.tree[parent].first; a.has_comment_before(a.tree[parent].span.end);) {
    const Node& node = a.tree[child];
    if (child == NodeId::None || a.has_comment_before(node.span.start)) {
      place(*a.next++, parent, before, child);
      continue;
    }
    attach_within(a, child);
    before = child;
    child = node.next;
  }
}

}  // namespace

void attach_comments(Tree& tree) {
  Attacher attacher = {tree, tree.comments.begin() + 1};
  attach_within(attacher, tree.root);
  for (auto index = static_cast<uint32_t>(tree.comments.size() - 1); index > 0; --index) {
    Comment& comment = tree.comments[index];
    comment.next = std::exchange(tree[comment.owner].first_comment, index);
  }
}

}  // namespace silt::graphql
