#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::markdown {

// Markdown and MDX.
std::unique_ptr<format::Language> make_language();

}  // namespace silt::markdown
