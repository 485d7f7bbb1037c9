// Text, and the white space around it.

#include <algorithm>

#include "format/handlebars/names.h"
#include "format/handlebars/printer.h"

namespace silt::handlebars {
namespace {

using doc::kEmpty;
using doc::kHardLine;
using doc::kLine;

// More line breaks than make one blank line are dropped.
constexpr size_t kMostBreaks = 2;

// White space at an end of a text.
struct Gap {
  bool exists = false;
  size_t breaks = 0;

  Gap() = default;
  explicit Gap(std::string_view spaces)
      : exists(!spaces.empty()),
        breaks(std::min(kMostBreaks, static_cast<size_t>(std::ranges::count(spaces, '\n')))) {}
};

// A blank text is all `before`.
struct SplitText {
  Gap before;
  std::string_view words;
  Gap after;
};

SplitText split(std::string_view text) {
  const std::string_view words = trimmed(text);
  if (words.empty()) return {Gap(text), {}, {}};
  const auto start = static_cast<size_t>(words.data() - text.data());
  return {Gap(text.substr(0, start)), words, Gap(text.substr(start + words.size()))};
}

// A raw block is printed as an ordinary one, so its mustaches need escaping.
Doc print_piece(Printer& printer, const Node& text, std::string_view piece) {
  if (!text.has(kInRawBlock)) return printer.builder.padded_text(piece);
  printer.scratch.clear();
  for (size_t at = piece.find("{{"); at != std::string_view::npos; at = piece.find("{{")) {
    printer.scratch.append(piece.substr(0, at)).append("\\{{");
    piece.remove_prefix(at + 2);
  }
  return printer.builder.text(printer.scratch.append(piece));
}

// `words` has no white space at its ends.
void add_words(Printer& printer, doc::Parts& parts, const Node& text, std::string_view words, Doc separator) {
  while (true) {
    const auto size = static_cast<size_t>(std::ranges::find_if(words, is_space) - words.begin());
    parts.add(print_piece(printer, text, words.substr(0, size)));
    if (size == words.size()) return;
    words = trimmed(words.substr(size));
    parts.add(separator);
  }
}

void add_gap(doc::Parts& parts, Gap gap, Doc line, Doc hard_line) {
  if (gap.exists && gap.breaks == 0) parts.add(line);
  for (size_t count = 0; count < gap.breaks; ++count) parts.add(hard_line);
}

bool is_file(Holder holder) { return holder == Holder::File || holder == Holder::FileAfterFrontMatter; }

// White space stays where there is some, and none is added.
void add_sensitive_text(Printer& printer, doc::Parts& parts, const Node& text, TextPlace place) {
  doc::Builder& b = printer.builder;
  SplitText pieces = split(printer.tree.text(text.span));
  if (place.previous == nullptr) {
    if (place.holder == Holder::FileAfterFrontMatter) pieces.before = {};
    if (place.holder == Holder::File && pieces.words.empty()) return;
  }
  if (pieces.words.empty()) {
    pieces.after = pieces.before;
  } else {
    add_gap(parts, pieces.before, kLine, kHardLine);
    parts.add([&] {
      doc::Parts words(b);
      add_words(printer, words, text, pieces.words, kLine);
      return words.size() == 1 ? words[0] : b.fill(words.items());
    }());
  }
  if (place.next != nullptr) {
    add_gap(parts, pieces.after, kLine, kHardLine);
  } else if (!is_file(place.holder)) {
    // The end tag follows, at the indentation of the start tag.
    add_gap(parts, pieces.after, b.dedent(kLine), b.dedent(kHardLine));
  }
}

bool starts_own_line(const Node* node) {
  return node != nullptr && (node->kind == Kind::Element || node->kind == Kind::Block);
}

bool is_mustache(const Node* node) { return node != nullptr && node->kind == Kind::Mustache; }

// Elements and blocks get lines of their own, and a space counts only beside a mustache.
void add_insensitive_text(Printer& printer, doc::Parts& parts, const Node& text, TextPlace place) {
  doc::Builder& b = printer.builder;
  const SplitText pieces = split(printer.tree.text(text.span));
  const bool is_blank_text = pieces.words.empty();
  if (is_blank_text && (place.previous == nullptr || place.next == nullptr)) return;
  size_t breaks_before = place.previous == nullptr ? 0 : pieces.before.breaks;
  size_t breaks_after = place.next == nullptr ? 0 : pieces.after.breaks;
  if (!is_blank_text || breaks_before == 0) {
    if (starts_own_line(place.previous)) breaks_before = std::max<size_t>(breaks_before, 1);
    if (starts_own_line(place.next)) breaks_after = std::max<size_t>(breaks_after, 1);
  }
  const bool space_before = pieces.before.exists && breaks_before == 0 && is_mustache(place.previous);
  const bool space_after =
      (is_blank_text ? space_before : pieces.after.exists) && breaks_after == 0 && is_mustache(place.next);

  for (; breaks_before > 0; --breaks_before) parts.add(kHardLine);
  parts.add([&] {
    doc::Parts words(b);
    if (space_before && !is_blank_text) words.add(kEmpty, kLine);
    add_words(printer, words, text, pieces.words, kLine);
    if (space_after) words.add(kLine, kEmpty);
    return b.fill(words.items());
  }());
  for (; breaks_after > 0; --breaks_after) parts.add(kHardLine);
}

// Calls `visit` with each line of the text, and whether it is the first.
template <class Visit>
void for_each_line(std::string_view text, const Visit& visit) {
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find('\n', start), text.size());
    visit(text.substr(start, end - start), start == 0);
    start = end + 1;
  }
}

}  // namespace

void add_text(Printer& printer, doc::Parts& parts, const Node& text, TextPlace place) {
  // Joining or wrapping the lines of a script that has mustaches in it could break it.
  if (place.holder == Holder::Verbatim || text.has(kInScript)) {
    parts.add(print_literal_text(printer, text));
  } else if (printer.ignores_white_space()) {
    add_insensitive_text(printer, parts, text, place);
  } else {
    add_sensitive_text(printer, parts, text, place);
  }
}

Doc print_literal_text(Printer& printer, const Node& text) {
  doc::Parts parts(printer.builder);
  for_each_line(printer.tree.text(text.span), [&](std::string_view line, bool is_first) {
    parts.add(is_first ? kEmpty : doc::kLiteralLine, print_piece(printer, text, line));
  });
  return parts.concat();
}

Doc print_class_names(Printer& printer, const Node& text, bool after_mustache, bool before_mustache) {
  const SplitText pieces = split(printer.tree.text(text.span));
  doc::Parts parts(printer.builder);
  if (after_mustache && pieces.before.exists) parts.add(kLine);
  add_words(printer, parts, text, pieces.words, printer.builder.concat(" "));
  if (before_mustache && pieces.after.exists) parts.add(kLine);
  return parts.concat();
}

Doc print_reindented(Printer& printer, std::string_view text) {
  const std::string_view words = trimmed(text);
  const auto first = static_cast<size_t>(words.data() - text.data());
  text = text.substr(0, first + words.size()).substr(text.rfind('\n', first) + 1);
  size_t margin = text.size();
  for_each_line(
      text, [&](std::string_view line, bool) { margin = std::min(margin, line.find_first_not_of(kSpaces)); });
  doc::Parts parts(printer.builder);
  for_each_line(text, [&](std::string_view line, bool is_first) {
    parts.add(is_first ? kEmpty : kHardLine,
              printer.builder.padded_text(line.substr(std::min(margin, line.size()))));
  });
  return parts.concat();
}

}  // namespace silt::handlebars
