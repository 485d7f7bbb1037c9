#pragma once

// Most selectors and declarations are a few plain words. These functions write such a
// one in a single pass, with no tree and no document, exactly as the general printers would. They write
// nothing and give false for anything else, so giving up is always correct.

#include "format/css/context.h"

namespace silt::css {

// A declaration, a variable of Less or a common at-rule, with its semicolon or the space before its block. At
// most `columns_after` follow a semicolon on its line.
bool write_plain_head(Context& c, const Statement& statement, Scope scope, size_t columns_after);
// With its semicolon.
bool write_plain_mixin_call(Context& c, const Statement& call);
// With the space before the block. Only the block's brace may follow on its line.
bool write_plain_selectors(Context& c, const Statement& rule, Scope scope);

}  // namespace silt::css
