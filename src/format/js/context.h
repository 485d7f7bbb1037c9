#pragma once

#include <optional>

#include "format/js/trivia.h"
#include "silt/ast.h"
#include "silt/format.h"
#include "syntax/queries.h"

namespace silt::js {

using namespace ast;  // NOLINT(google-build-using-namespace)

// What a comment is, and what it is to its node. A test for several bits asks for all of them.
enum CommentBits : uint8_t {
  kLeading = 1 << 0,
  kTrailing = 1 << 1,
  kDangling = 1 << 2,
  kBlockComment = 1 << 3,
  kLineComment = 1 << 4,
  kIgnoreComment = 1 << 5,  // a `prettier-ignore` that applies to its node
  kOwnLine = 1 << 6,        // nothing but comments precedes it on its line
  kEndOfLine = 1 << 7,      // it is not on its own line, and nothing but comments follows it
};

// Where in its node a dangling comment stands, for nodes that have several such places.
enum class Slot : uint8_t { Default, BeforeArrow, Params };

// A view of the parents that the parser noted. Without it, they are found by a pass over the tree.
using KnownParents = std::optional<SideTable<NodeId, NodeId>>;

struct AttachedComment {
  Span span;
  NodeId owner;
  uint32_t next = 0;  // one more than the index of the next comment in its owner's bucket
  uint8_t bits = 0;
  Slot slot = Slot::Default;
  bool printed = false;

  bool is(uint8_t wanted) const { return (bits & wanted) == wanted; }
};

// Facts about a node. The first three say which comments it has.
enum MarkBits : uint16_t {
  kAnyComment = kLeading | kTrailing | kDangling,
  kIgnored = 1 << 3,
  kHoldsSuffix = 1 << 4,  // a comment inside it may wait for the end of the line
  kLongChain = 1 << 5,    // printed as a member chain that can break at its dots
  kKeysChecked = 1 << 6,
  kKeysQuoted = 1 << 7,
  kHoldsComment = 1 << 8,        // it has a dangling comment, or a node inside it has any
  kInLoopStart = 1 << 9,         // it is somewhere in the first clause of a `for (;;)`
  kWillBreak = 1 << 10,          // a call's type arguments were printed with a forced break
  kPathChecked = 1 << 11,        // the next two are known
  kInAssignedPath = 1 << 12,     // a link of a path that an assignment to more than a name holds
  kInConstructedPath = 1 << 13,  // a link of the path after `new`
  kNeedsDocument = 1 << 14,      // a DirectWriter has given up on it
};

// A tree with the side tables that formatting needs: parents and comments.
class Context {
 public:
  // Indexes `tree` and attaches its comments.
  void open(const Tree& tree, const FormatOptions& options, KnownParents parents = {});
  // Uses the tables of an open context. Threads may do so if each prints statements of its own.
  void share(Context& owner);
  // Whether comments inside a rewritten statement, member or element go before it, where all are safe.
  void hoist_comments(bool hoists) { hoists_comments_ = hoists; }

  Node node(NodeId id) const { return {storage_, id}; }
  Node root() const { return node(root_); }
  Node parent(Node child) const { return node(parents_[child]); }
  bool is_typescript() const { return storage_->language == Language::TypeScript; }
  const Trivia& trivia() const { return trivia_; }
  // Whether all nodes have their text and their places in the source.
  bool is_as_parsed() const {
    return storage_->origins.empty() && storage_->strings.empty() && root_ == storage_->root;
  }

  // Where a node starts and ends as far as comments go: with its decorators and without a statement's `;`.
  uint32_t start_of(Node node) const;
  uint32_t end_of(Node node) const {
    return node.end() != 0 && trivia_.at(node.end() - 1) == ';' ? end_before_semicolon(node) : node.end();
  }
  bool blank_line_follows(Node node) const;

