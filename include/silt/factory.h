#pragma once

#include <span>

#include "silt/ast.h"

namespace silt {

// Adds nodes to a tree: `factory.create<ast::IfStatement>(span, {.test = test, .consequent = then})`.
class Factory {
 public:
  explicit Factory(Tree& tree) : storage_(&tree.storage()) {}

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
  template <unsigned Words>
  Node add(Kind kind, Span span, const detail::Packed<Words>& packed) {
    detail::NodeData data = {packed.words[0], packed.words[1]};
    if constexpr (Words > 2) {
      data.second = static_cast<uint32_t>(storage_->extras.size());
      storage_->extras.append(std::span(packed.words).subspan(1));
    }
    const NodeId id = {static_cast<uint32_t>(storage_->tags.size())};
    storage_->tags.push_back(kind);
    storage_->flags.push_back(packed.flags);
    storage_->spans.push_back(span);
    storage_->data.push_back(data);
    return {storage_, id};
  }

  detail::TreeStorage* storage_;
};

}  // namespace silt
