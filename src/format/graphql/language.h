#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::graphql {

std::unique_ptr<format::Language> make_language();

}  // namespace silt::graphql
