#pragma once

#include "format/css/context.h"

namespace silt::css {

// A list of selectors that stands in `at_rule`. Gives nothing if it has a comment or cannot be split.
std::optional<Doc> try_selectors(Context& c, Span span, AtRule at_rule);
// The same, but such a list is copied.
Doc build_selectors(Context& c, Span span, AtRule at_rule);

}  // namespace silt::css
