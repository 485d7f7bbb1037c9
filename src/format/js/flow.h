#pragma once

// silt does not parse Flow. A file that declares itself Flow is formatted only if it is plain JavaScript too.

#include <optional>
#include <string_view>

#include "silt/tree.h"

namespace silt::js {

// Whether a comment before the first token has `@flow` or `@noflow`. `text` must be zero-padded.
bool has_flow_pragma(std::string_view text);

// A comparison that Flow might read as a call with type arguments, as it does `f<T>(x)`.
std::optional<Span> find_flow_call(const Tree& tree);

}  // namespace silt::js
