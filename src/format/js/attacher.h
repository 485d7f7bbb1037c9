#pragma once

#include "format/js/context.h"

namespace silt::js {

// Gives each comment to a node. This finds the nodes around a comment and applies the general rule;
// comment_rules.h has the exceptions for particular constructs.
class Attacher {
 public:
  Attacher(Context& context, const FormatOptions& options)
      : context_(context), options_(options), trivia_(context.trivia()) {}

  void attach_all();

 private:
  // A node, and two of its children that are neighbours. Either may be absent.
  struct Neighbours {
    Node enclosing;
    Node preceding;
    Node following;
  };

  // Attaches the comments that start before `end`, all of which are inside `node`.
  void attach_inside(Node node, uint32_t end);
  void prefetch_after(NodeId place);
  void push_children(Node node, bool is_inner = false);
  // Attaches the comments that start before `end`, all of which lie between the neighbours.
  void attach_gap(const Neighbours& around, uint32_t end);
  bool stands_above_item(std::span<const AttachedComment> comments, const Neighbours& around) const;
  void classify(std::span<AttachedComment> comments, const Neighbours& around) const;
  Node absent() const { return context_.node({}); }

  Context& context_;
  const FormatOptions& options_;
  const Trivia& trivia_;
  size_t next_ = 0;          // the first comment that has no owner yet
  uint32_t prefetched_ = 0;  // a node's index
};

}  // namespace silt::js
