#pragma once

// Where the printer's output goes. Most of a file needs no decision about line breaks, and is written as
// text. A part that does, and all of a guest, is gathered into a document by the same calls.

#include <string>
#include <string_view>

#include "format/core/composer.h"

namespace silt::markdown {

class Writer {
 public:
  void start(format::Composer& composer);
  // All that was written outside parts.
  std::string_view text() const { return {out_.data(), out_.size()}; }

  // Line feeds in `text` get no margin.
  void write(std::string_view text) { out_.append(text); }
  void write(char c) { out_.push_back(c); }
  void repeat(char c, size_t count) {
    if (count > 0) std::memset(out_.extend(count), c, count);
  }
  // Drops the blanks that end the line, and starts the next with the margin.
  void new_line();
  // The same, but keeps the blanks.
  void literal_line();
  // Writes `text` with one of those two for each line feed.
  void write_lines(std::string_view text);
  void write_literal_lines(std::string_view text);
  // Writes `text` as one word, whose line feeds get the margin but do not count as line breaks.
  void write_unbroken(std::string_view text);

  // Text without line breaks can be taken back: `size` before, and `cut` after.
  size_t size() const { return out_.size(); }
  void cut(size_t size, std::string& into);
  size_t column() const;
  // Whether text that was laid out alone can be written as it is.
  bool is_plain() const { return margin_.empty() && parts_ == 0; }

  // While it lives, new lines start with more.
  class Margin {
   public:
    Margin(Writer& writer, std::string_view more) : writer_(writer), size_(writer.margin_.size()) {
      writer.margin_ += more;
    }
    Margin(Writer& writer, size_t spaces) : writer_(writer), size_(writer.margin_.size()) {
      writer.margin_.append(spaces, ' ');
    }
    Margin(const Margin&) = delete;
    Margin& operator=(const Margin&) = delete;
    ~Margin() { writer_.margin_.resize(size_); }

   private:
    Writer& writer_;
    size_t size_;
  };

  // What is written after `open_part` becomes the document that `close_part` returns, for `place`.
  [[nodiscard]] size_t open_part();
  doc::Doc close_part(size_t part);
  // Lays a document out, or adds it to the open part.
  void place(doc::Doc document);
  // A document whose lines start with the margin.
  doc::Doc with_margin(doc::Doc document);

  // Between these two, `separate` marks where a line may or must break.
  void open_fill();
  void close_fill();
  void separate(doc::Doc line);

 private:
  void flush();
  doc::Doc gather(size_t first);
  size_t line_start() const { return text().rfind('\n') + 1; }

  format::Composer* composer_ = nullptr;
  FlatArray<char> out_;
  std::string margin_;
  uint32_t parts_ = 0;    // how many are open
  size_t part_text_ = 0;  // from here on, `out_` holds their text that is no document yet
  FlatArray<doc::Doc> documents_;
  size_t fill_ = 0;
  size_t fill_item_ = 0;
  size_t builder_size_ = 0;
};

}  // namespace silt::markdown
