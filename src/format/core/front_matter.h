#pragma once

// The block of data between `---` or `+++` lines that may start a stylesheet, a Markdown file or a page.

#include <optional>
#include <string_view>

#include "format/core/composer.h"

namespace silt::format {

// All are views of the text.
struct FrontMatter {
  std::string_view whole;     // from the first byte to the end of the closing delimiter
  std::string_view opener;    // `---` or `+++`
  std::string_view language;  // as in `---toml`; mostly empty
  std::string_view body;      // the lines between the delimiters
  std::string_view closer;    // the opener again, or `...`

  bool is_yaml() const { return language.empty() ? opener == "---" : language == "yaml"; }
};

std::optional<FrontMatter> find_front_matter(std::string_view text);

// Formatted if it is YAML that parses, else as it is written. Without a final line break.
doc::Doc build_front_matter(Composer& composer, const FrontMatter& matter);

// For `--verify`.
bool is_equivalent(Composer& composer, const std::optional<FrontMatter>& before,
                   const std::optional<FrontMatter>& after);

}  // namespace silt::format
