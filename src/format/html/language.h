#pragma once

#include <memory>

#include "format/core/language.h"

namespace silt::format::html {

// HTML, Vue, Angular, LWC and MJML. As a guest, its document's label is the number of nodes at its top level.
std::unique_ptr<Language> make_language();

}  // namespace silt::format::html
