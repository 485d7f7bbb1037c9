#include "format/markdown/escapes.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

// One pass over the entries of a text.
struct Walk {
  Prose prose;
  const Inlines& inlines;
  size_t index = 0;
  uint32_t depth = 0;        // of open markup
  uint32_t emphases = 0;     // of which so many are emphasis
  bool verbatim = false;     // plain text is left as it is
  uint32_t indentation = 0;  // of the lines in the source, which such text repeats
};

std::string_view part(const Walk& walk, Span span) { return slice(walk.prose.text, span.start, span.end); }

bool is_word_character(Traits traits) { return !traits.space() && !traits.punctuation(); }

// Underscores do not work inside a word, as in `a*b*c`, nor right inside other underscores.
char emphasis_marker(const Walk& walk, const Inline& open, bool touches_word) {
  const Inline& next = walk.inlines[walk.index + 1];
  // Some parsers take the closing marker into the link, so it stays as it is.
  if (next.kind == InlineKind::BareLink && next.start == open.end) return walk.prose.text[open.start];
  const FlatArray<OpenStress>& stresses = walk.prose.printer.buffers.stresses;
  const bool in_touching_strong =
      !stresses.empty() && stresses.back().depth == walk.depth && stresses.back().touches_word;
  return touches_word || in_touching_strong || walk.emphases > 0 ? '*' : '_';
}

void open_stress(Walk& walk, const Inline& open) {
  Prose& prose = walk.prose;
  const bool strong = open.kind == InlineKind::OpenStrong;
  const bool touches_word = is_word_character(traits_before(prose.text, open.start)) ||
                            is_word_character(traits_at(prose.text, open.reach));
  const char marker = strong ? '*' : emphasis_marker(walk, open, touches_word);
  prose.printer.buffers.stresses.push_back({marker, touches_word, walk.depth + 1});
  prose.printer.out.repeat(marker, strong ? 2 : 1);
  if (!strong) ++walk.emphases;
  if (marker == '_') ++prose.underscored;
}

void close_stress(Walk& walk, const Inline& close) {
  Prose& prose = walk.prose;
  const bool strong = close.kind == InlineKind::CloseStrong;
  const char marker = prose.printer.buffers.stresses.pop_back().marker;
  prose.printer.out.repeat(marker, strong ? 2 : 1);
  if (!strong) --walk.emphases;
  if (marker == '_') --prose.underscored;
}

void print_hard_break(Writer& out, std::string_view written) {
  if (written[0] == '\\') {
    out.write('\\');
    out.new_line();
  } else {
    out.write("  ");
    out.literal_line();
  }
}

void print_comment(Writer& out, std::string_view written, std::string_view content) {
  if (content.find('\n') != kNone) return out.write_lines(written);
  out.write("{/* ");
  out.write(strip(content));
  out.write(" */}");
}

void print_wiki_link(Printer& printer, std::string_view content) {
  printer.out.write("[[");
  printer.out.write(printer.is_mdx() ? strip(content) : content);
  printer.out.write("]]");
}

// `![description]`. MDX's is unescaped, unless that would move its end.
void print_description(Printer& printer, std::string_view written) {
  const bool unescapes = printer.is_mdx() && written.find("\\[") == kNone && written.find("\\]") == kNone;
  printer.out.write("![");
  printer.out.write_unbroken(unescapes ? unescaped(written, printer.buffers.unescaped) : written);
  printer.out.write(']');
}

void print_reference(Walk& walk, const Inline& entry) {
  Printer& printer = walk.prose.printer;
  if (entry.kind == InlineKind::ShortImage && printer.is_mdx()) {
    print_description(printer, part(walk, entry.destination));
  } else if (entry.kind == InlineKind::ShortImage) {
    printer.out.write('!');
    print_label(printer, part(walk, entry.destination));
  } else {
    printer.out.write('[');
    print_label_text(walk.prose, part(walk, entry.destination));
    printer.out.write(']');
  }
  printer.out.write(part(walk, {entry.reach + 1, entry.end}));
}

void print_entry(Walk& walk, const Inline& entry) {
  Printer& printer = walk.prose.printer;
  Writer& out = printer.out;
  const std::string_view written = part(walk, {entry.start, entry.end});
  switch (entry.kind) {
    case InlineKind::Code: return print_code_span(printer, written);
    case InlineKind::Html: return print_markup(printer, written);
    case InlineKind::Liquid: return out.write_lines(written);
    case InlineKind::Math: return out.write_unbroken(written);
    case InlineKind::Comment: return print_comment(out, written, part(walk, entry.destination));
    case InlineKind::WikiLink: return print_wiki_link(printer, part(walk, entry.destination));
    case InlineKind::HardBreak: return print_hard_break(out, written);
    case InlineKind::FootnoteCall: return print_footnote_label(printer, part(walk, entry.destination));
    case InlineKind::ShortReference:
    case InlineKind::ShortImage: return print_reference(walk, entry);
    case InlineKind::ReferenceImage:
      print_description(printer, part(walk, {entry.start + 2, entry.reach}));
      return print_label(printer, part(walk, entry.destination));
    case InlineKind::Image:
      print_description(printer, part(walk, {entry.start + 2, entry.reach}));
      return print_target(printer, part(walk, entry.destination), part(walk, entry.title));
    case InlineKind::OpenEmphasis:
    case InlineKind::OpenStrong: return open_stress(walk, entry);
    case InlineKind::CloseEmphasis:
    case InlineKind::CloseStrong: return close_stress(walk, entry);
    case InlineKind::OpenLink: ++walk.prose.unbroken; return out.write('[');
    case InlineKind::CloseLink:
      --walk.prose.unbroken;
      out.write(']');
      return print_target(printer, part(walk, entry.destination), part(walk, entry.title));
    case InlineKind::CloseReference:
      out.write(']');
      return print_label(printer, part(walk, entry.destination));
    case InlineKind::Autolink:
    case InlineKind::BareLink:
    case InlineKind::OpenReference:
    case InlineKind::OpenStrike:
    case InlineKind::CloseStrike: return out.write(written);
  }
}

