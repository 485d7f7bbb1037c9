#pragma once

#include "format/js/embed/embed.h"

namespace silt::js {

// md`...` and markdown`...`, without substitutions.
extern const TemplateLanguage kMarkdownTemplate;

}  // namespace silt::js
