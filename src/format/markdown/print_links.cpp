// Labels, destinations and titles, which are unescaped and then escaped only where they must be.

#include <algorithm>

#include "base/unicode.h"
#include "format/markdown/escapes.h"
#include "format/markdown/printer.h"
#include "format/markdown/scan.h"

namespace silt::markdown {
namespace {

bool starts_reference(std::string_view text, size_t offset) {
  return text[offset] == '&' && scan_character_reference(text, offset) != kNone;
}

bool has_unbalanced_parentheses(std::string_view url) {
  size_t depth = 0;
  for (const char c : url) {
    if (c == '(') ++depth;
    if (c == ')' && depth-- == 0) return true;
  }
  return depth > 0;
}

bool is_plain_destination(std::string_view written) {
  const size_t special = scan(written, 0, [](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    return bytes.in_range('\0', ' ') | bytes.in_range('&', ')') | bytes.equals('\\') | bytes.equals('<') |
           bytes.equals('\x7F');
  });
  return special == written.size() && !written.empty();
}

void print_destination(Printer& printer, std::string_view written, bool in_definition) {
  Writer& out = printer.out;
  if (is_plain_destination(written)) return out.write(written);
  const std::string_view url = unescaped(written, printer.buffers.unescaped);
  const bool parentheses = in_definition ? has_unbalanced_parentheses(url) : url.find_first_of("()") != kNone;
  const bool bracketed = url.empty() || url[0] == '<' || parentheses ||
                         std::ranges::any_of(url, [](char c) { return c == ' ' || is_control(c); });
  if (bracketed) out.write('<');
  for (size_t offset = 0; offset < url.size(); ++offset) {
    const char c = url[offset];
    const bool would_escape =
        c == '\\' && (offset + 1 == url.size() || is_ascii_punctuation(url[offset + 1]));
    if (would_escape || starts_reference(url, offset) || (bracketed && (c == '<' || c == '>')))
      out.write('\\');
    out.write(c);
  }
  if (bracketed) out.write('>');
}

// The opening and closing character that need the fewest escapes.
std::string_view delimiters_for(std::string_view title, bool single_quote) {
  const auto doubles = std::ranges::count(title, '"');
  const auto singles = std::ranges::count(title, '\'');
  if (doubles > 0 && singles > 0 && title.find_first_of("()") == kNone) return "()";
  return (single_quote ? singles <= doubles : singles < doubles) ? "''" : "\"\"";
}

void print_title(Printer& printer, std::string_view written) {
  Writer& out = printer.out;
  const std::string_view title = unescaped(written, printer.buffers.unescaped);
  const std::string_view delimiters = delimiters_for(title, printer.options.single_quote);
  out.write(delimiters[0]);
  for (size_t offset = 0; offset < title.size();) {
    const char c = title[offset];
    if (c == '\\' || c == delimiters[1] || starts_reference(title, offset)) out.write('\\');
    out.write(c);
    offset = c == '\n' ? skip_blanks(title, offset + 1) : offset + 1;
  }
  out.write(delimiters[1]);
}

}  // namespace

void print_definition(Printer& printer, const Block& definition) {
  Writer& out = printer.out;
  doc::Builder& builder = printer.composer.builder();
  const auto [label, target] = *scan_definition(printer.tree.view(definition.text), 0);
  const bool wraps = printer.options.prose_wrap == ProseWrap::Always;
  const auto separate = [&] {
    wraps ? out.place(out.with_margin(builder.indent(doc::kLine))) : out.write(' ');
  };
  const size_t part = wraps ? out.open_part() : 0;
  print_label(printer, label);
  out.write(':');
  separate();
  print_destination(printer, target.destination, true);
  if (!target.title.empty()) {
    separate();
    print_title(printer, target.title);
  }
  if (wraps) out.place(builder.group(out.close_part(part)));
}

void print_label(Printer& printer, std::string_view label) {
  Writer& out = printer.out;
  if (!printer.is_mdx()) label = unescaped(label, printer.buffers.unescaped);
  out.write('[');
  bool after_space = false;
  for (size_t offset = 0; offset < label.size();) {
    const std::string_view character = label.substr(offset, decode_utf8(label, offset).bytes);
    const bool space = traits_at(label, offset).space();
    if (!printer.is_mdx() && is_one_of(character[0], "\\[]")) out.write('\\');
    if (!space || !after_space) out.write(space ? " " : character);
    after_space = space;
    offset += character.size();
  }
  out.write(']');
}

void print_footnote_label(Printer& printer, std::string_view label) {
  printer.out.write("[^");
  printer.out.write(unescaped(label, printer.buffers.unescaped));
  printer.out.write(']');
}

void print_target(Printer& printer, std::string_view destination, std::string_view title) {
  printer.out.write('(');
  if (!destination.empty() || !title.empty() || !printer.is_mdx())
    print_destination(printer, destination, false);
  if (!title.empty()) {
    printer.out.write(' ');
    print_title(printer, title);
  }
  printer.out.write(')');
}

}  // namespace silt::markdown
