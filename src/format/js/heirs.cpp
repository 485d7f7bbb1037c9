#include "format/js/heirs.h"

#include <vector>

namespace silt::js {

namespace {

bool give(AttachedComment& comment, Node owner, uint8_t role) {
  comment.owner = owner;
  comment.bits = (comment.bits & ~kAnyComment) | role;
  return true;
}

// Whether the printer prints the comments around such a node.
bool takes_comments(Node node) { return node && !node.is<EmptyStatement, TemplateElement, JSXText, Hole>(); }

// The statements, members or elements of a node; nothing for any other kind.
std::optional<NodeList> items_of(Node holder) {
  if (holder.is<Program>()) return holder.as<Program>().body();
  if (holder.is<Block>()) return holder.as<Block>().body();
  if (holder.is<Members>()) return holder.as<Members>().members();
  if (holder.is<Object>()) return holder.as<Object>().properties();
  if (holder.is<Array>()) return holder.as<Array>().elements();
  if (holder.is<SwitchCase>()) return holder.as<SwitchCase>().consequent();
  return std::nullopt;
}

Node first_item(Node holder) {
  const NodeList items = *items_of(holder);
  for (const Node item : items) {
    if (takes_comments(item)) return item;
  }
  return {};
}

// Whether the same children are present, so that the places between them are the same too.
bool has_same_outline(Node a, Node b) {
  int difference = 0;
  a.for_each_child([&](Node) { ++difference; });
  b.for_each_child([&](Node) { --difference; });
  return a.kind() == b.kind() && difference == 0;
}

}  // namespace

Heirs::Heirs(Context& context)
    : context_(context), parsed_root_(context.root()), old_parents_(std::move(context.parents_)) {
  const size_t parsed_count = parsed_root_.id().index + 1;
  descendants_.reset(parsed_count);
  successors_.reset(parsed_count);
  neighbours_.reset(parsed_count);
  neighbour_roles_.reset(parsed_count);
  index_new_tree();
  old_items_.reset(parsed_count);
  for (NodeId id = parsed_root_; id; --id.index) {
    old_items_[id] = items_of(context.node(old_parents_[id])) ? id : old_items_[old_parents_[id]];
  }

  const Node first = first_item(parsed_root_);
  for (const AttachedComment& comment : context.comments()) {
    if (!first || comment.span.start >= first.start()) break;
    const Trivia& trivia = context.trivia();
    const uint32_t next_line = trivia.skip_newline(trivia.skip_blanks(comment.span.end));
    if (trivia.ends_line(next_line) || context.text_of(comment).starts_with("#!"))
      header_end_ = comment.span.end;
  }
}

// Nodes that a rewrite dropped still refer to their children, so only those that the root reaches count.
void Heirs::index_new_tree() {
  const detail::TreeStorage& storage = *context_.storage_;
  context_.root_ = storage.root;
  context_.parents_.reset(storage.tags.size());
  for (NodeId id = storage.root; id; --id.index) {
    if (id != storage.root && !context_.parents_[id]) continue;
    context_.node(id).for_each_child([&](Node child) { context_.parents_[child] = id; });
    const detail::Origin origin = context_.origin_of(id);
    if (origin.place && !successors_[origin.place]) successors_[origin.place] = id;
    // Of several copies, the one in the original's place counts, and else the oldest.
    NodeId& descendant = descendants_[origin.original];
    if (origin.original && context_.origin_of(descendant).place != origin.original) descendant = id;
  }
}

Node Heirs::heir_of(Node parsed) const {
  const NodeId successor = successors_[parsed];
  NodeId around = descendants_[parsed];
  while (around && around < successor) around = context_.parents_[around];
  // What stood before and after a node goes outside whatever was wrapped around it.
  const Node heir = context_.node(
      !descendants_[parsed] || (successor && around == successor) ? successor : descendants_[parsed]);
  return takes_comments(heir) || heir.kind() == parsed.kind() ? heir : context_.node({});
}

bool Heirs::is_item(Node node) const { return takes_comments(node) && items_of(context_.parent(node)); }

void Heirs::pass_on_comments() {
  for (NodeId id = {1}; id <= parsed_root_.id(); ++id.index) {
    if (context_.marked(context_.node(id), kIgnored)) context_.ignore(context_.node(descendants_[id]));
  }
  for (AttachedComment& comment : context_.comments()) {
    const Node owner = context_.node(comment.owner);
    if (!keep_at_top(comment) && !follow_owner(comment)) adopt(comment, owner);
    const Node heir = context_.node(comment.owner);
    if (context_.original_of(heir) != owner || !context_.is_as_written(heir)) comment.bits &= ~kIgnoreComment;
  }
}

bool Heirs::keep_at_top(AttachedComment& comment) const {
  return comment.span.end <= header_end_ && give_to_contents(comment, context_.root());
}

bool Heirs::follow_owner(AttachedComment& comment) const {
  const Node owner = context_.node(comment.owner);
  const Node heir = comment.is(kDangling) ? context_.node(descendants_[owner]) : heir_of(owner);
  if (!heir) return false;
  const Node item = context_.node(old_items_[owner]);
  if (context_.hoists_comments_ && (descendants_[item] != item.id() || !is_item(item))) return false;
  if (comment.is(kDangling)) {
    return has_same_outline(owner, heir) ? give(comment, heir, kDangling) : give_to_contents(comment, heir);
  }
  // Among the children of an element, a comment would be text.
  const Node parent = context_.parent(heir);
  if (parent.is<JSXTree>() && !context_.node(old_parents_[owner]).is<JSXTree>()) return false;
  comment.owner = heir;
  return true;
}

void Heirs::adopt(AttachedComment& comment, Node orphan) {
  for (NodeId item = old_items_[orphan]; item; item = old_items_[old_parents_[item]]) {
    const Node node = context_.node(item);
    const Node holder = context_.node(old_parents_[item]);
    if (const Node heir = heir_of(node); is_item(heir)) {
      give(comment, heir, kLeading);
      return;
    }
    if (give_to_sibling(comment, node, holder)) return;
    if (give_to_contents(comment, context_.node(descendants_[holder]))) return;
  }
  give_to_contents(comment, context_.root());
}

bool Heirs::give_to_sibling(AttachedComment& comment, Node item, Node holder) {
  if (neighbour_roles_[item] == 0) {
    std::vector<Node> waiting;
    Node last;
    const auto settle = [&](uint8_t role) {
      for (const Node sibling : waiting) {
        neighbours_[sibling] = last;
        neighbour_roles_[sibling] = role;
      }
      waiting.clear();
    };
    holder.for_each_child([&](Node child) {
      const Node heir = heir_of(child);
      if (!is_item(heir)) return waiting.push_back(child);
      last = heir;
      settle(kLeading);
    });
    settle(kTrailing);
  }
  return neighbours_[item] && give(comment, context_.node(neighbours_[item]), neighbour_roles_[item]);
}

bool Heirs::give_to_contents(AttachedComment& comment, Node holder) const {
  if (!items_of(holder)) return false;
  if (const Node first = first_item(holder)) return give(comment, first, kLeading);
  if (holder.is<SwitchCase>() || (holder.is<Array>() && !items_of(holder)->empty())) return false;
  comment.slot = Slot::Default;
  return give(comment, holder, kDangling);
}

}  // namespace silt::js
