#pragma once

#include <string_view>

#include "silt/doc.h"

namespace silt::doc {

// The text, with `line_break` for each "\n" in it.
Doc text_lines(Builder& builder, std::string_view text, Doc line_break = kLiteralLine);

// Indents the lines of a document by so many columns from the root, wherever it stands.
Doc indent_to(Builder& builder, uint32_t columns, uint32_t tab_width, Doc contents);

}  // namespace silt::doc
