#include "plugins/imports/source.h"

#include <algorithm>

#include "base/text.h"

namespace silt::plugins {

Source::Source(const Tree& tree)
    : text_(tree.source()), statements_(tree.root().as<Program>().body()), comments_(tree.comments()) {
  if (comments_.empty() || comments_[0].style != Comment::Style::Hashbang) return;
  start_ = std::min(comments_[0].span.end + 1, static_cast<uint32_t>(text_.size()));
  comments_ = comments_.subspan(1);
}

Comments Source::comments_in(Span span) const {
  const auto start_of = [](const Comment& comment) { return comment.span.start; };
  return {std::ranges::lower_bound(comments_, span.start, {}, start_of),
          std::ranges::lower_bound(comments_, span.end, {}, start_of)};
}

Comments Source::on_line_of(uint32_t offset, Comments comments) const {
  size_t count = 0;
  for (; count < comments.size() && breaks(offset, comments[count].span.start) == 0; ++count) {
    offset = comments[count].span.start;
  }
  return comments.first(count);
}

size_t Source::breaks(uint32_t start, uint32_t end) const {
  return static_cast<size_t>(std::ranges::count(text({start, end}), '\n'));
}

uint32_t Source::skip_space(uint32_t offset) const {
  return static_cast<uint32_t>(text_.size() - trim_start(text_.substr(offset)).size());
}

void Source::write_leading(std::string& out, Comments comments, uint32_t end) const {
  for (size_t i = 0; i < comments.size(); ++i) {
    const Span span = comments[i].span;
    const size_t gap = breaks(span.end, i + 1 < comments.size() ? comments[i + 1].span.start : end);
    out.append(text(span));
    if (gap == 0 && breaks(span.start, span.end) == 0) {
      out += ' ';
    } else {
      out.append(gap > 1 ? "\n\n" : "\n");
    }
  }
}

void Source::write_trailing(std::string& out, Comments comments) const {
  for (const Comment& comment : comments) out.append(" ").append(text(comment.span));
}

std::string_view comment_body(const Source& source, const Comment& comment) {
  constexpr uint32_t kDelimiter = 2;
  const uint32_t closer = comment.style == Comment::Style::Block ? kDelimiter : 0;
  return trim(source.text({comment.span.start + kDelimiter, comment.span.end - closer}));
}

}  // namespace silt::plugins
