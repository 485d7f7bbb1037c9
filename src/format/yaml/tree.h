#pragma once

// A YAML stream as flat arrays. All text is spans of the source.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::yaml {

inline constexpr uint32_t kMaxNesting = 1000;

enum class NodeId : uint32_t { None };

// clang-format off
enum class Kind : uint8_t {
  None, Alias, Plain, SingleQuoted, DoubleQuoted, FlowMapping, FlowSequence,  // these can be implicit keys
  Literal, Folded, Mapping, Sequence,
  Pair,       // of either kind of mapping, or of a flow sequence
  Item,       // of a block sequence
  Directive,
};
// clang-format on

constexpr bool is_inline(Kind kind) { return kind <= Kind::FlowSequence; }
constexpr bool is_flow_scalar(Kind kind) { return kind >= Kind::Plain && kind <= Kind::DoubleQuoted; }
constexpr bool is_flow_collection(Kind kind) {
  return kind == Kind::FlowMapping || kind == Kind::FlowSequence;
}
constexpr bool is_block_scalar(Kind kind) { return kind == Kind::Literal || kind == Kind::Folded; }
constexpr bool is_block_collection(Kind kind) { return kind == Kind::Mapping || kind == Kind::Sequence; }

constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }

// Where comments stand in relation to their node.
enum class Role : uint8_t {
  Leading,      // on the lines before it
  Middle,       // between its anchor or tag and its content
  Trailing,     // after it on its last line; for a pair, after the colon of a missing value
  End,          // indented under it, or last in its brackets
  Header,       // after the `|` or `>`
  KeyTrailing,  // after the `?` of a missing key
  KeyEnd,       // indented under an explicit key
  BeforeValue,  // between an explicit key and its colon
};
inline constexpr size_t kRoleCount = static_cast<size_t>(Role::BeforeValue) + 1;

struct Comment {
  Span span;
  uint32_t column;
};

// Consecutive indexes of Tree::comments.
struct CommentRun {
  uint32_t first = 0;
  uint32_t end = 0;

  bool empty() const { return first == end; }
  uint32_t size() const { return end - first; }
};

// An empty span is a missing property.
struct Properties {
  Span anchor;
  Span tag;

  bool empty() const { return anchor.end == 0 && tag.end == 0; }
};

// What few nodes have.
struct Notes {
  Properties properties;
  std::array<CommentRun, kRoleCount> comments;
};

struct Node {
  Kind kind = Kind::None;
  bool is_multiline = false;  // of a flow scalar
  bool has_specials = false;  // a quoted scalar holds a quote or a backslash
  // Without properties. Pairs and items start at their first token, and take in the comments that end them.
  Span span;
  // A collection's first entry, a pair's key.
  NodeId first = NodeId::None;
  union {
    NodeId value = NodeId::None;  // of a pair or item
    NodeId last;                  // entry of a block collection
    uint32_t text_indent;         // of a block scalar
  };
  NodeId next = NodeId::None;
  uint32_t notes = 0;
};

struct Document {
  NodeId first_directive = NodeId::None;
  NodeId root = NodeId::None;
  bool has_start_marker = false;
  bool has_end_marker = false;
  CommentRun before_start;  // between the directives and `---`
  CommentRun beside_start;
  CommentRun before_end;  // after the root
  CommentRun beside_end;
  CommentRun after_end;  // in the last document only
  Span body;             // the root and the comments around it
};

// The first node and the first notes are blank, and stand for none.
struct Tree {
  std::string_view source;
  FlatArray<Node> nodes;
  FlatArray<Notes> notes;
  FlatArray<Comment> comments;
  FlatArray<Document> documents;

  const Node& operator[](NodeId id) const { return nodes[static_cast<uint32_t>(id)]; }
  Node& operator[](NodeId id) { return nodes[static_cast<uint32_t>(id)]; }
  std::string_view text(Span span) const { return {source.data() + span.start, span.size()}; }
  const Properties& properties(const Node& node) const { return notes[node.notes].properties; }
  CommentRun comments_of(const Node& node, Role role) const {
    return notes[node.notes].comments[static_cast<size_t>(role)];
  }
  bool has_comments(const Node& node, Role role) const { return !comments_of(node, role).empty(); }
};

// Fills `tree`, reusing its memory. `text` has "\n" line ends, no byte order mark, and a SourceText's
// padding.
std::optional<Diagnostic> parse(std::string_view text, Tree& tree);

}  // namespace silt::yaml
