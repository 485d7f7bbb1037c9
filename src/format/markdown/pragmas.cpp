#include "format/markdown/pragmas.h"

#include <algorithm>

#include "format/core/front_matter.h"
#include "format/markdown/characters.h"

namespace silt::markdown {
namespace {

size_t front_matter_size(std::string_view text) {
  const std::optional<format::FrontMatter> matter = format::find_front_matter(text);
  return matter ? matter->whole.size() : 0;
}

bool is_pragma(std::string_view text, format::Pragma pragma) {
  text = strip(text);
  const auto words = format::words_of(pragma);
  return text.starts_with('@') && std::ranges::find(words, text.substr(1)) != words.end();
}

// What lies between `opener`, at the start of `text`, and the first `closer`.
std::string_view comment_in(std::string_view text, std::string_view opener, std::string_view closer) {
  const size_t end = text.starts_with(opener) ? text.find(closer, opener.size()) : kNone;
  return end == kNone ? std::string_view() : slice(text, opener.size(), end);
}

}  // namespace

// `{/* @format */}`, `<!-- @format -->`, or an HTML comment that has `@format` on a line of its own
bool has_pragma(std::string_view text, format::Pragma pragma) {
  text = trim_start(text.substr(front_matter_size(text)));
  if (text.starts_with('{'))
    return is_pragma(comment_in(text.substr(skip_spaces(text, 1)), "/*", "*/"), pragma);
  const std::string_view comment = comment_in(text, "<!--", "-->");
  if (is_pragma(comment, pragma)) return true;
  for (size_t start = comment.find('\n'); start != kNone;) {
    const size_t end = comment.find('\n', start + 1);
    if (end != kNone && is_pragma(slice(comment, start, end), pragma)) return true;
    start = end;
  }
  return false;
}

std::string insert_pragma(std::string_view text) {
  const size_t start = front_matter_size(text);
  std::string marked(text.substr(0, start));
  return marked.append("\n\n<!-- @format -->\n\n").append(text.substr(start));
}

}  // namespace silt::markdown
