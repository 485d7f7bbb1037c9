#pragma once

// Typed views of nodes, derived from nodes.def: `node.as<ast::CallExpression>().callee()`.
// A view is a Node with one accessor a field. Its `Fields` struct is what the factory takes.

#include "silt/tree.h"

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
namespace silt::detail {

// The word that holds each field.
namespace slots {
#define SILT_CHILD(name) name,
#define SILT_OPTIONAL(name) name,
#define SILT_LIST(name) name,
#define SILT_TEXT(name) name,
#define SILT_FLAG(name, bit)
#define SILT_ENUM(Type, name, bit, bits)
#define SILT_SHAPE(Shape, fields) struct Shape { enum : unsigned { fields kWords }; };
#define SILT_NODE(Kind, number, fields) struct Kind { enum : unsigned { fields kWords }; };
#include "silt/nodes.def"
}  // namespace slots

namespace fields {
#define SILT_CHILD(name) NodeId name = {};
#define SILT_OPTIONAL(name) NodeId name = {};
#define SILT_LIST(name) ListId name = {};
#define SILT_TEXT(name) TextRef name = {};
#define SILT_FLAG(name, bit) bool name = false;
#define SILT_ENUM(Type, name, bit, bits) Type name = {};
#define SILT_SHAPE(Shape, fields) struct Shape { fields };
#define SILT_NODE(Kind, number, fields) SILT_SHAPE(Kind, fields)
#include "silt/nodes.def"
}  // namespace fields

// A node's fields as they are stored.
template <unsigned Words>
struct Packed {
  std::array<uint32_t, (Words < 2 ? 2 : Words)> words = {};
  uint16_t flags = 0;
};

#define SILT_CHILD(name) out.words[Slots::name] = in.name.index;
#define SILT_OPTIONAL(name) SILT_CHILD(name)
#define SILT_LIST(name) SILT_CHILD(name)
#define SILT_TEXT(name) out.words[Slots::name] = in.name.word;
#define SILT_FLAG(name, bit) out.flags |= static_cast<uint16_t>(static_cast<unsigned>(in.name) << bit);
#define SILT_ENUM(Type, name, bit, bits) SILT_FLAG(name, bit)
#define SILT_SHAPE(Shape, body)                                                    \
  inline Packed<slots::Shape::kWords> pack([[maybe_unused]] const fields::Shape& in) { \
    using Slots = slots::Shape;                                                    \
    Packed<Slots::kWords> out;                                                     \
    body return out;                                                               \
  }
#define SILT_NODE(Kind, number, body) SILT_SHAPE(Kind, body)
#include "silt/nodes.def"

// A number for each shape, and the shape of each kind.
enum class ShapeId : uint8_t {
  None,
#define SILT_SHAPE(Shape, fields) Shape,
#include "silt/nodes.def"
};
inline constexpr std::array<ShapeId, 256> kShapeOfKind = [] {
  std::array<ShapeId, 256> table = {};
#define SILT_NODE_OF(Kind, number, Shape) table[number] = ShapeId::Shape;
#include "silt/nodes.def"
  return table;
}();

}  // namespace silt::detail

namespace silt::ast {

#define SILT_CHILD(name) Node name() const { return child_at(word(Slots::name, Slots::kWords)); }
#define SILT_OPTIONAL(name) SILT_CHILD(name)
#define SILT_LIST(name) NodeList name() const { return list_at(word(Slots::name, Slots::kWords)); }
#define SILT_TEXT(name) std::string_view name() const { return text_at(word(Slots::name, Slots::kWords)); }
#define SILT_FLAG(name, bit) bool name() const { return (flags() >> bit & 1U) != 0; }
#define SILT_ENUM(Type, name, bit, bits) \
  Type name() const { return static_cast<Type>(flags() >> bit & ((1U << bits) - 1)); }
#define SILT_VIEW_OF(Name)                 \
  using Slots = detail::slots::Name;       \
  using Fields = detail::fields::Name;     \
  explicit Name(Node node) : Node(node) {} \
  Fields fields() const;
#define SILT_ONE_KIND(Name)                  \
  static constexpr Kind kKind = Kind::Name; \
  static constexpr bool matches(Kind kind) { return kind == kKind; }
#define SILT_SHAPE(Shape, accessors)                                                      \
  struct Shape : Node {                                                                   \
    static constexpr bool matches(Kind kind) {                                            \
      return detail::kShapeOfKind[static_cast<uint8_t>(kind)] == detail::ShapeId::Shape; \
    }                                                                                     \
    SILT_VIEW_OF(Shape) accessors                                                         \
  };
#define SILT_NODE(Name, number, accessors) struct Name : Node { SILT_ONE_KIND(Name) SILT_VIEW_OF(Name) accessors };
#define SILT_NODE_OF(Name, number, Shape) struct Name : Shape { SILT_ONE_KIND(Name) using Shape::Shape; };
#include "silt/nodes.def"
#undef SILT_VIEW_OF
#undef SILT_ONE_KIND

#define SILT_CHILD(name) out.name = name();
#define SILT_OPTIONAL(name) SILT_CHILD(name)
#define SILT_LIST(name) SILT_CHILD(name)
#define SILT_TEXT(name) out.name.word = word(Slots::name, Slots::kWords);
#define SILT_FLAG(name, bit) SILT_CHILD(name)
#define SILT_ENUM(Type, name, bit, bits) SILT_CHILD(name)
#define SILT_SHAPE(Shape, body) inline Shape::Fields Shape::fields() const { Fields out; body return out; }
#define SILT_NODE(Name, number, body) SILT_SHAPE(Name, body)
#include "silt/nodes.def"

}  // namespace silt::ast
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on
