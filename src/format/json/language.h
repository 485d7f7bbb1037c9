#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::json {

// JSON, JSON with comments, JSON5, and the layout of package managers.
std::unique_ptr<format::Language> make_language();

}  // namespace silt::json
