#include "doc/lines.h"
#include "format/core/white_space.h"
#include "format/html/bindings.h"
#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/printer.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

// The words fill their lines, and the first and last hold on to the neighbours' delimiters.
Doc build_words(Context& context, std::string_view words, Doc before, Doc after) {
  doc::Builder& b = context.builder;
  doc::Parts parts(b);
  const bool ends_in_space = !words.empty() && is_space(words.back());
  parts.add(b.concat(before, context.text(take_next_word(words))));
  while (!words.empty()) parts.add(doc::kLine, context.text(take_next_word(words)));
  if (ends_in_space) parts.add(doc::kLine, doc::kEmpty);
  Doc& last = parts[parts.size() - 1];
  last = b.concat(last, after);
  return parts.size() == 1 ? last : b.fill(parts.items());
}

// The closing braces keep a line of their own, indented anew.
Doc build_unparsed(doc::Builder& b, std::string_view code, bool gives_braces) {
  const size_t last_line = code.rfind('\n');
  if (last_line == std::string_view::npos || !trim_start(code.substr(last_line)).empty()) {
    return doc::text_lines(b, code);
  }
  return b.concat(doc::text_lines(b, code.substr(0, last_line)),
                  gives_braces ? doc::kBreakParent : doc::kHardLine);
}

Doc build_expression(Context& context, const Node& interpolation) {
  const Tree& tree = context.tree;
  doc::Builder& b = context.builder;
  if (!interpolation.first_child) return {};
  const std::string_view code = tree[interpolation.first_child].value;
  const std::optional<Doc> expression = embeds(context) ? build_interpolated(context, code) : std::nullopt;
  const bool gives_braces = takes_delimiter_before(tree, tree[interpolation.next]);
  if (!expression) return build_unparsed(b, code, gives_braces);
  return b.concat(b.indent(doc::kLine, *expression), gives_braces ? b.concat(" ") : doc::kLine);
}

}  // namespace

Doc build_text(Context& context, const Node& text) {
  const Node& parent = context.tree[text.parent];
  const Doc before = delimiter_before(context, text);
  Doc after = delimiter_after(context, text);
  if (parent.holds_code) return context.builder.concat(before, build_code(context, parent), after);
  std::string_view value = text.value;
  // In one piece, for a script's template to escape: \${{ price }}
  const Kind next = context.tree[text.next].kind;
  if (after && value.ends_with('$') && (next == Kind::Interpolation || next == Kind::Message)) {
    value.remove_suffix(1);
    after = context.builder.text(next == Kind::Message ? "${" : "${{");
  }
  if (parent.is_preformatted)
    return context.builder.concat(before, doc::text_lines(context.builder, value), after);
  return build_words(context, value, before, after);
}

Doc build_interpolation(Context& context, const Node& interpolation) {
  return context.builder.concat(open_start_tag(context, interpolation),
                                build_expression(context, interpolation),
                                close_end_tag(context, interpolation));
}

}  // namespace silt::format::html
