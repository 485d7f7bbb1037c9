#include "format/js/context.h"

#include <algorithm>

#include "format/js/attacher.h"
#include "format/js/heirs.h"
#include "format/js/queries.h"
#include "syntax/equivalence.h"

namespace silt::js {

void Context::open(const Tree& tree, const FormatOptions& options, KnownParents parents) {
  storage_ = &tree.storage();
  // Comments are attached to the tree as it was parsed, whose spans are in order.
  root_ = storage_->parsed_root ? storage_->parsed_root : storage_->root;
  trivia_ = Trivia(tree.source());
  nested_end_ = 0;
  marks_.reset(tree.size());
  parents_ = parents ? std::move(*parents) : find_parents(tree);
  gather_comments(tree);
  if (!comments_.empty()) Attacher(*this, options).attach_all();
  if (root_ != storage_->root) Heirs(*this).pass_on_comments();
  link_comments();
  mark_loop_starts();
}

void Context::share(Context& owner) {
  storage_ = owner.storage_;
  root_ = owner.root_;
  trivia_ = owner.trivia_;
  parents_ = owner.parents_.view();
  marks_ = owner.marks_.view();
  first_comments_ = FlatArray<uint32_t>::borrow(owner.first_comments_);
  comments_ = FlatArray<AttachedComment>::borrow(owner.comments_);
}

SideTable<NodeId, NodeId> Context::find_parents(const Tree& tree) {
  found_parents_.reset(tree.size());
  for (uint32_t index = 1; index <= root_.index; ++index) {
    const NodeId id = {index};
    node(id).for_each_child([&](Node child) { found_parents_[child] = id; });
  }
  return found_parents_.view();
}

void Context::mark_loop_starts() {
  const std::string_view kinds = {reinterpret_cast<const char*>(storage_->tags.data()),
                                  storage_->tags.size()};
  constexpr auto kLoop = static_cast<char>(Kind::ForStatement);
  for (size_t at = kinds.find(kLoop); at != std::string_view::npos; at = kinds.find(kLoop, at + 1)) {
    const auto loop = node({static_cast<uint32_t>(at)}).as<ForStatement>();
    if (loop.init() && parent(loop)) children_.push_back(loop.init());
    while (!children_.empty()) {
      const Node part = node(children_.pop_back());
      if (marked(part, kInLoopStart)) continue;
      mark(part, kInLoopStart);
      part.for_each_child([&](Node child) { children_.push_back(child); });
    }
  }
}

void Context::gather_comments(const Tree& tree) {
  comments_.clear();
  bool last_is_joined = false;
  for (const Comment& found : tree.comments()) {
    AttachedComment comment = {.span = found.span};
    const bool block = found.style == Comment::Style::Block;
    comment.bits = block ? kBlockComment : kLineComment;
    // JSDoc reads comments that touch as one.
    const bool touches = !comments_.empty() && comments_.back().span.end == found.span.start;
    last_is_joined = touches && (last_is_joined || is_starred(comments_.back())) && is_starred(comment);
    if (last_is_joined) {
      comments_.back().span.end = found.span.end;
      continue;
    }
    const std::string_view inner = text_of(comment).substr(2, found.span.size() - (block ? 4 : 2));
    if (!inner.starts_with('*') && trim(inner) == "prettier-ignore") comment.bits |= kIgnoreComment;
    comments_.push_back(comment);
  }
}

void Context::link_comments() {
  first_comments_.assign_zeroed(bucket_of({static_cast<uint32_t>(storage_->tags.size())}) + 1);
  for (size_t link = comments_.size(); link > 0; --link) {
    AttachedComment& comment = comments_[link - 1];
    const Node owner = node(comment.owner);
    comment.next = std::exchange(first_comments_[bucket_of(owner)], static_cast<uint32_t>(link));
    mark(owner, (comment.bits & kAnyComment) | (comment.is(kIgnoreComment) ? kIgnored : 0));
    for (Node holder = comment.is(kDangling) ? owner : parent(owner);
         holder && !marked(holder, kHoldsComment); holder = parent(holder)) {
      mark(holder, kHoldsComment);
    }
    if (comment.is(kLeading)) continue;
    // Each statement or member of a body ends its last line, so a waiting comment goes no further.
    for (Node holder = owner; holder && !marked(holder, kHoldsSuffix); holder = parent(holder)) {
      mark(holder, kHoldsSuffix);
      if (parent(holder).is<Block, ClassBody, TSInterfaceBody>()) break;
    }
  }
}

uint32_t Context::start_of(Node node) const {
  const Node outer = node.is<ClassDeclaration>() ? parent(node) : node;
  if (outer != node && outer.is<ExportNamedDeclaration, ExportDefaultDeclaration>()) {
    const Node decorator = node.as<Class>().decorators().front();
    if (decorator) return std::min(decorator.start(), node.start());
  }
  return node.start();
}

bool Context::is_as_written(Node node) const {
  const Node original = original_of(node);
  return node && (original == node || (original && are_equivalent(original, node)));
}

uint32_t Context::end_before_semicolon(Node node) const {
  if (const Node original = original_of(node)) node = original;
  if (last_statement(node)) {
    if (nested_end_ != node.end()) {
      nested_end_ = node.end();
      while (const Node inner = last_statement(node)) node = inner;
      nested_last_ = node;
    }
    node = this->node(nested_last_);
  }
  if (!node.is<ExpressionStatement, VariableDeclaration, Exit, Jump, ImportDeclaration,
               ExportNamedDeclaration, ExportDefaultDeclaration, ExportAllDeclaration, DoWhileStatement,
               DebuggerStatement, PropertyDefinition, AccessorProperty>()) {
    return node.end();
  }
  uint32_t end = node.end() - 1;
  for (;;) {
    const char last = trivia_.at(end - 1);
    if (last > ' ' && last != '/') return end;
    const uint32_t gap_end = end;
    end = static_cast<uint32_t>(trim_end(trivia_.slice(0, end)).size());
    const auto* after = std::partition_point(comments_.begin(), comments_.end(),
                                             [&](const AttachedComment& c) { return c.span.end <= gap_end; });
    if (after == comments_.begin() || after[-1].span.end < end) return end;
    end = after[-1].span.start;
  }
}

bool Context::blank_line_follows(Node node) const {
  if (const NodeId place = origin_of(node).place) node = this->node(place);
  if (node.span().size() == 0) return false;
  const char before_last = node.span().size() > 1 ? trivia_.at(node.end() - 2) : ' ';
  if (before_last > ' ' && before_last != '/') return trivia_.next_line_is_blank(node.end());
  const uint32_t end = end_of(node);
  return trivia_.next_line_is_blank(end) || (end + 1 < node.end() && trivia_.next_line_is_blank(node.end()));
}

bool Context::has_leading_line_break(Node node) const {
  if (!marked(node, kLeading | uint8_t{kIgnored})) return false;
  if (node.is<JSXTree>()) return marked(node, kIgnored);
  return any_comment(node, kLeading, [&](const AttachedComment& c) { return trivia_.ends_line(c.span.end); });
}

std::span<AttachedComment> Context::comments_in(Span span) {
  auto* first = std::partition_point(comments_.begin(), comments_.end(),
                                     [&](const AttachedComment& c) { return c.span.start < span.start; });
  auto* last = std::partition_point(first, comments_.end(),
                                    [&](const AttachedComment& c) { return c.span.end <= span.end; });
  return {first, last};
}

bool Context::is_starred(const AttachedComment& comment) const {
  if (!comment.is(kBlockComment)) return false;
  std::string_view rest = text_of(comment);
  size_t line_end = rest.find('\n');
  if (line_end == std::string_view::npos) return false;
  do {
    rest.remove_prefix(line_end + 1);
    line_end = rest.find('\n');
    if (!trim_start(rest.substr(0, line_end)).starts_with('*')) return false;
  } while (line_end != std::string_view::npos);
  return true;
}

uint32_t Context::find_token(uint32_t offset, std::string_view wanted) const {
  for (offset = trivia_.next_token(offset); offset < trivia_.size();
       offset = trivia_.next_token(offset + 1)) {
    if (trivia_.slice(offset, trivia_.size()).starts_with(wanted)) break;
  }
  return offset;
}

}  // namespace silt::js
