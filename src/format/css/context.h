#pragma once

// What the printers of all constructs share.

#include <string>

#include "format/core/output.h"
#include "format/css/sheet.h"
#include "format/css/tree.h"
#include "format/css/values.h"

namespace silt::css {

using doc::Doc;
using format::Output;

// The at-rules whose parameters or contents have rules of their own.
enum class AtRule : uint8_t {
  None,
  Other,
  Media,       // also @custom-media
  Control,     // SCSS's @if, @else, @for, @each and @while
  Expression,  // @include, @mixin, @return and others whose parameters are a value
  Supports,
  Import,  // also @use
  Forward,
  Namespace,
  Selectors,  // @extend and @nest
  CustomSelector,
  AtRoot,
  Keyframes,
  Utility,      // Tailwind's
  Variable,     // Less's `@a: b`
  Placeholder,  // a template's expression
};

// Where a statement stands.
struct Scope {
  // The innermost one around it; for an at-rule's parameters, that at-rule.
  AtRule at_rule = AtRule::None;
  // In these places properties are names, whose case matters: anywhere in CSS modules' `:import` and
  // `:export`, and directly in the block of a variable of Less.
  bool is_interface = false;
  bool is_map = false;
};

// Memory that is reused from one text to the next.
struct Buffers {
  Output output;
  Values values;
  std::string text;
  // For each of the tree's comments, whether it was printed.
  FlatArray<bool> printed_comments;
};

struct Context {
  const Sheet& sheet;
  const Tree& tree;
  const FormatOptions& options;
  doc::Builder& b;
  Buffers& buffers;
  // In a `style` attribute, declarations may share a line.
  bool is_attribute = false;
  // Whether the head that is being printed has comments.
  bool head_has_comment = false;

  Output& out() const { return buffers.output; }

  // The source's text, for the caller to print. The comments that start in it count as printed.
  std::string_view take(Span span) const {
    if (head_has_comment) note_printed(span);
    return sheet[span];
  }
  Doc copy(Span span) const { return b.padded_text(take(span)); }

  // An empty buffer in which to respell text.
  std::string& fresh_text() const {
    buffers.text.clear();
    return buffers.text;
  }

 private:
  void note_printed(Span span) const {
    const Span* comment = std::ranges::lower_bound(tree.comments, span.start, {}, &Span::start);
    for (; comment != tree.comments.end() && comment->start < span.end; ++comment) {
      buffers.printed_comments[static_cast<size_t>(comment - tree.comments.begin())] = true;
    }
  }
};

}  // namespace silt::css
