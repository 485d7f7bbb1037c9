#pragma once

// Template literals. Their text is kept, and a substitution written on one line stays on one line.

#include "format/js/printer.h"

namespace silt::js {

Doc print_template(Printer& p, Template node);
// `${...}` for the part at `index`. `indentation` is that of the template's line, where its text is kept.
Doc print_substitution(Printer& p, Template node, uint32_t index, std::optional<uint32_t> indentation = {});
Doc print_tagged_template(Printer& p, TaggedTemplateExpression node);
bool is_template_on_own_line(const Printer& p, Node node);

}  // namespace silt::js
