#include "doc/lines.h"

#include <algorithm>

namespace silt::doc {

Doc text_lines(Builder& builder, std::string_view text, Doc line_break) {
  Parts parts(builder);
  for (size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    parts.add(builder.text(text.substr(0, end)), line_break);
    text.remove_prefix(end + 1);
  }
  parts.add(builder.text(text));
  return parts.concat();
}

Doc indent_to(Builder& builder, uint32_t columns, uint32_t tab_width, Doc contents) {
  tab_width = std::max(tab_width, 1U);
  for (uint32_t level = 0; level < columns / tab_width; ++level) contents = builder.indent(contents);
  return builder.dedent_to_root(builder.align(columns % tab_width, contents));
}

}  // namespace silt::doc
