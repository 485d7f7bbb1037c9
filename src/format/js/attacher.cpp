#include "format/js/attacher.h"

#include <algorithm>

#include "base/stack.h"
#include "format/js/comment_rules.h"
#include "format/js/queries.h"

namespace silt::js {

namespace {

// A comment on its own line leads the next node, and one that ends a line trails the last. One that stands
// between two nodes on their line is left without an owner for now.
void attach(const CommentSite& site) {
  if (apply_comment_rules(site) || (site.inside_line() && site.preceding && site.following)) return;
  if (site.following && (site.own_line() || !site.preceding)) {
    site.lead(site.following);
  } else if (site.preceding) {
    site.trail(site.preceding);
  } else {
    site.dangle(site.enclosing);
  }
}

}  // namespace

void Attacher::attach_all() { attach_inside(context_.root(), UINT32_MAX); }

void Attacher::push_children(Node node, bool is_inner) {
  if (stack_is_low()) return on_new_stack([&] { push_children(node, is_inner); });
  node.for_each_child([&](Node child) {
    const bool in_same_run =
        is_inner && node.is<LogicalExpression>() && joins_run(node.as<Binary>(), child, false);
    if (!in_same_run && !is_transparent(context_, child, node)) {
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
    if (pending_before(gap_end)) attach_gap({node, previous, child}, gap_end);
    if (child && pending_before(child.end()) && pending_before(context_.end_of(child))) {
      if (previous) prefetch_after(previous);
      // export type A = B /* c */; ends before the comment, though the alias in it does not.
      attach_inside(child, std::min(end, context_.end_of(child)));
    }
    previous = child;
  }
  children.truncate(base);
}

void Attacher::attach_gap(const Neighbours& around, uint32_t end) {
  const std::span<AttachedComment> all = context_.comments();
  const size_t first = next_;
  while (next_ < all.size() && all[next_].span.start < end) ++next_;
  const std::span<AttachedComment> comments = all.subspan(first, next_ - first);
  if (stands_above_item(comments, around)) {
    comments[0].bits |= kOwnLine | kLeading;
    comments[0].owner = around.following;
    return;
  }
  classify(comments, around);

  Gap gap(context_, end);
  const auto site_of = [&](AttachedComment& comment) {
    return CommentSite{context_,         options_,        gap, comment, around.enclosing,
                       around.preceding, around.following};
  };
  // `${a /* c */} ${/* c */ b}`: each stays in its substitution.
  const bool spans_template_text = around.enclosing.is<Template>() && around.preceding && around.following;
  for (AttachedComment& comment : comments) {
    CommentSite site = site_of(comment);
    if (spans_template_text)
      (site.is_after("}", around.preceding.end()) ? site.preceding : site.following) = absent();
    attach(site);
  }

  // a, /* c */ (b): of the comments that are left, those that only white space and `(` part from the second
  // node lead it.
  bool is_adjacent = true;
  uint32_t next_start = end;
  for (size_t i = comments.size(); i > 0; --i) {
    if (comments[i - 1].owner) continue;
    const CommentSite site = site_of(comments[i - 1]);
    const std::string_view between = trivia_.slice(site.end(), std::exchange(next_start, site.start()));
    is_adjacent = is_adjacent && between.find_first_not_of(" \t\n\v\f(") == std::string_view::npos;
    if (is_adjacent) {
      site.lead(around.following);
    } else {
      site.trail(around.preceding);
    }
  }
}

// Most comments are alone above a statement or a member, where no exception applies.
bool Attacher::stands_above_item(std::span<const AttachedComment> comments, const Neighbours& around) const {
  return comments.size() == 1 && around.following && !comments[0].is(kIgnoreComment) &&
         around.enclosing.is<Program, Block, Members>() && trivia_.starts_line(comments[0].span.start);
}

// Comments that share a line with nothing else between them count as one.
void Attacher::classify(std::span<AttachedComment> comments, const Neighbours& around) const {
  for (size_t run = 0; run < comments.size();) {
    size_t run_end = run + 1;
    while (run_end < comments.size() &&
           trivia_.skip_blanks(comments[run_end - 1].span.end) == comments[run_end].span.start) {
      ++run_end;
    }
    const bool starts_line = trivia_.starts_line(comments[run].span.start);
    const bool ends_line = trivia_.ends_line(comments[run_end - 1].span.end);
    for (size_t i = run; i < run_end; ++i) {
      if (starts_line && (around.preceding || i == run)) {
        comments[i].bits |= kOwnLine;
      } else if (around.following ? ends_line : trivia_.ends_line(comments[i].span.end)) {
        comments[i].bits |= kEndOfLine;
      }
    }
    run = run_end;
  }
}

}  // namespace silt::js
