#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "format/markdown/characters.h"
#include "format/markdown/scan.h"

namespace silt::markdown {

// The indentation that makes a line code, and the distance between tab stops.
inline constexpr uint32_t kCodeIndent = 4;

// Whether it starts with that many spaces or with a tab, and not with a mix of them.
constexpr bool has_code_indent(std::string_view line) {
  return line.starts_with("    ") || line.starts_with('\t');
}

// A line of the source, from which the markers of containers are taken one by one. A marker may take only
// some of a tab's columns.
class Line {
 public:
  Line() = default;
  Line(std::string_view source, uint32_t start)
      : bytes_(source.data()),
        start_(start),
        end_(static_cast<uint32_t>(scan_for<'\n'>(source, start))),
        offset_(start) {
    measure_indentation();
  }

  uint32_t start() const { return start_; }
  uint32_t end() const { return end_; }
  // Of the first byte that was not taken, and the columns left of a tab before it.
  uint32_t offset() const { return offset_; }
  uint32_t spare_columns() const { return spare_columns_; }

  // What is left is so many columns of indentation, then the body.
  uint32_t indent() const { return body_column_ - column_; }
  uint32_t body_offset() const { return body_; }
  std::string_view body() const { return {bytes_ + body_, end_ - body_}; }
  bool blank() const { return body_ == end_; }

  // Takes up to so many columns of the indentation.
  void take_indent(uint32_t columns) {
    const uint32_t goal = column_ + std::min(columns, indent());
    uint32_t reached = column_ + spare_columns_;
    while (reached < goal) reached = column_after(reached, bytes_[offset_++]);
    column_ = goal;
    spare_columns_ = reached - goal;
  }
  // Takes the indentation and the first bytes of the body.
  void take_marker(uint32_t size) {
    offset_ = body_ + size;
    column_ = body_column_ + size;
    spare_columns_ = 0;
    measure_indentation();
  }

 private:
  static uint32_t column_after(uint32_t column, char blank) {
    return blank == '\t' ? column + kCodeIndent - column % kCodeIndent : column + 1;
  }
  void measure_indentation() {
    body_ = offset_;
    body_column_ = column_;
    while (body_ < end_ && is_blank(bytes_[body_]))
      body_column_ = column_after(body_column_, bytes_[body_++]);
  }

  const char* bytes_ = nullptr;
  uint32_t start_ = 0;
  uint32_t end_ = 0;
  uint32_t offset_ = 0;
  uint32_t column_ = 0;
  uint32_t spare_columns_ = 0;
  uint32_t body_ = 0;
  uint32_t body_column_ = 0;
};

}  // namespace silt::markdown
