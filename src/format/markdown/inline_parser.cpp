#include "format/markdown/inline_parser.h"

#include <algorithm>

#include "format/markdown/autolinks.h"
#include "format/markdown/html_syntax.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/scan.h"

namespace silt::markdown {
namespace {

// Each `take` function is given the offset of a character that may start markup, and returns where to go on.
struct InlineParser {
  Tree& tree;
  std::string_view text;
  InlineBuffers& buffers;
  BareLinks bare_links = BareLinks(text);
  size_t text_start = 0;    // the end of the last entry or escape
  size_t linked_depth = 0;  // so many of the waiting brackets hold a link, and so cannot be one
  HtmlSearches html = {};
  TitleSearches titles = {};
  LiquidSearches liquid = {};
  ForwardSearch wiki_link_end = {};
};

size_t add(InlineParser& parser, const Inline& entry) {
  parser.buffers.inlines.push_back(entry);
  parser.text_start = entry.end;
  return entry.end;
}

size_t add(InlineParser& parser, InlineKind kind, size_t start, size_t end) {
  return add(parser, make_inline(kind, start, end));
}

size_t take_backslash(InlineParser& parser, size_t offset) {
  const char next = peek(parser.text, offset + 1);
  if (next == '\n') return add(parser, InlineKind::HardBreak, offset, skip_blanks(parser.text, offset + 2));
  if (!is_ascii_punctuation(next)) return offset + 1;
  parser.text_start = offset + 2;
  return offset + 2;
}

// A line that ends with two spaces or more, and no tab.
size_t take_final_space(InlineParser& parser, size_t offset) {
  size_t start = offset;
  while (start > parser.text_start && parser.text[start - 1] == ' ') --start;
  const bool breaks =
      start < offset && peek(parser.text, start - 1) != '\t' && offset + 1 < parser.text.size();
  return breaks ? add(parser, InlineKind::HardBreak, start, skip_blanks(parser.text, offset + 2))
                : offset + 1;
}

// Code or math: a run of markers, anything, and a run of the same size.
size_t take_fenced(InlineParser& parser, size_t offset, InlineKind kind, RunSearch& runs) {
  const size_t content = skip_run(parser.text, offset, parser.text[offset]);
  const size_t size = content - offset;
  const size_t end =
      kind == InlineKind::Math && size == 1 ? kNone : runs.find_closer(parser.text, content, size);
  return end != kNone ? add(parser, kind, offset, end) : content;
}

size_t take_angle_bracket(InlineParser& parser, size_t offset) {
  const size_t link_end = scan_autolink(parser.text, offset);
  if (link_end != kNone) return add(parser, InlineKind::Autolink, offset, link_end);
  const size_t html_end = scan_html(parser.text, offset, parser.html);
  return html_end != kNone ? add(parser, InlineKind::Html, offset, html_end) : offset + 1;
}

size_t take_brace(InlineParser& parser, size_t offset) {
  const size_t end = scan_liquid(parser.text, offset, parser.liquid);
  return end != kNone ? add(parser, InlineKind::Liquid, offset, end) : offset + 1;
}

size_t take_delimiter(InlineParser& parser, size_t offset) {
  const size_t end = skip_run(parser.text, offset, parser.text[offset]);
  if (const std::optional<Delimiter> delimiter = delimiter_at(parser.text, offset, end)) {
    parser.buffers.delimiters.push_back(*delimiter);
  }
  return end;
}

size_t take_bare_link(InlineParser& parser, size_t offset) {
  if (!parser.buffers.brackets.empty()) return offset + 1;
  const std::optional<Span> link = parser.bare_links.around(offset, parser.text_start);
  if (!link) return offset + 1;
  // The underscores of `_a_@b.c` were taken before the address showed.
  FlatArray<Delimiter>& delimiters = parser.buffers.delimiters;
  while (!delimiters.empty() && delimiters.back().start >= link->start) delimiters.pop_back();
  return add(parser, InlineKind::BareLink, link->start, link->end);
}

// wiki link = "[[" [^\]\n]+ "]]", not blank
size_t scan_wiki_link(InlineParser& parser, size_t offset) {
  const std::string_view text = parser.text;
  if (peek(text, offset + 1) != '[') return kNone;
  const size_t end =
      parser.wiki_link_end.from(offset + 2, [&](size_t from) { return scan_for<']', '\n'>(text, from); });
  return has_at(text, end, "]]") && skip_blanks(text, offset + 2) < end ? end + 2 : kNone;
}

size_t take_open_bracket(InlineParser& parser, size_t offset) {
  const std::string_view text = parser.text;
  InlineBuffers& buffers = parser.buffers;
  const bool image = offset > parser.text_start && text[offset - 1] == '!';
  if (!image) {
    if (const size_t end = scan_wiki_link(parser, offset); end != kNone) {
      Inline link = make_inline(InlineKind::WikiLink, offset, end);
      link.destination = {link.start + 2, link.end - 2};
      return add(parser, link);
    }
    const size_t end = scan_footnote_label(text, offset);
    if (end != kNone && parser.tree.footnotes.contains(slice(text, offset + 2, end - 1))) {
      Inline call = make_inline(InlineKind::FootnoteCall, offset, end);
      call.destination = {call.start + 2, call.end - 1};
      return add(parser, call);
    }
  }
  if (!buffers.brackets.empty()) buffers.brackets.back().has_bracket = true;
  buffers.brackets.push_back({.content = static_cast<uint32_t>(offset + 1),
                              .inlines = static_cast<uint32_t>(buffers.inlines.size()),
                              .delimiters = static_cast<uint32_t>(buffers.delimiters.size()),
                              .image = image});
  return offset + 1;
}

// What makes a link of the brackets that close at `offset`: a CloseLink, a CloseReference or, if their
// content is the label, a ShortReference.
std::optional<Inline> scan_link_end(InlineParser& parser, const Bracket& bracket, size_t offset) {
  const std::string_view text = parser.text;
  const size_t after = offset + 1;
  if (peek(text, after) == '(') {
    if (const std::optional<Target> target = scan_target(text, after, parser.titles)) {
      return link_end(text, offset, *target);
    }
  }
  const bool collapsed = has_at(text, after, "[]");
  const bool full = !collapsed && peek(text, after) == '[';
  const size_t end = full ? scan_label(text, after) : after + (collapsed ? 2 : 0);
  if (end == kNone || (!full && bracket.has_bracket)) return std::nullopt;
  const std::string_view label =
      full ? slice(text, after + 1, end - 1) : slice(text, bracket.content, offset);
  if (!parser.tree.definitions.contains(label)) return std::nullopt;
  Inline close = make_inline(full ? InlineKind::CloseReference : InlineKind::ShortReference, offset, end);
  close.destination = span_in(text, label);
  return close;
}

size_t take_close_bracket(InlineParser& parser, size_t offset) {
  InlineBuffers& buffers = parser.buffers;
  if (buffers.brackets.empty()) return offset + 1;
  const Bracket bracket = buffers.brackets.pop_back();
  const bool holds_link = buffers.brackets.size() < parser.linked_depth;
  if (holds_link) parser.linked_depth = buffers.brackets.size();
  if (holds_link && !bracket.image) return offset + 1;
  const std::optional<Inline> close = scan_link_end(parser, bracket, offset);
  if (!close) return offset + 1;
  if (!bracket.image) parser.linked_depth = buffers.brackets.size();

  if (bracket.image || close->kind == InlineKind::ShortReference) {
    // Their content is printed from the source.
    buffers.inlines.truncate(bracket.inlines);
    buffers.delimiters.truncate(bracket.delimiters);
    return add(parser, whole_link(*close, bracket.content - 1, bracket.image));
  }
  buffers.inlines.push_back(link_opener(*close, bracket.content - 1));
  if (buffers.delimiters.size() > bracket.delimiters) {
    pair_delimiters(buffers.delimiters, bracket.delimiters, buffers.inlines);
  }
  return add(parser, *close);
}

size_t take_markup(InlineParser& parser, size_t offset) {
  switch (parser.text[offset]) {
    case '\\': return take_backslash(parser, offset);
    case ' ': return take_final_space(parser, offset);
    case '`': return take_fenced(parser, offset, InlineKind::Code, parser.buffers.backticks);
    case '$': return take_fenced(parser, offset, InlineKind::Math, parser.buffers.dollars);
    case '<': return take_angle_bracket(parser, offset);
    case '{': return take_brace(parser, offset);
    case '*':
    case '_':
    case '~': return take_delimiter(parser, offset);
    case '[': return take_open_bracket(parser, offset);
    case ']': return take_close_bracket(parser, offset);
    case '^': return offset + 1;
    default: return take_bare_link(parser, offset);
  }
}

}  // namespace

void parse_inlines(Tree& tree, std::string_view text, InlineBuffers& buffers) {
  buffers.inlines.clear();
  size_t offset = next_markup(text, 0);
  if (offset == text.size()) return;
  if (tree.dialect == Dialect::Mdx) return mdx::parse_inlines(text, buffers);
  buffers.brackets.clear();
  buffers.backticks.start(text);
  buffers.dollars.start(text);
  InlineParser parser = {.tree = tree, .text = text, .buffers = buffers};
  while (offset < text.size()) offset = next_markup(text, take_markup(parser, offset));
  if (!buffers.delimiters.empty()) pair_delimiters(buffers.delimiters, 0, buffers.inlines);
  std::ranges::sort(buffers.inlines, {}, &Inline::start);
}

}  // namespace silt::markdown
