#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/gaps.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

// Content that runs into the end tag takes that along as it is written, as with `</PRE>`.
Doc opaque_end_tag_opener(Context& context, const Node& element) {
  const Tree& tree = context.tree;
  const std::string_view written = tree.source().substr(element.content.end + 2, element.name.size());
  if (element.kind == Kind::Element && takes_delimiter_after(tree, tree[element.last_child]) &&
      equals_ignoring_case(written, element.name)) {
    return context.builder.concat("</", context.text(written));
  }
  return end_tag_opener(context, element);
}

Doc build_opaque(Context& context, const Node& element) {
  doc::Builder& b = context.builder;
  if (!element.has_end) throw Refusal{{element.span, "This element has no end tag."}};
  const Doc start_tag = build_start_tag(context, element);
  std::optional<Doc> content = element.is_vue_block ? build_foreign_block(context, element) : std::nullopt;
  if (!content) content = copy_source(context, element.content);
  return b.group(start_tag, delimiter_before(context, context.tree[element.first_child]), *content,
                 opaque_end_tag_opener(context, element), close_end_tag(context, element));
}

bool has_child_with_markup(const Tree& tree, const Node& element) {
  for (NodeId child = element.first_child; child; child = tree[child].next) {
    if (tree[child].kind == Kind::Message) continue;
    for (NodeId inner = tree[child].first_child; inner; inner = tree[inner].next) {
      if (tree[inner].kind != Kind::Text) return true;
    }
  }
  return false;
}

// <span>{{
//   value
// }}</span>
bool hugs_content(const Node& first) {
  return !first.next && (first.kind == Kind::Interpolation || first.kind == Kind::Message) &&
         first.is_glued_before() && first.is_glued_after();
}

Doc line_before_content(Context& context, const Node& element) {
  const Node& first = context.tree[element.first_child];
  if (first.has_space_before && first.space_matters_before) return doc::kLine;
  if (first.kind == Kind::Text && element.is_preformatted)
    return context.builder.dedent_to_root(doc::kSoftLine);
  return doc::kSoftLine;
}

// Whether the text's last line is just the indentation that the end tag would get.
bool ends_with_indentation(const Context& context, std::string_view text) {
  const size_t line_feed = text.find_last_not_of(" \t");
  if (line_feed == std::string_view::npos || text[line_feed] != '\n') return false;
  return text.size() - line_feed - 1 == size_t{context.options.tab_width} * context.depth;
}

Doc line_after_content(Context& context, const Node& element) {
  const Node& last = context.tree[element.last_child];
  const bool needs_space = last.has_space_after && last.space_matters_after;
  if (gives_last_delimiter(context.tree, element))
    return needs_space ? context.builder.concat(" ") : doc::kEmpty;
  if (needs_space) return doc::kLine;
  if (element.is_preformatted) return doc::kEmpty;
  return last.kind == Kind::Comment && ends_with_indentation(context, last.value) ? doc::kEmpty
                                                                                  : doc::kSoftLine;
}

Doc build_nested_children(Context& context, const Node& element) {
  ++context.depth;
  const Doc children = build_children(context, element);
  --context.depth;
  return children;
}

Doc build_hugged_content(Context& context, const Node& element, doc::GroupId start_tag) {
  doc::Builder& b = context.builder;
  const Doc line = b.if_break(doc::kSoftLine, "", start_tag);
  const bool ends_on_line = element.is_preformatted || gives_last_delimiter(context.tree, element);
  return b.concat(b.indent_if_break(start_tag, b.concat(line, build_nested_children(context, element))),
                  ends_on_line ? doc::kEmpty : line);
}

Doc build_content(Context& context, const Node& element) {
  doc::Builder& b = context.builder;
  if (!element.first_child) return keeps_lone_space(element) ? doc::kLine : doc::kEmpty;
  const Doc line = line_before_content(context, element);
  const Doc children = build_nested_children(context, element);
  return b.concat(must_break_content(context.tree, element) ? doc::kBreakParent : doc::kEmpty,
                  is_flush(context, element) ? b.concat(line, children) : b.indent(line, children),
                  line_after_content(context, element));
}

}  // namespace

bool must_break_content(const Tree& tree, const Node& element) {
  if (element.kind == Kind::Element &&
      (element.tag->is(Tag::kBreaksContent) || has_child_with_markup(tree, element))) {
    return true;
  }
  // An only child that has a line of its own keeps it.
  const Node& first = tree[element.first_child];
  return !first.next && first.kind != Kind::Text && starts_line(tree, first) &&
         (!first.space_matters_after || ends_line(tree, first));
}

bool has_content_on_own_lines(Context& context, const Node& element) {
  const Tree& tree = context.tree;
  return element.first_child && !element.holds_code && !tree[element.first_child].is_glued_before() &&
         !tree[element.last_child].is_glued_after() && line_after_content(context, element);
}

bool keeps_lone_space(const Node& element) {
  const bool space_matters = element.display == Display::Inline || element.display == Display::None;
  return element.holds_only_space && space_matters && !element.holds_code;
}

bool is_flush(const Context& context, const Node& element) {
  return element.is_vue_block && element.holds_code && !context.options.vue_indent_script_and_style;
}

Doc build_start_tag(Context& context, const Node& element) {
  return context.builder.group(open_start_tag(context, element), build_attributes(context, element),
                               close_start_tag(context, element));
}

Doc build_element(Context& context, const Node& element) {
  if (element.is_opaque) return build_opaque(context, element);
  doc::Builder& b = context.builder;
  const Doc opener = open_start_tag(context, element);
  const Doc attributes = build_attributes(context, element);
  const Doc closer = close_start_tag(context, element);
  const Doc end_tag = b.concat(open_end_tag(context, element), close_end_tag(context, element));
  if (!hugs_content(context.tree[element.first_child])) {
    return b.group(b.group(opener, attributes, closer), build_content(context, element), end_tag);
  }
  const doc::GroupId id = b.group_id();
  return b.group(b.named_group(id, false, opener, attributes, closer),
                 build_hugged_content(context, element, id),
                 must_break_content(context.tree, element) ? doc::kBreakParent : doc::kEmpty, end_tag);
}

}  // namespace silt::format::html
