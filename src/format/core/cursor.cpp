#include "format/core/cursor.h"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/unicode.h"

namespace silt::format {

namespace {

constexpr char32_t kCursor = 0xFFFFFFFF;
// Bounds the comparison's time. Texts that differ by more are lined up by their visible characters.
constexpr ptrdiff_t kMostEdits = 4000;

void append_code_points(std::u32string& out, std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    const CodePoint next = decode_utf8(text, at);
    out.push_back(next.value);
    at += next.bytes;
  }
}

// Where in `after` a shortest edit script (Myers) deletes the cursor of `before`.
std::optional<ptrdiff_t> position_of_deletion(const std::u32string& before, const std::u32string& after) {
  struct Path {
    ptrdiff_t taken = -1;  // of `before`; negative if there is no path
    ptrdiff_t cursor = 0;
  };
  std::vector<Path> paths(2 * kMostEdits + 3);
  const auto on = [&](ptrdiff_t diagonal) -> Path& {
    return paths[static_cast<size_t>(diagonal + kMostEdits + 1)];
  };
  on(1).taken = 0;
  for (ptrdiff_t edits = 0; edits <= kMostEdits; ++edits) {
    for (ptrdiff_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
      const Path deleting = on(diagonal - 1);
      const Path inserting = on(diagonal + 1);
      const bool can_delete = deleting.taken >= 0 && deleting.taken < std::ssize(before);
      const bool can_insert = inserting.taken >= 0 && inserting.taken - diagonal <= std::ssize(after);
      Path& path = on(diagonal);
      path = can_insert ? inserting : Path{};
      if (can_delete && !(can_insert && deleting.taken < inserting.taken)) {
        path = {deleting.taken + 1, deleting.cursor};
        if (before[static_cast<size_t>(deleting.taken)] == kCursor) path.cursor = path.taken - diagonal;
      }
      if (path.taken < 0) continue;
      const auto rest = std::mismatch(before.begin() + path.taken, before.end(),
                                      after.begin() + (path.taken - diagonal), after.end());
      path.taken = rest.first - before.begin();
      if (rest.first == before.end() && rest.second == after.end()) return path.cursor;
    }
  }
  return std::nullopt;
}

size_t follow_in_text(std::string_view before, size_t cursor, std::string_view after) {
  if (before == after) return cursor;
  std::u32string old_points;
  std::u32string new_points;
  append_code_points(old_points, before.substr(0, cursor));
  old_points.push_back(kCursor);
  append_code_points(old_points, before.substr(cursor));
  append_code_points(new_points, after);
  size_t at = 0;
  if (const auto position = position_of_deletion(old_points, new_points)) {
    for (ptrdiff_t i = 0; i < *position; ++i) at += decode_utf8(after, at).bytes;
    return at;
  }
  const auto is_visible = [](char c) { return c > ' '; };
  for (auto left = std::ranges::count_if(before.substr(0, cursor), is_visible); left > 0 && at < after.size();
       ++at) {
    left -= is_visible(after[at]) ? 1 : 0;
  }
  return at;
}

}  // namespace

uint32_t follow_cursor(std::string_view source, uint32_t cursor, const CursorRegion& region,
                       std::string_view output, std::span<const uint32_t> marks) {
  Span before = {0, static_cast<uint32_t>(source.size())};
  Span after = {0, static_cast<uint32_t>(output.size())};
  const size_t expected = (region.marks_start ? 1 : 0) + (region.marks_end ? 1 : 0);
  if (expected > 0 && marks.size() == expected) {
    const Span marked = {region.marks_start ? marks.front() : 0, region.marks_end ? marks.back() : after.end};
    if (marked.start < marked.end) {
      before = region.span;
      after = marked;
    }
  }
  return after.start + static_cast<uint32_t>(follow_in_text(source.substr(before.start, before.size()),
                                                            cursor - before.start,
                                                            output.substr(after.start, after.size())));
}

}  // namespace silt::format
