#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::js {

// JavaScript and TypeScript, with or without JSX.
std::unique_ptr<format::Language> make_language();

}  // namespace silt::js
