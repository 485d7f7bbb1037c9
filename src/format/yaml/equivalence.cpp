#include "format/yaml/equivalence.h"

#include <string>

#include "base/stack.h"
#include "format/core/hash_comments.h"
#include "format/yaml/values.h"

namespace silt::yaml {
namespace {

struct Comparison {
  const Tree& before;
  const Tree& after;
  std::string old_value;
  std::string new_value;
};

// Quotes of either kind mean the same.
Kind meaning_of(Kind kind) { return kind == Kind::SingleQuoted ? Kind::DoubleQuoted : kind; }

// What a node says itself, leaving its children aside.
void read_own_value(const Tree& tree, const Node& node, std::string& out) {
  if (is_flow_scalar(node.kind) || is_block_scalar(node.kind)) {
    read_scalar(tree, node, out);
  } else if (node.kind == Kind::Directive) {
    read_directive(tree, node, out);
  } else {
    out = node.kind == Kind::Alias ? tree.text(node.span) : "";
  }
  const Properties& properties = tree.properties(node);
  out.append("\n").append(tree.text(properties.anchor)).append("\n").append(tree.text(properties.tag));
}

// Compares two lists of siblings, and gives the span of the first node that differs, or else `parent`'s.
std::optional<Span> compare(Comparison& c, NodeId old_id, NodeId new_id, Span parent) {
  if (stack_is_low()) return on_new_stack([&] { return compare(c, old_id, new_id, parent); });
  while (old_id != NodeId::None && new_id != NodeId::None) {
    const Node& old_node = c.before[old_id];
    const Node& new_node = c.after[new_id];
    read_own_value(c.before, old_node, c.old_value);
    read_own_value(c.after, new_node, c.new_value);
    if (meaning_of(old_node.kind) != meaning_of(new_node.kind) || c.old_value != c.new_value)
      return old_node.span;
    if (const auto span = compare(c, old_node.first, new_node.first, old_node.span)) return span;
    if (old_node.kind == Kind::Pair || old_node.kind == Kind::Item) {
      if (const auto span = compare(c, old_node.value, new_node.value, old_node.span)) return span;
    }
    old_id = old_node.next;
    new_id = new_node.next;
  }
  if (old_id == NodeId::None && new_id == NodeId::None) return std::nullopt;
  return parent;
}

std::vector<std::string_view> comment_texts(const Tree& tree) {
  std::vector<std::string_view> texts;
  for (const Comment& comment : tree.comments) texts.push_back(tree.text(comment.span));
  return texts;
}

}  // namespace

std::optional<Diagnostic> find_difference(const Tree& before, const Tree& after) {
  if (before.documents.size() != after.documents.size())
    return Diagnostic{{}, "The number of documents differs."};
  Comparison c = {before, after};
  for (size_t index = 0; index < before.documents.size(); ++index) {
    const Document& old_document = before.documents[index];
    const Document& new_document = after.documents[index];
    std::optional<Span> span = compare(c, old_document.first_directive, new_document.first_directive, {});
    if (!span) span = compare(c, old_document.root, new_document.root, old_document.body);
    if (span) return Diagnostic{*span, "This value differs."};
  }
  return format::find_changed_comment(before.source, comment_texts(before), comment_texts(after));
}

}  // namespace silt::yaml
