#include <algorithm>

#include "silt/ast.h"

namespace silt {

namespace detail {

// clang-format off
namespace {
namespace layouts {
#define SILT_CHILD(name) layout.children |= 1U << layout.words++;
#define SILT_OPTIONAL(name) SILT_CHILD(name)
#define SILT_LIST(name) layout.lists |= 1U << layout.words++;
#define SILT_TEXT(name) layout.words++;
#define SILT_FLAG(name, bit)
#define SILT_ENUM(Type, name, bit, bits)
#define SILT_SHAPE(Shape, fields) constexpr Layout Shape = [] { Layout layout; fields return layout; }();
#define SILT_NODE(Kind, number, fields) SILT_SHAPE(Kind, fields)
#include "silt/nodes.def"
}  // namespace layouts
}  // namespace
// clang-format on

constinit const std::array<Layout, 256> kLayouts = [] {
  std::array<Layout, 256> table = {};
#define SILT_NODE(Kind, number, fields) table[number] = layouts::Kind;
#define SILT_NODE_OF(Kind, number, Shape) table[number] = layouts::Shape;
#include "silt/nodes.def"
  return table;
}();

void TreeStorage::reserve_nodes(size_t count) {
  tags.reserve(count);
  flags.reserve(count);
  spans.reserve(count);
  data.reserve(count);
  node_capacity = std::min({tags.capacity(), flags.capacity(), spans.capacity(), data.capacity()});
}

}  // namespace detail

Tree::Tree() : storage_(std::make_unique<detail::TreeStorage>()) { clear(); }

void Tree::clear() {
  storage_->tags.assign_zeroed(1);
  storage_->flags.assign_zeroed(1);
  storage_->spans.assign_zeroed(1);
  storage_->data.assign_zeroed(1);
  storage_->extras.assign_zeroed(1);
  storage_->strings = {};
  storage_->comments.clear();
  storage_->source = {};
  storage_->root = storage_->parsed_root = {};
  storage_->origins.clear();
  storage_->owner.reset();
}

}  // namespace silt
