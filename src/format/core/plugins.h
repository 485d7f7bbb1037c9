#pragma once

// Where the plugins that silt does natively take part in formatting. A language asks `options.plugins`, if
// there are any. What a method throws passes through the composer and the pipeline to their caller.

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "format/core/job.h"

namespace silt::format {

class Plugins {
 public:
  // The text to format in place of a script's or a JSON file's, or nothing if it stays.
  virtual std::optional<std::string> edit(const Tree& tree, const Job& job) = 0;
  // Is shown the tree of that text, or null if it has none, and throws unless the edit changed only what it
  // may.
  virtual void check_edit(const Tree& before, const Tree* after) = 0;

  // Whether the value of a markup attribute, or the expression that is bound to it, holds classes.
  virtual bool holds_classes(std::string_view attribute, Parser parser) = 0;
  // The text with each of these lists sorted, or nothing if it stays.
  virtual std::optional<std::string> sort_classes(std::string_view text, std::span<const Span> lists) = 0;

 protected:
  ~Plugins() = default;
};

// For a range, and for reading a formatted text back.
inline Job without_plugins(Job job) {
  job.options.plugins = nullptr;
  return job;
}

}  // namespace silt::format
