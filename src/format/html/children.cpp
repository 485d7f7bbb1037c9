// Nodes, and the lines between them.

#include "base/stack.h"
#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/gaps.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

// With all that it holds, even if it has no end tag.
uint32_t end_of(const Tree& tree, const Node& node) {
  const Node* last = &node;
  while (!last->has_end && last->last_child) last = &tree[last->last_child];
  return last->span.end;
}

Doc build_as_written(Context& context, const Node& node, Span span) {
  const Doc after = gives_last_delimiter(context.tree, node) ? doc::kEmpty : delimiter_after(context, node);
  return context.builder.concat(delimiter_before(context, node), copy_source(context, span), after);
}

Doc build_child(Context& context, const Node& node) {
  const Tree& tree = context.tree;
  if (!is_ignored(tree, node)) return build_node(context, node);
  std::string_view text = tree.text({node.span.start, end_of(tree, node)});
  if (gives_last_delimiter(tree, node)) text.remove_suffix(last_delimiter(tree, node).size());
  return build_as_written(context, node, tree.span_of(node.kind == Kind::Text ? text : strip_end(text)));
}

Doc build_doctype(Context& context, const Node& doctype) {
  constexpr std::string_view kHtml = "html";
  doc::Builder& b = context.builder;
  std::string value;
  for (const char c : doctype.value) {
    if (!is_space(c) || !value.ends_with(' ')) value += is_space(c) ? ' ' : c;
  }
  if (equals_ignoring_case(std::string_view(value).substr(0, kHtml.size()), kHtml) &&
      !is_word_character(value[kHtml.size()])) {
    value.replace(0, kHtml.size(), kHtml);
  }
  return b.concat(open_start_tag(context, doctype), " ", b.text(value), close_end_tag(context, doctype));
}

bool is_soft(Gap gap) { return gap == Gap::SoftLine || gap == Gap::Line; }

Doc line_for(doc::Builder& builder, Gap gap) {
  switch (gap) {
    case Gap::None: return doc::kEmpty;
    case Gap::SoftLine: return doc::kSoftLine;
    case Gap::Line: return doc::kLine;
    case Gap::HardLine: return doc::kHardLine;
    case Gap::BlankLine: break;
  }
  return builder.concat(doc::kHardLine, doc::kHardLine);
}

Doc build_listed_children(Context& context, Run run) {
  const Tree& tree = context.tree;
  doc::Parts parts(context.builder);
  parts.add(doc::kBreakParent);
  for (NodeId id = run.first; id != run.last; id = tree[id].next) {
    parts.add(build_child(context, tree[id]), line_for(context.builder, gap_after(tree, tree[id])));
  }
  parts.add(build_child(context, tree[run.last]));
  return parts.concat();
}

// A node with tags holds the lines next to it in its groups: the one after it breaks if the node does, and
// the one before it if the node does not fit on the present line.
Doc build_flowing_children(Context& context, Run run) {
  const Tree& tree = context.tree;
  doc::Builder& b = context.builder;
  doc::Parts parts(b);
  Doc line_before;
  for (NodeId id = run.first; id != tree[run.last].next; id = tree[id].next) {
    const Node& child = tree[id];
    const Gap gap = id == run.last ? Gap::None : gap_after(tree, child);
    const Doc line = line_for(b, gap);
    const bool next_shares_line = is_soft(gap) && !tree[child.next].is_textual();
    Doc document = build_child(context, child);
    if (child.is_textual()) {
      parts.add(document, next_shares_line ? doc::kEmpty : line);
      line_before = next_shares_line ? line : doc::kEmpty;
      continue;
    }
    Doc line_before_next;
    if (next_shares_line) {
      const doc::GroupId group = b.group_id();
      document = b.named_group(group, false, document, line);
      line_before_next = b.if_break("", doc::kSoftLine, group);
    } else if (is_soft(gap) || child.kind != Kind::Element) {
      document = b.group(document, is_soft(gap) ? line : doc::kEmpty);
    }
    parts.add(line_before ? b.group(line_before, document) : document, is_soft(gap) ? doc::kEmpty : line);
    line_before = line_before_next;
  }
  return parts.concat();
}

}  // namespace

bool lists_children(const Node& parent) {
  return parent.kind == Kind::Element &&
         (parent.tag->is(Tag::kListsChildren) || parent.display == Display::Table);
}

Doc build_run(Context& context, const Node& parent, Run run) {
  return lists_children(parent) ? build_listed_children(context, run) : build_flowing_children(context, run);
}

Doc build_node(Context& context, const Node& node) {
  if (stack_is_low()) return on_new_stack([&] { return build_node(context, node); });
  switch (node.kind) {
    case Kind::Element:
    case Kind::Conditional: return build_element(context, node);
    case Kind::Text: return build_text(context, node);
    case Kind::Interpolation: return build_interpolation(context, node);
    case Kind::Comment:
    case Kind::CData: return build_as_written(context, node, node.span);
    case Kind::Doctype: return build_doctype(context, node);
    case Kind::FrontMatter: return build_front_matter(context.composer, *context.tree.front_matter);
    case Kind::Block: return build_block(context, node);
    case Kind::Let: return build_let(context, node);
    case Kind::Message: return build_message(context, node);
    default: return context.builder.concat(open_start_tag(context, node), close_end_tag(context, node));
  }
}

}  // namespace silt::format::html
