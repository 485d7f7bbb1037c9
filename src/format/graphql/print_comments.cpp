// Comments, blank lines and `prettier-ignore`.

#include <algorithm>

#include "base/text.h"
#include "doc/lines.h"
#include "format/core/hash_comments.h"
#include "format/graphql/printer.h"

namespace silt::graphql {
namespace {

Doc print_comment(Printer& p, uint32_t index) {
  p.buffers.is_printed[index] = true;
  return p.b.padded_text(trim_end(p.tree.text(p.tree.comments[index].span)));
}

}  // namespace

bool precedes_blank_line(const Tree& tree, uint32_t offset) {
  const char* next = tree.source.data() + offset;
  while (*next == ' ' || *next == '\t' || *next == ',') ++next;
  if (*next++ != '\n') return false;
  while (*next == ' ' || *next == '\t') ++next;
  return *next == '\n';
}

bool is_ignored(const Tree& tree, const Node& node) {
  for (uint32_t index = node.first_comment; index != 0; index = tree.comments[index].next) {
    if (format::is_ignore_comment(tree.text(tree.comments[index].span))) return true;
  }
  return false;
}

Doc print_ignored(Printer& p, const Node& node) {
  const Comment* comment = std::ranges::partition_point(
      p.tree.comments, [&](const Comment& candidate) { return candidate.span.start < node.span.start; });
  for (; comment != p.tree.comments.end() && comment->span.start < node.span.end; ++comment) {
    p.buffers.is_printed[static_cast<size_t>(comment - p.tree.comments.begin())] = true;
  }
  return doc::text_lines(p.b, p.tree.text(node.span));
}

Doc print_with_comments(Printer& p, const Node& node, Doc contents) {
  doc::Parts parts(p.b);
  uint32_t index = node.first_comment;
  for (; index != 0 && p.tree.comments[index].placement == Placement::Leading;
       index = p.tree.comments[index].next) {
    parts.add(print_comment(p, index), doc::kHardLine);
    if (precedes_blank_line(p.tree, p.tree.comments[index].span.end)) parts.add(doc::kHardLine);
  }
  parts.add(contents);
  for (bool is_first = true; index != 0; index = p.tree.comments[index].next) {
    const Comment& comment = p.tree.comments[index];
    if (comment.placement != Placement::Trailing) continue;
    const Doc text = print_comment(p, index);
    if (is_first && !comment.starts_line) {
      parts.add(p.b.line_suffix(p.b.concat(" ", text)), doc::kBreakParent);
    } else {
      const Doc gap =
          format::follows_blank_line(p.tree.source, comment.span.start) ? doc::kHardLine : doc::kEmpty;
      parts.add(p.b.line_suffix(p.b.concat(doc::kHardLine, gap, text)));
    }
    is_first = false;
  }
  return parts.concat();
}

Doc print_inner_comments(Printer& p, const Node& node) {
  doc::Parts parts(p.b);
  for (uint32_t index = node.first_comment; index != 0; index = p.tree.comments[index].next) {
    if (p.tree.comments[index].placement == Placement::Inside)
      parts.add(doc::kHardLine, print_comment(p, index));
  }
  return parts.concat();
}

}  // namespace silt::graphql
