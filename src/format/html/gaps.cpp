#include "format/html/gaps.h"

#include "format/html/delimiters.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

bool has_line_breaks(const Tree& tree, Span span, int count) {
  std::string_view text = tree.text(span);
  for (; count > 0; --count) {
    const size_t found = find_in(text, '\n');
    if (found == text.size()) return false;
    text.remove_prefix(found + 1);
  }
  return true;
}

// Whether any white space on either side becomes a line break.
bool stands_alone(const Tree& tree, const Node& node) {
  return node.kind == Kind::Comment || node.kind == Kind::Conditional || node.tag->is(Tag::kStandsAlone) ||
         (starts_line(tree, node) && ends_line(tree, node));
}

bool wants_line_break(const Tree& tree, const Node& left, const Node& right) {
  return left.is_element("br") || stands_alone(tree, left) || stands_alone(tree, right);
}

// Whether a tag can break at this place by itself:
//   text<a          <img
//     href="/"        src="a.png"
//   >               />text
bool breaks_within_tag(const Tree& tree, const Node& left, const Node& right) {
  if (left.is_self_closing && takes_delimiter_before(tree, right)) return true;
  if (!takes_delimiter_after(tree, left)) return false;
  const bool may_have_content =
      right.kind == Kind::Element || right.kind == Kind::Conditional || right.kind == Kind::Interpolation;
  return !may_have_content || right.first_child || right.is_self_closing || right.attribute_count > 0 ||
         is_ignored(tree, right);
}

//   <a><b>text</b></a
//   ><i>
bool follows_run_of_end_tags(const Tree& tree, const Node& left, const Node& right) {
  const Node& child = tree[left.last_child];
  return takes_delimiter_before(tree, right) && takes_delimiter_after(tree, child) &&
         takes_delimiter_after(tree, tree[child.last_child]);
}

//   <b>{{
//     value
//   }}</b>,
bool breaks_within_braces(const Tree& tree, const Node& left, const Node& right) {
  const Node& child = tree[left.first_child];
  return left.kind == Kind::Element && left.has_space_before && child.kind == Kind::Interpolation &&
         !child.next && takes_delimiter_before(tree, right);
}

Gap gap_between(const Tree& tree, const Node& left, const Node& right) {
  if (left.is_textual() && right.is_textual()) {
    if (left.is_glued_after()) return Gap::None;
    if (wants_line_break(tree, left, right)) return Gap::HardLine;
    return left.space_matters_after ? Gap::Line : Gap::SoftLine;
  }
  if (breaks_within_tag(tree, left, right) || breaks_within_braces(tree, left, right)) return Gap::None;
  // <b>text</b><!-- comment -->
  if (right.kind == Kind::Comment && right.is_glued_before()) return Gap::SoftLine;
  if (!right.space_matters_before || wants_line_break(tree, left, right) ||
      follows_run_of_end_tags(tree, left, right)) {
    return Gap::HardLine;
  }
  return right.has_space_before ? Gap::Line : Gap::SoftLine;
}

}  // namespace

bool starts_line(const Tree& tree, const Node& node) {
  if (!node.has_space_before) return false;
  if (!node.previous && node.parent == Tree::kRoot) return true;
  const uint32_t from = node.previous ? tree[node.previous].span.end : tree[node.parent].content.start;
  return has_line_breaks(tree, {from, node.span.start}, 1);
}

bool ends_line(const Tree& tree, const Node& node) {
  if (!node.has_space_after) return false;
  if (node.next) return has_line_breaks(tree, {node.span.end, tree[node.next].span.start}, 1);
  const Node& parent = tree[node.parent];
  return parent.kind == Kind::Root ||
         (parent.has_end && has_line_breaks(tree, {node.span.end, parent.content.end}, 1));
}

Gap gap_after(const Tree& tree, const Node& node) {
  if (!node.next) return Gap::None;
  const Node& next = tree[node.next];
  const Gap gap = gap_between(tree, node, next);
  if (gap == Gap::None) return gap;
  const bool is_apart =
      node.kind == Kind::FrontMatter || has_line_breaks(tree, {node.span.end, next.span.start}, 2);
  return is_apart ? Gap::BlankLine : gap;
}

}  // namespace silt::format::html
