#pragma once

// Whether two trees are the same program, up to what formatting may change: parentheses, quotes and escapes,
// the spelling of numbers and regular expression flags, quotes around keys, empty statements, the grouping of
// `a && (b && c)`, white space in JSX text and in Jest's tables, and where comments stand and how their lines
// are indented.

#include <functional>
#include <optional>

#include "silt/tree.h"

namespace silt {

// Whether the texts of two template literals, which differ, mean the same in the language that they are in.
using TemplateComparison = std::function<bool(Node before, Node after)>;

// The first difference, with its span in `before`'s source. Each comment must be in both trees equally often.
std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after,
                                          const TemplateComparison& is_same_template = {});

// The same question for two nodes, perhaps of one tree, leaving comments aside.
bool are_equivalent(Node a, Node b);

}  // namespace silt
