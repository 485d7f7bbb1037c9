#include "format/markdown/html_syntax.h"

#include <algorithm>
#include <array>

namespace silt::markdown {
namespace {

// Both lists are from the CommonMark specification, version 0.31.2.
constexpr auto kRawElements = std::to_array<std::string_view>({"pre", "script", "style", "textarea"});
constexpr auto kBlockElements = std::to_array<std::string_view>({
    "address",  "article",    "aside",  "base",    "basefont", "blockquote", "body",     "caption",  "center",
    "col",      "colgroup",   "dd",     "details", "dialog",   "dir",        "div",      "dl",       "dt",
    "fieldset", "figcaption", "figure", "footer",  "form",     "frame",      "frameset", "h1",       "h2",
    "h3",       "h4",         "h5",     "h6",      "head",     "header",     "hr",       "html",     "iframe",
    "legend",   "li",         "link",   "main",    "menu",     "menuitem",   "nav",      "noframes", "ol",
    "optgroup", "option",     "p",      "param",   "search",   "section",    "summary",  "table",    "tbody",
    "td",       "tfoot",      "th",     "thead",   "title",    "tr",         "track",    "ul",
});

template <size_t Size>
bool is_among(std::string_view name, const std::array<std::string_view, Size>& names) {
  return std::ranges::any_of(names, [&](std::string_view known) {
    return known.size() == name.size() && has_at_in_any_case(name, 0, known);
  });
}

size_t skip_tag_name(std::string_view text, size_t offset) {
  if (!is_letter(peek(text, offset))) return offset;
  return skip_while(text, offset, [](char c) { return is_alphanumeric(c) || c == '-'; });
}

// value = '"' [^"]* '"' | "'" [^']* "'" | [^ "'=<>`]+
size_t scan_attribute_value(std::string_view text, size_t offset) {
  const char first = peek(text, offset);
  if (first == '"' || first == '\'') {
    const size_t close = text.find(first, offset + 1);
    return close == kNone ? kNone : close + 1;
  }
  if (first == '\0' || is_one_of(first, "=<>`")) return kNone;
  return skip_while(text, offset + 1, [](char c) { return !is_space(c) && !is_one_of(c, "\"'=<>`/"); });
}

// tag = "</" name space* ">" | "<" name (space+ name (space* "=" space* value)?)* space* "/"? ">"
size_t scan_tag(std::string_view text, size_t offset) {
  const bool closing = peek(text, offset + 1) == '/';
  const size_t name = offset + (closing ? 2 : 1);
  size_t end = skip_tag_name(text, name);
  if (end == name) return kNone;
  while (true) {
    const size_t next = skip_spaces(text, end);
    const char first = peek(text, next);
    if (first == '>') return next + 1;
    if (closing) return kNone;
    if (has_at(text, next, "/>")) return next + 2;
    if (next == end || !(is_letter(first) || first == '_' || first == ':')) return kNone;
    end = skip_while(text, next, [](char c) { return is_alphanumeric(c) || is_one_of(c, "_.:-"); });
    const size_t equals = skip_spaces(text, end);
    if (peek(text, equals) == '=') end = scan_attribute_value(text, skip_spaces(text, equals + 1));
    if (end == kNone) return kNone;
  }
}

bool has_raw_end_tag(std::string_view line) {
  for (size_t tag = line.find("</"); tag != kNone; tag = line.find("</", tag + 2)) {
    const size_t end = skip_tag_name(line, tag + 2);
    if (peek(line, end) == '>' && is_among(slice(line, tag + 2, end), kRawElements)) return true;
  }
  return false;
}

}  // namespace

std::optional<HtmlKind> html_block_at(std::string_view line) {
  if (line.starts_with("<!--")) return HtmlKind::Comment;
  if (line.starts_with("<?")) return HtmlKind::Instruction;
  if (line.starts_with("<![CDATA[")) return HtmlKind::Cdata;
  if (line.starts_with("<!") && is_letter(peek(line, 2))) return HtmlKind::Declaration;
  const bool closing = line.starts_with("</");
  const size_t start = closing ? 2 : 1;
  const size_t end = skip_tag_name(line, start);
  if (end == start) return std::nullopt;
  const std::string_view name = slice(line, start, end);
  const bool name_ends = end == line.size() || is_blank(line[end]) || line[end] == '>';
  if (name_ends && !closing && is_among(name, kRawElements)) return HtmlKind::RawElement;
  if ((name_ends || has_at(line, end, "/>")) && is_among(name, kBlockElements)) return HtmlKind::BlockElement;
  const size_t tag_end = scan_tag(line, 0);
  if (tag_end != kNone && is_blank(line.substr(tag_end))) return HtmlKind::LoneTag;
  return std::nullopt;
}

bool ends_html_block(HtmlKind kind, std::string_view line) {
  switch (kind) {
    case HtmlKind::RawElement: return has_raw_end_tag(line);
    case HtmlKind::Comment: return line.find("-->") != kNone;
    case HtmlKind::Instruction: return line.find("?>") != kNone;
    case HtmlKind::Declaration: return line.find('>') != kNone;
    case HtmlKind::Cdata: return line.find("]]>") != kNone;
    default: return false;
  }
}

size_t scan_html(std::string_view text, size_t offset, HtmlSearches& searches) {
  const auto through = [&](ForwardSearch& search, std::string_view closer) {
    const size_t found = search.find(text, closer, offset + 2);
    return found == kNone ? kNone : found + closer.size();
  };
  if (has_at(text, offset, "<!--")) return through(searches.comment, "-->");
  if (has_at(text, offset, "<?")) return through(searches.instruction, "?>");
  if (has_at(text, offset, "<![CDATA[")) return through(searches.cdata, "]]>");
  if (has_at(text, offset, "<!") && is_letter(peek(text, offset + 2)))
    return through(searches.declaration, ">");
  return scan_tag(text, offset);
}

}  // namespace silt::markdown
