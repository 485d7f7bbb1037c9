#pragma once

// The one way to write each leaf of an expression. These append to `out`.

#include <string>

#include "format/handlebars/tree.h"

namespace silt::handlebars {

void spell_path(const Tree& tree, const Node& path, std::string& out);
// The name of a named argument.
void spell_key(const Tree& tree, const Node& segment, std::string& out);
void spell_string(const Tree& tree, const Node& string, bool prefers_single_quotes, std::string& out);
void spell_number(std::string_view number, std::string& out);

// The quote that needs fewer escapes.
constexpr char choose_quote(size_t doubles, size_t singles, bool prefers_single) {
  if (doubles == singles) return prefers_single ? '\'' : '"';
  return doubles > singles ? '\'' : '"';
}

}  // namespace silt::handlebars
