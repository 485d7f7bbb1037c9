// MDX's older rules for markup: what starts first wins, reaches to the first closer that suits it, and has
// its content parsed as a text of its own. So `*a `*` b*` ends inside the code, and any `[text]` is a
// reference.

#include <algorithm>
#include <array>

#include "format/markdown/autolinks.h"
#include "format/markdown/html_syntax.h"
#include "format/markdown/inline_parser.h"
#include "format/markdown/link_syntax.h"
#include "format/markdown/scan.h"

namespace silt::markdown::mdx {
namespace {

// What is inside so many levels of markup is plain text, since each level reads its content again.
constexpr uint32_t kMaxDepth = 32;

// Each `take` function is given the offset of a character that may start markup, and returns the markup's end
// or kNone.
struct InlineParser {
  std::string_view text;  // up to the end of the content that is being parsed
  InlineBuffers& buffers;
  uint32_t depth = 0;
  bool in_link = false;
  size_t text_start = 0;
  BareLinks bare_links = BareLinks(text);
  HtmlSearches html = {};
  TitleSearches titles = {};
  LiquidSearches liquid = {};
  ForwardSearch wiki_link_end = {};
  ForwardSearch line_end = {};
  ForwardSearch comment_end = {};
  ForwardSearch strike_end = {};
  // By marker, and for `$` by size: where the last search for a closer gave up.
  std::array<size_t, 2> no_emphasis_before = {};
  std::array<size_t, 2> no_strong_before = {};
  std::array<size_t, 2> no_math_before = {};
};

void parse_range(InlineParser& parser, size_t offset);

size_t add(InlineParser& parser, const Inline& entry) {
  parser.buffers.inlines.push_back(entry);
  return entry.end;
}

size_t add(InlineParser& parser, InlineKind kind, size_t start, size_t end) {
  return end == kNone ? kNone : add(parser, make_inline(kind, start, end));
}

size_t add_with_content(InlineParser& parser, const Inline& open, const Inline& close) {
  add(parser, open);
  InlineParser inner = {.text = parser.text.substr(0, close.start),
                        .buffers = parser.buffers,
                        .depth = parser.depth + 1,
                        .in_link = parser.in_link || parser.text[open.start] == '[',
                        .text_start = open.end};
  if (inner.depth < kMaxDepth) parse_range(inner, open.end);
  return add(parser, close);
}

size_t add_pair(InlineParser& parser, InlineKind open, InlineKind close, size_t start, size_t closer,
                size_t size) {
  return add_with_content(parser, make_inline(open, start, start + size, closer + size),
                          make_inline(close, closer, closer + size));
}

// Ends at the last two markers of a run.
size_t take_strong(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  const char marker = text[start];
  size_t& none_before = parser.no_strong_before[marker == '*' ? 0 : 1];
  if (peek(text, start + 1) != marker || start < none_before) return kNone;
  for (size_t end = start + 2; end < text.size(); end += text[end] == '\\' ? 2U : 1U) {
    if (text[end] != marker || peek(text, end + 1) != marker || peek(text, end + 2) == marker) continue;
    if (skip_spaces(text, start + 2) >= end) return kNone;
    return add_pair(parser, InlineKind::OpenStrong, InlineKind::CloseStrong, start, end, 2);
  }
  none_before = text.size();
  return kNone;
}

// Ends at a lone marker. Either may be next to a space, but a closing `_` must not be followed by a letter.
size_t take_emphasis(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  const char marker = text[start];
  size_t& none_before = parser.no_emphasis_before[marker == '*' ? 0 : 1];
  if (start < none_before) return kNone;
  size_t end = start + 1;
  while (end < text.size()) {
    const char next = peek(text, end + 1);
    if (text[end] == '\\' || (text[end] == marker && next == marker)) {
      end += 2;
    } else if (text[end] == marker && text[end - 1] == marker) {
      break;
    } else if (text[end] != marker || (marker == '_' && is_alphanumeric(next))) {
      ++end;
    } else if (skip_spaces(text, start + 1) == end) {
      return kNone;
    } else {
      return add_pair(parser, InlineKind::OpenEmphasis, InlineKind::CloseEmphasis, start, end, 1);
    }
  }
  if (end > skip_run(text, start, marker)) none_before = end - 2;
  return kNone;
}

size_t take_strike(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  if (peek(text, start + 1) != '~' || traits_at(text, start + 2).space()) return kNone;
  const size_t end = parser.strike_end.from(start + 2, [&](size_t from) {
    size_t closer = text.find("~~", from);
    while (closer != kNone && is_space(text[closer - 1])) closer = text.find("~~", closer + 1);
    return closer;
  });
  return end == kNone ? kNone
                      : add_pair(parser, InlineKind::OpenStrike, InlineKind::CloseStrike, start, end, 2);
}

// math = "$$" .+ "$$" | "$" .+ "$", the second without blanks just inside it or a digit after it
size_t take_math(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  const size_t size = peek(text, start + 1) == '$' ? 2 : 1;
  size_t& none_before = parser.no_math_before[size - 1];
  if (is_blank(peek(text, start + size)) || start < none_before) return kNone;
  for (size_t end = start + size; end < text.size(); end += text[end] == '\\' ? 2U : 1U) {
    const char next = peek(text, end + 1);
    if (text[end] == '$' && !is_blank(text[end - 1]) && !is_digit(next) && (size == 1 || next == '$')) {
      return add(parser, InlineKind::Math, start, end + size);
    }
  }
  none_before = text.size();
  return kNone;
}

size_t take_angle_bracket(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  const size_t link_end = scan_autolink(text, start);
  const std::string_view link = link_end == kNone ? "" : slice(text, start, link_end);
  if (!parser.in_link && (link.find('@') != kNone || link.find(":/") != kNone)) {
    return add(parser, InlineKind::Autolink, start, link_end);
  }
  const size_t end = scan_html(text, start, parser.html);
  if (end != kNone && has_at_in_any_case(text, start, "<a ")) parser.in_link = true;
  if (end != kNone && has_at_in_any_case(text, start, "</a>")) parser.in_link = false;
  return add(parser, InlineKind::Html, start, end);
}

// The end of the `*/}` whose star is at `star`, or kNone.
size_t end_of_comment(std::string_view text, size_t star) {
  const size_t brace = star == kNone ? kNone : skip_spaces(text, star + 2);
  return peek(text, brace) == '}' ? brace + 1 : kNone;
}

// comment = "{" space* "/*" .* "*/" space* "}", to the last closer on the line or else the first after it
size_t take_comment(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  const size_t content = skip_spaces(text, start + 1) + 2;
  if (!has_at(text, content - 2, "/*")) return kNone;
  size_t closer = parser.comment_end.find(text, "*/", content);
  if (end_of_comment(text, closer) == kNone) return kNone;
  const std::string_view line = text.substr(0, parser.line_end.find(text, "\n", content));
  for (size_t later = closer; later < line.size(); later = line.find("*/", later + 2)) {
    if (end_of_comment(text, later) != kNone) closer = later;
  }
  Inline comment = make_inline(InlineKind::Comment, start, end_of_comment(text, closer));
  comment.destination = span_in(text, slice(text, content, closer));
  return add(parser, comment);
}

size_t take_brace(InlineParser& parser, size_t start) {
  const size_t end = take_comment(parser, start);
  return end != kNone
             ? end
             : add(parser, InlineKind::Liquid, start, scan_liquid(parser.text, start, parser.liquid));
}

// wiki link = "[[" .+ "]]"
size_t take_wiki_link(InlineParser& parser, size_t start) {
  const std::string_view text = parser.text;
  if (peek(text, start + 1) != '[') return kNone;
  const size_t closer = parser.wiki_link_end.find(text, "]]", start + 3);
  if (closer >= parser.line_end.find(text, "\n", start)) return kNone;
  Inline link = make_inline(InlineKind::WikiLink, start, closer + 2);
  link.destination = span_in(text, slice(text, start + 2, closer));
  return add(parser, link);
}

// The `]` for the `[` at `start`, or kNone.
size_t closing_bracket(const InlineParser& parser, size_t start) {
  const FlatArray<Span>& pairs = parser.buffers.bracket_pairs;
  const Span* pair = std::ranges::lower_bound(pairs, start, {}, &Span::start);
  const bool found =
      pair != pairs.end() && pair->start == start && pair->end > start && pair->end < parser.text.size();
  return found ? pair->end : kNone;
}

// A CloseLink, CloseReference or ShortReference for the brackets from `start` to `closer`.
std::optional<Inline> scan_link_end(InlineParser& parser, size_t start, size_t closer) {
  const std::string_view text = parser.text;
  const size_t after = closer + 1;
  if (peek(text, after) == '(') {
    if (const std::optional<Target> target = scan_target(text, after, parser.titles)) {
      return link_end(text, closer, *target);
    }
  }
  const size_t label_end = scan_label(text, after);
  const bool full = label_end != kNone;
  const std::string_view label =
      full ? slice(text, after + 1, label_end - 1) : slice(text, start + 1, closer);
  if (!full && scan_label(text, start) != after) return std::nullopt;
  const size_t end = full ? label_end : after + (has_at(text, after, "[]") ? 2 : 0);
  Inline close = make_inline(full ? InlineKind::CloseReference : InlineKind::ShortReference, closer, end);
  close.destination = span_in(text, label);
  return close;
}

size_t take_bracket(InlineParser& parser, size_t start) {
  const bool image = start > parser.text_start && parser.text[start - 1] == '!';
  if (const size_t end = image ? kNone : take_wiki_link(parser, start); end != kNone) return end;
  const size_t closer = image || !parser.in_link ? closing_bracket(parser, start) : kNone;
  std::optional<Inline> close = closer == kNone ? std::nullopt : scan_link_end(parser, start, closer);
  if (!close) return kNone;
  if (image || close->kind == InlineKind::ShortReference)
    return add(parser, whole_link(*close, start, image));
  return add_with_content(parser, link_opener(*close, start), *close);
}

size_t take_final_space(InlineParser& parser, size_t offset) {
  size_t start = offset;
  while (start > parser.text_start && parser.text[start - 1] == ' ') --start;
  return start < offset && offset + 1 < parser.text.size()
             ? add(parser, InlineKind::HardBreak, start, offset + 2)
             : kNone;
}

size_t take_backslash(InlineParser& parser, size_t start) {
  const char next = peek(parser.text, start + 1);
  if (next == '\n') return add(parser, InlineKind::HardBreak, start, start + 2);
  return is_ascii_punctuation(next) ? start + 2 : kNone;
}

// `offset` is that of the `:` in `http://`, of the first `w` in `www.` or of an `@`.
size_t take_bare_link(InlineParser& parser, size_t offset) {
  if (parser.in_link) return kNone;
  const std::optional<Span> link = parser.text[offset] == '@'
                                       ? parser.bare_links.around(offset, parser.text_start)
                                       : parser.bare_links.mdx_url_around(offset, parser.text_start);
  return link ? add(parser, InlineKind::BareLink, link->start, link->end) : kNone;
}

size_t take_markup(InlineParser& parser, size_t offset) {
  switch (parser.text[offset]) {
    case '\\': return take_backslash(parser, offset);
    case ' ': return take_final_space(parser, offset);
    case '$': return take_math(parser, offset);
    case '<': return take_angle_bracket(parser, offset);
    case '{': return take_brace(parser, offset);
    case '~': return take_strike(parser, offset);
    case '[': return take_bracket(parser, offset);
    case '*':
    case '_': {
      const size_t end = take_strong(parser, offset);
      return end != kNone ? end : take_emphasis(parser, offset);
    }
    case ']':
    case '^': return kNone;
    default: return take_bare_link(parser, offset);
  }
}

// A run of backticks that has no closer is tried again without its first one.
size_t take_code(InlineParser& parser, size_t start) {
  const size_t content = skip_run(parser.text, start, '`');
  for (; start < content; ++start) {
    const size_t end = parser.buffers.backticks.find_closer(parser.text, content, content - start);
    if (end != kNone) return add(parser, InlineKind::Code, start, end);
  }
  return content;
}

void parse_range(InlineParser& parser, size_t offset) {
  for (offset = next_markup(parser.text, offset); offset < parser.text.size();) {
    const size_t end = parser.text[offset] == '`' ? take_code(parser, offset) : take_markup(parser, offset);
    if (end != kNone) parser.text_start = end;
    offset = next_markup(parser.text, end != kNone ? end : offset + 1);
  }
}

// Pairs all brackets that are not escaped or in code. One that has no partner ends at zero.
void pair_brackets(std::string_view text, InlineBuffers& buffers) {
  buffers.bracket_pairs.clear();
  buffers.open_pairs.clear();
  for (size_t offset = 0; (offset = scan_for<'[', ']', '\\', '`'>(text, offset)) < text.size();) {
    size_t next = offset + 1;
    if (text[offset] == '\\') {
      ++next;
    } else if (text[offset] == '`') {
      next = skip_run(text, offset, '`');
      const size_t end =
          buffers.open_pairs.empty() ? kNone : buffers.backticks.find_closer(text, next, next - offset);
      if (end != kNone) next = end;
    } else if (text[offset] == '[') {
      buffers.open_pairs.push_back(static_cast<uint32_t>(buffers.bracket_pairs.size()));
      buffers.bracket_pairs.push_back({static_cast<uint32_t>(offset), 0});
    } else if (!buffers.open_pairs.empty()) {
      buffers.bracket_pairs[buffers.open_pairs.pop_back()].end = static_cast<uint32_t>(offset);
    }
    offset = next;
  }
}

}  // namespace

void parse_inlines(std::string_view text, InlineBuffers& buffers) {
  buffers.backticks.start(text);
  pair_brackets(text, buffers);
  InlineParser parser = {.text = text, .buffers = buffers};
  parse_range(parser, 0);
}

}  // namespace silt::markdown::mdx
