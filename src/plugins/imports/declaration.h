#pragma once

// An import, or an export of a list, taken apart so that it can be merged, sorted and written again.

#include <algorithm>
#include <string>
#include <vector>

#include "plugins/imports/source.h"

namespace silt::plugins {

// What stands between braces. Names are as they are written.
struct Specifier {
  std::string_view first;   // `a` of `a as b`
  std::string_view second;  // `b`, or `a` if it stands alone
  bool is_type = false;
  Node binding;  // the identifier that an import declares
  Span span;
  Comments leading;
  Comments trailing;  // on its line
};

struct Declaration {
  // Whether it is there only for what loading the module does.
  bool is_bare() const { return !default_name && !namespace_name && specifiers.empty(); }
  bool has_inner_comments() const;

  Node node;
  std::string module;  // the value of its string, or nothing
  bool is_type = false;
  bool has_braces = false;
  Node default_name;
  Node namespace_name;
  std::vector<Specifier> specifiers;
  // Whether its parts differ from the node's, so that it cannot be copied from the source.
  bool is_changed = false;

  Comments leading;
  Comments trailing;  // on its last line
  Comments closing;   // on lines of their own before the `}`
  // Whether it has a comment that is not next to a specifier.
  bool has_stray_comment = false;
};

// Of an ImportDeclaration, or an ExportNamedDeclaration with a list. Comments outside it are left to the
// caller.
Declaration read_declaration(const Source& source, Node node);

// Appends it without the comments outside it. Throws Unsupported if it would lose one inside.
void write_declaration(std::string& out, const Source& source, const Declaration& declaration);

// Its `with {...}` as it is written, or nothing.
std::string_view attributes_of(const Source& source, const Declaration& declaration);

// Sorts stably, by a three-way comparison.
template <class Compare>
void sort_specifiers(Declaration& declaration, Compare compare) {
  const auto is_before = [&](const Specifier& a, const Specifier& b) { return std::is_lt(compare(a, b)); };
  if (std::ranges::is_sorted(declaration.specifiers, is_before)) return;
  std::ranges::stable_sort(declaration.specifiers, is_before);
  declaration.is_changed = true;
}

// A name that may be a string, without its quotes.
std::string_view unquoted(std::string_view name);

}  // namespace silt::plugins
