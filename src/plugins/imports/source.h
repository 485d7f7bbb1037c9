#pragma once

#include <span>
#include <string>
#include <string_view>

#include "silt/ast.h"

namespace silt::plugins {

using namespace ast;  // NOLINT(google-build-using-namespace)

using Comments = std::span<const Comment>;

// A script's text and comments, by offset.
class Source {
 public:
  explicit Source(const Tree& tree);

  NodeList statements() const { return statements_; }
  std::string_view all() const { return text_; }
  std::string_view text(Span span) const { return text_.substr(span.start, span.size()); }
  // Past the `#!` line and its line break.
  uint32_t start() const { return start_; }

  Comments comments_in(Span span) const;
  // Those of `comments` that start on the line of `offset`, which is before them.
  Comments on_line_of(uint32_t offset, Comments comments) const;
  // The line breaks between two offsets.
  size_t breaks(uint32_t start, uint32_t end) const;
  // The next byte that is not white space.
  uint32_t skip_space(uint32_t offset) const;

  // Appends the comments, each followed by the line breaks that it has before the next one, or before `end`.
  void write_leading(std::string& out, Comments comments, uint32_t end) const;
  // Appends the comments, each after a space.
  void write_trailing(std::string& out, Comments comments) const;

 private:
  std::string_view text_;
  NodeList statements_;
  Comments comments_;
  uint32_t start_ = 0;
};

// Such as `prettier-ignore` of `// prettier-ignore`.
std::string_view comment_body(const Source& source, const Comment& comment);

}  // namespace silt::plugins
