#pragma once

// What the two plugins named sort-imports share: they take all imports out of a file, and put them back at
// its top as Babel prints them.

#include <vector>

#include "plugins/edits.h"
#include "plugins/imports/declaration.h"

namespace silt::plugins {

struct TopImports {
  // Each with all comments since the statement before it as `leading`.
  std::vector<Declaration> imports;
  // The `"use client"` and the like that the file starts with.
  std::vector<Node> directives;
};

TopImports read_top_imports(const Source& source);

// Puts `text` and a blank line at `place`, and removes `taken`, which are in order and not before it.
void hoist(Edits& edits, const Source& source, uint32_t place, std::string text,
           const std::vector<Span>& taken);

// From its first leading comment to its last trailing one.
Span span_with_comments(const Declaration& declaration);

bool is_builtin_module(std::string_view name);

// Ends `text` with a blank line, unless it is empty.
void end_paragraph(std::string& text);

}  // namespace silt::plugins
