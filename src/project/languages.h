#pragma once

#include <optional>
#include <string_view>

#include "silt/format.h"

namespace silt::project {

// One of Prettier's parsers.
struct ParserInfo {
  std::string_view name;
  std::string_view language;
  // Nothing if silt does not format the language.
  std::optional<FormatOptions::Parser> parser;

  bool is_script() const {
    return parser == FormatOptions::Parser::Babel || parser == FormatOptions::Parser::TypeScript;
  }
};

// These return null if there is none.
const ParserInfo* parser_named(std::string_view name);
const ParserInfo* parser_for_file_name(std::string_view name);
// Also goes by the `#!` line, which it reads from the file, if the name has no dot.
const ParserInfo* parser_for_file(const char* path);

}  // namespace silt::project
