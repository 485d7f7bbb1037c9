#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::css {

// CSS, SCSS or Less, as the job's parser says.
std::unique_ptr<format::Language> make_language();

}  // namespace silt::css
