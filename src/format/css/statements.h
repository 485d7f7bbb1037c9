#pragma once

// Each function writes to the context's output, and leaves its last line open.

#include "format/css/context.h"

namespace silt::css {

// The statements from index `first` up to `end`, without those in their blocks.
void print_statements(Context& c, uint32_t first, uint32_t end, Scope scope);
// From `{` to `}`.
void print_block(Context& c, const Statement& owner, Scope scope);
// What goes between copied text and the `{` or `;` after it: `gap`, unless a comment needs the line to end.
void print_gap_after(Context& c, Span copied, std::string_view gap);
// The same for a whole head and its `{`, where Prettier takes any `//` on the last line for a comment.
void print_gap_before_block(Context& c, Span copied);

// Where the span ends without the comments that end it.
uint32_t before_trailing_comments(const Context& c, Span span);

// A value in another syntax, which is copied.
void print_foreign_value(Context& c, Span value);
void print_declaration(Context& c, const Statement& declaration, Scope scope, bool is_last);
void print_mixin_call(Context& c, const Statement& call, Scope scope);
void print_at_rule(Context& c, const Statement& rule, Scope scope);

}  // namespace silt::css
