#pragma once

#include <optional>

#include "format/core/job.h"
#include "format/html/tree.h"

namespace silt::format::html {

inline constexpr uint32_t kMaxNesting = 4096;

// A node whose end the parser has not reached.
struct OpenNode {
  NodeId id;
  // Of the innermost element: its namespace, and whether its children are in that too.
  std::string_view space;
  bool passes_on_space = true;
  // What an end tag must say after its prefix.
  std::string_view local_name;
  // Decides when it ends by itself.
  const Tag* rules = &kUnknownTag;
  bool in_foreign_object = false;
  bool in_message = false;
  // Inside Angular's `ngNonBindable`, braces and `@` are text.
  bool is_non_bindable = false;
};

// Replaces the tree with that of `source`, or gives the first syntax error. `open` is memory to work in.
std::optional<Diagnostic> parse_markup(Tree& tree, const SourceText& source, Parser dialect,
                                       FlatArray<OpenNode>& open);

}  // namespace silt::format::html
