// Angular's blocks, `@let` and ICU messages.

#include "format/html/bindings.h"
#include "format/html/characters.h"
#include "format/html/delimiters.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

// Whether `right` goes on after the closing brace of `left`, as in `} @else {`.
bool continues(const Node& left, const Node& right) {
  if (left.kind != Kind::Block || right.kind != Kind::Block) return false;
  if (left.name == "if" || left.name == "else if") return right.name == "else" || right.name == "else if";
  if (left.name == "for") return right.name == "empty";
  if (left.name == "boundary") return right.name == "error";
  return has_word("defer placeholder loading error", left.name) &&
         has_word("placeholder loading error", right.name);
}

Doc build_parameters(Context& context, const Node& block) {
  doc::Builder& b = context.builder;
  if (block.attribute_count == 0) return {};
  std::optional<Doc> parameters =
      embeds(context) ? build_block_parameters(context, block.name, block.value) : std::nullopt;
  if (!parameters) {
    doc::Parts parts(b);
    for (const Attribute& parameter : context.tree.attributes(block)) {
      if (!parts.empty()) parts.add(";", doc::kLine);
      parts.add(context.text(parameter.value));
    }
    parameters = expandable(context, parts.concat());
  }
  return b.concat(block.name == "default never" ? doc::kEmpty : b.concat(" "), "(", b.group(*parameters),
                  ")");
}

Doc build_case(Context& context, const Node& message_case) {
  const Tree& tree = context.tree;
  doc::Builder& b = context.builder;
  doc::Parts parts(b);
  for (NodeId id = message_case.first_child; id; id = tree[id].next) {
    const Node& child = tree[id];
    const bool is_text = child.kind == Kind::Text;
    if (is_text && child.has_space_before) parts.add(doc::kLine);
    parts.add(build_node(context, child));
    if (is_text && child.has_space_after && child.next) parts.add(doc::kLine);
  }
  return b.concat(context.text(message_case.name), " {", b.group(expandable(context, parts.concat())), "}");
}

}  // namespace

Doc build_block(Context& context, const Node& block) {
  const Tree& tree = context.tree;
  doc::Builder& b = context.builder;
  const Node& previous = tree[block.previous];
  doc::Parts parts(b);
  if (continues(previous, block) && !is_ignored(tree, previous)) parts.add("} ");
  parts.add("@", context.text(block.name), build_parameters(context, block));
  if (block.is_self_closing) {
    if (block.name == "default never") parts.add(";");
    return b.broken_group(parts.concat());
  }
  parts.add(" {");
  if (block.first_child) {
    ++context.depth;
    parts.add(b.indent(doc::kHardLine, build_children(context, block)));
    --context.depth;
  }
  if (!continues(block, tree[block.next])) parts.add(block.first_child ? doc::kHardLine : doc::kEmpty, "}");
  return b.broken_group(parts.concat());
}

Doc build_let(Context& context, const Node& let) {
  doc::Builder& b = context.builder;
  const std::optional<Doc> value = embeds(context) ? build_let_value(context, let.value) : std::nullopt;
  const Doc right = b.group(b.indent(doc::kLine, value ? b.group(*value) : context.text(let.value)));
  return b.group(open_start_tag(context, let), "@let ", context.text(let.name), " =", right, ";",
                 close_end_tag(context, let));
}

Doc build_message(Context& context, const Node& message) {
  constexpr uint32_t kLevels = 2;  // the message and its case
  const Tree& tree = context.tree;
  doc::Builder& b = context.builder;
  doc::Parts cases(b);
  context.depth += kLevels;
  for (NodeId id = message.first_child; id; id = tree[id].next)
    cases.add(doc::kLine, build_case(context, tree[id]));
  context.depth -= kLevels;
  const Doc body = b.concat(",", b.indent(cases.concat()));
  return b.group(open_start_tag(context, message),
                 b.group(context.text(message.name), ", ", context.text(message.value), body, doc::kSoftLine),
                 close_end_tag(context, message));
}

}  // namespace silt::format::html
