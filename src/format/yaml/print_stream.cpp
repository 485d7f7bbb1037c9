// Documents, their directives and their markers.

#include "format/yaml/printer.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

Doc print_directive(Printer& p, const Node& directive) {
  const Doc leading = print_leading_comments(p, p.tree.comments_of(directive, Role::Leading));
  read_directive(p.tree, directive, p.buffers.text);
  const Doc text = p.b.text(p.buffers.text);
  return p.b.concat(leading, text, print_trailing_comment(p, p.tree.comments_of(directive, Role::Trailing)));
}

bool has_preface(const Document& document) {
  return document.first_directive != NodeId::None || !document.before_start.empty();
}

// All up to `---` and the comment beside it.
Doc print_head(Printer& p, const Document& document) {
  doc::Parts parts(p.b);
  for (NodeId id = document.first_directive; id != NodeId::None; id = p.tree[id].next) {
    const Doc directive = print_directive(p, p.tree[id]);
    parts.add(parts.empty() ? doc::kEmpty : doc::kHardLine, directive);
  }
  if (!document.before_start.empty()) {
    const Doc comments = print_comments(p, document.before_start);
    parts.add(parts.empty() ? doc::kEmpty : doc::kHardLine, comments);
  }
  const Doc preface = parts.empty() ? doc::kEmpty : p.b.concat(p.b.group(parts.concat()), doc::kHardLine);
  return p.b.concat(preface, "---", print_comment_beside(p, document.beside_start));
}

bool is_ignored(const Tree& tree, const Document& document) {
  return ends_with_ignore(tree, document.before_start);
}

// The block scalar that the document's root ends with, unless it is left as it is or comments are under it.
NodeId find_final_scalar(const Tree& tree, const Document& document) {
  if (is_ignored(tree, document)) return NodeId::None;
  for (NodeId id = document.root; id != NodeId::None;) {
    const Node& node = tree[id];
    if (ends_with_ignore(tree, tree.comments_of(node, Role::Leading)) || tree.has_comments(node, Role::End))
      break;
    if (is_block_scalar(node.kind)) return id;
    if (is_inline(node.kind)) break;
    id = is_block_collection(node.kind) ? node.last : node.value;
  }
  return NodeId::None;
}

// Whether the final scalar is printed with the line break that ends it.
bool ends_own_line(const Printer& p) {
  const Node& scalar = p.tree[p.final_scalar];
  if (!keeps_line_breaks(p.tree, scalar)) return ends_with_blank(p.tree, scalar);
  const std::string_view text = p.tree.text(scalar.span);
  return text.find('\n') < text.size() - 1;
}

// What separates the root from the comments after it.
Doc separator_before_comments(Printer& p, const Document& document, bool keeps_blank_line) {
  if (document.root == NodeId::None) return doc::kEmpty;
  const Node& last = p.tree[last_descendant(p.tree, document.root)];
  const bool is_kept = keeps_line_breaks(p.tree, last);
  if (is_kept && ends_own_line(p)) return doc::kEmpty;
  const bool is_spaced = is_block_scalar(last.kind) ? !is_kept : keeps_blank_line;
  return p.b.concat(line_after(p, document.root), is_spaced ? doc::kHardLine : doc::kEmpty);
}

Doc print_body(Printer& p, const Document& document, bool is_last) {
  p.root = document.root;
  const CommentRun comments = document.before_end.empty() ? document.after_end : document.before_end;
  if (is_ignored(p.tree, document)) {
    const Doc text = print_ignored(p, document.body);
    if (document.after_end.empty()) return text;
    return p.b.concat(text, doc::kHardLine, print_comments(p, document.after_end));
  }
  const Node& root = p.tree[document.root];
  // What follows a root with one entry depends on whether that breaks.
  if (p.file_composer != nullptr && is_block_collection(root.kind) &&
      (root.first != root.last || (is_last && comments.empty()))) {
    p.written_root = document.root;
  }
  if (comments.empty()) {
    if (root.kind == Kind::None) return doc::kEmpty;
    const bool may_keep_blank = !is_last && is_block_collection(root.kind);
    const uint32_t line_break = may_keep_blank ? break_before_blank_line(p.tree, root.span.end) : 0;
    const Claim claim(p, line_break);
    const Doc contents = print_node(p, document.root);
    const bool is_spaced = line_break != 0 && line_after(p, document.root) == doc::kHardLine;
    return p.b.group(contents, is_spaced ? doc::kSoftLine : doc::kEmpty);
  }
  const bool may_keep_blank = root.kind == Kind::Mapping || (root.kind == Kind::Sequence && !is_last);
  const uint32_t line_break = may_keep_blank ? break_before_blank_line(p.tree, root.span.end) : 0;
  const Claim claim(p, line_break);
  const Doc contents = print_node(p, document.root);
  const Doc separator = separator_before_comments(p, document, line_break != 0);
  const Doc first = print_comments(p, comments);
  if (document.before_end.empty() || document.after_end.empty()) return p.b.group(contents, separator, first);
  return p.b.group(contents, separator, first, doc::kHardLine, print_comments(p, document.after_end));
}

Doc print_document(Printer& p, const Document& document, bool is_last) {
  const Doc head = document.has_start_marker ? print_head(p, document) : doc::kEmpty;
  const Doc body = print_body(p, document, is_last);
  return p.b.group(head, head && body ? doc::kHardLine : doc::kEmpty, body);
}

}  // namespace

Doc print_stream(Printer& p, Ending ending) {
  p.buffers.is_printed.assign_zeroed(p.tree.comments.size());
  doc::Parts parts(p.b);
  bool needs_line_break = ending == Ending::File;
  for (const Document& document : p.tree.documents) {
    const bool is_last = &document == &p.tree.documents.back();
    const bool has_comments = !document.before_end.empty() || !document.after_end.empty();
    if (is_last && ending == Ending::File) {
      const NodeId scalar = find_final_scalar(p.tree, document);
      const bool is_kept = keeps_line_breaks(p.tree, p.tree[scalar]);
      const bool leaves_line_to_marker = document.has_end_marker && ends_with_blank(p.tree, p.tree[scalar]);
      if (is_kept || !leaves_line_to_marker) p.final_scalar = scalar;
      needs_line_break = !is_kept && !ends_own_line(p);
    }
    const Doc printed = print_document(p, document, is_last);
    parts.add(printed);
    Doc line = has_comments ? doc::kHardLine : line_after(p, document.root);
    if (document.has_end_marker || (!is_last && has_preface((&document)[1]))) {
      const Doc beside = print_comment_beside(p, document.beside_end);
      parts.add(ends_own_line(p) && !has_comments ? doc::kEmpty : line, "...", beside);
      line = doc::kHardLine;
    }
    if (!is_last) parts.add(line);
  }
  if (needs_line_break) parts.add(doc::kHardLine);
  return parts.concat();
}

}  // namespace silt::yaml
