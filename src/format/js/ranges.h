#pragma once

#include "format/js/context.h"

namespace silt::js {

// The whole statements, or for JSON the one value, that formatting `selection` takes in. Empty if there is
// none.
Span widen_range(const Context& context, Span selection, bool is_json);

}  // namespace silt::js
