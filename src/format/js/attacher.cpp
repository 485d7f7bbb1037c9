#include "format/js/attacher.h"

#include <algorithm>

#include "base/stack.h"
#include "format/js/queries.h"

namespace silt::js {

void Attacher::attach_all() { attach_inside(context_.root(), UINT32_MAX); }

// Whether comments see the node's children in its place.
bool Attacher::is_transparent(Node node, Node holder) const {
  if (node.is<EmptyStatement>()) return holder.is<Program, Block, SwitchCase>();
  if (node.is<TemplateElement, JSXText, Hole>()) return true;
  if (node.is<TSTypeAnnotation>()) return holder.is<TSPropertySignature>();
  // `a && (b && c)` is printed as one run.
  if (node.is<LogicalExpression>() && holder.is<LogicalExpression>()) {
    return holder.as<Binary>().right() == node && holder.as<Binary>().op() == node.as<Binary>().op();
  }
  if (node.span().size() == 0) return !node.is<JSXEmptyExpression>();
  const auto function = node.try_as<FunctionExpression>();
  if (!function) {
    const auto cast = holder.try_as<TSAsExpression>();
    return cast && cast.type() == node && node.source() == "const";
  }
  if (holder.is<MethodDefinition, TSMethodSignature>() && holder.as<Member>().value() == node) {
    return !context_.is_typescript() || !function.body() ||
           (function.params().empty() && !function.return_type() && !function.type_parameters());
  }
  const auto property = holder.try_as<Property>();
  return property && property.role() != MemberRole::Value && property.value() == node &&
         !context_.is_typescript();
}

void Attacher::push_children(Node node, bool is_inner) {
  if (stack_is_low()) return on_new_stack([&] { push_children(node, is_inner); });
  node.for_each_child([&](Node child) {
    const bool in_same_run =
        is_inner && node.is<LogicalExpression>() && joins_run(node.as<Binary>(), child, false);
    if (!in_same_run && !is_transparent(child, node)) {
      context_.children_.push_back(child);
    } else if (!child.is<TSTypeReference>() || child.span().size() == 0) {
      push_children(child, true);
    }
  });
}

// The walk jumps about in the nodes that follow `place`, which in a large file have left the cache.
void Attacher::prefetch_after(NodeId place) {
  constexpr uint32_t kAhead = 1024;
  constexpr uint32_t kInCacheLine = 8;
  const detail::TreeStorage& tree = *context_.storage_;
  const size_t end = std::min<size_t>(size_t{place.index} + kAhead, tree.tags.size());
  for (prefetched_ = std::max(prefetched_, place.index); prefetched_ < end; prefetched_ += kInCacheLine) {
    __builtin_prefetch(&tree.tags[prefetched_]);
    __builtin_prefetch(&tree.spans[prefetched_]);
    __builtin_prefetch(&tree.data[prefetched_]);
  }
  const std::span<const AttachedComment> comments = context_.comments();
  if (next_ + 4 < comments.size()) __builtin_prefetch(&tree.source[comments[next_ + 4].span.start]);
}

void Attacher::attach_inside(Node node, uint32_t end) {
  if (stack_is_low()) return on_new_stack([&] { attach_inside(node, end); });
  FlatArray<NodeId>& children = context_.children_;
  const std::span<AttachedComment> comments = context_.comments();
  const auto pending_before = [&](uint32_t offset) {
    return next_ < comments.size() && comments[next_].span.start < offset;
  };
  const size_t base = children.size();
  push_children(node);
  const size_t count = children.size();
  const auto by_start = [&](NodeId a, NodeId b) {
    return context_.node(a).start() < context_.node(b).start();
  };
  if (!std::is_sorted(children.begin() + base, children.end(), by_start)) {
    std::stable_sort(children.begin() + base, children.end(), by_start);
  }

  Node previous = absent();
  for (size_t i = base; pending_before(end); ++i) {
    const Node child = i < count ? context_.node(children[i]) : absent();
    const uint32_t gap_end = child ? context_.start_of(child) : end;
    if (pending_before(gap_end)) {
      enclosing_ = node;
      preceding_ = previous;
      following_ = child;
      attach_gap(gap_end);
    }
    if (child && pending_before(child.end()) && pending_before(context_.end_of(child))) {
      if (previous) prefetch_after(previous);
      attach_inside(child, context_.end_of(child));
    }
    previous = child;
  }
  children.truncate(base);
}

void Attacher::attach_gap(uint32_t end) {
  const std::span<AttachedComment> comments = context_.comments();
  const Node preceding = preceding_;
  const Node following = following_;
  const size_t first = next_;
  while (next_ < comments.size() && comments[next_].span.start < end) ++next_;
  classify(first, next_);

  // In a template, a comment stays with the substitution that it stands in.
  uint32_t template_text = UINT32_MAX;
  if (enclosing_.is<Template>() && preceding && following) {
    template_text = context_.find_token(preceding.end(), "}");
  }
  first_tie_ = first;
  for (size_t i = first; i < next_; ++i) {
    comment_ = &comments[i];
    preceding_ = start() > template_text ? absent() : preceding;
    following_ = template_text != UINT32_MAX && start() < template_text ? absent() : following;
    attach_one();
  }
  preceding_ = preceding;
  following_ = following;
  settle_ties(next_);
}

// Comments that share a line with nothing else between them count as one.
void Attacher::classify(size_t first, size_t last) {
  const std::span<AttachedComment> comments = context_.comments();
  for (size_t run = first; run < last;) {
    size_t run_end = run + 1;
    while (run_end < last &&
           trivia_.skip_blanks(comments[run_end - 1].span.end) == comments[run_end].span.start) {
      ++run_end;
    }
    const bool starts_line = trivia_.starts_line(comments[run].span.start);
    const bool ends_line = trivia_.ends_line(comments[run_end - 1].span.end);
    for (size_t i = run; i < run_end; ++i) {
      const Span span = comments[i].span;
      if (preceding_ ? starts_line : starts_line && i == run) {
        comments[i].bits |= kOwnLine;
      } else if (following_ ? ends_line : trivia_.ends_line(span.end)) {
        comments[i].bits |= kEndOfLine;
      }
    }
    run = run_end;
  }
}

void Attacher::attach_one() {
  if (apply_rule()) return;
  if (inside_line() && preceding_ && following_) return;
  if (following_ && (own_line() || !preceding_)) {
    lead(following_);
  } else if (preceding_) {
    trail(preceding_);
  } else {
    dangle(enclosing_);
  }
}

// Of the comments left between two nodes, those that only white space and `(` part from the second lead it.
void Attacher::settle_ties(size_t end) {
  const std::span<AttachedComment> comments = context_.comments();
  bool adjacent = true;
  uint32_t gap_end = following_ ? context_.start_of(following_) : 0;
  for (size_t i = end; i > first_tie_; --i) {
    comment_ = &comments[i - 1];
    if (comment_->owner) continue;
    adjacent = adjacent &&
               trivia_.slice(this->end(), gap_end).find_first_not_of(" \t\n\v\f(") == std::string_view::npos;
    gap_end = start();
    adjacent ? lead(following_) : trail(preceding_);
  }
}

uint32_t Attacher::next_token() {
  if (known_token_ < end()) known_token_ = trivia_.next_token(end());
  return known_token_;
}

bool Attacher::open_block(Node block) {
  const NodeList items = block.is<Block>() ? block.as<Block>().body() : block.as<Members>().members();
  for (const Node item : items) {
    const bool is_directive = item.is<ExpressionStatement>() && item.as<ExpressionStatement>().is_directive();
    if (!item.is<EmptyStatement>() && (!is_directive || context_.is_typescript())) return lead(item);
  }
  return dangle(block);
}

}  // namespace silt::js
