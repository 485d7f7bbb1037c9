#pragma once

#include <functional>
#include <initializer_list>
#include <optional>

#include "silt/factory.h"

namespace silt {

// Changes a parsed tree by adding nodes, and records where each new one came from. With that record,
// Formatter::format(tree) keeps comments and blank lines with their nodes, wherever those have moved.
//
//   Rewriter rewriter(tree);
//   std::optional<Diagnostic> error = rewriter.rewrite([](Node node) {
//     return node.is<ast::DebuggerStatement>() ? Node() : node;
//   });
class Rewriter : private FactoryHooks {
 public:
  explicit Rewriter(Tree& tree);
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;

  // Calls `visit` for each node in source order, children first, and puts what it returns in the node's
  // place. A node whose children changed is updated before it is visited; what `visit` returns is not
  // visited. The absent node removes a list item or an optional child, and leaves `;` for a required
  // statement. Any node of the tree may be used anywhere, and more than once. If the result is no valid tree,
  // such as a statement where an expression belongs, the root stays as it was.
  [[nodiscard]] std::optional<Diagnostic> rewrite(const std::function<Node(Node)>& visit);

  // For updates and clones. Nodes of any other factory have no record.
  Factory& factory() { return factory_; }
  // A node that has no place in the source. Its text must come from `factory().text()`.
  template <class View>
  Node create(const typename View::Fields& fields = {}) {
    return factory_.create<View>({}, fields);
  }
  Node identifier(std::string_view name);
  // A literal that stands for the UTF-8 text `value`.
  Node string(std::string_view value);
  ListId list(std::initializer_list<NodeId> items) { return factory_.list(items); }
  // A copy of `replacement` that takes over the comments around `old` and the blank line after it. This is
  // for building a parent by hand: rewrite() does the same with what its visitor returns.
  Node in_place_of(Node old, Node replacement);

  // Whether the node was added after parsing.
  bool is_synthesized(NodeId node) const { return node > tree_.storage().parsed_root; }
  // The parsed node that this one is, or is an update or clone of; absent if it was created from nothing.
  // Side tables of the parsed tree, such as Semantic's, know that node.
  Node original(NodeId node) const;

 private:
  void on_create(Node node) override;
  void on_update(Node updated, Node original) override;
  void on_clone(Node copy, Node original) override;

  detail::Origin& origin(NodeId node);
  Node transform(Node node, const std::function<Node(Node)>& visit);
  Node settle(Node node, SideTable<NodeId, bool>& seen);
  Node close_consequent(ast::IfStatement statement);

  Tree& tree_;
  Factory factory_;
};

}  // namespace silt
