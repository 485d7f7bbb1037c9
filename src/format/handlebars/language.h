#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::handlebars {

std::unique_ptr<format::Language> make_language();

}  // namespace silt::handlebars
