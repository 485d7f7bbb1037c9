#pragma once

#include "format/js/context.h"

namespace silt::js {

// Hands the comments of a parsed tree, once they are attached, to the nodes of its rewritten form.
// A comment follows its node. If that is gone, it goes to the nearest statement, member or element, where
// any comment can be printed without changing what the code means.
class Heirs {
 public:
  // Turns the context from the parsed root to the tree's present one.
  explicit Heirs(Context& context);

  void pass_on_comments();

 private:
  void index_new_tree();
  bool is_item(Node node) const;
  bool keep_at_top(AttachedComment& comment) const;
  bool follow_owner(AttachedComment& comment) const;
  void adopt(AttachedComment& comment, Node orphan);
  bool give_to_sibling(AttachedComment& comment, Node item, Node holder);
  bool give_to_contents(AttachedComment& comment, Node holder) const;
  // The node of the new tree that stands for a parsed one, or the absent node.
  Node heir_of(Node parsed) const;

  Context& context_;
  Node parsed_root_;
  SideTable<NodeId, NodeId> old_parents_;
  SideTable<NodeId, NodeId> old_items_;  // the nearest statement, member or element, perhaps the node itself
  SideTable<NodeId, NodeId> descendants_;  // the parsed node itself, or an update or clone of it
  SideTable<NodeId, NodeId> successors_;   // what has taken its place
  // For an item without an heir, the heir of its next sibling that has one, or else of the last.
  SideTable<NodeId, NodeId> neighbours_;
  SideTable<NodeId, uint8_t> neighbour_roles_;
  uint32_t header_end_ = 0;  // of the comments that belong to the file and not to its first statement
};

}  // namespace silt::js
