// Comments, blank lines and `prettier-ignore`.

#include <algorithm>

#include "doc/lines.h"
#include "format/core/hash_comments.h"
#include "format/yaml/printer.h"

namespace silt::yaml {
namespace {

Doc print_comment(Printer& p, uint32_t index, Spacing spacing) {
  p.buffers.is_printed[index] = true;
  const Span span = p.tree.comments[index].span;
  const uint32_t line_break = spacing == Spacing::Keep ? break_before_blank_line(p.tree, span.end) : 0;
  if (line_break == 0 || line_break == p.claimed_break) return p.source(span);
  p.comment_break = line_break;
  return p.b.concat(p.source(span), doc::kSoftLine);
}

// Where a comment ends that only white space separates from these, or zero.
uint32_t comment_end_before(const Tree& tree, CommentRun run) {
  if (run.empty() || run.first == 0) return 0;
  const uint32_t end = tree.comments[run.first - 1].span.end;
  return tree.source.find_first_not_of(" \t\n", end) == tree.comments[run.first].span.start ? end : 0;
}

}  // namespace

Claim::Claim(Printer& p, CommentRun end_comments) : Claim(p, comment_end_before(p.tree, end_comments)) {}

uint32_t break_before_blank_line(const Tree& tree, uint32_t offset) {
  const char* text = tree.source.data();
  // A block scalar ends after its line break.
  uint32_t line_break = offset - 1;
  while (text[line_break] != '\n') {
    if (++line_break >= tree.source.size()) return 0;
  }
  uint32_t next = line_break + 1;
  while (text[next] == ' ' || text[next] == '\t') ++next;
  return text[next] == '\n' ? line_break : 0;
}

Doc print_comments(Printer& p, CommentRun run, Spacing spacing) {
  doc::Parts parts(p.b);
  for (uint32_t index = run.first; index < run.end; ++index) {
    if (index > run.first) parts.add(doc::kHardLine);
    parts.add(print_comment(p, index, spacing));
  }
  return parts.concat();
}

Doc print_comment_beside(Printer& p, CommentRun run, Spacing spacing) {
  return run.empty() ? doc::kEmpty : p.b.concat(" ", print_comments(p, run, spacing));
}

Doc print_leading_comments(Printer& p, CommentRun run, Spacing spacing) {
  return run.empty() ? doc::kEmpty : p.b.concat(print_comments(p, run, spacing), doc::kHardLine);
}

Doc print_trailing_comment(Printer& p, CommentRun run) {
  if (run.empty()) return doc::kEmpty;
  return p.b.line_suffix(p.b.concat(" ", doc::kBreakParent, print_comments(p, run)));
}

Doc print_end_comments(Printer& p, CommentRun run, NodeId content) {
  if (run.empty()) return doc::kEmpty;
  // The blank lines after `|+` are its text, and one more would change it.
  const Node& last = p.tree[last_descendant(p.tree, content)];
  const bool follows_kept_lines =
      keeps_line_breaks(p.tree, last) && p.tree[content].span.end == last.span.end;
  doc::Parts parts(p.b);
  for (uint32_t index = run.first; index < run.end; ++index) {
    const bool is_first = index == run.first;
    parts.add(is_first ? line_after(p, content) : doc::kHardLine);
    if (format::follows_blank_line(p.tree.source, p.tree.comments[index].span.start) &&
        !(is_first && follows_kept_lines)) {
      parts.add(doc::kHardLine);
    }
    parts.add(print_comment(p, index, Spacing::Drop));
  }
  return parts.concat();
}

bool ends_with_ignore(const Tree& tree, CommentRun run) {
  return !run.empty() && format::is_ignore_comment(tree.text(tree.comments[run.end - 1].span));
}

Doc print_ignored(Printer& p, Span span) {
  const Comment* comment = std::ranges::partition_point(
      p.tree.comments, [&](const Comment& candidate) { return candidate.span.start < span.start; });
  for (; comment != p.tree.comments.end() && comment->span.start < span.end; ++comment) {
    p.buffers.is_printed[static_cast<size_t>(comment - p.tree.comments.begin())] = true;
  }
  std::string_view text = p.tree.text(span);
  if (text.ends_with('\n')) text.remove_suffix(1);
  // Only the first line gets new indentation.
  if (text.find('\n') != std::string_view::npos) p.is_doubtful = true;
  return doc::text_lines(p.b, text);
}

}  // namespace silt::yaml
