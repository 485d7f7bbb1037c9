#pragma once

// The orders in which plugins put names. Those that depend on Unicode's tables throw Unsupported for a text
// that is not ASCII.

#include <compare>
#include <string_view>

namespace silt::plugins {

// As `Intl.Collator("en", {sensitivity: "base", numeric: true})`: _x, a2, A10, a-b, b.
std::weak_ordering compare_naturally(std::string_view a, std::string_view b);
// As `localeCompare`: _x, a_b, a-b, a10, a2, b, B.
std::weak_ordering compare_by_locale(std::string_view a, std::string_view b);
// By bytes up to each number, and a name with a number before the one without: B, a2, a10, a, ab.
std::weak_ordering compare_by_words_and_numbers(std::string_view a, std::string_view b);
// By runs of digits and of other bytes, where digits that start with zero are text: B, a, a02, a1, a10, ab.
std::weak_ordering compare_by_runs(std::string_view a, std::string_view b);
std::weak_ordering compare_in_lower_case(std::string_view a, std::string_view b);

}  // namespace silt::plugins
