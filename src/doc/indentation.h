#pragma once

#include <cstdint>

#include "silt/doc.h"

namespace silt::doc {

// The indentations met so far, as a tree whose root is no indentation.
class Indentations {
 public:
  struct Level {
    uint32_t tabs = 0;
    uint32_t spaces = 0;
    uint32_t columns = 0;
    uint32_t open_aligns = 0;  // aligns since the last indent, each of which becomes a tab if one follows
    uint32_t parent = 0;
    uint32_t indented = 0;
    uint32_t last_aligned = 0;
    uint32_t previous_sibling = 0;
  };

  void reset(const PrintOptions& options) {
    tab_width_ = options.tab_width;
    use_tabs_ = options.use_tabs;
    levels_.assign_zeroed(1);
  }

  bool uses_tabs() const { return use_tabs_; }
  const Level& operator[](uint32_t level) const { return levels_[level]; }

  uint32_t indent(uint32_t level) {
    const uint32_t known = levels_[level].indented;
    return known != 0 ? known : add_indent(level);
  }

  uint32_t align(uint32_t level, int32_t amount) {
    if (amount == 0) return level;
    if (amount == detail::kAlignRoot) return 0;
    const Level from = levels_[level];
    if (amount == detail::kAlignDedent) return from.parent;
    const uint32_t spaces = from.spaces + static_cast<uint32_t>(amount);
    for (uint32_t known = from.last_aligned; known != 0; known = levels_[known].previous_sibling) {
      if (levels_[known].spaces == spaces) return known;
    }
    const uint32_t made = add({.tabs = from.tabs,
                               .spaces = spaces,
                               .open_aligns = from.open_aligns + 1,
                               .parent = level,
                               .previous_sibling = from.last_aligned});
    levels_[level].last_aligned = made;
    return made;
  }

 private:
  [[gnu::noinline]] uint32_t add_indent(uint32_t level) {
    const Level from = levels_[level];
    const uint32_t made = add(use_tabs_ ? Level{.tabs = from.tabs + from.open_aligns + 1, .parent = level}
                                        : Level{.spaces = from.spaces + tab_width_, .parent = level});
    levels_[level].indented = made;
    return made;
  }

  uint32_t add(Level level) {
    level.columns = level.tabs * tab_width_ + level.spaces;
    levels_.push_back(level);
    return static_cast<uint32_t>(levels_.size() - 1);
  }

  FlatArray<Level> levels_;
  uint32_t tab_width_ = 0;
  bool use_tabs_ = false;
};

}  // namespace silt::doc
