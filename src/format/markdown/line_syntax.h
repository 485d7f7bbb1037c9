#pragma once

// What a line starts, judged by the line alone. Each is given the line without its indentation.

#include <cstdint>
#include <optional>
#include <string_view>

#include "silt/flat_array.h"

namespace silt::markdown {

bool is_thematic_break(std::string_view line);
// A line of `=` or of `-`.
bool is_underline(std::string_view line);

struct HashHeading {
  uint8_t level;
  std::string_view text;
};
std::optional<HashHeading> hash_heading_at(std::string_view line);

// Of code, or with dollars of math.
struct Fence {
  char marker = 0;
  size_t size = 0;
};
std::optional<Fence> fence_at(std::string_view line);
bool closes_fence(std::string_view line, Fence fence);

struct ListMarker {
  char marker;  // the bullet, or what follows the number
  uint32_t size;
  uint32_t number;
};
// The marker is followed by white space or the end of the line.
std::optional<ListMarker> list_marker_at(std::string_view line);

// The cells of a table's row, which must be followed by padding.
class Cells {
 public:
  explicit Cells(std::string_view row);
  // Without the white space around it.
  std::optional<std::string_view> next();

 private:
  std::string_view row_;
  size_t offset_ = 0;
};

// Whether `line` is a row like `| :-- | --: |` with a cell for each of `header`.
bool is_delimiter_row_for(std::string_view line, std::string_view header);

// Which ends of a column's dashes have a colon.
struct Alignment {
  bool left = false;
  bool right = false;

  friend bool operator==(Alignment, Alignment) = default;
};
void read_alignments(std::string_view delimiter_row, FlatArray<Alignment>& alignments);

}  // namespace silt::markdown
