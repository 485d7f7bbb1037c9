#pragma once

#include <functional>
#include <span>

#include "silt/ast.h"

namespace silt {

// Observes a factory. Exactly one of these is called for each new node.
struct FactoryHooks {
  virtual ~FactoryHooks() = default;
  virtual void on_create(Node /*node*/) {}
  virtual void on_update(Node /*updated*/, Node /*original*/) {}
  virtual void on_clone(Node /*copy*/, Node /*original*/) {}
};

// Adds nodes to a tree: `factory.create<ast::IfStatement>(span, {.test = test, .consequent = then})`.
class Factory {
 public:
  explicit Factory(Tree& tree, FactoryHooks* hooks = nullptr) : storage_(&tree.storage()), hooks_(hooks) {}

  template <class View>
  Node create(Span span, const typename View::Fields& fields = {}) {
    return add(View::kKind, span, detail::pack(fields));
  }
  // For a kind that is known only at run time; it must have the shape.
  template <class Shape>
  Node create(Kind kind, Span span, const typename Shape::Fields& fields) {
    assert(Shape::matches(kind));
    return add(kind, span, detail::pack(fields));
  }

  // A node with the kind, span and parentheses of `node` and these fields; `node` itself if they equal its
  // own.
  template <class View>
  Node update(View node, const typename View::Fields& fields) {
    const auto packed = detail::pack(fields);
    Words words = {};
    std::memcpy(words.data(), packed.words.data(), sizeof packed.words);
    return update_words(node, words, packed.flags);
  }
  // Updates a node of any kind with what `replace` gives for each present child, in source order. None
  // removes a list item or an optional child.
  Node update_children(Node node, const std::function<NodeId(Node)>& replace);
  // A new node with the same fields, children included.
  Node clone(Node node);
  // A copy of the node and all below it. Only here may the node be of another tree, such as a parsed
  // snippet. Such copies count as created, and take neither comments nor spans in another source with them.
  Node deep_clone(Node node);

  ListId list(std::span<const NodeId> items) {
    if (items.empty()) return {};
    const auto index = static_cast<uint32_t>(storage_->extras.size());
    uint32_t* room = storage_->extras.extend(items.size() + 1);
    *room++ = static_cast<uint32_t>(items.size());
    for (const NodeId item : items) *room++ = item.index;
    return {index};
  }

  // The `length` bytes of source at the start of the node's span.
  static TextRef source_text(uint32_t length) { return {length}; }
  // Text that the tree keeps a copy of.
  TextRef text(std::string_view text);

  uint32_t node_count() const { return static_cast<uint32_t>(storage_->tags.size() - 1); }

 private:
  using Words = std::array<uint32_t, 8>;

  static Words words_of(Node node);
  template <class Replace>
  Words replace_children(Node node, const Replace& replace);
  Node update_words(Node node, const Words& words, uint16_t flags);
  Node add_like(Node node, const Words& words, uint16_t flags);
  [[gnu::cold, gnu::noinline]] Node grow_and_append(Kind kind, uint16_t flags, Span span,
                                                    detail::NodeData data);

  template <unsigned Count>
  [[gnu::always_inline]] Node add(Kind kind, Span span, const detail::Packed<Count>& packed) {
    detail::NodeData data = {packed.words[0], packed.words[1]};
    if constexpr (Count > 2) {
      data.second = static_cast<uint32_t>(storage_->extras.size());
      uint32_t* room = storage_->extras.extend(Count - 1);
      for (unsigned slot = 1; slot < Count; ++slot) room[slot - 1] = packed.words[slot];
    }
    const Node node = append(kind, packed.flags, span, data);
    if (hooks_ != nullptr) [[unlikely]]
      hooks_->on_create(node);
    return node;
  }
  Node append(Kind kind, uint16_t flags, Span span, detail::NodeData data) {
    detail::TreeStorage& storage = *storage_;
    const size_t index = storage.tags.size();
    if (index >= storage.node_capacity) [[unlikely]]
      return grow_and_append(kind, flags, span, data);
    storage.tags.end_with(index, kind);
    storage.flags.end_with(index, flags);
    storage.spans.end_with(index, span);
    storage.data.end_with(index, data);
    return {&storage, NodeId{static_cast<uint32_t>(index)}};
  }

  detail::TreeStorage* storage_;
  FactoryHooks* hooks_;
  FlatArray<NodeId> pending_items_;  // of the lists that are being rebuilt
};

}  // namespace silt