// The entry, with all that it holds, as it is written. Returns its end.
uint32_t print_ignored(Walk& walk, const Inline& entry) {
  const uint32_t end = entry.opens() ? entry.reach : entry.end;
  walk.prose.printer.out.write_unbroken(part(walk, {entry.start, end}));
  while (walk.inlines[walk.index].end < end) ++walk.index;
  return end;
}

void print_verbatim(Walk& walk, std::string_view text) {
  Writer& out = walk.prose.printer.out;
  const bool quoted = walk.prose.printer.around.quoted;
  for (size_t end = text.find('\n'); end != kNone; end = text.find('\n')) {
    out.write(text.substr(0, end));
    out.new_line();
    if (!quoted) out.repeat(' ', walk.indentation);
    text.remove_prefix(quoted ? skip_blanks(text, end + 1) : end + 1);
  }
  out.write(text);
}

// What is between the entry before the present one, if any, and `end`.
void print_gap(Walk& walk, size_t start, size_t end) {
  const InlineKind before = walk.index > 0 ? walk.inlines[walk.index - 1].kind : InlineKind::Code;
  if (walk.verbatim) return print_verbatim(walk, slice(walk.prose.text, start, end));
  print_text(walk.prose, start, end, before);
}

void print_entries(Walk& walk) {
  uint32_t printed = 0;
  bool ignores = false;
  for (; walk.index < walk.inlines.size(); ++walk.index) {
    const Inline& entry = walk.inlines[walk.index];
    if (printed < entry.start) {
      print_gap(walk, printed, entry.start);
    } else if (std::exchange(ignores, false) && !entry.closes()) {
      printed = print_ignored(walk, entry);
      continue;
    }
    print_entry(walk, entry);
    if (entry.opens()) ++walk.depth;
    if (entry.closes()) --walk.depth;
    ignores = entry.kind == InlineKind::Html &&
              ignore_in_comment(part(walk, {entry.start, entry.end})) == Ignore::Next;
    printed = entry.end;
  }
  if (printed < walk.prose.text.size()) print_gap(walk, printed, walk.prose.text.size());
}

// Joining the lines of this would make a wiki link, so its paragraph's text is left alone:
//   [[one
//   two]]
bool could_become_wiki_link(std::string_view text, const Inlines& inlines) {
  if (text.find("[[") == kNone) return false;
  bool opened = false;
  size_t start = 0;
  for (size_t index = 0; index <= inlines.size(); ++index) {
    const bool last = index == inlines.size();
    const std::string_view gap = slice(text, start, last ? text.size() : inlines[index].start);
    opened |= gap.find("[[") != kNone;
    if (opened && (gap.find("]]") != kNone || (!last && inlines[index].kind == InlineKind::WikiLink)))
      return true;
    if (!last) start = inlines[index].end;
  }
  return false;
}

Walk start_walk(Printer& printer, std::string_view text) {
  printer.buffers.stresses.clear();
  parse_inlines(printer.tree, text, printer.buffers.parsed);
  return {.prose = {.printer = printer, .text = text}, .inlines = printer.buffers.parsed.inlines};
}

// Form feeds too are dropped from the ends of a paragraph.
std::string_view trim_paragraph(std::string_view text) {
  const auto is_dropped = [](char c) { return is_space(c) || c == '\f'; };
  while (!text.empty() && is_dropped(text.back())) text.remove_suffix(1);
  return text.substr(skip_while(text, 0, is_dropped));
}

}  // namespace

void print_paragraph(Printer& printer, const Block& paragraph) {
  Walk walk = start_walk(printer, trim_paragraph(printer.tree.view(paragraph.text)));
  walk.verbatim = paragraph.kind == BlockKind::Paragraph && !printer.is_mdx() &&
                  could_become_wiki_link(walk.prose.text, walk.inlines);
  walk.indentation = printer.around.in_list ? paragraph.column : 0;
  walk.prose.fills = printer.options.prose_wrap == ProseWrap::Always;
  if (walk.prose.fills) printer.out.open_fill();
  print_entries(walk);
  if (walk.prose.fills) printer.out.close_fill();
}

void print_phrase(Printer& printer, std::string_view text) {
  Walk walk = start_walk(printer, text);
  print_entries(walk);
}

}  // namespace silt::markdown
