#pragma once

// A Handlebars template as Glimmer reads it: HTML whose elements and blocks nest properly within each other.

#include <cstdint>
#include <string_view>

#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::handlebars {

// After each kind, its children.
enum class Kind : uint8_t {
  Body,         // Text, Declaration, HtmlComment, Comment, Element, Mustache and Block
  Text,         // ends before each `\{{`
  Declaration,  // <!DOCTYPE html>
  HtmlComment,
  Comment,    // {{! ... }}
  Element,    // Attribute, Mustache and Comment, then Parameter, then one Body
  Attribute,  // Text and Mustache
  Parameter,  // a name in `as |a b|`
  Mustache,   // the callee, its arguments, then Parameter if it opens a block
  Block,      // the Mustache that opens it, a Body, and another Body after {{else}}
  Call,       // the callee and its arguments, in parentheses
  Pair,       // the Segment before `=`, and the value
  Path,       // Segment
  Segment,
  String,
  Number,
  Keyword,  // true, false, null or undefined
};

using Flags = uint8_t;
// `{{~` and `~}}`: of a Mustache or Comment, of the tag that closes a Block, and of the {{else}} before a
// Body.
inline constexpr Flags kTrimsBefore = 1U << 0;
inline constexpr Flags kTrimsAfter = 1U << 1;
inline constexpr Flags kTrims = kTrimsBefore | kTrimsAfter;
inline constexpr Flags kUnescaped = 1U << 2;    // Mustache: {{{a}}}
inline constexpr Flags kInverted = 1U << 2;     // Block: {{^a}}, whose two bodies change places
inline constexpr Flags kChained = 1U << 3;      // Block: opened by {{else a}}
inline constexpr Flags kSelfClosing = 1U << 2;  // Element
inline constexpr Flags kQuoted = 1U << 2;       // Attribute
inline constexpr Flags kBracketed = 1U << 2;    // Segment: [a b]
inline constexpr Flags kInRawBlock = 1U << 2;   // Text: `{{` in it is text, though it has no backslash
inline constexpr Flags kInScript = 1U << 3;     // Text
inline constexpr Flags kSlashed = 1U << 2;      // Path: a/b

// Nodes are stored in the order in which they start, so a subtree is a run of the array.
struct Node {
  Kind kind;
  Flags flags;
  uint32_t subtree_size;
  Span span;
  // The name of an Element or Attribute, or what is inside the delimiters of a Comment, String or Segment.
  Span inner;

  bool has(Flags flag) const { return (flags & flag) != 0; }
  bool is_leaf() const { return subtree_size == 1; }
  const Node& first_child() const { return this[1]; }
  // The next sibling, or else the end of the parent's children.
  const Node* next() const { return this + subtree_size; }
};

class Children {
 public:
  struct Iterator {
    const Node* node;

    const Node& operator*() const { return *node; }
    void operator++() { node = node->next(); }
    bool operator==(const Iterator&) const = default;
  };

  explicit Children(const Node& parent) : parent_(parent) {}
  Iterator begin() const { return {&parent_ + 1}; }
  Iterator end() const { return {parent_.next()}; }

 private:
  const Node& parent_;
};

struct Tree {
  std::string_view source;
  FlatArray<Node> nodes;

  const Node& root() const { return nodes[0]; }
  std::string_view text(Span span) const { return source.substr(span.start, span.size()); }
};

inline const Node& body_of(const Node& element) {
  const Node* child = &element.first_child();
  while (child->kind != Kind::Body) child = child->next();
  return *child;
}

struct BlockParts {
  const Node& opener;
  const Node& body;
  const Node* alternative;
  Flags else_trims;
};

inline BlockParts parts_of(const Node& block) {
  const Node& opener = block.first_child();
  const Node* first = opener.next();
  const Node* second = first->next();
  if (second == block.next()) return {opener, *first, nullptr, 0};
  if (block.has(kInverted)) return {opener, *second, first, second->flags};
  return {opener, *first, second, second->flags};
}

}  // namespace silt::handlebars
