#pragma once

// The state that the parts of the parser share. The parser is a loop over a stack of open nodes, so depth
// costs it no recursion. Errors are thrown as a Refusal.

#include <string>

#include "format/html/characters.h"
#include "format/html/parser.h"

namespace silt::format::html {

inline constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

struct Scanner {
  Tree& tree;
  FlatArray<OpenNode>& open;
  Parser dialect;
  // Whether the top level is that of a Vue component, where most elements hold raw text.
  bool is_component = false;
  // The source up to where parsing stops.
  std::string_view text;
  uint32_t at = 0;

  bool is_done() const { return at >= text.size(); }
  char peek(uint32_t ahead = 0) const { return at + ahead < text.size() ? text[at + ahead] : '\0'; }
  std::string_view rest() const { return text.substr(at); }
  std::string_view since(uint32_t start) const { return text.substr(start, at - start); }

  bool skip(std::string_view word) {
    if (!rest().starts_with(word)) return false;
    at += static_cast<uint32_t>(word.size());
    return true;
  }
  template <class Predicate>
  std::string_view take_while(Predicate holds) {
    const uint32_t start = at;
    while (at < text.size() && holds(text[at])) ++at;
    return since(start);
  }
  // Between the parts of a tag, a no-break space counts too.
  void skip_space() {
    do {
      take_while(is_space);
    } while (peek() == kNoBreakSpace.front() && skip(kNoBreakSpace));
  }
  // Gives the text before the next `closer` and goes past that. `what` began at `start`, for the error.
  std::string_view take_through(std::string_view closer, uint32_t start, std::string_view what);

  // Whether `<` is next and is not text.
  bool is_at_markup() const {
    return peek() == '<' && (is_letter(peek(1)) || peek(1) == '/' || peek(1) == '!' || peek(1) == '?');
  }

  Node& innermost() { return tree[open.back().id]; }
  // Adds a node from `start` to here to the innermost open one.
  NodeId append(Kind kind, uint32_t start) { return tree.append(open.back().id, kind, {start, at}); }
  // Opens a node whose content starts here, with what it inherits.
  OpenNode& push(NodeId id);
  // Ends the innermost node with a delimiter from `start` to here.
  void pop(uint32_t start);
};

[[noreturn]] void fail(Span span, std::string message);

// parser.cpp
void parse_content(Scanner& scanner);
// Adds the text from `start` to here, with the interpolations in it.
void add_text(Scanner& scanner, uint32_t start);

// tag_parser.cpp
void parse_start_tag(Scanner& scanner);
void parse_end_tag(Scanner& scanner);

// comment_parser.cpp: whatever starts with `<!` or `<?`.
void parse_declaration(Scanner& scanner);

// angular_parser.cpp
// Parses a block's start or end, a `@let` or a part of a message, if one is next.
bool parse_angular_syntax(Scanner& scanner);
void skip_angular_text(Scanner& scanner);

}  // namespace silt::format::html
