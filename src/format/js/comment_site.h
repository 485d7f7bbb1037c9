#pragma once

// A comment that is about to be given to a node, with what the rules for that ask about its surroundings.

#include "format/js/context.h"

namespace silt::js {

// The text between two neighbouring nodes. It may hold thousands of comments that all ask the same questions,
// so it remembers its answers.
class Gap {
 public:
  Gap(const Context& context, uint32_t end) : context_(context), end_(end) {}

  // The offset of the first token from `offset` on. Offsets must not decrease from call to call.
  uint32_t next_token(uint32_t offset);
  // As Context::find_token.
  uint32_t find_token(uint32_t offset, std::string_view wanted);
  // The end of the line on which `before` ends, or of the gap.
  uint32_t end_of_line(Node before);

 private:
  struct Search {
    uint32_t offset = 0;
    std::string_view wanted;
    uint32_t found = 0;
  };

  const Context& context_;
  uint32_t end_;
  uint32_t next_token_ = 0;
  Search last_search_;
  std::optional<uint32_t> end_of_line_;
};

struct CommentSite {
  Context& context;
  const FormatOptions& options;
  Gap& gap;
  AttachedComment& comment;
  // The innermost node around the comment, and its children on either side, which may be absent.
  Node enclosing;
  Node preceding;
  Node following;

  uint32_t start() const { return comment.span.start; }
  uint32_t end() const { return comment.span.end; }
  bool own_line() const { return comment.is(kOwnLine); }
  bool end_of_line() const { return comment.is(kEndOfLine); }
  bool inside_line() const { return !own_line() && !end_of_line(); }
  bool is_block() const { return comment.is(kBlockComment); }
  bool is_one_line() const { return !context.spans_lines(comment); }
  bool is_on_preceding_line() const { return start() < gap.end_of_line(preceding); }
  // Whether the first `token` from `offset` on comes before the comment.
  bool is_after(std::string_view token, uint32_t offset) const {
    return start() > gap.find_token(offset, token);
  }
  // The offset and first character of the token after the comment.
  uint32_t next_token() const { return gap.next_token(end()); }
  char next_char() const { return context.trivia().at(next_token()); }

  // These give the comment away, and return true for a rule to pass on.
  bool lead(Node owner) const;
  bool trail(Node owner) const;
  bool dangle(Node owner, Slot slot = Slot::Default) const;
  // At the start of a block or class body.
  bool open_block(Node block) const;
};

// Whether comments see the node's children in its place.
bool is_transparent(const Context& context, Node node, Node holder);

}  // namespace silt::js
