#pragma once

#include <set>
#include <string_view>

#include "format/registry/registry.h"

namespace silt::workspace {

// The languages that may be formatted inside a text. A quick scan finds them, which may name too many but
// never too few: a file that goes to Prettier without need is only slower.
struct Guests {
  // The names of Prettier's parsers.
  std::set<std::string_view> parsers;
  // The words of code fences and `lang` attributes, which may name a plugin's language.
  std::set<std::string_view> tags;
  // There may be expressions in attributes or braces, whose parsers have names that start with "__".
  bool has_expressions = false;
};

Guests find_guests(const format::ParserInfo& host, std::string_view text);

}  // namespace silt::workspace
