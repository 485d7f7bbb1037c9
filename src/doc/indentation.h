#pragma once

#include <cstdint>
#include <string_view>

#include "silt/doc.h"

namespace silt::doc {

// The indentations met so far, as a tree whose first level is no indentation.
class Indentations {
 public:
  // What starts a line: a prefix, then tabs, then spaces.
  struct Level {
    uint32_t tabs = 0;
    uint32_t spaces = 0;
    uint32_t columns = 0;
    uint32_t open_aligns = 0;  // aligns since the last indent, each of which becomes a tab if one follows
    uint32_t prefix = 0;       // an index of `prefixes_`, zero for none
    uint32_t parent = 0;
    uint32_t root = 0;
    uint32_t indented = 0;
    uint32_t last_aligned = 0;
    uint32_t previous_sibling = 0;
  };

  void reset(const PrintOptions& options);

  bool uses_tabs() const { return use_tabs_; }
  const Level& operator[](uint32_t level) const { return levels_[level]; }
  std::string_view prefix_of(const Level& level) const {
    const Prefix& prefix = prefixes_[level.prefix];
    return {prefix_bytes_.data() + prefix.start, prefix.size};
  }

  uint32_t indent(uint32_t level) {
    const uint32_t known = levels_[level].indented;
    return known != 0 ? known : add_indent(level);
  }
  // `amount` is a number of spaces, or kAlignDedent, kAlignRoot or kAlignMarkRoot.
  uint32_t align(uint32_t level, int32_t amount);
  uint32_t align_with(uint32_t level, std::string_view text, uint32_t columns);

 private:
  struct Prefix {
    uint32_t start = 0;
    uint32_t size = 0;
    uint32_t columns = 0;
  };

  uint32_t add_indent(uint32_t level);
  uint32_t with_root(uint32_t level, uint32_t root);
  uint32_t add(Level level);

  FlatArray<Level> levels_;
  FlatArray<Prefix> prefixes_;
  FlatArray<char> prefix_bytes_;
  uint32_t tab_width_ = 0;
  bool use_tabs_ = false;
};

}  // namespace silt::doc
