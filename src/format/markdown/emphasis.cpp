#include "format/markdown/emphasis.h"

#include <algorithm>
#include <array>

#include "format/markdown/characters.h"

namespace silt::markdown {
namespace {

constexpr std::string_view kMarkers = "*_~";
// Closers of one class, which is their marker, whether they can open and their size modulo three, pair with
// the same openers.
constexpr size_t kClasses = kMarkers.size() * 2 * 3;

size_t class_of(const Delimiter& closer) {
  return (kMarkers.find(closer.marker) * 2 + (closer.opens ? 1 : 0)) * 3 + closer.size() % 3;
}

// The rule of three keeps the inner stars of `*a**b*` from pairing with the outer ones.
bool can_pair(const Delimiter& opener, const Delimiter& closer) {
  if (opener.marker != closer.marker) return false;
  return !(opener.closes || closer.opens) || closer.size() % 3 == 0 ||
         (opener.size() + closer.size()) % 3 != 0;
}

void add_pair(Delimiter& opener, Delimiter& closer, Inlines& inlines) {
  const uint32_t size = opener.size() > 1 && closer.size() > 1 ? 2 : 1;
  const bool strike = opener.marker == '~';
  const InlineKind open = strike      ? InlineKind::OpenStrike
                          : size == 2 ? InlineKind::OpenStrong
                                      : InlineKind::OpenEmphasis;
  const InlineKind close = strike      ? InlineKind::CloseStrike
                           : size == 2 ? InlineKind::CloseStrong
                                       : InlineKind::CloseEmphasis;
  inlines.push_back(make_inline(open, opener.end - size, opener.end, closer.start + size));
  inlines.push_back(make_inline(close, closer.start, closer.start + size));
  opener.end -= size;
  closer.start += size;
}

}  // namespace

std::optional<Delimiter> delimiter_at(std::string_view text, size_t start, size_t end) {
  const char marker = text[start];
  if (marker == '~' && end - start != 2) return std::nullopt;
  const Traits before = traits_before(text, start);
  const Traits after = traits_at(text, end);
  const bool word_before = !before.space() && !before.symbol();
  const bool word_after = !after.space() && !after.symbol();
  bool opens = word_after || (after.symbol() && !word_before);
  bool closes = word_before || (before.symbol() && !word_after);
  if (marker != '~') {
    // Prettier's parser lets a run open before, and close after, the tildes of a strike.
    opens |= peek(text, end) == '~';
    closes |= peek(text, start - 1) == '~';
  }
  if (marker == '_') {
    const bool both = opens && closes;
    opens &= !(both && word_before);
    closes &= !(both && word_after);
  }
  if (!opens && !closes) return std::nullopt;
  return Delimiter{static_cast<uint32_t>(start), static_cast<uint32_t>(end), marker, opens, closes};
}

void pair_delimiters(FlatArray<Delimiter>& delimiters, size_t first, Inlines& inlines) {
  // The openers that wait are stacked in place, up to `top`. Below its floor there is none for a class.
  size_t top = first;
  std::array<size_t, kClasses> floors = {};
  for (size_t index = first; index < delimiters.size(); ++index) {
    Delimiter run = delimiters[index];
    while (run.closes && run.size() > 0) {
      size_t& floor = floors[class_of(run)];
      floor = std::max(floor, first);
      size_t above = top;
      while (above > floor && !can_pair(delimiters[above - 1], run)) --above;
      if (above <= floor) {
        floor = top;
        break;
      }
      add_pair(delimiters[above - 1], run, inlines);
      top = delimiters[above - 1].size() > 0 ? above : above - 1;
      for (size_t& other : floors) other = std::min(other, above - 1);
    }
    if (run.opens && run.size() > 0) delimiters[top++] = run;
  }
  delimiters.truncate(first);
}

}  // namespace silt::markdown
