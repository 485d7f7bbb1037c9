// Bodies, elements and attributes.

#include <algorithm>

#include "base/stack.h"
#include "format/handlebars/names.h"
#include "format/handlebars/printer.h"
#include "format/handlebars/spelling.h"

namespace silt::handlebars {
namespace {

using doc::kEmpty;
using doc::kLine;
using doc::kSoftLine;

bool is_ignore_comment(const Tree& tree, const Node* node) {
  return node != nullptr && node->kind == Kind::Comment &&
         trimmed(tree.text(node->inner)) == "prettier-ignore";
}

// Zero if the text has both kinds, as only an unquoted value can.
char quote_for(const Printer& printer, const Node& attribute) {
  size_t doubles = 0;
  size_t singles = 0;
  for (const Node& part : Children(attribute)) {
    if (part.kind != Kind::Text) continue;
    doubles += static_cast<size_t>(std::ranges::count(printer.tree.text(part.span), '"'));
    singles += static_cast<size_t>(std::ranges::count(printer.tree.text(part.span), '\''));
  }
  return doubles > 0 && singles > 0 ? '\0' : choose_quote(doubles, singles, printer.options.single_quote);
}

Doc print_quoted_parts(Printer& printer, const Node& attribute) {
  const bool is_class = is_class_attribute(printer.tree.text(attribute.inner));
  doc::Parts parts(printer.builder);
  for (const Node& part : Children(attribute)) {
    if (part.kind == Kind::Mustache) {
      parts.add(print_mustache(printer, part, true));
    } else if (is_class) {
      parts.add(print_class_names(printer, part, !parts.empty(), part.next() != attribute.next()));
    } else {
      parts.add(print_literal_text(printer, part));
    }
  }
  return is_class ? printer.builder.group(printer.builder.indent(parts.concat())) : parts.concat();
}

Doc print_attribute(Printer& printer, const Node& attribute) {
  doc::Builder& b = printer.builder;
  const Doc name = printer.slice(attribute.inner);
  if (!attribute.has(kQuoted)) {
    if (attribute.is_leaf()) return name;
    const Node& value = attribute.first_child();
    if (value.kind == Kind::Mustache) return b.concat(name, "=", print_mustache(printer, value));
  }
  const char mark = quote_for(printer, attribute);
  const Doc quote = mark == '\0' ? kEmpty : b.text({&mark, 1});
  return b.concat(name, "=", quote, print_quoted_parts(printer, attribute), quote);
}

Doc print_start_tag(Printer& printer, const Node& element, bool closes_itself) {
  doc::Builder& b = printer.builder;
  doc::Parts parts(b);
  for (const Node& child : Children(element)) {
    if (child.kind == Kind::Attribute) {
      parts.add(kLine, print_attribute(printer, child));
    } else if (child.kind == Kind::Mustache) {
      parts.add(kLine, print_mustache(printer, child));
    } else if (is_ignore_comment(printer.tree, &child)) {
      parts.add(kLine, printer.slice(child.span));
    } else if (child.kind == Kind::Comment) {
      parts.add(kLine, print_comment(printer, child));
    }
  }
  if (const Doc parameters = print_parameters(printer, element)) parts.add(kLine, parameters);
  const Doc end = closes_itself ? b.concat(kLine, "/>") : b.concat(kSoftLine, ">");
  return b.group("<", printer.slice(element.inner), b.indent(parts.concat()), end);
}

// Nothing if there is no such attribute. A value with mustaches is given as it is written.
std::optional<std::string_view> value_of(const Tree& tree, const Node& element, std::string_view name) {
  for (const Node& child : Children(element)) {
    if (child.kind != Kind::Attribute || tree.text(child.inner) != name) continue;
    if (child.is_leaf()) return "";
    return tree.text(child.subtree_size == 2 ? child.first_child().span : child.span);
  }
  return std::nullopt;
}

Doc print_raw_content(Printer& printer, const Node& element, const Node& content) {
  doc::Builder& b = printer.builder;
  const std::string_view text = printer.tree.text(content.span);
  if (is_blank(text)) return kEmpty;
  std::optional<Doc> formatted;
  if (const auto guest = guest_in(printer.tree, element, content)) formatted = printer.composer.embed(*guest);
  if (formatted == kEmpty) return kEmpty;
  return b.concat(b.indent(kSoftLine, formatted ? *formatted : print_reindented(printer, text)), kSoftLine);
}

Doc print_content(Printer& printer, const Node& element, const Node& body) {
  doc::Builder& b = printer.builder;
  if (body.is_leaf()) return kEmpty;
  if (const Node* content = raw_content_of(printer.tree, element)) {
    return print_raw_content(printer, element, *content);
  }
  const Holder holder = printer.tree.text(element.inner) == "pre" ? Holder::Verbatim : Holder::Container;
  if (!printer.ignores_white_space()) return b.indent(b.group(print_body(printer, body, holder)));
  if (is_blank(printer.tree, body)) return kEmpty;
  return b.concat(b.indent(kSoftLine, print_body(printer, body, holder)), kSoftLine);
}

Doc print_element(Printer& printer, const Node& element) {
  if (stack_is_low()) return on_new_stack([&] { return print_element(printer, element); });
  const Node& body = body_of(element);
  const bool closes_itself = element.has(kSelfClosing) ||
                             (is_component(printer.tree.text(element.inner)) && is_blank(printer.tree, body));
  const Doc start = print_start_tag(printer, element, closes_itself);
  if (closes_itself) return start;
  return printer.builder.concat(start, print_content(printer, element, body), "</",
                                printer.slice(element.inner), ">");
}

Doc print_construct(Printer& printer, const Node& node, const Node* next) {
  switch (node.kind) {
    case Kind::Element: {
      const bool parts = printer.ignores_white_space() && next != nullptr && next->kind == Kind::Element;
      return printer.builder.concat(print_element(printer, node), parts ? kSoftLine : kEmpty);
    }
    case Kind::Mustache: return print_mustache(printer, node);
    case Kind::Block: return print_block(printer, node);
    case Kind::Comment: return print_comment(printer, node);
    default: return printer.slice(node.span);
  }
}

}  // namespace

Doc print_body(Printer& printer, const Node& body, Holder holder) {
  doc::Parts parts(printer.builder);
  const Node* previous = nullptr;
  // {{! prettier-ignore }} is for what follows the line break after it.
  const Node* before_previous = nullptr;
  for (const Node& node : Children(body)) {
    const Node* next = node.next() == body.next() ? nullptr : node.next();
    if (is_ignore_comment(printer.tree, &node) || is_ignore_comment(printer.tree, before_previous)) {
      parts.add(printer.slice(node.span));
    } else if (node.kind == Kind::Text) {
      add_text(printer, parts, node, {holder, previous, next});
    } else {
      parts.add(print_construct(printer, node, next));
    }
    before_previous = std::exchange(previous, &node);
  }
  return parts.concat();
}

const Node* raw_content_of(const Tree& tree, const Node& element) {
  const std::string_view name = tree.text(element.inner);
  if (name != "style" && name != "script") return nullptr;
  const Node& body = body_of(element);
  const bool is_text = body.subtree_size == 2 && body.first_child().kind == Kind::Text;
  return is_text && !body.first_child().has(kInRawBlock) ? &body.first_child() : nullptr;
}

std::optional<format::Guest> guest_in(const Tree& tree, const Node& element, const Node& content) {
  format::Guest guest = {
      .parser = format::Parser::Css, .text = tree.text(content.span), .setting = {}, .path = ""};
  if (guest.text.find("{{") != std::string_view::npos) return std::nullopt;
  if (tree.text(element.inner) == "style") {
    return value_of(tree, element, "lang").value_or("css") == "css" ? std::optional(guest) : std::nullopt;
  }
  guest.parser = format::Parser::Babel;
  const std::string_view type = value_of(tree, element, "type").value_or("module");
  const bool is_javascript = type == "module" || type == "text/javascript";
  return is_javascript && !value_of(tree, element, "src") ? std::optional(guest) : std::nullopt;
}

bool is_blank(const Tree& tree, const Node& body) { return is_blank(tree.text(body.span)); }

}  // namespace silt::handlebars
