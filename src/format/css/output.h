#pragma once

// Takes a stylesheet line by line. Between statements every line break is settled, so a file's text is written
// straight out, and only a line that holds a document goes to the layout engine. For a guest, all of it becomes
// one document.

#include <string_view>

#include "format/core/composer.h"

namespace silt::css {

class Output {
 public:
  enum class Target : uint8_t { Text, Document };

  void start(format::Composer& composer, Target target);

  void add(std::string_view text);
  void add(doc::Doc document);
  void end_line();
  // These take effect from the next line.
  void indent();
  void dedent();

  std::string_view text() const { return {text_.data(), text_.size()}; }
  doc::Doc document() { return collapse(0); }

 private:
  doc::Doc collapse(size_t from);
  void lay_out_line();

  format::Composer* composer_ = nullptr;
  Target target_ = Target::Text;
  size_t builder_size_ = 0;

  FlatArray<char> text_;
  // Where the present line's text starts, after its indentation, and how deep that is.
  size_t line_start_ = 0;
  uint32_t line_depth_ = 0;
  uint32_t depth_ = 0;

  // What follows the text: the rest of the line, or all of a guest.
  FlatArray<doc::Doc> parts_;
  // Where each of a guest's open levels of indentation starts among the parts.
  FlatArray<size_t> levels_;
};

}  // namespace silt::css
