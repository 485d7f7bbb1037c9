#include "format/markdown/link_syntax.h"

#include "format/markdown/scan.h"

namespace silt::markdown {
namespace {

constexpr size_t kMaxLabel = 999;
constexpr size_t kMaxParentheses = 32;
constexpr std::string_view kTitleOpeners = "\"'(";
constexpr std::string_view kTitleClosers = "\"')";

// The first of some bytes that has no backslash before it, or the text's size.
template <char... Wanted>
size_t scan_unescaped(std::string_view text, size_t offset) {
  while (true) {
    offset = scan_for<'\\', Wanted...>(text, offset);
    if (peek(text, offset) != '\\') return offset;
    offset += is_ascii_punctuation(peek(text, offset + 1)) ? 2U : 1U;
  }
}

// destination = "<" [^<>\n]* ">" | a word with balanced parentheses
bool scan_destination(std::string_view text, size_t start, size_t max_depth, Target& target) {
  if (peek(text, start) == '<') {
    const size_t end = scan_unescaped<'<', '>', '\n'>(text, start + 1);
    target = {.destination = slice(text, start + 1, end), .title = {}, .end = end + 1};
    return peek(text, end) == '>';
  }
  size_t depth = 0;
  size_t end = start;
  for (;; ++end) {
    end = scan(text, end, [](const char* at) {
      const Bytes16 bytes = Bytes16::load(at);
      return bytes.in_range('\0', ' ') | bytes.in_range('(', ')') | bytes.equals('\\') | bytes.equals('\x7F');
    });
    const char c = peek(text, end);
    if (c == '\\') {
      if (is_one_of(peek(text, end + 1), "()\\")) ++end;
    } else if (c == '(') {
      if (++depth > max_depth) return false;
    } else if (c == ')' && depth > 0) {
      --depth;
    } else {
      break;
    }
  }
  target = {.destination = slice(text, start, end), .title = {}, .end = end};
  return depth == 0 && end > start;
}

// title = white space, then text in quotes or parentheses. Leaves `target` alone if there is none.
void scan_title(std::string_view text, Target& target, TitleSearches& searches) {
  const size_t open = skip_spaces(text, target.end);
  const size_t kind = kTitleOpeners.find(peek(text, open));
  if (open == target.end || kind == kNone) return;
  const size_t close = searches[kind].from(open + 1, [&](size_t offset) {
    while (offset < text.size() && text[offset] != kTitleClosers[kind])
      offset += text[offset] == '\\' ? 2U : 1U;
    return offset;
  });
  if (close >= text.size()) return;
  target.title = slice(text, open + 1, close);
  target.end = close + 1;
}

bool reach_end_of_line(std::string_view text, Target& target) {
  target.end = skip_blanks(text, target.end);
  return target.end == text.size() || text[target.end] == '\n';
}

}  // namespace

size_t scan_label(std::string_view text, size_t offset) {
  if (peek(text, offset) != '[') return kNone;
  const size_t end = scan_unescaped<'[', ']'>(text, offset + 1);
  const bool valid =
      peek(text, end) == ']' && end - offset - 1 <= kMaxLabel && skip_spaces(text, offset + 1) < end;
  return valid ? end + 1 : kNone;
}

size_t scan_footnote_label(std::string_view text, size_t offset) {
  if (!has_at(text, offset, "[^")) return kNone;
  const size_t end = scan_unescaped<'[', ']', ' ', '\t', '\n'>(text, offset + 2);
  return peek(text, end) == ']' && end > offset + 2 && end - offset - 2 <= kMaxLabel ? end + 1 : kNone;
}

uint32_t footnote_at(std::string_view text) {
  const size_t colon = scan_footnote_label(text, 0);
  return peek(text, colon) == ':' ? static_cast<uint32_t>(colon + 1) : 0;
}

std::optional<Target> scan_target(std::string_view text, size_t offset, TitleSearches& searches) {
  Target target = {.destination = {}, .title = {}, .end = skip_spaces(text, offset + 1)};
  if (peek(text, target.end) != ')') {
    if (!scan_destination(text, target.end, kMaxParentheses, target)) return std::nullopt;
    scan_title(text, target, searches);
    target.end = skip_spaces(text, target.end);
    if (peek(text, target.end) != ')') return std::nullopt;
  }
  ++target.end;
  return target;
}

std::optional<Definition> scan_definition(std::string_view text, size_t offset) {
  const size_t colon = scan_label(text, offset);
  if (peek(text, colon) != ':') return std::nullopt;
  Definition definition = {.label = slice(text, offset + 1, colon - 1), .target = {}};
  if (!scan_destination(text, skip_spaces(text, colon + 1), kNone, definition.target)) return std::nullopt;
  Target titled = definition.target;
  TitleSearches searches;
  scan_title(text, titled, searches);
  if (reach_end_of_line(text, titled)) {
    definition.target = titled;
  } else if (!reach_end_of_line(text, definition.target)) {
    return std::nullopt;
  }
  return definition;
}

}  // namespace silt::markdown
