#pragma once

#include <optional>
#include <string_view>

#include "silt/format.h"

namespace silt::format {

using Parser = FormatOptions::Parser;

// Which part of its language a text is.
enum class Fragment : uint8_t {
  File,
  MdxElements,   // a block of MDX's JSX inside one more element, of which only the children are printed
  Declarations,  // of a stylesheet, as in HTML's `style` attribute
};

// What a guest needs to know about the place where it stands.
struct Setting {
  Fragment fragment = Fragment::File;
  // The parser of the text that holds this one; the composer sets it.
  std::optional<Parser> host;
  // The value of an HTML attribute, where double quotes are to be avoided.
  bool in_attribute = false;
};

// What one text is formatted under.
struct Job {
  // Its `parser` is this text's. The range, cursor, pragma and line end options are not a language's concern.
  FormatOptions options;
  // Not opened: its extension selects a dialect.
  std::string_view path;
  Setting setting;
  // The columns before every line. Only a language that widens ranges is given any.
  uint32_t indentation = 0;
};

}  // namespace silt::format
