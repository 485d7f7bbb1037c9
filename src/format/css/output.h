#pragma once

// Takes a stylesheet line by line. Between statements every line break is settled, so a file's text is
// written straight out, and only a line that holds a document goes to the layout engine. For a guest, all of
// it becomes one document.

#include <string_view>

#include "format/core/composer.h"

namespace silt::css {

class Output {
 public:
  enum class Target : uint8_t { Text, Document };

  void start(format::Composer& composer, Target target);

  void add(std::string_view text) {
    if (!is_writable()) return add(composer_->builder().text(text));
    text_.append(text);
  }
  void add(doc::Doc document);
  void end_line();
  // These take effect from the next line.
  void indent();
  void dedent();

  // For writing ASCII in place, at the start of a line.
  struct Position {
    size_t size;
    size_t line_start;
  };
  bool is_writable() const { return target_ == Target::Text && parts_.empty(); }
  char* room(size_t size) {
    text_.reserve(text_.size() + size);
    return text_.end();
  }
  // Keeps what was written up to `end`, if the line then has `spare` columns left.
  bool keep_if_it_fits(const char* end, size_t spare) {
    const auto size = static_cast<size_t>(end - text_.end());
    if (size_t{line_depth_} * options_->tab_width + size + spare > options_->print_width) return false;
    text_.extend_reserved(size);
    return true;
  }
  Position position() const { return {text_.size(), line_start_}; }
  void go_back_to(Position position) {
    text_.truncate(position.size);
    line_start_ = position.line_start;
  }

  std::string_view text() const { return {text_.data(), text_.size()}; }
  doc::Doc document() { return collapse(0); }

 private:
  doc::Doc collapse(size_t from);
  void lay_out_line();

  format::Composer* composer_ = nullptr;
  const FormatOptions* options_ = nullptr;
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
