#include "format/graphql/lexer.h"

#include <algorithm>

#include "base/bytes16.h"
#include "base/text.h"
#include "base/unicode.h"
#include "format/graphql/strings.h"

namespace silt::graphql {
namespace {

constexpr bool is_name_start(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

uint32_t name_end(const char* text, uint32_t at) {
  for (;; at += Bytes16::kSize) {
    const Bytes16 bytes = Bytes16::load(text + at);
    const Bytes16 parts =
        bytes.with_bits('a' ^ 'A').in_range('a', 'z') | bytes.in_range('0', '9') | bytes.equals('_');
    if (const auto others = parts.clear_bits()) return at + static_cast<uint32_t>(others.first());
  }
}

}  // namespace

void fail(Span span, std::string message) { throw Diagnostic{span, std::move(message)}; }

// Ignored ::= UnicodeBOM | WhiteSpace | LineTerminator | Comment | Comma
uint32_t Lexer::skip_ignored(uint32_t at) {
  for (bool starts_line = false;; ++at) {
    const char c = text_[at];
    if (c > ',' && c <= '~') return at;
    if (c == ' ' || c == '\t') continue;
    if (c == '\n' || c == ',') {
      starts_line = c == '\n';
    } else if (c == '#') {
      const auto end = static_cast<uint32_t>(std::min(tree_.source.find('\n', at), tree_.source.size()));
      tree_.comments.push_back({.span = {at, end}, .starts_line = starts_line});
      at = end - 1;
    } else if (c == kByteOrderMark[0] && tree_.source.substr(at).starts_with(kByteOrderMark)) {
      at += kByteOrderMark.size() - 1;
    } else {
      return at;
    }
  }
}

uint32_t Lexer::scan_digits(uint32_t at) const {
  if (!is_digit(text_[at])) fail({at, at}, "Expected a digit.");
  while (is_digit(text_[at])) ++at;
  return at;
}

// Number ::= "-"? ("0" | NonZeroDigit Digit*) ("." Digit+)? (("e" | "E") Sign? Digit+)?
uint32_t Lexer::scan_number(uint32_t at) const {
  if (text_[at] == '-') ++at;
  at = text_[at] == '0' ? at + 1 : scan_digits(at);
  if (text_[at] == '.') at = scan_digits(at + 1);
  if (text_[at] == 'e' || text_[at] == 'E') {
    const bool has_sign = text_[at + 1] == '+' || text_[at + 1] == '-';
    at = scan_digits(at + (has_sign ? 2 : 1));
  }
  if (is_digit(text_[at]) || is_name_start(text_[at]) || text_[at] == '.') {
    fail({at, at + 1}, "A number cannot go on with this character.");
  }
  return at;
}

// StringValue ::= '"' StringCharacter* '"'
uint32_t Lexer::scan_string(uint32_t start) const {
  uint32_t at = start + 1;
  while (text_[at] != '"') {
    if (text_[at] == '\n' || at >= tree_.source.size())
      fail({start, at}, "This string has no closing quote.");
    if (text_[at] == '\\') {
      const std::optional<Escape> escape = read_escape(tree_.source.substr(at));
      if (!escape) fail({at, at + 1}, "This is not an escape sequence of GraphQL.");
      at += escape->size;
    } else {
      ++at;
    }
  }
  return at + 1;
}

// BlockString ::= '"""' BlockStringCharacter* '"""'
uint32_t Lexer::scan_block_string(uint32_t start) const {
  for (size_t at = start;;) {
    at = tree_.source.find(kBlockQuotes, at + kBlockQuotes.size());
    if (at == std::string_view::npos) fail({start, start + 1}, "This string has no closing quotes.");
    if (text_[at - 1] != '\\') return static_cast<uint32_t>(at + kBlockQuotes.size());
  }
}

void Lexer::advance() {
  constexpr std::string_view kPunctuators = "{}():!@$[]=|&";
  constexpr std::string_view kDots = "...";
  last_end_ = span_.end;
  const uint32_t start = skip_ignored(span_.end);
  const std::string_view rest = tree_.source.substr(start);
  const char c = text_[start];
  uint32_t end = start;
  if (is_name_start(c)) {
    token_ = Token::Name;
    end = name_end(text_, start);
  } else if (rest.empty()) {
    token_ = Token::End;
  } else if (c == '"') {
    token_ = Token::String;
    end = rest.starts_with(kBlockQuotes) ? scan_block_string(start) : scan_string(start);
  } else if (is_digit(c) || c == '-') {
    token_ = Token::Number;
    end = scan_number(start);
  } else if (std::ranges::find(kPunctuators, c) != kPunctuators.end()) {
    token_ = static_cast<Token>(c);
    ++end;
  } else if (rest.starts_with(kDots)) {
    token_ = Token::Spread;
    end += kDots.size();
  } else {
    fail({start, start + decode_utf8(rest, 0).bytes}, "Unexpected character.");
  }
  span_ = {start, end};
}

}  // namespace silt::graphql
