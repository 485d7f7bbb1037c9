#pragma once

// The one table of languages: their parsers, file names and other names, and what formats them.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "silt/format.h"

namespace silt::format {

struct Catalog;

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
// By the `#!` line that a file starts with.
const ParserInfo* parser_for_hashbang(std::string_view text);
// By the word of a code fence or a `lang` attribute.
const ParserInfo* parser_for_tag(std::string_view tag);

// The program that a text's `#!` line runs, or nothing.
std::string_view interpreter_of(std::string_view text);

// Which files a parser is for. The lists have spaces between their words, and are in lower case.
struct Association {
  const ParserInfo& info;
  std::string_view extensions;
  std::string_view file_names;
  std::string_view interpreters;
};
std::vector<Association> all_associations();

// For a Composer.
const Catalog& catalog();

}  // namespace silt::format
