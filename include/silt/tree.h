#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <string_view>

#include "silt/ids.h"
#include "silt/kinds.h"
#include "silt/source.h"

namespace silt {

using NodeId = Id<struct NodeTag>;
using ListId = Id<struct ListTag>;  // none is the empty list

// A node's text. Most text is where the node's span starts, and then the word is just its length.
struct TextRef {
  uint32_t word = 0;
};

struct Comment {
  enum class Style : uint32_t { Line, Block, Hashbang, Html };

  Span span;  // with its delimiters, without a line end
  Style style = Style::Line;
};

enum class Language : uint8_t { JavaScript, TypeScript };

namespace detail {

inline constexpr uint16_t kParenthesizedFlag = 1U << 15;
// Marks a TextRef whose other bits index an offset into `strings` and a length, both in `extras`.
inline constexpr uint32_t kStoredText = 1U << 31;

// A node with more than two fields keeps the first here and the rest in `extras`, from index `second`.
struct NodeData {
  uint32_t first;
  uint32_t second;
};

// Two parsed nodes, either of which may be none: the one that a node derives from, and the one whose place
// among the comments and blank lines it has. A parsed node is both to itself.
struct Origin {
  NodeId original;
  NodeId place;
};

// The arrays of a tree; not a stable interface. Node zero is the absent node. A list is its length followed
// by its items in `extras`, whose word zero is zero. Children always come before their parents.
struct TreeStorage {
  FlatArray<Kind> tags;
  FlatArray<uint16_t> flags;
  FlatArray<Span> spans;
  FlatArray<NodeData> data;
  FlatArray<uint32_t> extras;
  FlatArray<char> strings;      // text of nodes that is not in the source
  FlatArray<Comment> comments;  // in source order
  std::string_view source;      // followed by SourceText::kPadding zero bytes
  NodeId root;
  NodeId parsed_root;         // set by a Rewriter, like the next
  FlatArray<Origin> origins;  // by node
  Language language = Language::JavaScript;
  std::shared_ptr<const void> owner;  // keeps borrowed memory alive, where the tree is responsible for it
  size_t node_capacity = 0;           // of the first four arrays, so that adding a node takes one check

  void reserve_nodes(size_t count);
};

// Which of a kind's words hold what, one bit a word.
struct Layout {
  uint8_t words = 0;
  uint8_t children = 0;
  uint8_t lists = 0;
};
extern const std::array<Layout, 256> kLayouts;

}  // namespace detail

class NodeList;

// A node of a tree, or the absent node, whose kind is None. Cheap to copy; valid while the tree is.
class Node {
 public:
  // A placeholder that may only be tested, compared and assigned.
  Node() = default;
  Node(const detail::TreeStorage* storage, NodeId id) : storage_(storage), id_(id) {}

  explicit operator bool() const { return id_.index != 0; }
  operator NodeId() const { return id_; }  // NOLINT(google-explicit-constructor)
  friend bool operator==(Node a, Node b) { return a.id_ == b.id_; }

  NodeId id() const { return id_; }
  Kind kind() const { return storage_->tags[id_.index]; }
  Span span() const { return storage_->spans[id_.index]; }
  uint32_t start() const { return span().start; }
  uint32_t end() const { return span().end; }
  std::string_view source() const { return {storage_->source.data() + start(), span().size()}; }
  // Whether the source had parentheses directly around the node. They are outside its span.
  bool parenthesized() const { return (flags() & detail::kParenthesizedFlag) != 0; }

  // Whether the node has one of these kinds or shapes of silt::ast.
  template <class... Views>
  bool is() const {
    const Kind own = kind();
    return (Views::matches(own) || ...);
  }
  // The typed view; the node must match.
  template <class View>
  View as() const {
    assert(is<View>());
    return View{*this};
  }
  // The typed view, or one that tests false.
  template <class View>
  View try_as() const {
    return View{is<View>() ? *this : Node(storage_, {})};
  }

  // Calls `visit(Node)` for each present child, in source order.
  template <class Visit>
  void for_each_child(Visit&& visit) const;

