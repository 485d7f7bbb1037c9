#include "format/core/line_ends.h"

#include <algorithm>

#include "base/unicode.h"

namespace silt::format {

namespace {

size_t mark_size(std::string_view text) {
  return text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
}

}  // namespace

bool is_normal(std::string_view text) {
  return mark_size(text) == 0 && text.find('\r') == std::string_view::npos;
}

void normalize(std::string_view text, SourceText& out) {
  text.remove_prefix(mark_size(text));
  char* const first = out.resize(text.size());
  char* next = first;
  for (size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r')) {
    next = std::copy_n(text.data(), at, next);
    *next++ = '\n';
    text.remove_prefix(at + (text.substr(at).starts_with("\r\n") ? 2 : 1));
  }
  next = std::copy(text.begin(), text.end(), next);
  out.resize(static_cast<size_t>(next - first));
}

std::vector<uint32_t> removed_by_normalizing(std::string_view text) {
  std::vector<uint32_t> offsets;
  for (uint32_t at = 0; at < mark_size(text); ++at) offsets.push_back(at);
  for (size_t at = text.find("\r\n"); at != std::string_view::npos; at = text.find("\r\n", at + 2)) {
    offsets.push_back(static_cast<uint32_t>(at));
  }
  return offsets;
}

uint32_t to_normal_offset(std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  size_t normal = before.size() - mark_size(before);
  for (size_t at = before.find("\r\n"); at != std::string_view::npos; at = before.find("\r\n", at + 2))
    --normal;
  return static_cast<uint32_t>(normal);
}

uint32_t from_normal_offset(std::string_view text, uint32_t offset) {
  size_t at = mark_size(text);
  for (; offset > 0 && at < text.size(); --offset) at += text.substr(at).starts_with("\r\n") ? 2 : 1;
  return static_cast<uint32_t>(at);
}

std::string_view choose_line_end(FormatOptions::EndOfLine option, std::string_view text) {
  using EndOfLine = FormatOptions::EndOfLine;
  if (option == EndOfLine::Auto) {
    const size_t first = text.find('\r');
    if (first == std::string_view::npos) return "\n";
    return text.substr(first).starts_with("\r\n") ? "\r\n" : "\r";
  }
  if (option == EndOfLine::Lf) return "\n";
  return option == EndOfLine::Crlf ? "\r\n" : "\r";
}

void append_with_line_ends(std::string& out, std::string_view text, std::string_view line_end) {
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n')) {
    out.append(text.substr(0, at)).append(line_end);
    text.remove_prefix(at + 1);
  }
  out.append(text);
}

}  // namespace silt::format
