// Which `*` and `_` in plain text get a backslash.

#include "base/unicode.h"
#include "format/markdown/escapes.h"
#include "format/markdown/printer.h"

namespace silt::markdown {
namespace {

bool is_marker(char c) { return c == '*' || c == '_'; }

// Whether the run from `start` to `end` could open or close emphasis. What is beyond the plain text, or is a
// letter of Chinese, Japanese or Korean, is taken to rule that out.
bool could_delimit(std::string_view text, size_t start, size_t end) {
  const Traits before = traits_before(text, start);
  const Traits after = traits_at(text, end);
  if (start == 0 || end == text.size() || before.cjk_letter() || after.cjk_letter()) return false;
  const bool left = !after.space() && (!after.punctuation() || before.space() || before.punctuation());
  const bool right = !before.space() && (!before.punctuation() || after.space() || after.punctuation());
  if (text[start] == '*' || left != right) return left || right;
  return left && (before.punctuation() || after.punctuation());
}

bool is_escaped(std::string_view text, size_t floor, size_t offset) {
  size_t start = offset;
  while (start > floor && text[start - 1] == '\\') --start;
  return (offset - start) % 2 == 1;
}

// `word` with its `*` and `_` bare, however they are written.
std::string_view with_bare_markers(std::string_view word, std::string& buffer) {
  buffer.clear();
  for (size_t offset = 0; offset < word.size();) {
    size_t end = word[offset] == '&' ? scan_character_reference(word, offset) : kNone;
    if (end == kNone)
      end = offset + (word[offset] == '\\' && is_ascii_punctuation(peek(word, offset + 1)) ? 2 : 1);
    const size_t size = buffer.size();
    append_unescaped(buffer, slice(word, offset, end));
    if (!is_marker(buffer[size])) buffer.replace(size, kNone, slice(word, offset, end));
    offset = end;
  }
  return buffer;
}

bool ends_mdx_word(Traits traits) { return traits.punctuation() || traits.cjk(); }

}  // namespace

// Every `*` gets one, and every `_` that is not alone between two letters.
void print_mdx_word(Printer& printer, std::string_view word, bool after_bare_link) {
  word = with_bare_markers(word, printer.buffers.unescaped);
  // A backslash there would become part of the link.
  size_t offset = after_bare_link ? skip_while(word, 0, is_marker) : 0;
  printer.out.write(word.substr(0, offset));
  for (; offset < word.size(); ++offset) {
    const char c = word[offset];
    const bool at_edge =
        c == '_' && (offset == 0 || offset + 1 == word.size() || ends_mdx_word(traits_before(word, offset)) ||
                     ends_mdx_word(traits_at(word, offset + 1)));
    if (c == '*' || at_edge) printer.out.write('\\');
    printer.out.write(c);
  }
}

// Prettier takes a run together with the character on each side of it, and takes no character twice. So in
// `a_b_ c` it does not see the second run, and in `a_b__c` it sees only the end of that one.
void print_stressed_word(Prose& prose, std::string_view text, size_t start, size_t end, bool starts_stress) {
  Writer& out = prose.printer.out;
  size_t written = start;
  const auto escape = [&](size_t offset) {
    out.write(slice(text, written, offset));
    out.write('\\');
    written = offset;
  };
  size_t untaken = start;
  for (size_t offset = start; offset < end;) {
    if (!is_marker(text[offset])) {
      ++offset;
      continue;
    }
    const size_t run_end = skip_run(text, offset, text[offset]);
    const bool lacks_neighbour = offset == untaken && offset > start && !traits_before(text, offset).cjk();
    if (lacks_neighbour && run_end == offset + 1) {
      ++offset;
      continue;
    }
    if (lacks_neighbour && text[offset] == '_' && prose.underscored > 0 && !is_escaped(text, start, offset)) {
      // There Prettier ends the emphasis early: `*a__b__c*` becomes `_a__b_\_c_`. The run is taken whole
      // instead.
      if (could_delimit(text, offset, run_end)) {
        for (size_t each = offset; each < run_end; ++each) escape(each);
      }
    } else {
      if (lacks_neighbour) ++offset;
      const bool first = starts_stress && offset == 0;
      if (first || (!is_escaped(text, untaken, offset) && could_delimit(text, offset, run_end)))
        escape(offset);
    }
    offset = run_end;
    if (offset < end && !traits_at(text, offset).cjk()) offset += decode_utf8(text, offset).bytes;
    untaken = offset;
  }
  out.write(slice(text, written, end));
}

}  // namespace silt::markdown
