#include "format/css/sheet.h"

#include <string>

#include "format/core/language.h"

namespace silt::css {

namespace {

bool is_blank(char c) { return c == ' ' || c == '\t'; }

// The next byte that may end a string or change how it goes on, or a zero.
uint32_t skip_string_text(const Sheet& sheet, uint32_t at) {
  return sheet.find_from(at, [](Bytes16 bytes) {
    return (bytes.in_range('"', '\'') | bytes.equals('\\') | bytes.equals('\0')).bits();
  });
}

}  // namespace

void refuse(Span span, std::string_view message) {
  throw format::Refusal{{.span = span, .message = std::string(message)}};
}

void check_depth(uint32_t depth, uint32_t offset) {
  if (depth <= kMostDepth) return;
  refuse({offset, offset + 1}, "This is nested more than " + std::to_string(kMostDepth) + " levels deep.");
}

uint32_t Sheet::find(char c, Span span) const {
  const size_t index = (*this)[span].find(c);
  return index == std::string_view::npos ? span.end : span.start + static_cast<uint32_t>(index);
}

// Less files have unquoted addresses outside `url()`, as in `https://example.com` and `f(//example.com)`.
bool Sheet::starts_line_comment(uint32_t at) const {
  if (dialect_ == Dialect::Css || (*this)[at] != '/' || (*this)[at + 1] != '/') return false;
  return is_scss() || !continues_address(at);
}

bool Sheet::continues_address(uint32_t at) const {
  return at > 0 && ((*this)[at - 1] == ':' || (*this)[at - 1] == '(') && is_name_part((*this)[at + 2]);
}

uint32_t Sheet::end_of_comment(uint32_t at) const {
  if ((*this)[at + 1] == '/') return find('\n', {at, size()});
  for (uint32_t slash = at + 3; slash < size(); ++slash) {
    slash = find('/', {slash, size()});
    if (slash < size() && (*this)[slash - 1] == '*') return slash + 1;
  }
  return kUnclosed;
}

uint32_t Sheet::end_of_quotes(uint32_t at) const {
  const char quote = (*this)[at];
  for (++at; (at = skip_string_text(*this, at)) < size(); ++at) {
    if ((*this)[at] == quote) return at + 1;
    if ((*this)[at] == '\\') ++at;
  }
  return kUnclosed;
}

uint32_t Sheet::end_of_string(uint32_t at, uint32_t depth) const {
  if (!is_scss()) return end_of_quotes(at);
  const char quote = (*this)[at++];
  while (at < size() && (at = skip_string_text(*this, at)) < size()) {
    if ((*this)[at] == quote) return at + 1;
    if (starts_interpolation(at)) {
      at = end_of_interpolation(at, depth + 1);
    } else {
      at += (*this)[at] == '\\' ? 2 : 1;
    }
  }
  return kUnclosed;
}

uint32_t Sheet::end_of_interpolation(uint32_t at, uint32_t depth) const {
  check_depth(depth, at);
  at += 2;
  while (at < size()) {
    const char c = (*this)[at];
    if (c == '}') return at + 1;
    if (is_quote(c)) {
      at = end_of_string(at, depth);
    } else if (starts_interpolation(at)) {
      at = end_of_interpolation(at, depth + 1);
    } else {
      at += c == '\\' ? 2 : 1;
    }
  }
  return kUnclosed;
}

uint32_t Sheet::closing_parenthesis(Span span) const {
  uint32_t depth = 0;
  for (uint32_t at = span.start; at < span.end;) {
    const char c = (*this)[at];
    if (c == '(') ++depth;
    if (c == ')' && --depth == 0) return at;
    at = is_quote(c) ? end_of_quotes(at) : at + (c == '\\' ? 2 : 1);
  }
  return kUnclosed;
}

bool Sheet::is_next_line_empty(uint32_t at) const {
  while ((*this)[at] != '\n') {
    const char c = (*this)[at];
    if (is_blank(c) || c == ',' || c == ';') {
      ++at;
    } else if (c == '/' && ((*this)[at + 1] == '/' || (*this)[at + 1] == '*')) {
      const uint32_t end = end_of_comment(at);
      if (end == kUnclosed || contains((*this)[Span{at, end}], '\n')) return false;
      at = end;
    } else {
      return false;
    }
  }
  ++at;
  while (is_blank((*this)[at])) ++at;
  return (*this)[at] == '\n';
}

bool Sheet::ends_at_word(uint32_t at) const {
  while (at > 0 && is_name_part((*this)[at - 1])) --at;
  return at > 0 && (*this)[at - 1] == '@';
}

bool Sheet::starts_its_line(uint32_t at) const {
  while (at > 0 && is_blank((*this)[at - 1])) --at;
  return at == 0 || (*this)[at - 1] == '\n';
}

bool Sheet::ends_in_line_comment(Span span) const {
  const bool may_have_address = !is_scss() || contains((*this)[span], "url(");
  for (uint32_t at = span.start; at < span.end;) {
    const char c = (*this)[at];
    if (c == '/' && (*this)[at + 1] == '/' && !(may_have_address && continues_address(at))) {
      at = end_of_comment(at);
      if (at >= span.end) return true;
    } else if (starts_block_comment(at)) {
      at = end_of_comment(at);
    } else {
      at = is_quote(c) ? end_of_quotes(at) : at + (c == '\\' ? 2 : 1);
    }
  }
  return false;
}

}  // namespace silt::css
