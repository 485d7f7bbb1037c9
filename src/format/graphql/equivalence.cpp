#include "format/graphql/equivalence.h"

#include "base/stack.h"
#include "base/text.h"
#include "format/core/hash_comments.h"
#include "format/graphql/strings.h"

namespace silt::graphql {
namespace {

// The white space at the ends of a description's lines is no part of its meaning.
std::string value_of_string(std::string_view token, bool is_description) {
  std::string value;
  if (!token.starts_with(kBlockQuotes)) {
    write_plainly(token, value);
    return value;
  }
  std::vector<std::string_view> lines;
  read_block_lines(token, lines);
  for (const std::string_view line : lines) value.append(is_description ? trim(line) : line) += '\n';
  return value;
}

bool is_same_leaving_children(const Tree& before, const Node& a, const Tree& after, const Node& b,
                              bool is_description) {
  if (a.kind != b.kind || a.word != b.word || a.is_extension != b.is_extension ||
      a.is_repeatable != b.is_repeatable) {
    return false;
  }
  if (a.kind > Kind::String || before.text(a.span) == after.text(b.span)) return true;
  return a.kind == Kind::String && value_of_string(before.text(a.span), is_description) ==
                                       value_of_string(after.text(b.span), is_description);
}

// The span of the first descendant that differs, or else of a node whose children differ in number.
std::optional<Span> compare_children(const Tree& before, const Node& old_parent, const Tree& after,
                                     const Node& new_parent) {
  if (stack_is_low())
    return on_new_stack([&] { return compare_children(before, old_parent, after, new_parent); });
  NodeId old_id = old_parent.first;
  NodeId new_id = new_parent.first;
  for (; old_id != NodeId::None && new_id != NodeId::None;
       old_id = before[old_id].next, new_id = after[new_id].next) {
    const bool is_description = old_id == old_parent.first && old_parent.kind != Kind::List;
    if (!is_same_leaving_children(before, before[old_id], after, after[new_id], is_description)) {
      return before[old_id].span;
    }
    if (const auto span = compare_children(before, before[old_id], after, after[new_id])) return span;
  }
  if (old_id == NodeId::None && new_id == NodeId::None) return std::nullopt;
  return old_parent.span;
}

std::vector<std::string_view> comment_texts(const Tree& tree) {
  std::vector<std::string_view> texts;
  for (const Comment& comment : tree.comments) texts.push_back(tree.text(comment.span));
  return texts;
}

}  // namespace

std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after) {
  if (const auto span = compare_children(before, before[before.root], after, after[after.root])) {
    return Diagnostic{*span, "This part differs."};
  }
  return format::find_changed_comment(before.source, comment_texts(before), comment_texts(after));
}

}  // namespace silt::graphql
