#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "silt/source.h"

namespace silt::plugins {

// Changes to a text, which do not overlap.
class Edits {
 public:
  explicit Edits(std::string_view source) : source_(source) {}

  void replace(Span span, std::string text);
  void remove(Span span) { replace(span, {}); }
  // Nothing if no edit changes anything.
  std::optional<std::string> apply();

 private:
  struct Edit {
    Span span;
    std::string text;
  };

  std::string_view source_;
  std::vector<Edit> edits_;
};

}  // namespace silt::plugins
