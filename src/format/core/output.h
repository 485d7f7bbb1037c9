#pragma once

// Takes a text line by line, for languages in which most line breaks are settled by the structure. A file's
// text is written straight out, and only a line that holds a document goes to the layout engine. For a guest,
// all of it becomes one document.

#include <cstring>
#include <string_view>

#include "format/core/composer.h"

namespace silt::format {

class Output {
 public:
  enum class Target : uint8_t { Text, Document };

  void start(Composer& composer, Target target);

  void add(std::string_view text) {
    if (!is_writable()) return add(composer_->builder().text(text));
    text_.append(text);
  }
  // A line break must follow, or the end of the text. Its own lines are indented as the present one is.
  void add(doc::Doc document) {
    if (document) parts_.push_back(document);
  }

  void end_line() {
    if (!is_writable()) return end_line_with_parts();
    while (!text_.empty() && (text_.back() == ' ' || text_.back() == '\t')) text_.pop_back();
    start_line();
  }

  // These take effect from the next line.
  void indent() {
    ++depth_;
    if (target_ == Target::Document) levels_.push_back(parts_.size());
  }
  void dedent() {
    --depth_;
    if (target_ == Target::Document) add(composer_->builder().indent(collapse(levels_.pop_back())));
  }

  // The rest is for a line that is writable: one of a file, with no document in it so far.
  bool is_writable() const { return target_ == Target::Text && parts_.empty(); }

  void write(char c) { text_.push_back(c); }
  // `text` is followed by kBlock readable bytes, as in a SourceText.
  void write_padded(std::string_view text) {
    char* out = room(text.size() + kBlock);
    text_.extend_reserved(text.size());
    std::memcpy(out, text.data(), kBlock);
    if (text.size() > kBlock) std::memcpy(out, text.data(), text.size());
  }
  void repeat(char c, size_t count) {
    char* out = room(count + kBlock);
    text_.extend_reserved(count);
    std::memset(out, c, kBlock);
    if (count > kBlock) std::memset(out, c, count);
  }
  // Ends the line, and keeps the blanks at its end.
  void start_line() {
    write('\n');
    repeat(margin_character_, depth_ * margin_step_);
    line_start_ = text_.size();
    line_depth_ = depth_;
  }

  // Whether the line surely has `spare` columns left. Bytes stand for columns, of which they are never fewer.
  bool has_room_for(size_t spare) const {
    return size_t{line_depth_} * tab_width_ + (text_.size() - line_start_) + spare <= print_width_;
  }

  // Where the line ends so far.
  size_t column() const;

  // For writing in place.
  char* room(size_t size) {
    text_.reserve(text_.size() + size);
    return text_.end();
  }
  // Keeps what was written up to `end`, if the line then has `spare` columns left.
  bool keep_if_it_fits(const char* end, size_t spare) {
    const auto size = static_cast<size_t>(end - text_.end());
    if (!has_room_for(size + spare)) return false;
    text_.extend_reserved(size);
    return true;
  }

  struct Position {
    size_t size;
    size_t line_start;
    uint32_t line_depth;
  };
  Position position() const { return {text_.size(), line_start_, line_depth_}; }
  void go_back_to(Position position) {
    text_.truncate(position.size);
    line_start_ = position.line_start;
    line_depth_ = position.line_depth;
  }

  // Lays out the line's documents, if it has any, which makes it writable. Only a line break may follow.
  void settle() {
    if (!parts_.empty()) lay_out_line();
  }
  // A file's text, which is followed by kBlock readable bytes.
  std::string_view text();
  // A guest's.
  doc::Doc document() { return collapse(0); }

 private:
  static constexpr size_t kBlock = 32;

  std::string_view line() const { return {text_.data() + line_start_, text_.size() - line_start_}; }
  doc::Doc collapse(size_t from);
  void end_line_with_parts();
  void lay_out_line();

  Composer* composer_ = nullptr;
  Target target_ = Target::Text;
  size_t builder_size_ = 0;
  size_t print_width_ = 0;
  size_t tab_width_ = 0;
  // One level of indentation is so many of this character.
  char margin_character_ = ' ';
  size_t margin_step_ = 0;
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

}  // namespace silt::format