  bool marked(Node node, unsigned bits) const { return (marks_[node] & bits) != 0; }
  void mark(Node node, unsigned bits) { marks_[node] |= static_cast<uint16_t>(bits); }
  void unmark(Node node, unsigned bits) { marks_[node] &= static_cast<uint16_t>(~bits); }
  // Has the node printed as it is in the source, unless a rewrite has changed it.
  void ignore(Node node) { mark(node, is_as_written(node) ? kIgnored : 0); }
  bool has_comment(Node node) const { return marked(node, kAnyComment); }
  bool has_comment(Node node, uint8_t bits) const {
    return has_comment(node) && any_comment(node, bits, [](const AttachedComment&) { return true; });
  }
  template <class Test>
  bool any_comment(Node node, uint8_t bits, Test test) const {
    for (uint32_t link = has_comment(node) ? first_comments_[bucket_of(node)] : 0; link != 0;) {
      const AttachedComment& comment = comments_[link - 1];
      if (comment.owner == node.id() && comment.is(bits) && test(comment)) return true;
      link = comment.next;
    }
    return false;
  }
  template <class Visit>
  void for_each_comment(Node node, uint8_t bits, Visit visit) {
    for (uint32_t link = has_comment(node) ? first_comments_[bucket_of(node)] : 0; link != 0;) {
      AttachedComment& comment = comments_[link - 1];
      if (comment.owner == node.id() && comment.is(bits)) visit(comment);
      link = comment.next;
    }
  }
  // Whether a leading comment ends its line, or the node is JSX that is ignored.
  bool has_leading_line_break(Node node) const;

  std::span<AttachedComment> comments() { return comments_; }
  std::span<AttachedComment> comments_in(Span span);
  std::string_view text_of(const AttachedComment& comment) const {
    return trivia_.slice(comment.span.start, comment.span.end);
  }
  bool spans_lines(const AttachedComment& comment) const {
    return trivia_.has_newline(comment.span.start, comment.span.end);
  }
  // A block comment of several lines, each after the first starting with `*`.
  bool is_starred(const AttachedComment& comment) const;
  // A JSDoc comment with `@type` or `@satisfies`.
  bool is_type_cast(const AttachedComment& comment) const { return is_type_cast_comment(text_of(comment)); }
  // The offset of the first `wanted` from `offset` on that is outside comments.
  uint32_t find_token(uint32_t offset, std::string_view wanted) const;

 private:
  friend class Attacher;
  friend class Heirs;

  detail::Origin origin_of(NodeId id) const {
    if (storage_->origins.empty()) return {id, id};
    return id.index < storage_->origins.size() ? storage_->origins[id.index] : detail::Origin{};
  }
  Node original_of(Node rewritten) const { return node(origin_of(rewritten).original); }
  bool is_as_written(Node node) const;

  SideTable<NodeId, NodeId> find_parents(const Tree& tree);
  void gather_comments(const Tree& tree);
  void link_comments();
  // Neighbouring nodes share a list of comments, so the table is small and is read in order.
  static size_t bucket_of(NodeId owner) { return owner.index / 16; }
  void mark_loop_starts();
  uint32_t end_before_semicolon(Node node) const;

  const detail::TreeStorage* storage_ = nullptr;
  NodeId root_;
  bool hoists_comments_ = false;
  Trivia trivia_;
  SideTable<NodeId, NodeId> parents_;  // a view of the parser's table, or of `found_parents_`
  SideTable<NodeId, NodeId> found_parents_;
  SideTable<NodeId, uint16_t> marks_;
  FlatArray<uint32_t> first_comments_;  // by bucket, links as in AttachedComment::next
  FlatArray<AttachedComment> comments_;
  FlatArray<NodeId> children_;  // scratch for attaching
  // The innermost of the statements that end at `nested_end_`, as in a long `else if` chain.
  mutable uint32_t nested_end_ = 0;
  mutable NodeId nested_last_;
};

}  // namespace silt::js
