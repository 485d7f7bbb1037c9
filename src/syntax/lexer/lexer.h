#pragma once

#include "base/text.h"
#include "silt/tree.h"
#include "syntax/lexer/token.h"

namespace silt::syntax {

// Makes one token at a time and records the comments it passes. Where the grammar decides what a token is,
// the parser asks for it to be read again. A malformed token is Tok::Invalid, and problem() says why.
class Lexer {
 public:
  struct State {
    Token token;
    uint32_t previous_end;
    uint32_t comments;
  };

  // `source` must be followed by SourceText::kPadding zero bytes. Call next() for the first token.
  Lexer(std::string_view source, FlatArray<Comment>& comments, bool allow_html_comments);

  const Token& token() const { return token_; }
  uint32_t previous_end() const { return previous_end_; }
  const char* problem() const { return problem_; }

  [[gnu::noinline]] void next();
  Token peek();
  // The byte directly after the token, and the first after at most one space. They often spare a peek().
  char adjacent_byte() const { return text_[token_.end]; }
  const char* following_bytes() const { return text_ + token_.end + (adjacent_byte() == ' ' ? 1 : 0); }
  // Text, `{` or `<`.
  void next_jsx_child();
  // Like next(), but a string has no escapes and can span lines.
  void next_jsx_value();

  // `>` is read alone, since it may close type arguments. This joins it with what follows.
  void rescan_greater();
  // Keeps only the first character of `<<`.
  void rescan_less();
  // At `/` or `/=`.
  void rescan_regexp();
  // At the `}` that closes a substitution.
  void rescan_template();
  // Takes hyphens into a word.
  void rescan_jsx_name();

  State save() const { return {token_, previous_end_, static_cast<uint32_t>(comments_->size())}; }
  void restore(const State& state) {
    token_ = state.token;
    previous_end_ = state.previous_end;
    comments_->truncate(state.comments);
  }
  // Goes on as if a token had ended at `end`.
  void resume_at(uint32_t end) {
    token_.end = end;
    next();
  }
  // From now on every token is Tok::End.
  void halt() { token_ = {.start = offset(end_), .end = offset(end_)}; }

 private:
  struct UnicodeEscape {
    char32_t value = 0;
    const char* end = nullptr;  // null if malformed
  };

  uint32_t offset(const char* at) const { return static_cast<uint32_t>(at - text_); }
  void finish(Tok kind, const char* end) {
    token_.kind = kind;
    token_.end = offset(end);
  }
  void reject(const char* from, const char* to, const char* problem);

  // lexer.cpp
  [[gnu::always_inline]] inline void read_name(const char* start);
  [[gnu::noinline]] void read_any_token(const char* at);
  [[gnu::noinline]] void read_operator(const char* at);
  [[gnu::noinline]] void read_unusual_name(const char* start, const char* at, Tok kind);
  const char* skip_line_comment(const char* start, Comment::Style style);
  const char* skip_block_comment(const char* start);
  const char* skip_unusual_space(const char* at);
  bool starts_html_comment(const char* at) const;

  // literals.cpp
  UnicodeEscape read_escape(const char* backslash) const;
  bool is_malformed_escape(const char* backslash) const;
  template <char Quote>
  void read_string(const char* start);
  void read_number(const char* start);
  void read_template(const char* start);

  const char* text_;
  const char* end_;
  FlatArray<Comment>* comments_;
  Token token_;
  uint32_t previous_end_ = 0;
  bool allow_html_comments_;
  const char* problem_ = "";
};

// Whether U+2028 or U+2029 starts here.
inline bool is_line_separator(const char* at) {
  return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\xA8' || at[2] == '\xA9');
}

}  // namespace silt::syntax
