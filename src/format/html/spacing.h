#pragma once

#include "format/html/tree.h"
#include "silt/format.h"

namespace silt::format::html {

// Takes white space out of the text and notes on each node where there was some, and where it matters: where
// adding or removing it would change the page. An element in the middle of a word becomes part of the text.
void analyze_spacing(Tree& tree, FormatOptions::HtmlWhitespace sensitivity);

}  // namespace silt::format::html
