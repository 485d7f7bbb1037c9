#pragma once

#include "format/js/embed/embed.h"

namespace silt::js {

// html`...` and /* HTML */ `...`
extern const TemplateLanguage kHtmlTemplates;
// @Component({ template: `...` })
extern const TemplateLanguage kAngularTemplates;

}  // namespace silt::js
