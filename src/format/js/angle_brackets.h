#pragma once

// In TypeScript, two comparisons in one list can be read as type arguments: `f(a < b, c > (d, e))` calls `a`.
// That happens if a `(`, a template or a line break follows the `>`.

#include "format/js/parentheses.h"

namespace silt::js {

// Whether this `<` needs parentheses, because of what follows a later `>`.
bool would_open_type_arguments(const Context& context, const FormatOptions& options, Binary comparison);
// Whether no line may break after this `>`, because of an earlier `<`.
bool could_close_type_arguments(const Context& context, Binary comparison);

}  // namespace silt::js
