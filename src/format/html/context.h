#pragma once

// What the functions that build a page's document share.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "format/core/composer.h"
#include "format/html/tree.h"
#include "silt/doc.h"

namespace silt::format::html {

using doc::Doc;

// A guest with a copy of its text.
struct NotedGuest {
  Guest guest;
  std::string text;
};

struct Context {
  const Tree& tree;
  Composer& composer;
  doc::Builder& builder;
  const FormatOptions& options;
  // Whether a `<script>` of a Vue component is TypeScript, and so its templates' expressions are.
  bool uses_typescript = false;
  // Whether code that is formatted already may be copied. That needs `depth` to bound the indentation.
  bool takes_shortcuts = false;
  // How many nodes, apart from the root, enclose the one that is being built.
  uint32_t depth = 0;
  // One for each of the tree's comments: whether it has been printed.
  std::span<bool> printed_comments;
  // For `--verify`: where `embed` notes the guests that it would have formatted.
  std::vector<NotedGuest>* noted_guests = nullptr;

  // For text that the tree holds.
  Doc text(std::string_view view) const { return builder.padded_text(view); }
};

Context make_context(const Tree& tree, Composer& composer);

// Every guest goes through here, not straight to the composer, so that `--verify` can compare it.
std::optional<Doc> embed(Context& context, const Guest& guest);

// The source as it is written, lines and all.
Doc copy_source(Context& context, Span span);

// Stays between its delimiters if it fits there, else goes on indented lines of its own:
//   style="
//     color: red;
//   "
Doc expandable(Context& context, Doc contents);

// Whether a plugin sorts the classes in this attribute.
bool holds_classes(const Context& context, std::string_view attribute);

}  // namespace silt::format::html
