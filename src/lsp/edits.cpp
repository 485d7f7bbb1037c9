#include "lsp/edits.h"

#include <algorithm>

#include "base/unicode.h"
#include "workspace/diff.h"

namespace silt::lsp {

namespace {

constexpr std::string_view kSpaces = " \t\r\n";
// What formatting adds and removes, besides white space.
constexpr std::string_view kPunctuation = ";,()'\"";

bool is_one_of(std::string_view set, std::string_view text) {
  return !text.empty() && set.find(text[0]) != std::string_view::npos;
}

// The next run of white space or character.
std::string_view next_piece(std::string_view text) {
  if (text.empty()) return text;
  return text.substr(0,
                     is_one_of(kSpaces, text) ? text.find_first_not_of(kSpaces) : decode_utf8(text, 0).bytes);
}

// Walks through two runs of lines side by side. `offset` is that of `before` in its text.
void add_edits(std::vector<Edit>& edits, uint32_t offset, std::string_view before, std::string_view after) {
  const auto replace = [&](size_t removed, size_t added) {
    const Span span = {offset, offset + static_cast<uint32_t>(removed)};
    if (!edits.empty() && edits.back().span.end == offset &&
        edits.back().text.data() + edits.back().text.size() == after.data()) {
      edits.back() = {{edits.back().span.start, span.end},
                      {edits.back().text.data(), edits.back().text.size() + added}};
    } else if (before.substr(0, removed) != after.substr(0, added)) {
      edits.push_back({span, after.substr(0, added)});
    }
    offset = span.end;
    before.remove_prefix(removed);
    after.remove_prefix(added);
  };
  while (!before.empty() && !after.empty()) {
    const std::string_view old_piece = next_piece(before);
    const std::string_view new_piece = next_piece(after);
    if (old_piece == new_piece) {
      offset += static_cast<uint32_t>(old_piece.size());
      before.remove_prefix(old_piece.size());
      after.remove_prefix(new_piece.size());
      continue;
    }
    // White space and punctuation give way to other text; two different words replace each other.
    const auto weight = [](std::string_view piece) {
      return is_one_of(kPunctuation, piece) ? 0 : is_one_of(kSpaces, piece) ? 1 : 2;
    };
    replace(weight(old_piece) <= weight(new_piece) ? old_piece.size() : 0,
            weight(new_piece) <= weight(old_piece) ? new_piece.size() : 0);
  }
  replace(before.size(), after.size());
}

}  // namespace

std::vector<Edit> edits_between(std::string_view before, std::string_view after) {
  std::vector<Edit> edits;
  if (before == after) return edits;
  for (const auto& [old_lines, new_lines] : workspace::changed_lines(before, after)) {
    add_edits(edits, old_lines.start, before.substr(old_lines.start, old_lines.size()),
              after.substr(new_lines.start, new_lines.size()));
  }
  return edits;
}

}  // namespace silt::lsp
