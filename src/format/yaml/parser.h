#pragma once

// The parser's state and its parts. The grammar is that of YAML 1.2.2.

#include <string>

#include "format/yaml/tree.h"

namespace silt::yaml {

// The indentation of what encloses a document's root, and of what ends a document.
inline constexpr int32_t kOutermost = -1;

struct CommentPlace {
  NodeId node = NodeId::None;
  Role role = Role::Trailing;
};

struct Parser {
  Tree& tree;
  const char* text;
  uint32_t size;
  uint32_t at = 0;
  uint32_t depth = 0;

  uint32_t line_start = 0;
  uint32_t first_token = 0;  // of the line
  int32_t indent = 0;        // the spaces that start the line, or kOutermost at a document's end

  uint32_t first_waiting = 0;  // comments from this one on have no place yet
  CommentPlace line_owner;     // takes a comment at the end of this line
  CommentPlace waiting_owner;  // takes the first waiting comment

  bool ends_with_value = false;       // the last entry has one, and no comments under it
  bool comments_follow_root = false;  // the waiting ones, however they are indented

  char peek() const { return text[at]; }
  bool at_end() const { return at >= size; }
  bool starts_line() const { return at == first_token; }
  int32_t column() const { return static_cast<int32_t>(at - line_start); }
  bool is_separator(uint32_t offset) const {
    const char c = text[offset];
    return c == ' ' || c == '\n' || c == '\t' || offset >= size;
  }
  // Whether `indicator` comes next, with white space after it.
  bool at_indicator(char indicator) const { return peek() == indicator && is_separator(at + 1); }

  NodeId add(Kind kind, Span span) {
    tree.nodes.push_back({.kind = kind, .span = span});
    return static_cast<NodeId>(tree.nodes.size() - 1);
  }
};

// Links the entries of a collection as they are parsed.
struct Entries {
  NodeId first = NodeId::None;
  NodeId last = NodeId::None;

  void add(Tree& tree, NodeId entry) {
    (last == NodeId::None ? first : tree[last].next) = entry;
    last = entry;
  }
};

// Throws a Diagnostic.
[[noreturn]] void fail(const Parser& p, uint32_t offset, std::string message);

// Counts one level of nesting while it lives.
class Level {
 public:
  explicit Level(Parser& p) : parser_(p) {
    if (++p.depth > kMaxNesting) fail(p, p.at, "The data is nested too deeply.");
  }
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  ~Level() { --parser_.depth; }

 private:
  Parser& parser_;
};

// scanner.cpp

enum class Style : uint8_t { Block, Flow };

constexpr bool is_flow_indicator(char c) { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}'; }

inline void skip_blanks(Parser& p) {
  while (is_blank(p.peek())) ++p.at;
}
// Moves to the next token. The comments on the way wait for a place.
void skip_trivia(Parser& p);
// Whether `---` or `...` is a token at `offset`, which starts a line.
bool is_marker(const Parser& p, uint32_t offset);
uint32_t line_end(const Parser& p, uint32_t offset);
// An anchor, a tag or both on the current line, and the blanks after them.
Properties scan_properties(Parser& p, Style style);
// An alias, or a plain or quoted scalar whose further lines are indented more than `parent`.
NodeId scan_flow_scalar(Parser& p, int32_t parent, Style style);
NodeId scan_block_scalar(Parser& p, int32_t parent);

// notes.cpp

inline bool has_waiting(const Parser& p) { return p.first_waiting < p.tree.comments.size(); }
void attach(Parser& p, NodeId node, Role role, CommentRun run);
// Adds `more` to `properties`, or fails if both have an anchor or a tag.
void merge(const Parser& p, Properties& properties, const Properties& more);
void set_properties(Parser& p, NodeId node, const Properties& properties);
// The waiting comments, less one that trails an earlier node.
CommentRun take_comments(Parser& p);
// All the waiting comments.
CommentRun take_all_comments(Parser& p);
// The first waiting comment, if it is on the line of `offset`.
CommentRun take_comment_beside(Parser& p, uint32_t offset);
// Makes `place`, which ends at `offset` without content, the owner of that line's comment.
void own_line(Parser& p, CommentPlace place, uint32_t offset);
// Gives `place` the waiting comments that are right of `column`, and extends its node over them.
void take_end_comments(Parser& p, CommentPlace place, int32_t column);

// block.cpp

// What comes before a block node.
enum class Opener : uint8_t {
  Document,
  Dash,
  Explicit,  // `?`, or `:` at the start of a line
  Key,
};
// Starts and ends at a token. Gives none for a missing node without properties.
NodeId parse_block_node(Parser& p, int32_t parent, Opener opener);

// flow.cpp

// An alias, a flow scalar or a flow collection. Ends right after it.
NodeId parse_inline_content(Parser& p, int32_t parent, Style style);

}  // namespace silt::yaml
