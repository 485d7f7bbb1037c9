#pragma once

#include "format/css/context.h"

namespace silt::css {

// What a value belongs to.
struct Owner {
  AtRule at_rule = AtRule::None;
  // Empty for an at-rule.
  std::string_view property;
};

// Whether it is a list that starts on a line of its own:
//   transition:
//     color 1s,
//     opacity 2s;
bool has_line_for_each_item(const Context& c, const Value& value, const Owner& owner);

// The value is the one that `c.buffers.values` holds.
Doc build_value(Context& c, const Value& value, const Owner& owner);
// Text that cannot be split is copied.
Doc build_value(Context& c, Span span, const Owner& owner);

}  // namespace silt::css
