#pragma once

// Tells whether the work of formatting grows in step with the input. It counts basic blocks, not time.

#include <initializer_list>
#include <string_view>

#include "silt/format.h"

namespace silt::growth {

// In a pattern, each part between « and » is repeated: "f(«[»a«]»)" stands for "f([[a]])", "f([[[a]]])" and
// so on. A `№` in such a part becomes the number of the repetition.
using Patterns = std::initializer_list<std::string_view>;

// Expects that each pattern is formatted, and that doubling its repetitions no more than doubles the work.
void expect_linear(std::string_view path, const FormatOptions& options, Patterns patterns);
// Expects that each pattern, repeated so often, is refused with no more work than at half that size.
void expect_refused(std::string_view path, const FormatOptions& options, int count, Patterns patterns);

}  // namespace silt::growth
