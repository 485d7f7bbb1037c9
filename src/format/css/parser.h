#pragma once

#include "format/css/sheet.h"
#include "format/css/tree.h"

namespace silt::css {

// Replaces the tree with the statements from `start` on. Throws a Refusal at the first fault.
void parse_sheet(const Sheet& sheet, uint32_t start, Tree& tree);

// Where the name of the property ends that starts at `start`.
uint32_t end_of_property(const Sheet& sheet, uint32_t start, uint32_t colon);
// The first offset from `at` that is in neither white space nor a comment, but at most `end`.
uint32_t skip_trivia(const Sheet& sheet, uint32_t at, uint32_t end);

}  // namespace silt::css
