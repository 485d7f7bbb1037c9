#pragma once

// Notes a new node as the parent of its children. Where the node is made its fields are known, so this takes
// none of the branches on the kind that a later pass would.

#include "silt/ast.h"

namespace silt::syntax {

using Parents = SideTable<NodeId, NodeId>;

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses)
#define SILT_CHILD(name) parents[fields.name] = parent;
#define SILT_OPTIONAL(name) SILT_CHILD(name)
#define SILT_LIST(name) \
  if (fields.name) for (const Node item : NodeList(&storage, fields.name)) parents[item] = parent;
#define SILT_TEXT(name)
#define SILT_FLAG(name, bit)
#define SILT_ENUM(Type, name, bit, bits)
#define SILT_SHAPE(Shape, body)                                                                      \
  inline void adopt([[maybe_unused]] NodeId parent, [[maybe_unused]] const detail::fields::Shape& fields, \
                    [[maybe_unused]] const detail::TreeStorage& storage, [[maybe_unused]] Parents& parents) { body }
#define SILT_NODE(Kind, number, body) SILT_SHAPE(Kind, body)
#include "silt/nodes.def"
// NOLINTEND(bugprone-macro-parentheses)
// clang-format on

}  // namespace silt::syntax
