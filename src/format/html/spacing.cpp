#include "format/html/spacing.h"

#include <string>

#include "base/stack.h"
#include "format/html/words.h"

namespace silt::format::html {

namespace {

using Sensitivity = FormatOptions::HtmlWhitespace;

// <!-- display: block -->
std::optional<Display> requested_display(const Node& comment) {
  constexpr std::string_view kKey = "display:";
  const std::string_view text = strip(comment.value);
  if (!text.starts_with(kKey)) return std::nullopt;
  const std::string_view value = strip_start(text.substr(kKey.size()));
  if (value.empty() || !std::ranges::all_of(value, is_word_character)) return std::nullopt;
  if (value.starts_with("table")) return Display::Table;
  if (value == "block") return Display::Block;
  return value == "none" ? Display::None : Display::Inline;
}

Display display_of(const Node& node, const Node& previous, Sensitivity sensitivity) {
  if (node.is_vue_block) return Display::Block;
  if (previous.kind == Kind::Comment) {
    if (const std::optional<Display> requested = requested_display(previous)) return *requested;
  }
  if (node.is_svg || sensitivity == Sensitivity::Css) return node.display;
  return sensitivity == Sensitivity::Strict ? Display::Inline : Display::Block;
}

bool is_block(const Node& node) { return node.display == Display::Block || node.display == Display::Table; }

bool is_prose(const Node& node) { return node.kind == Kind::Text || node.kind == Kind::Interpolation; }

bool never_touches(const Node& node) { return node.kind == Kind::Block || node.kind == Kind::FrontMatter; }

bool space_matters_between(const Node& parent, const Node& left, const Node& right) {
  if (never_touches(left) || never_touches(right)) return false;
  if (is_prose(left) && is_prose(right)) return true;
  if (parent.display == Display::None) return false;
  return parent.is_preformatted || (!is_block(left) && !is_block(right));
}

// Between the parent's tag and its first or last child.
bool space_matters_at_edge(const Node& parent, const Node& child) {
  if (never_touches(child) || parent.display == Display::None) return false;
  if (parent.is_preformatted) return true;
  return parent.kind != Kind::Root && parent.display == Display::Inline && !parent.holds_code &&
         !child.is_preformatted;
}

// The parser makes no text of white space alone, except where all of it is kept.
void strip_text(Tree& tree, Node& text) {
  const std::string_view value = strip_end(text.value.substr(count_leading_spaces(text.value)));
  const Span span = tree.span_of(value);
  text.has_space_before = span.start != text.span.start;
  text.has_space_after = span.end != text.span.end;
  text.value = value;
  text.span = span;
  if (text.previous) tree[text.previous].has_space_after = text.has_space_before;
  if (text.next) tree[text.next].has_space_before = text.has_space_after;
}

void drop_lone_space(Tree& tree, Node& parent) {
  const Node& first = tree[parent.first_child];
  if (first.next || first.kind != Kind::Text || !strip_start(first.value).empty()) return;
  parent.holds_only_space = true;
  tree.unlink(parent.first_child);
}

void find_where_space_matters(Tree& tree, const Node& parent) {
  Node& first = tree[parent.first_child];
  // A line break after `<pre>` is dropped, so it is free.
  first.space_matters_before =
      space_matters_at_edge(parent, first) && (!parent.drops_line_feed || first.kind == Kind::Interpolation);
  Node* left = &first;
  for (; left->next; left = &tree[left->next]) {
    Node& right = tree[left->next];
    left->space_matters_after = space_matters_between(parent, *left, right);
    right.space_matters_before = left->space_matters_after;
  }
  left->space_matters_after = space_matters_at_edge(parent, *left);
  if (parent.kind == Kind::Block) {
    first.has_space_before = true;
    left->has_space_after = true;
  }
}

// Until `spell_words` has run, a text's children are what was joined to it: elements and texts by turns. So
// elements inside each other are copied once, not once for each level.
bool is_one_word(const Tree& tree, const Node& text) {
  for (NodeId id = text.first_child; id; id = tree[tree[id].next].next) {
    if (std::ranges::any_of(tree[tree[id].next].value, is_space)) return false;
  }
  return std::ranges::none_of(text.value, is_space);
}

// un<b>believ</b>able
bool is_inside_word(const Tree& tree, const Node& node) {
  if (node.kind != Kind::Element || !node.is_glued_before() || !node.is_glued_after()) return false;
  const Node& text = tree[node.first_child];
  return node.attribute_count == 0 && node.value.empty() && tree[node.previous].kind == Kind::Text &&
         tree[node.next].kind == Kind::Text && text.kind == Kind::Text && !text.next &&
         !text.has_space_before && !text.has_space_after && is_one_word(tree, text);
}

// Joins to a text the elements inside words that follow it, and the texts between those.
void join_words(Tree& tree, Node& text) {
  text.first_child = text.next;
  while (is_inside_word(tree, tree[text.next])) {
    text.last_child = tree[text.next].next;
    const Node& after = tree[text.last_child];
    text.span.end = after.span.end;
    text.has_space_after = after.has_space_after;
    text.space_matters_after = after.space_matters_after;
    // In this order they stay linked to each other.
    tree.unlink(text.next);
    tree.unlink(text.last_child);
  }
  tree[text.last_child].next = {};
}

void append_joined(const Tree& tree, const Node& text, std::string& out) {
  if (stack_is_low()) return on_new_stack([&] { append_joined(tree, text, out); });
  out += text.value;
  for (NodeId id = text.first_child; id; id = tree[tree[id].next].next) {
    const Node& element = tree[id];
    out.append("<").append(element.name).append(">");
    append_joined(tree, tree[element.first_child], out);
    out.append("</").append(element.name).append(">").append(tree[element.next].value);
  }
}

// Gives each text in `parent` all that was joined to it as its value.
void spell_words(Tree& tree, const Node& parent) {
  for (NodeId id = parent.first_child; id; id = tree[id].next) {
    Node& text = tree[id];
    if (text.kind != Kind::Text || !text.first_child) continue;
    std::string joined;
    append_joined(tree, text, joined);
    text.value = tree.keep(joined);
    text.first_child = {};
    text.last_child = {};
  }
}

// Whether laying out the children could change what they mean.
bool must_stay_as_written(const Tree& tree, const Node& node) {
  const Node& last = tree[node.last_child];
  // <!--[if IE]><div><![endif]-->
  if (node.kind == Kind::Conditional)
    return last.kind == Kind::Interpolation ||
           (last.kind == Kind::Element && !last.is_self_closing && !last.has_end);
  if (!node.is_preformatted) return false;
  for (NodeId id = node.first_child; id; id = tree[id].next) {
    if (!is_prose(tree[id])) return true;
  }
  return false;
}

// Gives whether any of its children is a text to which others were joined.
bool analyze(Tree& tree, Node& node, Sensitivity sensitivity) {
  if (stack_is_low()) return on_new_stack([&] { return analyze(tree, node, sensitivity); });
  const bool keeps_space = node.holds_code || node.is_preformatted || node.kind == Kind::Interpolation;
  if (keeps_space) drop_lone_space(tree, node);
  if (!node.first_child) return false;

  uint32_t texts = 0;
  bool has_joined_grandchild = false;
  for (NodeId id = node.first_child; id; id = tree[id].next) {
    Node& child = tree[id];
    child.display = display_of(child, tree[child.previous], sensitivity);
    child.ends_in_text = child.is_textual();
    if (child.first_child) {
      has_joined_grandchild |= analyze(tree, child, sensitivity);
    } else if (child.kind == Kind::Text) {
      ++texts;
      if (!keeps_space) strip_text(tree, child);
    }
  }
  node.ends_in_text = tree[node.last_child].ends_in_text;
  bool has_joined = false;
  if (node.kind != Kind::Message && node.kind != Kind::MessageCase) {
    find_where_space_matters(tree, node);
    for (NodeId id = node.first_child; texts > 1 && id; id = tree[id].next) {
      if (!is_inside_word(tree, tree[tree[id].next])) continue;
      join_words(tree, tree[id]);
      has_joined = true;
    }
    node.is_opaque = node.is_opaque || must_stay_as_written(tree, node);
  }
  for (NodeId id = node.first_child; has_joined_grandchild && id; id = tree[id].next) {
    if (tree[id].kind != Kind::Text) spell_words(tree, tree[id]);
  }
  return has_joined;
}

}  // namespace

void analyze_spacing(Tree& tree, Sensitivity sensitivity) {
  if (analyze(tree, tree[Tree::kRoot], sensitivity)) spell_words(tree, tree[Tree::kRoot]);
}

}  // namespace silt::format::html
