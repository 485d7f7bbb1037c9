#pragma once

// JSON as Prettier reads it: JSON5, and also array holes, `undefined`, plain templates and every form of
// number that JavaScript has. The result is a JavaScript tree, so the JavaScript printer lays it out.

#include <cstdint>
#include <optional>

#include "silt/format.h"
#include "silt/tree.h"

namespace silt::json {

inline constexpr uint32_t kMaxDepth = 4096;

struct ParseResult {
  std::optional<Diagnostic> error;
  // The first thing that strict JSON forbids.
  std::optional<Span> first_extension;
};

// Parses one text after another and reuses its memory.
class Parser {
 public:
  // Replaces `tree` with a Program whose body is the bare value, or is empty if the text holds none.
  ParseResult parse(const SourceText& source, Tree& tree);
  // Also refuses what the dialect does: any comment for json-stringify, and no value for all but jsonc.
  std::optional<Diagnostic> parse_as(FormatOptions::Parser dialect, const SourceText& source, Tree& tree);

 private:
  FlatArray<NodeId> items_;
};

}  // namespace silt::json
