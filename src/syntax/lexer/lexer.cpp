#include "syntax/lexer/lexer.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/unicode.h"
#include "syntax/lexer/keywords.h"
#include "syntax/lexer/scan.h"

namespace silt::syntax {

namespace {

// What a token's first byte says about it.
enum class Lead : uint8_t {
  Unusual,
  Name,
  Single,
  Blank,
  Newline,
  Digit,
  Dot,
  Slash,
  Quote,
  Apostrophe,
  Backtick,
  Operator,
  OperatorOrComment,
};

struct LeadInfo {
  Lead lead = Lead::Unusual;
  Tok kind = Tok::Invalid;  // of Lead::Single
};

constexpr std::array<LeadInfo, 256> kLeads = [] {
  std::array<LeadInfo, 256> table = {};
  const auto mark = [&table](std::string_view bytes, Lead lead) {
    for (const char byte : bytes) table[static_cast<uint8_t>(byte)].lead = lead;
  };
  mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$", Lead::Name);
  mark(" \t\v\f", Lead::Blank);
  mark("\n\r", Lead::Newline);
  mark("0123456789", Lead::Digit);
  mark(".", Lead::Dot);
  mark("/", Lead::Slash);
  mark("\"", Lead::Quote);
  mark("'", Lead::Apostrophe);
  mark("`", Lead::Backtick);
  mark("=+*%&|^!?", Lead::Operator);
  mark("<-", Lead::OperatorOrComment);
  for (const Tok kind :
       {Tok::OpenParen, Tok::CloseParen, Tok::OpenBracket, Tok::CloseBracket, Tok::OpenBrace, Tok::CloseBrace,
        Tok::Semicolon, Tok::Comma, Tok::Colon, Tok::Tilde, Tok::At, Tok::Greater}) {
    table[static_cast<uint8_t>(spelling(kind)[0])] = {Lead::Single, kind};
  }
  return table;
}();

bool may_continue_name(char c) { return static_cast<signed char>(c) < 0 || c == '\\'; }

}  // namespace

Lexer::Lexer(std::string_view source, FlatArray<Comment>& comments, bool allow_html_comments)
    : text_(source.data()),
      end_(source.data() + source.size()),
      comments_(&comments),
      allow_html_comments_(allow_html_comments) {}

// The common tokens, with no call and no loop in the usual case.
void Lexer::next() {
  const char* at = text_ + token_.end;
  previous_end_ = token_.end;
  token_.on_new_line = false;
  token_.escaped = false;
  // The processor often guesses these branches wrong, and the sooner it knows, the less that costs. So one
  // load gives the byte after a space too, and letters do not wait for the table.
  static_assert(std::endian::native == std::endian::little);
  uint16_t pair = 0;
  std::memcpy(&pair, at, sizeof pair);
  const unsigned spaces = static_cast<char>(pair) == ' ' ? 1 : 0;
  auto first = static_cast<uint8_t>(pair >> 8 * spaces);
  at += spaces;
  if (first == '\n') {
    token_.on_new_line = true;
    at = scan::until<scan::NotBlank>(at + 1);
    first = *at;
  }
  token_.start = offset(at);
  if (static_cast<uint8_t>((first | ' ') - 'a') <= 'z' - 'a') return read_name(at);
  const LeadInfo info = kLeads[first];
  if (info.lead == Lead::Single) return finish(info.kind, at + 1);
  if (info.lead == Lead::Operator) return read_operator(at);
  if (*at == '.' && kLeads[static_cast<uint8_t>(at[1])].lead == Lead::Name) return finish(Tok::Dot, at + 1);
  read_any_token(at);
}

inline void Lexer::read_name(const char* start) {
  const char* end = scan::until<scan::NotInName>(start);
  if (may_continue_name(*end)) [[unlikely]]
    return read_unusual_name(start, end, Tok::Identifier);
  const auto length = static_cast<size_t>(end - start);
  finish(length < Bytes16::kSize ? classify_word(start, length) : Tok::Identifier, end);
}

void Lexer::read_any_token(const char* at) {
  for (;;) {
    token_.start = offset(at);
    const LeadInfo info = kLeads[static_cast<uint8_t>(*at)];
    switch (info.lead) {
      case Lead::Name: return read_name(at);
      case Lead::Single: return finish(info.kind, at + 1);
      case Lead::Blank: ++at; continue;
      case Lead::Newline:
        token_.on_new_line = true;
        at = scan::until<scan::NotBlank>(at + 1);
        continue;
      case Lead::Digit: return read_number(at);
      case Lead::Dot:
        if (is_digit(at[1])) return read_number(at);
        return at[1] == '.' && at[2] == '.' ? finish(Tok::Ellipsis, at + 3) : finish(Tok::Dot, at + 1);
      case Lead::Slash:
        if (at[1] == '/') {
          at = skip_line_comment(at, Comment::Style::Line);
          continue;
        }
        if (at[1] != '*') return at[1] == '=' ? finish(Tok::SlashAssign, at + 2) : finish(Tok::Slash, at + 1);
        at = skip_block_comment(at);
        if (at == nullptr) return reject(text_ + token_.start, end_, "This comment is never closed.");
        continue;
      case Lead::Quote: return read_string<'"'>(at);
      case Lead::Apostrophe: return read_string<'\''>(at);
      case Lead::Backtick: return read_template(at);
      case Lead::Operator: return read_operator(at);
      case Lead::OperatorOrComment:
        if (!allow_html_comments_ || !starts_html_comment(at)) return read_operator(at);
        at = skip_line_comment(at, Comment::Style::Html);
        continue;
      case Lead::Unusual:
        if (at >= end_) return finish(Tok::End, at);
        if (const char* after = skip_unusual_space(at); after != at) {
          at = after;
          continue;
        }
        if (*at == '#') {
          const char* known = is_digit(at[1]) ? at + 1 : scan::until<scan::NotInName>(at + 1);
          return read_unusual_name(at + 1, known, Tok::PrivateName);
        }
        return read_unusual_name(at, at, Tok::Identifier);
    }
  }
}

void Lexer::read_operator(const char* at) {
  // The forms `a`, `a=`, `aa` and `aa=`.
  const auto family = [&](Tok plain, Tok assign, Tok doubled, Tok doubled_assign) {
    if (at[1] == '=') return finish(assign, at + 2);
    if (at[1] != at[0] || doubled == Tok::Invalid) return finish(plain, at + 1);
    return at[2] == '=' && doubled_assign != Tok::Invalid ? finish(doubled_assign, at + 3)
                                                          : finish(doubled, at + 2);
  };
  if (*at == '=') {
    if (at[1] == '=') return at[2] == '=' ? finish(Tok::StrictEqual, at + 3) : finish(Tok::Equal, at + 2);
    return at[1] == '>' ? finish(Tok::Arrow, at + 2) : finish(Tok::Assign, at + 1);
  }
  switch (*at) {
    case '!':
      if (at[1] != '=') return finish(Tok::Bang, at + 1);
      return at[2] == '=' ? finish(Tok::StrictNotEqual, at + 3) : finish(Tok::NotEqual, at + 2);
    case '?':
      if (at[1] == '?')
        return at[2] == '=' ? finish(Tok::CoalesceAssign, at + 3) : finish(Tok::Coalesce, at + 2);
      return at[1] == '.' && !is_digit(at[2]) ? finish(Tok::QuestionDot, at + 2)
                                              : finish(Tok::Question, at + 1);
    case '+': return family(Tok::Plus, Tok::PlusAssign, Tok::Increment, Tok::Invalid);
    case '-': return family(Tok::Minus, Tok::MinusAssign, Tok::Decrement, Tok::Invalid);
    case '*': return family(Tok::Star, Tok::StarAssign, Tok::StarStar, Tok::StarStarAssign);
    case '%': return family(Tok::Percent, Tok::PercentAssign, Tok::Invalid, Tok::Invalid);
    case '<': return family(Tok::Less, Tok::LessEqual, Tok::ShiftLeft, Tok::ShiftLeftAssign);
    case '&': return family(Tok::Ampersand, Tok::AmpersandAssign, Tok::And, Tok::AndAssign);
    case '|': return family(Tok::Bar, Tok::BarAssign, Tok::Or, Tok::OrAssign);
    default: return family(Tok::Caret, Tok::CaretAssign, Tok::Invalid, Tok::Invalid);
  }
}

// A name with escapes or characters beyond ASCII. The part from `start` to `at` is already read.
void Lexer::read_unusual_name(const char* start, const char* at, Tok kind) {
  const std::string_view source(text_, offset(end_));
  while (at < end_) {
    const auto fits = at == start ? is_identifier_start : is_identifier_part;
    if (*at == '\\') {
      const UnicodeEscape escape = read_escape(at);
      if (escape.end == nullptr || !fits(escape.value))
        return reject(at, at + 1, "This escape is not valid in a name.");
      token_.escaped = true;
      at = escape.end;
      continue;
    }
    const CodePoint next = decode_utf8(source, offset(at));
    if (!fits(next.value)) break;
    at += next.bytes;
  }
  if (at == start) {
    const char* first = text_ + token_.start;
    return reject(first, first + decode_utf8(source, token_.start).bytes, "Unexpected character.");
  }
  const auto length = static_cast<size_t>(at - start);
  const bool may_be_keyword = kind == Tok::Identifier && !token_.escaped && length < Bytes16::kSize;
  finish(may_be_keyword ? classify_word(start, length) : kind, at);
}

const char* Lexer::skip_line_comment(const char* start, Comment::Style style) {
  const char* at = scan::until<scan::EndsLine>(start + 2);
  while (*at != '\n' && *at != '\r' && at < end_ && !is_line_separator(at))
    at = scan::until<scan::EndsLine>(at + 1);
  comments_->push_back({{offset(start), offset(at)}, style});
  return at;
}

// Null if the comment has no end.
const char* Lexer::skip_block_comment(const char* start) {
  const char* at = start + 2;
  for (; !token_.on_new_line && at < end_; ++at) {
    at = scan::until<scan::SlashOrEndsLine>(at);
    if (*at == '/' && at[-1] == '*' && at > start + 2) break;
    token_.on_new_line = *at == '\n' || *at == '\r' || is_line_separator(at);
  }
  at = scan::end_of_comment(std::max(at - 1, start + 2), end_);
  if (at != nullptr) comments_->push_back({{offset(start), offset(at)}, Comment::Style::Block});
  return at;
}

// Passes one space or line end beyond ASCII, or a `#!` line.
const char* Lexer::skip_unusual_space(const char* at) {
  const std::string_view source(text_, offset(end_));
  if (*at == '#') {
    const bool is_first = at == text_ || source.substr(0, offset(at)) == kByteOrderMark;
    return is_first && at[1] == '!' ? skip_line_comment(at, Comment::Style::Hashbang) : at;
  }
  const CodePoint next = decode_utf8(source, offset(at));
  if (is_line_separator(at)) {
    token_.on_new_line = true;
  } else if (!is_white_space(next.value)) {
    return at;
  }
  return at + next.bytes;
}

bool Lexer::starts_html_comment(const char* at) const {
  const std::string_view rest(at, 4);
  return rest == "<!--" || (rest.starts_with("-->") && (token_.on_new_line || previous_end_ == 0));
}

void Lexer::reject(const char* from, const char* to, const char* problem) {
  token_.start = offset(std::min(from, end_));
  finish(Tok::Invalid, std::min(to, end_));
  problem_ = problem;
}

Token Lexer::peek() {
  const State state = save();
  const char* problem = problem_;
  next();
  const Token following = token_;
  restore(state);
  problem_ = problem;
  return following;
}

void Lexer::rescan_greater() {
  const char* at = text_ + token_.start;
  if (at[1] == '=') return finish(Tok::GreaterEqual, at + 2);
  if (at[1] != '>') return;
  if (at[2] == '>') {
    return at[3] == '=' ? finish(Tok::ShiftRightUnsignedAssign, at + 4)
                        : finish(Tok::ShiftRightUnsigned, at + 3);
  }
  return at[2] == '=' ? finish(Tok::ShiftRightAssign, at + 3) : finish(Tok::ShiftRight, at + 2);
}

void Lexer::rescan_less() {
  if (token_.kind == Tok::ShiftLeft) finish(Tok::Less, text_ + token_.start + 1);
}

void Lexer::next_jsx_child() {
  previous_end_ = token_.end;
  const char* start = text_ + token_.end;
  token_ = {.start = token_.end};
  using Stops = scan::AnyOf<'<', '{', '>', '}'>;
  const char* at = scan::until<Stops>(start);
  while (*at == 0 && at < end_) at = scan::until<Stops>(at + 1);
  if (*at == '>') return reject(at, at + 1, "JSX text cannot hold `>`. Write `{\">\"}` or `&gt;`.");
  if (*at == '}') return reject(at, at + 1, "JSX text cannot hold `}`. Write `{\"}\"}` or `&rbrace;`.");
  if (at != start) return finish(Tok::JsxText, at);
  return at == end_ ? finish(Tok::End, at) : finish(*at == '<' ? Tok::Less : Tok::OpenBrace, at + 1);
}

void Lexer::next_jsx_value() {
  const size_t comments = comments_->size();
  const uint32_t after_equals = token_.end;
  next();
  // The token may have failed as a JavaScript string, so find its start again.
  const char* start = text_ + (comments_->size() > comments ? comments_->back().span.end : after_equals);
  while (*start == ' ' || (*start >= '\t' && *start <= '\r')) ++start;
  if (*start != '"' && *start != '\'') return;
  const char* close = std::find(start + 1, end_, *start);
  if (close == end_) return reject(start, end_, "This string is never closed.");
  token_.start = offset(start);
  finish(Tok::String, close + 1);
}

void Lexer::rescan_jsx_name() {
  const std::string_view source(text_, offset(end_));
  if (text_[token_.end] != '-') return;
  uint32_t end = token_.end;
  while (end < source.size()) {
    const CodePoint next = decode_utf8(source, end);
    if (next.value != '-' && !is_identifier_part(next.value)) break;
    end += next.bytes;
  }
  finish(Tok::Identifier, text_ + end);
}

}  // namespace silt::syntax
