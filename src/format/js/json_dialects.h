#pragma once

// How Prettier's JSON parsers depart from its rules for JavaScript, which otherwise apply to them.

#include "silt/format.h"

namespace silt::js {

constexpr bool is_json(const FormatOptions& options) {
  return options.parser >= FormatOptions::Parser::Json &&
         options.parser <= FormatOptions::Parser::JsonStringify;
}

constexpr bool always_quotes_keys(const FormatOptions& options) {
  return options.parser == FormatOptions::Parser::Json || options.parser == FormatOptions::Parser::Jsonc;
}

// JSON5 with `quoteProps: preserve` and double quotes is a way to write JSON with trailing commas.
constexpr bool always_uses_double_quotes(const FormatOptions& options) {
  return always_quotes_keys(options) ||
         (options.parser == FormatOptions::Parser::Json5 && !options.single_quote &&
          options.quote_props == FormatOptions::QuoteProps::Preserve);
}

}  // namespace silt::js
