#include "format/html/tree.h"

#include "format/html/characters.h"

namespace silt::format::html {

void Tree::reset(std::string_view source) {
  source_ = source;
  front_matter.reset();
  comments.clear();
  attributes_.clear();
  respelled_.clear();
  nodes_.clear();
  nodes_.push_back({});
  nodes_.push_back({.span = span_of(source), .content = span_of(source)});
}

Span Tree::span_of(std::string_view text) const {
  const auto start = static_cast<uint32_t>(text.data() - source_.data());
  return {start, start + static_cast<uint32_t>(text.size())};
}

NodeId Tree::append(NodeId parent, Kind kind, Span span) {
  const NodeId id = {static_cast<uint32_t>(nodes_.size())};
  const NodeId previous = (*this)[parent].last_child;
  // In place, since copying a record whose fields were just stored stalls.
  Node& node = *nodes_.extend(1);
  node = nodes_[NodeId{}.index];
  node.kind = kind;
  node.parent = parent;
  node.previous = previous;
  node.span = span;
  node.has_space_before = previous ? (*this)[previous].has_space_after : (*this)[parent].holds_only_space;
  (*this)[parent].holds_only_space = false;
  (previous ? (*this)[previous].next : (*this)[parent].first_child) = id;
  (*this)[parent].last_child = id;
  return id;
}

void Tree::append_space(NodeId parent) {
  Node& node = (*this)[parent];
  if (node.last_child) {
    (*this)[node.last_child].has_space_after = true;
  } else {
    node.holds_only_space = true;
  }
}

void Tree::unlink(NodeId id) {
  const Node& node = (*this)[id];
  Node& parent = (*this)[node.parent];
  (node.previous ? (*this)[node.previous].next : parent.first_child) = node.next;
  (node.next ? (*this)[node.next].previous : parent.last_child) = node.previous;
}

void Tree::add_attribute(NodeId owner, const Attribute& attribute) {
  Node& node = (*this)[owner];
  if (node.attribute_count == 0) node.first_attribute = static_cast<uint32_t>(attributes_.size());
  ++node.attribute_count;
  attributes_.push_back(attribute);
}

std::optional<std::string_view> Tree::attribute(const Node& node, std::string_view name) const {
  std::optional<std::string_view> value;
  for (const Attribute& attribute : attributes(node)) {
    if (attribute.name == name) value = attribute.value;
  }
  return value;
}

char* Tree::allocate_text(size_t size) {
  const size_t padded = size + SourceText::kPadding;
  return static_cast<char*>(std::memset(respelled_.allocate(padded, 1), 0, padded));
}

std::string_view Tree::keep(std::string_view text) {
  char* copy = allocate_text(text.size());
  return {copy, std::ranges::copy(text, copy).out};
}

std::string_view Tree::keep_in_lower_case(std::string_view text) {
  char* copy = allocate_text(text.size());
  return {copy, std::ranges::transform(text, copy, to_lowercase).out};
}

std::string_view Tree::keep_words(std::string_view text) {
  char* const copy = allocate_text(text.size());
  char* end = copy;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (end != copy) *end++ = ' ';
    end = std::ranges::copy(word, end).out;
  }
  return {copy, end};
}

}  // namespace silt::format::html
