#pragma once

// Most selectors and declarations are a few plain words that fit on their line. These functions write such a
// one in a single pass, with no tree and no document, exactly as the general printers would. They write
// nothing and give false for anything else, so giving up is always correct.

#include "format/css/context.h"

namespace silt::css {

// A declaration, a variable of Less, `@include` or `@return`, with its semicolon. At most `columns_after`
// follow it on its line.
bool write_plain_statement(Context& c, const Statement& statement, size_t columns_after);
// With the space before the block. Only the block's brace may follow on its line.
bool write_plain_selectors(Context& c, const Statement& rule, Scope scope);

}  // namespace silt::css