 protected:
  uint16_t flags() const { return storage_->flags[id_.index]; }
  uint32_t word(unsigned slot, unsigned words) const {
    const detail::NodeData& data = storage_->data[id_.index];
    if (slot == 0) return data.first;
    return words == 2 ? data.second : storage_->extras[data.second + slot - 1];
  }
  Node child_at(uint32_t word) const { return {storage_, NodeId{word}}; }
  NodeList list_at(uint32_t word) const;
  std::string_view text_at(uint32_t word) const {
    if ((word & detail::kStoredText) == 0) [[likely]]
      return {storage_->source.data() + start(), word};
    const uint32_t index = word & ~detail::kStoredText;
    return {storage_->strings.data() + storage_->extras[index], storage_->extras[index + 1]};
  }

 private:
  friend class Factory;

  const detail::TreeStorage* storage_ = nullptr;
  NodeId id_;
};

// The nodes of a list field. It and its iterators stay valid while nodes are added to the tree.
class NodeList {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Node;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Node;

    Iterator() = default;
    Iterator(const detail::TreeStorage* storage, uint32_t index) : storage_(storage), index_(index) {}
    Node operator*() const { return {storage_, NodeId{storage_->extras[index_]}}; }
    Iterator& operator++() {
      ++index_;
      return *this;
    }
    Iterator operator++(int) { return {storage_, index_++}; }
    friend bool operator==(Iterator a, Iterator b) { return a.index_ == b.index_; }

   private:
    const detail::TreeStorage* storage_ = nullptr;
    uint32_t index_ = 0;
  };

  NodeList(const detail::TreeStorage* storage, ListId id)
      : storage_(storage), id_(id), size_(storage->extras[id.index]) {}

  operator ListId() const { return id_; }  // NOLINT(google-explicit-constructor)
  ListId id() const { return id_; }
  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  // The absent node past the end.
  Node operator[](uint32_t index) const {
    return {storage_, NodeId{index < size_ ? storage_->extras[id_.index + 1 + index] : 0}};
  }
  Node front() const { return (*this)[0]; }
  Node back() const { return (*this)[size_ - 1]; }
  Iterator begin() const { return {storage_, id_.index + 1}; }
  Iterator end() const { return {storage_, id_.index + 1 + size_}; }

 private:
  const detail::TreeStorage* storage_;
  ListId id_;
  uint32_t size_;
};

inline NodeList Node::list_at(uint32_t word) const { return {storage_, ListId{word}}; }

template <class Visit>
void Node::for_each_child(Visit&& visit) const {
  const detail::Layout layout = detail::kLayouts[static_cast<uint8_t>(kind())];
  for (unsigned slots = layout.children | layout.lists; slots != 0; slots &= slots - 1) {
    const auto slot = static_cast<unsigned>(std::countr_zero(slots));
    const uint32_t value = word(slot, layout.words);
    if (value == 0) continue;
    if ((layout.lists >> slot & 1U) == 0) {
      visit(child_at(value));
    } else {
      for (const Node item : list_at(value)) visit(item);
    }
  }
}

// A parsed file. Its nodes never change: a Factory only adds new ones. Nodes stay valid when it is moved.
class Tree {
 public:
  Tree();

  Node root() const { return (*this)[storage_->root]; }
  Node operator[](NodeId id) const { return {storage_.get(), id}; }
  NodeList operator[](ListId id) const { return {storage_.get(), id}; }
  // One more than the highest node id: the size of a side table.
  uint32_t size() const { return static_cast<uint32_t>(storage_->tags.size()); }
  // The kind of each node by id. It can include nodes that are not reachable from the root.
  std::span<const Kind> kinds() const { return storage_->tags; }
  std::span<const Comment> comments() const { return storage_->comments; }
  std::string_view source() const { return storage_->source; }
  Language language() const { return storage_->language; }

  // Leaves only the absent node, and keeps the memory for the next file.
  void clear();

  // For silt's own syntax layer.
  detail::TreeStorage& storage() { return *storage_; }
  const detail::TreeStorage& storage() const { return *storage_; }

 private:
  std::unique_ptr<detail::TreeStorage> storage_;
};

}  // namespace silt
