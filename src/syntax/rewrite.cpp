#include "silt/rewrite.h"

#include <string>

#include "base/stack.h"
#include "syntax/verifier.h"

namespace silt {

namespace {

// The statement that a compound statement ends with, or the absent node.
Node last_statement(Node node) {
  Node last;
  if (node.is<ast::IfStatement, ast::ForStatement, ast::ForEach, ast::WhileStatement, ast::WithStatement,
              ast::LabeledStatement>()) {
    node.for_each_child([&](Node child) { last = child; });
  }
  return last;
}

bool is_required_statement(Node child, Node parent) {
  if (const auto branch = parent.try_as<ast::IfStatement>()) return child == branch.consequent();
  if (const auto loop = parent.try_as<ast::DoWhileStatement>()) return child == loop.body();
  return child == last_statement(parent);
}

}  // namespace

Rewriter::Rewriter(Tree& tree) : tree_(tree), factory_(tree, this) {
  detail::TreeStorage& storage = tree.storage();
  if (storage.parsed_root) return;
  storage.parsed_root = storage.root;
  for (NodeId id; id <= storage.root; ++id.index) storage.origins.push_back({id, id});
}

detail::Origin& Rewriter::origin(NodeId node) {
  FlatArray<detail::Origin>& origins = tree_.storage().origins;
  while (origins.size() < tree_.size()) origins.push_back({});
  return origins[node.index];
}

Node Rewriter::original(NodeId node) const {
  const FlatArray<detail::Origin>& origins = tree_.storage().origins;
  return tree_[node.index < origins.size() ? origins[node.index].original : NodeId{}];
}

void Rewriter::on_create(Node node) { origin(node) = {}; }
void Rewriter::on_update(Node updated, Node original) { origin(updated) = detail::Origin(origin(original)); }
void Rewriter::on_clone(Node copy, Node original) { origin(copy) = {.original = origin(original).original}; }

Node Rewriter::identifier(std::string_view name) {
  return create<ast::Identifier>({.name = factory_.text(name)});
}

Node Rewriter::string(std::string_view value) {
  std::string raw = "\"";
  for (const char c : value) {
    if (c == '\n') {
      raw += "\\n";
    } else if (static_cast<uint8_t>(c) < ' ') {
      raw += {'\\', 'x', "01"[c >> 4], "0123456789abcdef"[c & 15]};
    } else {
      if (c == '"' || c == '\\') raw += '\\';
      raw += c;
    }
  }
  return create<ast::StringLiteral>({factory_.text(raw + '"')});
}

Node Rewriter::in_place_of(Node old, Node replacement) {
  const Node copy = factory_.clone(replacement);
  if (copy) origin(copy).place = origin(old).place;
  return copy;
}

std::optional<Diagnostic> Rewriter::rewrite(const std::function<Node(Node)>& visit) {
  const NodeId old_root = tree_.root();
  const Node transformed = transform(tree_.root(), visit);
  if (transformed.id() == old_root) return std::nullopt;
  if (!transformed.is<ast::Program>())
    return Diagnostic{{}, "The root of a rewritten tree must be a Program."};

  SideTable<NodeId, bool> seen(tree_.size());
  tree_.storage().root = settle(transformed, seen);
  const std::optional<std::string> fault = verify_tree(tree_);
  if (!fault) return std::nullopt;
  tree_.storage().root = old_root;
  return Diagnostic{{}, "The rewritten tree is not valid: " + *fault};
}

Node Rewriter::transform(Node node, const std::function<Node(Node)>& visit) {
  if (stack_is_low()) return on_new_stack([&] { return transform(node, visit); });
  const Node updated = factory_.update_children(node, [&](Node child) {
    const Node result = transform(child, visit);
    return !result && is_required_statement(child, node) ? create<ast::EmptyStatement>() : result;
  });
  const Node result = tree_[visit(updated).id()];
  return result == updated ? result : in_place_of(node, result);
}

// Makes the tree one that source text can stand for: each node has one parent, and each `else` its own `if`.
Node Rewriter::settle(Node node, SideTable<NodeId, bool>& seen) {
  if (stack_is_low()) return on_new_stack([&] { return settle(node, seen); });
  if (std::exchange(seen[node], true)) return factory_.deep_clone(node);
  const Node settled = factory_.update_children(node, [&](Node child) { return settle(child, seen); });
  const auto branch = settled.try_as<ast::IfStatement>();
  return branch && branch.alternate() ? close_consequent(branch) : settled;
}

Node Rewriter::close_consequent(ast::IfStatement statement) {
  for (Node last = statement.consequent(); last; last = last_statement(last)) {
    if (!last.is<ast::IfStatement>() || last.as<ast::IfStatement>().alternate()) continue;
    auto fields = statement.fields();
    fields.consequent = create<ast::BlockStatement>({list({fields.consequent})});
    return factory_.update(statement, fields);
  }
  return statement;
}

}  // namespace silt
