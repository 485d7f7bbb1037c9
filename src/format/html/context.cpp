#include "format/html/context.h"

#include <algorithm>
#include "format/core/plugins.h"

#include "doc/lines.h"

namespace silt::format::html {

namespace {

bool has_typescript(const Tree& tree) {
  for (NodeId id = tree[Tree::kRoot].first_child; id; id = tree[id].next) {
    if (!tree[id].is_element("script")) continue;
    const std::optional<std::string_view> lang = tree.attribute(tree[id], "lang");
    if (lang == "ts" || lang == "typescript") return true;
  }
  return false;
}

}  // namespace

Context make_context(const Tree& tree, Composer& composer) {
  const FormatOptions& options = composer.job().options;
  return {tree, composer, composer.builder(), options, options.parser == Parser::Vue && has_typescript(tree)};
}

bool holds_classes(const Context& context, std::string_view attribute) {
  Plugins* plugins = context.options.plugins;
  return plugins != nullptr && plugins->holds_classes(attribute, context.options.parser);
}

std::optional<Doc> embed(Context& context, const Guest& guest) {
  const std::optional<Doc> document = context.composer.embed(guest);
  if (!document || context.noted_guests == nullptr) return document;
  context.noted_guests->push_back({guest, std::string(guest.text)});
  return context.builder.concat("?");
}

Doc copy_source(Context& context, Span span) {
  const FlatArray<Span>& comments = context.tree.comments;
  const Span* comment = std::ranges::lower_bound(comments, span.start, {}, &Span::start);
  for (; comment != comments.end() && comment->start < span.end; ++comment) {
    context.printed_comments[static_cast<size_t>(comment - comments.begin())] = true;
  }
  return doc::text_lines(context.builder, context.tree.text(span));
}

Doc expandable(Context& context, Doc contents) {
  return context.builder.concat(context.builder.indent(doc::kSoftLine, contents), doc::kSoftLine);
}

}  // namespace silt::format::html
