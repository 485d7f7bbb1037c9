#pragma once

// nodes.def as data, for code that treats all kinds alike.

#include <span>
#include <string_view>

#include "silt/tree.h"

namespace silt {

struct Field {
  enum class Type : uint8_t { Child, Optional, List, Text, Flag, Enum };

  std::string_view name;
  Type type = Type::Child;
  uint8_t position = 0;  // the word, or for a flag or an enumeration the lowest bit
  uint8_t bits = 0;
  uint8_t values = 0;  // how many a flag or an enumeration has
  std::string_view (*spell)(unsigned value) = nullptr;

  bool holds_nodes() const { return type <= Type::List; }
  bool is_word() const { return type <= Type::Text; }
};

// In order of declaration; empty for a number that is no kind.
std::span<const Field> fields_of(Kind kind);

// A node whose fields are read through their descriptions.
class AnyNode : public Node {
 public:
  explicit AnyNode(Node node) : Node(node) {}

  Node child(const Field& field) const { return child_at(word_of(field)); }
  NodeList list(const Field& field) const { return list_at(word_of(field)); }
  std::string_view text(const Field& field) const { return text_at(word_of(field)); }
  unsigned value(const Field& field) const { return flags() >> field.position & ((1U << field.bits) - 1); }

 private:
  uint32_t word_of(const Field& field) const {
    return word(field.position, detail::kLayouts[static_cast<uint8_t>(kind())].words);
  }
};

}  // namespace silt
