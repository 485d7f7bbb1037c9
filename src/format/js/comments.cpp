// Printing the comments that are attached to a node.

#include "format/js/printer.h"

namespace silt::js {

Doc Printer::print_comment(AttachedComment& comment) {
  comment.printed = true;
  std::string_view rest = context_.text_of(comment);
  if (comment.is(kLineComment)) return padded_text(trim_end(rest));
  if (!context_.is_starred(comment)) return literal_lines(rest);

  const bool is_documentation = rest.starts_with("/**") && rest[3] != '*';
  Parts parts(*this);
  for (size_t line_end = rest.find('\n'); line_end != std::string_view::npos; line_end = rest.find('\n')) {
    const std::string_view line = rest.substr(0, line_end);
    const std::string_view content = trim(line);
    // Two spaces at the end of a line are a line break in Markdown.
    if (is_documentation && !parts.empty() && content != "*" && line.ends_with("  ")) {
      parts.add(padded_text(content), "  ", doc::kUntrimmedLine, " ");
    } else {
      parts.add(padded_text(content), kHardLine, " ");
    }
    rest.remove_prefix(line_end + 1);
  }
  parts.add(padded_text(trim_start(rest)));
  return parts.concat();
}

Doc Printer::leading_comments(Node node) {
  if (!context_.marked(node, kLeading)) return kEmpty;
  Parts parts(*this);
  const bool ignored = context_.marked(node, kIgnored);
  const AttachedComment* cast = cast_after_semicolon(node);
  context_.for_each_comment(node, kLeading, [&](AttachedComment& comment) {
    if (&comment == cast) parts.add(";");
    if (ignored && comment.span.start >= context_.start_of(node) && comment.span.end <= node.end()) return;
    const Doc printed = print_comment(comment);
    const uint32_t line_end = trivia().skip_blanks(comment.span.end);
    const uint32_t next_line = trivia().skip_newline(line_end);
    if (comment.is(kLineComment) || (next_line != line_end && trivia().starts_line(comment.span.start))) {
      parts.add(printed, kHardLine);
    } else {
      parts.add(printed, next_line != line_end ? kLine : concat(" "));
    }
    if (trivia().ends_line(next_line)) parts.add(kHardLine);
  });
  return parts.concat();
}

Doc Printer::trailing_comments(Node node) {
  if (!context_.marked(node, kTrailing)) return kEmpty;
  Parts parts(*this);
  const bool ignored = context_.marked(node, kIgnored);
  bool waiting = false;
  bool after_line_comment = false;
  context_.for_each_comment(node, kTrailing, [&](AttachedComment& comment) {
    if (ignored && comment.span.start >= node.start() && comment.span.end <= context_.end_of(node)) return;
    const Doc printed = print_comment(comment);
    const bool is_line = comment.is(kLineComment);
    if (after_line_comment || trivia().starts_line(comment.span.start)) {
      const Doc blank = when(trivia().previous_line_is_blank(comment.span.start), kHardLine);
      parts.add(line_suffix(concat(kHardLine, blank, printed)));
      waiting = true;
    } else if (is_line || waiting) {
      parts.add(line_suffix(concat(" ", printed)), when(is_line, kBreakParent));
      waiting = true;
    } else {
      parts.add(" ", printed);
    }
    after_line_comment = is_line;
  });
  return parts.concat();
}

Doc Printer::with_comments(Node node, Doc contents) {
  if (!context_.marked(node, kLeading | kTrailing)) return contents;
  const Doc leading = leading_comments(node);
  return concat(leading, contents, trailing_comments(node));
}

bool Printer::has_dangling(Node node, Slot slot) const {
  return context_.any_comment(node, kDangling, [&](const AttachedComment& c) { return c.slot == slot; });
}

Doc Printer::dangling_comments(Node node, Slot slot) {
  if (!context_.marked(node, kDangling)) return kEmpty;
  Parts parts(*this);
  context_.for_each_comment(node, kDangling, [&](AttachedComment& comment) {
    if (comment.slot != slot) return;
    const Doc printed = print_comment(comment);
    if (!parts.empty())
      parts.add(slot == Slot::BeforeArrow ? concat(" ") : kHardLine,
                when(trivia().previous_line_is_blank(comment.span.start) &&
                         trivia().starts_line(comment.span.start),
                     kHardLine));
    parts.add(printed);
  });
  return parts.concat();
}

Doc Printer::dangling_in_brackets(Node node, Slot slot) {
  const Doc comments = dangling_comments(node, slot);
  if (!comments) return kEmpty;
  const bool has_line_comment = context_.any_comment(
      node, kDangling | kLineComment, [&](const AttachedComment& c) { return c.slot == slot; });
  return concat(indent(kSoftLine, comments), has_line_comment ? kHardLine : kSoftLine);
}

}  // namespace silt::js
