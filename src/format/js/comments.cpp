#include "format/js/comments.h"

#include <algorithm>

#include "base/bytes16.h"
#include "format/js/embed/embed.h"
#include "format/js/statements.h"

namespace silt::js {

namespace {

struct Line {
  std::string_view content;
  const char* end;
  bool is_plain;  // the content is printable ASCII, and trimmed
};

// The line at `start` of a padded text that ends at `end`, with something other than white space.
Line scan_line(const char* start, const char* end) {
  Bytes16::Bits found;
  for (; !(found = (Bytes16::load(start).equals(' ') | Bytes16::load(start).equals('\t')).clear_bits());)
    start += Bytes16::kSize;
  start += found.first();
  const char* stop = start;
  while (stop < end && !(found = Bytes16::load(stop).signed_below(' ').bits())) stop += Bytes16::kSize;
  stop = stop < end ? std::min(stop + found.first(), end) : end;
  const bool is_plain = (stop == end || *stop == '\n') && stop[-1] != ' ';
  if (!is_plain) stop = std::find(stop, end, '\n');
  return {{start, stop}, stop, is_plain};
}

// Each block is compared with copies of itself that are moved back, so that no branch depends on the lines.
[[gnu::always_inline]] inline bool has_margin(std::string_view comment, doc::detail::Margin margin) {
  const uint32_t size = margin.tabs + margin.spaces;
  for (size_t done = 1; done < comment.size(); done += Bytes16::kSize) {
    const char* const at = comment.data() + done;
    Bytes16 is_right = Bytes16::load(at - 1).in_range('!', '~') & Bytes16::load(at + size + 1).equals(' ') &
                       Bytes16::load(at + size + 2).equals('*');
    for (uint32_t i = 1; i <= margin.tabs; ++i) is_right = is_right & Bytes16::load(at + i).equals('\t');
    for (uint32_t i = margin.tabs + 1; i <= size; ++i)
      is_right = is_right & Bytes16::load(at + i).equals(' ');
    const Bytes16::Bits faults = {Bytes16::load(at).equals('\n').bits().word & is_right.clear_bits().word};
    if (faults) return done + faults.first() >= comment.size();
  }
  return true;
}

// For a comment that a line break follows, so that its width does not matter.
Doc print_comment_line(Printer& p, AttachedComment& comment) {
  const std::string_view whole = p.context.text_of(comment);
  if (comment.owner != p.item || comment.is(kLineComment) || !is_aligned(whole, p.docs().item_margin()))
    return print_comment(p, comment);
  comment.printed = true;
  return p.padded_ascii(whole);
}

// Nothing, unless each line after the first starts with a star.
Doc starred_lines(Printer& p, std::string_view comment) {
  const bool is_documentation = comment.starts_with("/**") && comment[3] != '*';
  const char* const end = comment.data() + comment.size();
  Parts parts(p.docs());
  for (const char* start = comment.data();;) {
    const Line line = scan_line(start, end);
    const std::string_view content = line.is_plain ? line.content : trim(line.content);
    const bool is_first = parts.empty();
    if (is_first ? line.end == end : !content.starts_with('*')) return kEmpty;
    if (!is_first && line.is_plain && content.data()[-1] == ' ') {
      parts.add(p.padded_ascii({content.data() - 1, content.size() + 1}));
    } else {
      parts.add(p.concat(p.when(!is_first, " "), p.padded_text(content)));
    }
    if (line.end == end) return parts.concat();
    // Two spaces at the end of a line are a line break in Markdown.
    if (line.end[-1] == ' ' && line.end[-2] == ' ' && is_documentation && !is_first && content != "*") {
      parts.add("  ", doc::kUntrimmedLine);
    } else {
      parts.add(kHardLine);
    }
    start = line.end + 1;
  }
}

}  // namespace

bool is_aligned(std::string_view comment, doc::detail::Margin margin) {
  constexpr uint32_t kWidestMargin = SourceText::kPadding - 2 * Bytes16::kSize;
  if (margin.tabs + margin.spaces > kWidestMargin) return comment.find('\n') == std::string_view::npos;
  // The usual margins get code of their own.
  if (margin.tabs == 0 && margin.spaces == 0) return has_margin(comment, {0, 0});
  if (margin.tabs == 0 && margin.spaces == 2) return has_margin(comment, {0, 2});
  return has_margin(comment, margin);
}

Doc print_comment(Printer& p, AttachedComment& comment) {
  comment.printed = true;
  const std::string_view whole = p.context.text_of(comment);
  if (comment.is(kLineComment)) return p.padded_text(trim_end(whole));
  const Doc starred = starred_lines(p, whole);
  return starred ? starred : p.literal_lines(whole);
}

Doc leading_comments(Printer& p, Node node) {
  if (!p.context.marked(node, kLeading)) return kEmpty;
  Parts parts(p.docs());
  const bool ignored = p.context.marked(node, kIgnored);
  const AttachedComment* cast = cast_after_semicolon(p, node);
  p.context.for_each_comment(node, kLeading, [&](AttachedComment& comment) {
    if (&comment == cast) parts.add(";");
    if (ignored && comment.span.start >= p.context.start_of(node) && comment.span.end <= node.end()) return;
    const uint32_t line_end = p.trivia().skip_blanks(comment.span.end);
    const uint32_t next_line = p.trivia().skip_newline(line_end);
    if (comment.is(kLineComment) || (next_line != line_end && p.trivia().starts_line(comment.span.start))) {
      parts.add(print_comment_line(p, comment), kHardLine);
    } else {
      parts.add(print_comment(p, comment), next_line != line_end ? kLine : p.concat(" "));
    }
    if (p.trivia().ends_line(next_line)) parts.add(kHardLine);
  });
  return parts.concat();
}

Doc trailing_comments(Printer& p, Node node) {
  if (!p.context.marked(node, kTrailing)) return kEmpty;
  Parts parts(p.docs());
  const bool ignored = p.context.marked(node, kIgnored);
  bool waiting = false;
  bool after_line_comment = false;
  p.context.for_each_comment(node, kTrailing, [&](AttachedComment& comment) {
    if (ignored && comment.span.start >= node.start() && comment.span.end <= p.context.end_of(node)) return;
    const Doc printed = print_comment(p, comment);
    const bool is_line = comment.is(kLineComment);
    if (after_line_comment || p.trivia().starts_line(comment.span.start)) {
      const Doc blank = p.when(p.trivia().previous_line_is_blank(comment.span.start), kHardLine);
      parts.add(p.line_suffix(p.concat(kHardLine, blank, printed)));
      waiting = true;
    } else if (is_line || waiting) {
      parts.add(p.line_suffix(p.concat(" ", printed)), p.when(is_line, kBreakParent));
      waiting = true;
    } else {
      parts.add(" ", printed);
    }
    after_line_comment = is_line;
  });
  return parts.concat();
}

Doc with_comments(Printer& p, Node node, Doc contents) {
  if (!p.context.marked(node, kLeading | kTrailing)) return contents;
  const Doc leading = leading_comments(p, node);
  return with_label_of(p, contents, p.concat(leading, contents, trailing_comments(p, node)));
}

bool has_dangling(const Printer& p, Node node, Slot slot) {
  return p.context.any_comment(node, kDangling, [&](const AttachedComment& c) { return c.slot == slot; });
}

Doc dangling_comments(Printer& p, Node node, Slot slot) {
  if (!p.context.marked(node, kDangling)) return kEmpty;
  Parts parts(p.docs());
  p.context.for_each_comment(node, kDangling, [&](AttachedComment& comment) {
    if (comment.slot != slot) return;
    const Doc printed = print_comment(p, comment);
    if (!parts.empty())
      parts.add(slot == Slot::BeforeArrow ? p.concat(" ") : kHardLine,
                p.when(p.trivia().previous_line_is_blank(comment.span.start) &&
                           p.trivia().starts_line(comment.span.start),
                       kHardLine));
    parts.add(printed);
  });
  return parts.concat();
}

Doc dangling_in_brackets(Printer& p, Node node, Slot slot) {
  const Doc comments = dangling_comments(p, node, slot);
  if (!comments) return kEmpty;
  const bool has_line_comment = p.context.any_comment(
      node, kDangling | kLineComment, [&](const AttachedComment& c) { return c.slot == slot; });
  return p.concat(p.indent(kSoftLine, comments), has_line_comment ? kHardLine : kSoftLine);
}

}  // namespace silt::js
