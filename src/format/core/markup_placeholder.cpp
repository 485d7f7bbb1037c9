#include "format/core/markup_placeholder.h"

#include <charconv>

namespace silt::format {

namespace {

struct Spelling {
  std::string_view prefix;
  std::string_view suffix;
};

constexpr Spelling kUpperCase = {"PRETTIER_HTML_PLACEHOLDER_", "_IN_JS"};
constexpr Spelling kLowerCase = {"prettier_html_placeholder_", "_in_js"};
constexpr size_t kFirstUnderscore = kUpperCase.prefix.find('_');

// Takes a number and then `following` off the text.
bool take_number(std::string_view& text, uint32_t& number, std::string_view following) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<size_t>(end - text.data()));
  if (error != std::errc() || !text.starts_with(following)) return false;
  text.remove_prefix(following.size());
  return true;
}

}  // namespace

void append_markup_placeholder(std::string& out, uint32_t index, uint32_t series) {
  out.append(kUpperCase.prefix).append(std::to_string(index)).append("_").append(std::to_string(series));
  out.append(kUpperCase.suffix);
}

std::optional<MarkupPlaceholder> find_markup_placeholder(std::string_view text, size_t from) {
  for (size_t at = text.find('_', from + kFirstUnderscore); at != std::string_view::npos;
       at = text.find('_', at + 1)) {
    MarkupPlaceholder found = {.start = at - kFirstUnderscore};
    std::string_view rest = text.substr(found.start);
    const Spelling& spelling = rest.starts_with(kUpperCase.prefix.front()) ? kUpperCase : kLowerCase;
    if (!rest.starts_with(spelling.prefix)) continue;
    rest.remove_prefix(spelling.prefix.size());
    if (!take_number(rest, found.index, "_") || !take_number(rest, found.series, spelling.suffix)) continue;
    found.end = text.size() - rest.size();
    return found;
  }
  return std::nullopt;
}

}  // namespace silt::format
