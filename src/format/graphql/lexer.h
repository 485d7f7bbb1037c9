#pragma once

#include <string>

#include "format/graphql/tree.h"

namespace silt::graphql {

// A punctuator is its first character.
enum class Token : char { End = 0, Name = 'a', Number = '0', String = '"', Spread = '.' };

// Throws a Diagnostic.
[[noreturn]] void fail(Span span, std::string message);

// Reads one token ahead, and adds the comments that it passes to the tree.
class Lexer {
 public:
  explicit Lexer(Tree& tree) : tree_(tree), text_(tree.source.data()) { advance(); }

  Token token() const { return token_; }
  Span span() const { return span_; }
  std::string_view text() const { return tree_.text(span_); }
  // Where the token before this one ends.
  uint32_t last_end() const { return last_end_; }
  void advance();

 private:
  uint32_t skip_ignored(uint32_t at);
  uint32_t scan_digits(uint32_t at) const;
  uint32_t scan_number(uint32_t at) const;
  uint32_t scan_string(uint32_t start) const;
  uint32_t scan_block_string(uint32_t start) const;

  Tree& tree_;
  const char* text_;
  Token token_ = Token::End;
  Span span_;
  uint32_t last_end_ = 0;
};

}  // namespace silt::graphql
