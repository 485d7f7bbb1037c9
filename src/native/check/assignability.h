#pragma once

#include "native/check/declarations.h"

namespace silt::native::check {

// Whether every object has a property of this name.
bool is_universal_property(std::string_view name);

// Why a value of type `source` certainly cannot go where `target` is expected; nothing if it may.
// The reason is empty if the two types say it all.
std::optional<std::string> find_mismatch(Declarations& declarations, TypeRef source, TypeRef target);

// False only if no value has both types.
bool may_be_equal(TypeRef a, TypeRef b);

}  // namespace silt::native::check
