#pragma once

// Walks over a tree of any depth. For one level, use Node::for_each_child.

#include <algorithm>
#include <vector>

#include "silt/ast.h"

namespace silt {

// Calls `enter(Node)` before a node's children and `leave(Node)` after them, in source order. Where `enter`
// returns false, the children are skipped and so is `leave`.
template <class Enter, class Leave>
void walk(Node root, Enter&& enter, Leave&& leave) {
  struct Step {
    Node node;
    bool entered = false;
  };
  std::vector<Step> pending;
  if (root) pending.push_back({root});
  while (!pending.empty()) {
    const Step step = pending.back();
    pending.pop_back();
    if (step.entered) {
      leave(step.node);
    } else if (enter(step.node)) {
      pending.push_back({step.node, true});
      const auto first = static_cast<std::ptrdiff_t>(pending.size());
      step.node.for_each_child([&](Node child) { pending.push_back({child}); });
      std::reverse(pending.begin() + first, pending.end());
    }
  }
}

// Calls `visit(View)` for each node of a kind or shape, from `root` down, parents first:
// `for_each<ast::CallExpression>(tree.root(), [](ast::CallExpression call) { ... })`.
template <class View, class Visit>
void for_each(Node root, Visit&& visit) {
  const auto enter = [&](Node node) {
    if (node.is<View>()) visit(node.as<View>());
    return true;
  };
  walk(root, enter, [](Node) {});
}

}  // namespace silt
