#pragma once

#include "format/css/context.h"

namespace silt::css {

// The parameters of `@media` or `@custom-media`.
Doc build_media_queries(Context& c, Span span);

}  // namespace silt::css
