#pragma once

#include "format/js/context.h"

namespace silt::js {

// Gives each comment to a node. attacher.cpp finds the nodes around a comment and applies the general rule;
// comment_rules.cpp has the exceptions for particular constructs.
class Attacher {
 public:
  Attacher(Context& context, const FormatOptions& options)
      : context_(context), options_(options), trivia_(context.trivia()) {}

  void attach_all();

 private:
  // Attaches the comments that start before `end`, all of which are inside `node`.
  void attach_inside(Node node, uint32_t end);
  void prefetch_after(NodeId place);
  void push_children(Node node, bool is_inner = false);
  bool is_transparent(Node node, Node holder) const;
  // Attaches the comments before `end`, which lie between the same two children.
  void attach_gap(uint32_t end);
  void classify(size_t first, size_t last);
  void attach_one();
  void settle_ties(size_t end);

  // The exceptions. Each says whether it took the comment.
  bool apply_rule();
  bool in_empty_parameters();
  bool before_cast_operand();
  bool rule_for_enclosing();
  bool in_if();
  bool before_body(Node head, Node body);
  bool in_for_each();
  bool in_try();
  bool in_switch();
  bool in_conditional();
  bool in_class();
  bool in_function();
  bool in_arrow();
  bool in_member();
  bool in_property_signature();
  bool in_property();
  bool in_call();
  bool in_assignment();
  bool in_union();
  bool before_union();
  bool in_mapped_type();
  bool in_module_list();
  bool in_pattern();
  bool in_unary();
  bool in_cast();
  bool after_parenthesized_union();
  bool in_closing_parenthesis();
  bool is_after(Node node, std::string_view token) const {
    return start() > context_.find_token(node.end(), token);
  }

  bool lead(Node owner) { return give(owner, kLeading); }
  bool trail(Node owner) { return give(owner, kTrailing); }
  bool dangle(Node owner, Slot slot = Slot::Default) {
    comment_->slot = slot;
    return give(owner, kDangling);
  }
  // At the start of a block or class body.
  bool open_block(Node block);
  bool give(Node owner, uint8_t role) {
    comment_->owner = owner;
    comment_->bits |= role;
    return true;
  }

  bool own_line() const { return comment_->is(kOwnLine); }
  bool end_of_line() const { return comment_->is(kEndOfLine); }
  bool inside_line() const { return !own_line() && !end_of_line(); }
  bool is_block() const { return comment_->is(kBlockComment); }
  bool is_one_line() const { return !context_.spans_lines(*comment_); }
  uint32_t start() const { return comment_->span.start; }
  uint32_t end() const { return comment_->span.end; }
  // The offset and first character of the token after the comment.
  uint32_t next_token();
  char next_char() { return trivia_.at(next_token()); }
  Node absent() const { return context_.node({}); }

  Context& context_;
  const FormatOptions& options_;
  const Trivia& trivia_;
  size_t next_ = 0;
  // Comments from here to the current one stand between two nodes on one line and are not yet settled.
  size_t first_tie_ = 0;
  uint32_t known_token_ = 0;
  uint32_t prefetched_ = 0;  // a node's index
  AttachedComment* comment_ = nullptr;
  Node enclosing_;
  Node preceding_;
  Node following_;
};

}  // namespace silt::js
