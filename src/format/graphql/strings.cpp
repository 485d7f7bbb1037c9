#include "format/graphql/strings.h"

#include <algorithm>
#include <charconv>

#include "base/unicode.h"

namespace silt::graphql {
namespace {

constexpr uint32_t kFirstLead = 0xD800;
constexpr uint32_t kFirstTrail = 0xDC00;
constexpr uint32_t kLastTrail = 0xDFFF;
constexpr uint32_t kLastCodePoint = 0x10FFFF;

std::optional<uint32_t> read_hex(std::string_view digits) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  if (error != std::errc() || end != digits.data() + digits.size()) return std::nullopt;
  return value;
}

// `\u` and four digits.
constexpr uint32_t kUnitSize = 6;
std::optional<uint32_t> read_unit(std::string_view text) {
  if (text.size() < kUnitSize || !text.starts_with("\\u")) return std::nullopt;
  return read_hex(text.substr(2, 4));
}

bool is_scalar_value(uint32_t value) {
  return value < kFirstLead || (value > kLastTrail && value <= kLastCodePoint);
}

// EscapedUnicode ::= "{" HexDigit+ "}" | HexDigit HexDigit HexDigit HexDigit
std::optional<Escape> read_unicode_escape(std::string_view text) {
  constexpr std::string_view kOpening = "\\u{";
  if (text.starts_with(kOpening)) {
    const size_t close = text.find('}');
    if (close == std::string_view::npos) return std::nullopt;
    const std::optional<uint32_t> value = read_hex(text.substr(kOpening.size(), close - kOpening.size()));
    if (!value || !is_scalar_value(*value)) return std::nullopt;
    return Escape{*value, static_cast<uint32_t>(close + 1)};
  }
  const std::optional<uint32_t> unit = read_unit(text);
  if (!unit) return std::nullopt;
  if (is_scalar_value(*unit)) return Escape{*unit, kUnitSize};
  const std::optional<uint32_t> trail = read_unit(text.substr(kUnitSize));
  if (*unit >= kFirstTrail || !trail || *trail < kFirstTrail || *trail > kLastTrail) return std::nullopt;
  constexpr uint32_t kFirstAstral = 0x10000;
  constexpr uint32_t kTrailBits = 10;
  return Escape{kFirstAstral + ((*unit - kFirstLead) << kTrailBits) + (*trail - kFirstTrail), 2 * kUnitSize};
}

size_t text_start(std::string_view line) {
  const auto found = std::ranges::find_if(line, [](char c) { return c != ' ' && c != '\t'; });
  return found == line.end() ? std::string_view::npos : static_cast<size_t>(found - line.begin());
}

}  // namespace

std::optional<Escape> read_escape(std::string_view text) {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::u32string_view kValues = U"\"\\/\b\f\n\r\t";
  const size_t index = text.size() < 2 ? std::string_view::npos : kLetters.find(text[1]);
  if (index == std::string_view::npos) return read_unicode_escape(text);
  return Escape{kValues[index], 2};
}

void write_plainly(std::string_view token, std::string& out) {
  out.clear();
  for (size_t at = 0; at < token.size();) {
    if (token[at] != '\\') {
      out += token[at++];
      continue;
    }
    const Escape escape = *read_escape(token.substr(at));
    at += escape.size;
    switch (escape.value) {
      case '"': out += "\\\""; break;
      case '\\': out += "\\\\"; break;
      case '\n': out += "\\n"; break;
      case '\r': out += "\\r"; break;
      default: append_utf8(out, escape.value);
    }
  }
}

void read_block_lines(std::string_view token, std::vector<std::string_view>& out) {
  out.clear();
  const std::string_view text = token.substr(kBlockQuotes.size(), token.size() - 2 * kBlockQuotes.size());
  size_t margin = std::string_view::npos;
  for (size_t start = 0; start <= text.size(); start += out.back().size() + 1) {
    out.push_back(text.substr(start, text.find('\n', start) - start));
    if (start > 0) margin = std::min(margin, text_start(out.back()));
  }
  for (size_t index = 1; index < out.size(); ++index)
    out[index].remove_prefix(std::min(margin, out[index].size()));
  const auto has_text = [](std::string_view line) { return text_start(line) != std::string_view::npos; };
  while (!out.empty() && !has_text(out.back())) out.pop_back();
  out.erase(out.begin(), std::ranges::find_if(out, has_text));
}

}  // namespace silt::graphql
