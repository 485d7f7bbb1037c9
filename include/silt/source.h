#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "silt/flat_array.h"

namespace silt {

// A half-open range of UTF-8 bytes in a source text.
struct Span {
  uint32_t start = 0;
  uint32_t end = 0;

  constexpr uint32_t size() const { return end - start; }
  friend constexpr bool operator==(Span, Span) = default;
};

// UTF-8 text followed by zero bytes, so that scanners can read whole vectors without bounds checks.
class SourceText {
 public:
  static constexpr size_t kPadding = 64;
  // Longer texts are refused by the parser and the formatter.
  static constexpr size_t kMaxSize = size_t{1} << 29;

  SourceText() : SourceText(std::string_view()) {}
  explicit SourceText(std::string_view text) { assign(text); }

  // `text` must not point into this object.
  void assign(std::string_view text) {
    bytes_.clear();
    char* room = resize(text.size());
    if (!text.empty()) std::memcpy(room, text.data(), text.size());
  }
  // Sets the length, keeping the bytes that remain, and returns the first byte for the caller to fill.
  char* resize(size_t size) {
    if (size + kPadding > bytes_.size()) bytes_.extend(size + kPadding - bytes_.size());
    bytes_.truncate(size + kPadding);
    std::memset(bytes_.data() + size, 0, kPadding);
    return bytes_.data();
  }

  size_t size() const { return bytes_.size() - kPadding; }
  std::string_view view() const { return {bytes_.data(), size()}; }

 private:
  FlatArray<char> bytes_;
};

// A fault in a source text.
struct Diagnostic {
  // A second place that explains the fault, such as an earlier declaration.
  struct Related {
    Span span;
    std::string message;
  };

  Span span;
  std::string message;
  std::optional<Related> related;
};

// Both count from one; columns count UTF-16 units, as editors do.
struct LineColumn {
  uint32_t line = 1;
  uint32_t column = 1;
};

LineColumn locate(std::string_view text, uint32_t offset);

// The lines around `span`, numbered and with the span underlined. Long lines are cut to a window.
// Each line, the last too, ends with a line feed.
std::string code_frame(std::string_view text, Span span, bool color = false);

}  // namespace silt
