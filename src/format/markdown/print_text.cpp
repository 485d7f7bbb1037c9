// Plain text: where its white space stays, shrinks or may become a line break.

#include "format/markdown/printer.h"
#include "format/markdown/scan.h"

namespace silt::markdown {
namespace {

constexpr size_t kMaxHashes = 6;

// The first white space that is more than one space.
size_t next_wide_space(std::string_view text, size_t offset) {
  return scan(text, offset, [](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    const Bytes16 next = Bytes16::load(at + 1);
    return bytes.in_range('\t', '\n') | (bytes.equals(' ') & (next.equals(' ') | next.in_range('\t', '\n')));
  });
}

size_t next_space(std::string_view text, size_t offset) { return scan_for<' ', '\t', '\n'>(text, offset); }

// Whether the word at `offset` would start a quote, item or heading if it started a line.
bool looks_like_marker(std::string_view text, size_t offset) {
  const char first = peek(text, offset);
  size_t end = offset + 1;
  if (first == '>') return true;
  if (first == '#') {
    end = skip_run(text, offset, '#');
    if (end - offset > kMaxHashes) return false;
  } else if (is_digit(first)) {
    end = skip_while(text, offset, is_digit) + 1;
    if (!is_one_of(peek(text, end - 1), ".)")) return false;
  } else if (first != '-' && first != '+' && first != '*') {
    return false;
  }
  const Traits next = traits_at(text, end);
  return end == text.size() || is_space(text[end]) || (next.unspaced() && next.punctuation());
}

// Whether the line at `offset`, as far as it is plain text, would underline a heading.
bool looks_like_underline(std::string_view text, size_t offset) {
  const char first = peek(text, offset);
  if (first != '=' && first != '-') return false;
  const size_t end = skip_run(text, offset, first);
  return end == text.size() || peek(text, skip_blanks(text, end)) == '\n';
}

// Next to Chinese or Japanese, a space and a line break do not mean the same, so neither becomes the other.
// Korean has spaces, also around its Chinese words.
bool is_between_spaced_words(std::string_view text, size_t start, size_t end) {
  const Traits before = traits_before(text, start);
  const Traits after = traits_at(text, end);
  if (!before.unspaced() && !after.unspaced()) return true;
  return (before.hangul() && after.cjk_letter()) || (before.cjk_letter() && after.hangul());
}

void print_line_feed(Prose& prose) {
  if (prose.fills) {
    prose.printer.out.separate(doc::kHardLine);
  } else {
    prose.printer.out.new_line();
  }
}

void print_one_space(Prose& prose, bool may_break) {
  if (may_break && prose.fills && prose.unbroken == 0) {
    prose.printer.out.separate(doc::kLine);
  } else {
    prose.printer.out.write(' ');
  }
}

// Prints the white space at `start`, and returns its end.
size_t print_space(Prose& prose, std::string_view text, size_t start) {
  const size_t line_end = skip_blanks(text, start);
  const size_t end = skip_spaces(text, line_end);
  const bool has_line_feed = end > line_end;
  const bool preserves = prose.printer.options.prose_wrap == ProseWrap::Preserve;
  if (has_line_feed && preserves && !prose.printer.is_mdx() && looks_like_underline(text, end)) {
    print_line_feed(prose);
    prose.printer.out.write('\\');
    return end;
  }
  // In MDX, Prettier takes even an escaped star for one.
  const bool escaped_star = prose.printer.is_mdx() && has_at(text, end, "\\*");
  const bool before_marker = looks_like_marker(text, escaped_star ? end + 1 : end);
  if (has_line_feed && ((preserves && !before_marker) || !is_between_spaced_words(text, start, end))) {
    print_line_feed(prose);
  } else {
    const bool by_markup = start == 0 || end == text.size();
    print_one_space(
        prose, prose.fills && !before_marker && (by_markup || is_between_spaced_words(text, start, end)));
  }
  return end;
}

}  // namespace

void print_text(Prose& prose, size_t start, size_t end, InlineKind before) {
  Printer& printer = prose.printer;
  const std::string_view text = slice(prose.text, start, end);
  const bool escapes = printer.is_mdx()
                           ? scan_for<'*', '_', '&'>(text, 0) < text.size()
                           : !printer.buffers.stresses.empty() && scan_for<'*', '_'>(text, 0) < text.size();
  const bool by_word = escapes || prose.fills;
  const bool starts_stress = before == InlineKind::OpenEmphasis || before == InlineKind::OpenStrong;
  for (size_t offset = 0; offset < text.size();) {
    const size_t space = by_word ? next_space(text, offset) : next_wide_space(text, offset);
    if (!escapes) {
      printer.out.write(slice(text, offset, space));
    } else if (printer.is_mdx()) {
      print_mdx_word(printer, slice(text, offset, space), offset == 0 && before == InlineKind::BareLink);
    } else {
      print_stressed_word(prose, text, offset, space, offset == 0 && starts_stress);
    }
    offset = space < text.size() ? print_space(prose, text, space) : space;
  }
}

void print_label_text(Prose& prose, std::string_view label) {
  for (size_t offset = 0; offset < label.size();) {
    const size_t space = next_space(label, offset);
    prose.printer.out.write(slice(label, offset, space));
    offset = skip_spaces(label, space);
    if (prose.printer.options.prose_wrap == ProseWrap::Preserve &&
        slice(label, space, offset).find('\n') != kNone) {
      print_line_feed(prose);
    } else if (offset > space) {
      print_one_space(prose, true);
    }
  }
}

}  // namespace silt::markdown
