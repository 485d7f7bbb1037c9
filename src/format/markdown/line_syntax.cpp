#include "format/markdown/line_syntax.h"

#include <charconv>

#include "format/markdown/characters.h"
#include "format/markdown/scan.h"

namespace silt::markdown {
namespace {

constexpr size_t kMaxHeadingLevel = 6;
constexpr size_t kMaxDigits = 9;

// cell = ":"? "-"+ ":"?
bool is_delimiter_cell(std::string_view cell) {
  if (cell.starts_with(':')) cell.remove_prefix(1);
  if (cell.ends_with(':')) cell.remove_suffix(1);
  return !cell.empty() && skip_run(cell, 0, '-') == cell.size();
}

}  // namespace

bool is_thematic_break(std::string_view line) {
  const char marker = peek(line, 0);
  if (marker != '*' && marker != '-' && marker != '_') return false;
  size_t count = 0;
  for (const char c : line) {
    if (c != marker && !is_blank(c)) return false;
    if (c == marker) ++count;
  }
  return count >= 3;
}

bool is_underline(std::string_view line) {
  const char marker = peek(line, 0);
  return (marker == '=' || marker == '-') && is_blank(line.substr(skip_run(line, 0, marker)));
}

// heading = "#"{1,6} (blank+ text)? (blank+ "#"+)? blank*
std::optional<HashHeading> hash_heading_at(std::string_view line) {
  const size_t level = skip_run(line, 0, '#');
  if (level == 0 || level > kMaxHeadingLevel || (level < line.size() && !is_blank(line[level])))
    return std::nullopt;
  std::string_view text = strip_end(line.substr(level));
  const size_t last = text.find_last_not_of('#');
  if (last != kNone && is_blank(text[last])) text = text.substr(0, last);
  return HashHeading{static_cast<uint8_t>(level), strip(text)};
}

// fence = "`"{3,} [^`]* | "~"{3,} .* | "$"{2,} [^$]*
std::optional<Fence> fence_at(std::string_view line) {
  const char marker = peek(line, 0);
  if (marker != '`' && marker != '~' && marker != '$') return std::nullopt;
  const size_t size = skip_run(line, 0, marker);
  if (size < (marker == '$' ? 2 : 3) || (marker != '~' && line.find(marker, size) != kNone))
    return std::nullopt;
  return Fence{marker, size};
}

bool closes_fence(std::string_view line, Fence fence) {
  const size_t size = skip_run(line, 0, fence.marker);
  return size >= fence.size && is_blank(line.substr(size));
}

// marker = [-+*] | digit{1,9} [.)]
std::optional<ListMarker> list_marker_at(std::string_view line) {
  const size_t digits = skip_while(line, 0, is_digit);
  const char marker = peek(line, digits);
  const bool valid = digits == 0 ? marker == '-' || marker == '+' || marker == '*'
                                 : digits <= kMaxDigits && (marker == '.' || marker == ')');
  if (!valid || (digits + 1 < line.size() && !is_blank(line[digits + 1]))) return std::nullopt;
  uint32_t number = 0;
  std::from_chars(line.data(), line.data() + digits, number);
  return ListMarker{marker, static_cast<uint32_t>(digits + 1), number};
}

Cells::Cells(std::string_view row) : row_(strip(row)) {
  if (row_.starts_with('|')) row_.remove_prefix(1);
}

std::optional<std::string_view> Cells::next() {
  // Even a lone `|` has one cell.
  if (offset_ > 0 && offset_ >= row_.size()) return std::nullopt;
  const size_t start = offset_;
  size_t end = scan_for<'|', '\\'>(row_, start);
  while (peek(row_, end) == '\\') end = scan_for<'|', '\\'>(row_, end + 2);
  offset_ = end + 1;
  return strip(slice(row_, start, end));
}

bool is_delimiter_row_for(std::string_view line, std::string_view header) {
  if (strip(header) == "|") return false;
  Cells delimiters(line);
  Cells titles(header);
  while (const std::optional<std::string_view> cell = delimiters.next()) {
    if (!is_delimiter_cell(*cell) || !titles.next()) return false;
  }
  return !titles.next();
}

void read_alignments(std::string_view delimiter_row, FlatArray<Alignment>& alignments) {
  Cells cells(delimiter_row);
  while (const std::optional<std::string_view> cell = cells.next()) {
    alignments.push_back({.left = cell->starts_with(':'), .right = cell->size() > 1 && cell->ends_with(':')});
  }
}

}  // namespace silt::markdown
