#pragma once

#include "format/js/embed/embed.h"

namespace silt::js {

// The templates of styled-components, Emotion and styled-jsx, and the `styles` of Angular's components.
extern const TemplateLanguage kCssTemplates;

}  // namespace silt::js
