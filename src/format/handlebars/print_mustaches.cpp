// Mustaches, their expressions, and blocks.

#include "base/stack.h"
#include "format/handlebars/printer.h"
#include "format/handlebars/spelling.h"

namespace silt::handlebars {
namespace {

using doc::kEmpty;
using doc::kHardLine;
using doc::kLine;
using doc::kSoftLine;

Doc print_expression(Printer& printer, const Node& node, bool in_quotes);

Doc open_braces(doc::Builder& b, Flags flags) {
  return (flags & kTrimsBefore) != 0 ? b.concat("{{~") : b.concat("{{");
}

Doc close_braces(doc::Builder& b, Flags flags) {
  return (flags & kTrimsAfter) != 0 ? b.concat("~}}") : b.concat("}}");
}

// All after the callee, with lines between them.
Doc print_arguments(Printer& printer, const Node& call, bool in_quotes) {
  doc::Parts parts(printer.builder);
  for (const Node* node = call.first_child().next(); node != call.next(); node = node->next()) {
    if (node->kind == Kind::Parameter) break;
    const Doc argument = print_expression(printer, *node, in_quotes);
    if (!parts.empty()) parts.add(kLine);
    parts.add(argument);
  }
  return parts.concat();
}

Doc print_call(Printer& printer, const Node& call, bool in_quotes) {
  if (stack_is_low()) return on_new_stack([&] { return print_call(printer, call, in_quotes); });
  doc::Builder& b = printer.builder;
  const Doc callee = print_expression(printer, call.first_child(), in_quotes);
  const Doc arguments = print_arguments(printer, call, in_quotes);
  return b.group("(", arguments ? b.indent(callee, kLine, b.group(arguments)) : callee, kSoftLine, ")");
}

Doc print_expression(Printer& printer, const Node& node, bool in_quotes) {
  std::string& text = printer.scratch;
  text.clear();
  switch (node.kind) {
    case Kind::Call: return print_call(printer, node, in_quotes);
    case Kind::Pair: {
      spell_key(printer.tree, node.first_child(), text);
      const Doc key = printer.builder.text(text);
      // title="{{t 'a' b="c"}}": a named argument does not take the other quotes.
      return printer.builder.concat(key, "=", print_expression(printer, *node.first_child().next(), false));
    }
    case Kind::Path: spell_path(printer.tree, node, text); break;
    case Kind::String:
      spell_string(printer.tree, node, printer.options.single_quote != in_quotes, text);
      break;
    case Kind::Number: spell_number(printer.tree.text(node.span), text); break;
    default: return printer.slice(node.span);
  }
  return printer.builder.text(text);
}

Doc print_block_name(Printer& printer, const Node& opener) {
  return print_expression(printer, opener.first_child(), false);
}

// {{#each items as |item|}}
Doc print_opener(Printer& printer, const Node& opener) {
  doc::Builder& b = printer.builder;
  const Doc name = print_block_name(printer, opener);
  const Doc arguments = print_arguments(printer, opener, false);
  const Doc parameters = print_parameters(printer, opener);
  const Doc rest = b.indent(arguments ? b.concat(kLine, b.group(arguments)) : kEmpty,
                            parameters ? b.concat(kLine, parameters) : kEmpty);
  return b.group(open_braces(b, opener.flags), "#", name, rest, kSoftLine, close_braces(b, opener.flags));
}

// {{else if ready}}
Doc print_chained_opener(Printer& printer, const Node& opener, Flags trims) {
  doc::Builder& b = printer.builder;
  const Doc name = print_block_name(printer, opener);
  const Doc arguments = print_arguments(printer, opener, false);
  const Doc parameters = print_parameters(printer, opener);
  const Doc rest = b.indent(kLine, b.group(arguments), parameters ? b.concat(kLine, parameters) : kEmpty);
  return b.group(open_braces(b, trims), "else ", name, rest, kSoftLine, close_braces(b, trims));
}

// The variable that a block's name starts with; none for `@a` and `this.a`.
std::string_view head_of(const Tree& tree, const Node& block) {
  const Node& path = block.first_child().first_child();
  const std::string_view head = tree.text(path.has(kSlashed) ? path.span : path.first_child().inner);
  return tree.source[path.span.start] == '@' || head == "this" ? "" : head;
}

// The block that is all of an alternative, if it can follow the `else` as in {{else if a}}.
const Node* chained_block(const Tree& tree, const Node& block, const BlockParts& parts) {
  if (parts.alternative->is_leaf()) return nullptr;
  const Node& inner = parts.alternative->first_child();
  if (inner.kind != Kind::Block || inner.next() != parts.alternative->next()) return nullptr;
  const std::string_view head = head_of(tree, inner);
  if (head.empty() || (head != "if" && head != head_of(tree, block))) return nullptr;
  // {{else}}{{#if a~}} would lose its `~`.
  const bool keeps_trims = (inner.first_child().flags & kTrimsAfter) == (parts.else_trims & kTrimsAfter) &&
                           (inner.flags & kTrimsBefore) == (block.flags & kTrimsBefore);
  return inner.has(kChained) || keeps_trims ? &inner : nullptr;
}

Doc print_branch(Printer& printer, const Node& body) {
  doc::Builder& b = printer.builder;
  const Doc contents = b.group(print_body(printer, body, Holder::Container));
  return b.indent(printer.ignores_white_space() ? kHardLine : kEmpty, contents);
}

// All between a block's opener and its closing tag.
Doc print_branches(Printer& printer, const Node& block) {
  if (stack_is_low()) return on_new_stack([&] { return print_branches(printer, block); });
  doc::Builder& b = printer.builder;
  const BlockParts parts = parts_of(block);
  const Doc body = is_blank(printer.tree, parts.body) ? kEmpty : print_branch(printer, parts.body);
  if (parts.alternative == nullptr) return body;
  const Doc line = printer.ignores_white_space() ? kHardLine : kEmpty;
  if (const Node* inner = chained_block(printer.tree, block, parts)) {
    const Doc opener = print_chained_opener(printer, inner->first_child(), parts.else_trims);
    return b.concat(body, line, b.group(opener, print_branches(printer, *inner)));
  }
  return b.concat(body, line, open_braces(b, parts.else_trims), "else", close_braces(b, parts.else_trims),
                  print_branch(printer, *parts.alternative));
}

}  // namespace

Doc print_mustache(Printer& printer, const Node& mustache, bool in_quotes) {
  doc::Builder& b = printer.builder;
  Doc open = open_braces(b, mustache.flags);
  Doc close = close_braces(b, mustache.flags);
  if (mustache.has(kUnescaped)) {
    open = b.concat(open, "{");
    close = b.concat("}", close);
  }
  const Doc callee = print_expression(printer, mustache.first_child(), in_quotes);
  const Doc arguments = print_arguments(printer, mustache, in_quotes);
  if (!arguments) return b.group(open, callee, close);
  return b.group(open, b.indent(callee, kLine, arguments), kSoftLine, close);
}

Doc print_comment(Printer& printer, const Node& comment) {
  doc::Builder& b = printer.builder;
  const std::string_view text = printer.tree.text(comment.inner);
  const bool needs_dashes = text.find("}}") != std::string_view::npos || text.starts_with("--") ||
                            (!comment.has(kTrimsAfter) && (text.ends_with('}') || text.ends_with('~')));
  const Doc dashes = needs_dashes ? b.concat("--") : kEmpty;
  return b.concat(open_braces(b, comment.flags), "!", dashes, printer.slice(comment.inner), dashes,
                  close_braces(b, comment.flags));
}

Doc print_block(Printer& printer, const Node& block) {
  doc::Builder& b = printer.builder;
  const BlockParts parts = parts_of(block);
  const Doc opener = print_opener(printer, parts.opener);
  const Doc branches = print_branches(printer, block);
  Doc line = kEmpty;
  if (printer.ignores_white_space()) line = is_blank(printer.tree, parts.body) ? kSoftLine : kHardLine;
  const Doc name = print_block_name(printer, parts.opener);
  return b.concat(
      opener, b.group(branches, line, open_braces(b, block.flags), "/", name, close_braces(b, block.flags)));
}

Doc print_parameters(Printer& printer, const Node& parent) {
  std::string& text = printer.scratch;
  text.clear();
  for (const Node& child : Children(parent)) {
    if (child.kind != Kind::Parameter) continue;
    text += text.empty() ? "as |" : " ";
    text += printer.tree.text(child.span);
  }
  return text.empty() ? kEmpty : printer.builder.text(text += '|');
}

}  // namespace silt::handlebars
