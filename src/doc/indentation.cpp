#include "doc/indentation.h"

#include <algorithm>

namespace silt::doc {

void Indentations::reset(const PrintOptions& options) {
  tab_width_ = options.tab_width;
  use_tabs_ = options.use_tabs;
  levels_.assign_zeroed(1);
  prefixes_.assign_zeroed(1);
  prefix_bytes_.clear();
}

uint32_t Indentations::align(uint32_t level, int32_t amount) {
  if (amount == 0) return level;
  const Level from = levels_[level];
  if (amount == detail::kAlignRoot) return from.root;
  if (amount == detail::kAlignMarkRoot) return with_root(level, level);
  if (amount == detail::kAlignDedent) return with_root(from.parent, from.root);
  const uint32_t spaces = from.spaces + static_cast<uint32_t>(amount);
  for (uint32_t known = from.last_aligned; known != 0; known = levels_[known].previous_sibling) {
    if (levels_[known].spaces == spaces) return known;
  }
  const uint32_t made = add({.tabs = from.tabs,
                             .spaces = spaces,
                             .open_aligns = from.open_aligns + 1,
                             .prefix = from.prefix,
                             .parent = level,
                             .root = from.root,
                             .previous_sibling = from.last_aligned});
  levels_[level].last_aligned = made;
  return made;
}

uint32_t Indentations::align_with(uint32_t level, std::string_view text, uint32_t columns) {
  const Level from = levels_[level];
  const Prefix outer = prefixes_[from.prefix];
  const uint32_t tabs = use_tabs_ ? from.tabs + from.open_aligns : 0;
  const uint32_t spaces = use_tabs_ ? 0 : from.spaces;
  const Prefix prefix = {.start = static_cast<uint32_t>(prefix_bytes_.size()),
                         .size = outer.size + tabs + spaces + static_cast<uint32_t>(text.size()),
                         .columns = outer.columns + tabs * tab_width_ + spaces + columns};
  prefix_bytes_.extend(prefix.size);
  char* out =
      std::copy_n(prefix_bytes_.data() + outer.start, outer.size, prefix_bytes_.data() + prefix.start);
  out = std::fill_n(out, tabs, '\t');
  out = std::fill_n(out, spaces, ' ');
  std::ranges::copy(text, out);
  prefixes_.push_back(prefix);
  return add({.prefix = static_cast<uint32_t>(prefixes_.size() - 1), .parent = level, .root = from.root});
}

[[gnu::noinline]] uint32_t Indentations::add_indent(uint32_t level) {
  const Level from = levels_[level];
  const uint32_t made = add({.tabs = use_tabs_ ? from.tabs + from.open_aligns + 1 : 0,
                             .spaces = use_tabs_ ? 0 : from.spaces + tab_width_,
                             .prefix = from.prefix,
                             .parent = level,
                             .root = from.root});
  levels_[level].indented = made;
  return made;
}

uint32_t Indentations::with_root(uint32_t level, uint32_t root) {
  const Level from = levels_[level];
  if (from.root == root) return level;
  return add({.tabs = from.tabs,
              .spaces = from.spaces,
              .open_aligns = from.open_aligns,
              .prefix = from.prefix,
              .parent = from.parent,
              .root = root});
}

uint32_t Indentations::add(Level level) {
  level.columns = prefixes_[level.prefix].columns + level.tabs * tab_width_ + level.spaces;
  levels_.push_back(level);
  return static_cast<uint32_t>(levels_.size() - 1);
}

}  // namespace silt::doc
