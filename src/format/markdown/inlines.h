#pragma once

// The markup inside one paragraph, heading or cell, as a list in source order. Plain text has no entry: it is
// what lies between two entries. Markup that holds other markup has one entry that opens it and one that
// closes it, so nothing that reads the list needs to recurse.

#include <cstdint>
#include <string_view>

#include "silt/flat_array.h"
#include "silt/source.h"

namespace silt::markdown {

enum class InlineKind : uint8_t {
  Code,
  Math,
  Html,
  Liquid,
  WikiLink,
  Autolink,  // in angle brackets
  BareLink,  // an address or URL in running text
  HardBreak,
  FootnoteCall,    // has a label
  ShortReference,  // `[label]` or `[label][]`
  ShortImage,      // `![label]` or `![label][]`
  ReferenceImage,  // `![content][label]`
  Image,           // `![content](target)`
  Comment,         // MDX's `{/* content */}`
  OpenEmphasis,
  OpenStrong,
  OpenStrike,
  OpenLink,
  OpenReference,
  CloseEmphasis,
  CloseStrong,
  CloseStrike,
  CloseLink,       // `](target)`
  CloseReference,  // `][label]`
};

struct Inline {
  InlineKind kind;
  uint32_t start;
  uint32_t end;
  // For an entry that opens, the end of the one that closes. For an image or a short reference, the end
  // of its content.
  uint32_t reach = 0;
  Span destination = {};  // or the label, or what is inside a wiki link or comment
  Span title = {};

  bool opens() const { return kind >= InlineKind::OpenEmphasis && kind < InlineKind::CloseEmphasis; }
  bool closes() const { return kind >= InlineKind::CloseEmphasis; }
};

using Inlines = FlatArray<Inline>;

constexpr Inline make_inline(InlineKind kind, size_t start, size_t end, size_t reach = 0) {
  return {kind, static_cast<uint32_t>(start), static_cast<uint32_t>(end), static_cast<uint32_t>(reach)};
}

// Where `part`, if it is not empty, is in `text`.
inline Span span_in(std::string_view text, std::string_view part) {
  if (part.empty()) return {};
  const auto start = static_cast<uint32_t>(part.data() - text.data());
  return {start, start + static_cast<uint32_t>(part.size())};
}

}  // namespace silt::markdown
