#pragma once

// What goes between the terms of a value.

#include "format/css/context.h"

namespace silt::css {

enum class Gap : uint8_t {
  None,
  Space,
  Line,      // a space or a line break
  SoftLine,  // nothing or a line break
  HardLine,
};

// The terms of one sequence, and where it stands.
struct Terms {
  std::span<const Value> items;
  AtRule at_rule = AtRule::None;
  // The name of the innermost call around them.
  std::string_view function;
  // They are all of that call's argument.
  bool is_argument = false;
  // They are a grid's rows, whose line breaks are kept.
  bool is_grid = false;
  // They are the value of `font`, or of a custom property, which may stand for one.
  bool may_be_font = false;
  // They have `and`, `or` or `not`.
  bool has_logic = false;
};

bool is_logical_operator(std::string_view word);

// The gap after the term at `index`, which is not the last.
Gap gap_after(const Sheet& sheet, const Terms& terms, size_t index);

}  // namespace silt::css
